// Every tag of `rich` and `harn` is declared here, once, with what it says by itself. The parser, completion and the manual
// all read this list. parser.ts nests the blocks.

import { error, Fault, warning } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { listNames, quote } from "../../diagnostics/words.ts";
import type {
  Binding,
  Cache,
  CacheLifetime,
  For,
  If,
  Include,
  Instruction,
  Media,
  Print,
  Role,
  Section,
  Shell,
  StartMessage,
} from "../../program/instructions.ts";
import { POLICIES } from "../../runtime/policy.ts";
import { attachmentOf } from "../../runtime/section-layout.ts";
import type { TagDeclaration } from "../front-end.ts";
import { isIdentifier } from "../names.ts";
import type { Cursor } from "./cursor.ts";
import { parsePipeline, parseToEnd } from "./expressions.ts";
import { contentOf, type Lexeme } from "./lexer.ts";

export interface TagRule extends TagDeclaration {
  /** The word is a tag only before a lexeme of these kinds. Alone, it prints a value, as every new tag's word must. */
  needsOperand?: readonly Lexeme["kind"][];
  /** Words that are keywords inside it. */
  innerKeywords?: readonly string[];
  /** A tag that prints nothing takes its line with it, if it stands alone. This one prints. */
  keepsLine?: true;
  /** Reads from after the name. A tag that is only a word gives null. */
  read(cursor: Cursor): Instruction | null;
}

/** The roles that `role` takes. */
export const ROLES: readonly Role[] = ["system", "user", "assistant"];

const LIFETIMES: readonly CacheLifetime[] = ["5m", "1h"];

const RULES: readonly TagRule[] = [
  {
    name: "if",
    operands: "<condition>",
    summary: "Keeps its text if the condition holds",
    closer: "end",
    read: readCondition,
  },
  { name: "elif", operands: "<condition>", summary: "Tries another condition", continues: ["if"], read: readCondition },
  {
    name: "else",
    operands: "",
    summary: "Gives the text for when no condition holds, or a loop has no items",
    continues: ["if", "for"],
    read: readNothing,
  },
  {
    name: "for",
    operands: "<item> in <items>",
    summary: "Repeats its text for each item",
    closer: "end",
    innerKeywords: ["in"],
    read: readLoop,
  },
  { name: "end", operands: "", summary: "Closes the block", read: readNothing },
  {
    name: "include",
    operands: '"<path>"',
    summary: "Renders a partial, with the names that `with { name: value }` adds",
    innerKeywords: ["with"],
    keepsLine: true,
    read: readInclude,
  },
  {
    name: "section",
    operands: '"<task>"',
    summary: "Lays its text out to suit the model",
    closer: "endsection",
    read: readSection,
  },
  {
    name: "endsection",
    operands: "",
    summary: "Closes the section",
    read: (cursor) => {
      if (cursor.next.kind === "string") cursor.skip();
      return readNothing(cursor);
    },
  },
  {
    name: "role",
    operands: '"<system>"',
    summary: "Starts a message",
    startsMessage: true,
    needsOperand: ["string"],
    read: readRole,
  },
  {
    name: "messages",
    operands: "<history>",
    summary: "Splices in a list of earlier messages",
    startsMessage: true,
    needsOperand: ["name"],
    read: (cursor) => ({ kind: "messages", start: cursor.tag.start, end: cursor.tag.end, value: parseToEnd(cursor) }),
  },
  {
    name: "media",
    operands: "<value>",
    summary: 'Adds an image, a PDF or audio to the message, of the type that `type="image/png"` gives',
    needsOperand: ["name", "string"],
    keepsLine: true,
    read: readMedia,
  },
  {
    name: "cache",
    operands: '"<5m>"',
    summary: "Marks the end of a prefix that the provider should cache",
    needsOperand: ["string", "number"],
    read: readCache,
  },
  {
    name: "shell",
    operands: '"<command>"',
    summary: "Prints a command for a coding agent to run",
    needsOperand: ["name", "string"],
    keepsLine: true,
    read: readShell,
  },
  { name: "raw", operands: "", summary: "Keeps braces as text", closer: "endraw", read: readNothing },
  { name: "endraw", operands: "", summary: "Ends the raw text", read: readNothing },
];

export const TAG_RULES: ReadonlyMap<string, TagRule> = new Map(RULES.map((rule) => [rule.name, rule]));

/** The tags of `rich` and `harn`. */
export const TAGS: readonly TagDeclaration[] = RULES;

/** The rule that a tag's first lexemes pick, and how many they are. A tag that picks none prints a value. */
export function findRule([first, second]: readonly Lexeme[]): { rule: TagRule; nameLength: number } | null {
  const rule = first && TAG_RULES.get(first.text);
  if (!rule) return null;
  if (rule.name === "else" && second?.text === "if") return { rule: TAG_RULES.get("elif") as TagRule, nameLength: 2 };
  // `{{ if [1] }}` has a space, so it is a mistaken condition and not an item of a list named `if`.
  const startsPath = second?.text === "." || (second?.text === "[" && second.start === first.end);
  const startsOperand =
    second && second.text !== "and" && second.text !== "or" && rule.needsOperand?.includes(second.kind);
  return (rule.needsOperand ? startsOperand : !startsPath) ? { rule, nameLength: 1 } : null;
}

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

function readNothing(cursor: Cursor): null {
  if (cursor.isAtEnd) return null;
  const word = cursor.tag.lexemes[0]?.text;
  throw new Fault(error("tag_invalid", `these words do not belong after \`${word}\``, `write {{ ${word} }}`));
}

function readCondition(cursor: Cursor): If {
  const { start, end } = cursor.tag;
  const labelStart = cursor.next.start;
  const condition = parseToEnd(cursor);
  const arm = { start, end, condition, label: cursor.writtenFrom(labelStart), body: [] };
  return { kind: "if", start, end, arms: [arm], otherwise: null };
}

function readLoop(cursor: Cursor): For {
  const { start, end } = cursor.tag;
  const help = "write {{ for item in items }} or {{ for key, value in dict }}";
  const first = cursor.take("name", help).text;
  const second = cursor.eat(",") ? cursor.take("name", help).text : null;
  cursor.expect("in", help);
  const value = parseToEnd(cursor);
  return {
    kind: "for",
    start,
    end,
    key: second ? first : null,
    name: second ?? first,
    value,
    body: [],
    otherwise: null,
  };
}

function readInclude(cursor: Cursor): Include {
  const { start, end } = cursor.tag;
  const help = 'write {{ include "part.prompt" with { name: value } }}';
  const path = parsePipeline(cursor);
  const bindings: Binding[] = [];
  if (cursor.eat("with")) {
    cursor.expect("{", help);
    while (!cursor.eat("}")) {
      bindings.push(readBinding(cursor, ":", help));
      if (cursor.next.text !== "}") cursor.expect(",", help);
    }
  }
  cursor.expectEnd();
  return { kind: "include", start, end, path, bindings };
}

function readRole(cursor: Cursor): StartMessage {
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

function readMedia(cursor: Cursor): Media {
  const { start, end } = cursor.tag;
  const help = 'write {{ media value }} or {{ media value type="image/png" }}';
  const value = parsePipeline(cursor);
  if (cursor.isAtEnd) return { kind: "media", start, end, value, type: null };
  cursor.expect("type", help);
  cursor.expect("=", help);
  return { kind: "media", start, end, value, type: parseToEnd(cursor) };
}

function readCache(cursor: Cursor): Cache {
  const { start, end } = cursor.tag;
  const help = 'write {{ cache "5m" }} or {{ cache "1h" }}';
  const written = contentOf(cursor.take("string", help));
  const lifetime = LIFETIMES.find((known) => known === written);
  if (!lifetime) throw new Fault(error("tag_invalid", `a cache cannot last ${quote(written)}`, help));
  cursor.expectEnd();
  return { kind: "cache", start, end, lifetime };
}

function readShell(cursor: Cursor): Shell {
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

function readSection(cursor: Cursor): Section {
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
