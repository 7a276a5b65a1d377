// What follows the name of each tag, read into its instruction.

import { error, Fault, warning } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { listNames, quote } from "../../diagnostics/words.ts";
import type {
  Assignment,
  Binding,
  Cache,
  CacheLifetime,
  Clipping,
  For,
  History,
  If,
  Include,
  Media,
  Print,
  Role,
  Scope,
  Section,
  Shell,
  StartMessage,
} from "../../program/instructions.ts";
import { LOOP_NAME } from "../../runtime/names.ts";
import { POLICIES } from "../../runtime/policy.ts";
import { attachmentOf } from "../../runtime/section-layout.ts";
import { isIdentifier } from "../names.ts";
import type { Cursor } from "./cursor.ts";
import { CONSTANTS, parsePipeline, parseToEnd } from "./expressions.ts";
import { contentOf } from "./lexer.ts";

/** The roles that `role` takes. */
export const ROLES: readonly Role[] = ["system", "user", "assistant"];

/** This keeps a long line of includes linear. */
const WIDEST_INDENT = 1000;

const LIFETIMES: readonly CacheLifetime[] = ["5m", "1h"];

/** Reads a tag that has no keyword. */
export function readPrint(cursor: Cursor): Print {
  const { start, end, lexemes } = cursor.tag;
  const value = parseToEnd(cursor);
  const showsName = POLICIES[cursor.builder.grammar.syntax].whenMissing === "warning";
  if (showsName && lexemes.length === 1 && value.kind === "path") {
    return { kind: "print", start, end, value, standIn: `{{${value.name}}}` };
  }
  return { kind: "print", start, end, value };
}

export function readNothing(cursor: Cursor): null {
  if (cursor.isAtEnd) return null;
  const word = cursor.tag.lexemes[0]?.text;
  throw new Fault(error("tag_invalid", `these words do not belong after \`${word}\``, `write {{ ${word} }}`));
}

/** Harn lets `end` say what it closes. */
export function readEnd(cursor: Cursor): null {
  if (cursor.builder.grammar.syntax === "harn" && !cursor.eat("if")) cursor.eat("for");
  return readNothing(cursor);
}

export function readCondition(cursor: Cursor): If {
  const { start, end } = cursor.tag;
  const labelStart = cursor.next.start;
  const condition = parseToEnd(cursor);
  const arm = { start, end, condition, label: cursor.writtenFrom(labelStart), body: [] };
  return { kind: "if", start, end, arms: [arm], otherwise: null };
}

export function readLoop(cursor: Cursor): For {
  const { start, end } = cursor.tag;
  const help = "write {{ for item in items }} or {{ for key, value in dict }}";
  const readName = (): string => {
    const { text } = cursor.take("name", help);
    // In Harn the loop's own record wins, so the item goes to a name that no tag can spell.
    return text === LOOP_NAME && cursor.builder.grammar.syntax === "harn" ? `(${text})` : text;
  };
  const first = readName();
  const second = cursor.eat(",") ? readName() : null;
  cursor.expect("in", help);
  const value = parsePipeline(cursor);
  const priority = readPriority(cursor);
  cursor.expectEnd();
  return {
    kind: "for",
    start,
    end,
    key: second ? first : null,
    name: second ?? first,
    value,
    body: [],
    otherwise: null,
    ...priority,
  };
}

export function readHistory(cursor: Cursor): History {
  const { start, end } = cursor.tag;
  const value = parsePipeline(cursor);
  const priority = readPriority(cursor);
  cursor.expectEnd();
  return { kind: "messages", start, end, value, ...priority };
}

export function readOptional(cursor: Cursor): Scope {
  const { start, end } = cursor.tag;
  const priority = readPriority(cursor);
  if (!priority) throw cursor.expected("`priority`", "write {{ optional priority=1 }}");
  cursor.expectEnd();
  return { kind: "scope", start, end, bindings: [], body: [], ...priority };
}

export function readClip(cursor: Cursor): Print {
  const { start, end } = cursor.tag;
  const value = parsePipeline(cursor);
  const keepBefore = readKeep(cursor);
  const priority = readPriority(cursor);
  if (!priority) throw cursor.expected("`priority`", "write {{ clip value priority=1 }}");
  const keep = keepBefore ?? readKeep(cursor) ?? "start";
  cursor.expectEnd();
  return { kind: "print", start, end, value, clip: { ...priority, keep } };
}

/** A number as it is written, so that the order of cuts can be read from the template. */
function readPriority(cursor: Cursor): { priority: number } | null {
  if (!cursor.eat("priority")) return null;
  const help = "write a number, as in `priority=1`; the lowest goes first";
  cursor.expect("=", help);
  if (!Number.isFinite(Number(cursor.next.text))) throw cursor.expected("a number", help);
  return { priority: Number(cursor.take("number", help).text) };
}

function readKeep(cursor: Cursor): Clipping["keep"] | null {
  if (!cursor.eat("keep")) return null;
  const help = 'write `keep="start"` or `keep="end"`';
  cursor.expect("=", help);
  const side = cursor.next.kind === "string" ? contentOf(cursor.next) : null;
  if (side !== "start" && side !== "end") throw cursor.expected('"start" or "end"', help);
  cursor.skip();
  return side;
}

export function readAssignment(cursor: Cursor): Assignment {
  const { start, end } = cursor.tag;
  const help = "write {{ set name = value }}";
  const { text: target } = cursor.next;
  if (CONSTANTS.has(target) || target === "not" || target === LOOP_NAME) {
    throw new Fault(error("tag_invalid", `${quote(target)} has a meaning of its own`, "choose another name"));
  }
  cursor.take("name", help);
  cursor.expect("=", help);
  return { kind: "set", start, end, target, value: parseToEnd(cursor) };
}

export function readInclude(cursor: Cursor): Include {
  const { start, end } = cursor.tag;
  const path = parsePipeline(cursor);
  const indentBefore = readIndent(cursor);
  const bindings = cursor.eat("with") ? readPairs(cursor) : [];
  const indent = indentBefore ?? readIndent(cursor);
  cursor.expectEnd();
  return { kind: "include", start, end, path, bindings, ...(indent && { indent }) };
}

function readPairs(cursor: Cursor): Binding[] {
  const help = 'write {{ include "part.prompt" with { name: value } }}';
  const bindings: Binding[] = [];
  cursor.expect("{", help);
  while (!cursor.eat("}")) {
    bindings.push(readBinding(cursor, ":", help));
    if (cursor.next.text !== "}") cursor.expect(",", help);
  }
  return bindings;
}

/** What reaches the tag's column, as in a list item. The width of another tag on the line is unknown, so it ends there. */
function readIndent(cursor: Cursor): string | null {
  if (!cursor.eat("indent")) return null;
  const help = "write `indent=true`";
  cursor.expect("=", help);
  if (cursor.eat("false")) return "";
  cursor.expect("true", help);
  const before = cursor.builder.text.slice(
    Math.max(cursor.builder.body.start, cursor.tag.start - WIDEST_INDENT),
    cursor.tag.start,
  );
  const [lead = ""] = before.slice(before.lastIndexOf("\n") + 1).split("{{", 1);
  return lead.replace(/[^\t]/gu, " ");
}

export function readRole(cursor: Cursor): StartMessage {
  const { start, end } = cursor.tag;
  const written = contentOf(cursor.next);
  const role = ROLES.find((known) => known === written);
  if (!role) {
    const help = `${didYouMean(written, ROLES)}the roles are ${listNames(ROLES)}`;
    throw new Fault(error("role_invalid", `there is no role ${quote(written)}`, help));
  }
  cursor.skip();
  cursor.expectEnd();
  return { kind: "role", start, end, role };
}

export function readMedia(cursor: Cursor): Media {
  const { start, end } = cursor.tag;
  const help = 'write {{ media value }} or {{ media value type="image/png" }}';
  const value = parsePipeline(cursor);
  if (cursor.isAtEnd) return { kind: "media", start, end, value, type: null };
  cursor.expect("type", help);
  cursor.expect("=", help);
  return { kind: "media", start, end, value, type: parseToEnd(cursor) };
}

export function readCache(cursor: Cursor): Cache {
  const { start, end } = cursor.tag;
  const help = 'write {{ cache "5m" }} or {{ cache "1h" }}';
  const written = contentOf(cursor.take("string", help));
  const lifetime = LIFETIMES.find((known) => known === written);
  if (!lifetime) throw new Fault(error("tag_invalid", `a cache cannot last ${quote(written)}`, help));
  cursor.expectEnd();
  return { kind: "cache", start, end, lifetime };
}

export function readShell(cursor: Cursor): Shell {
  const { start, end } = cursor.tag;
  const literal = parseToEnd(cursor);
  if (literal.kind !== "literal" || typeof literal.value !== "string") {
    const help = 'write it out, as in {{ shell "git status" }}: an agent will run it, so no value may be part of it';
    throw new Fault(error("tag_invalid", "this command is not a literal", help));
  }
  if (literal.value.trim() === "" || /[`\r\n]/.test(literal.value)) {
    const help = "write $(…) for a backtick, and `;` for a line break";
    throw new Fault(error("tag_invalid", "a command must be one line with no backtick, and not empty", help));
  }
  return { kind: "shell", start, end, command: literal.value };
}

export function readSection(cursor: Cursor): Section {
  const { start, end } = cursor.tag;
  const help = 'write {{ section "name" key=value }}';
  const name = contentOf(cursor.next);
  if (cursor.next.kind === "string" && !isIdentifier(name)) {
    throw new Fault(error("tag_invalid", `${quote(name)} cannot name a section`, "use letters, digits and `_`"));
  }
  cursor.take("string", help);
  const known = attachmentOf(name)?.argument;
  const bindings: Binding[] = [];
  for (cursor.eat(","); !cursor.isAtEnd; cursor.eat(",")) {
    const binding = readBinding(cursor, "=", help);
    bindings.push(binding);
    if (binding.name === known) continue;
    const message = `the section ${quote(name)} does not read ${quote(binding.name)}`;
    cursor.builder.report(
      warning("section_argument_unknown", message, known ? `it reads ${quote(known)}` : "remove it"),
      binding,
    );
  }
  return { kind: "section", start, end, name, bindings, body: [] };
}

function readBinding(cursor: Cursor, separator: string, help: string): Binding {
  const { text: name, start } = cursor.take("name", help);
  cursor.expect(separator, help);
  const value = parsePipeline(cursor);
  return { name, start, end: cursor.end, value };
}
