// Each `{% … %}` tag is declared here once. The parser, the editor and the manual read this list.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression } from "../../program/expressions.ts";
import type { Binding, For, If, Include, Instruction, Target } from "../../program/instructions.ts";
import { LOOP_NAME } from "../../runtime/names.ts";
import type { Range } from "../../source/source.ts";
import type { TagDeclaration } from "../front-end.ts";
import { applied } from "./calls.ts";
import { type JinjaCursor, unsupported } from "./cursor.ts";
import { asPrinted, parseExpression, parseFilter, parseOr, parseTuple, pathOf } from "./expressions.ts";
import { CONSTANTS, literal } from "./literals.ts";
import {
  CAPTURED_TEXT,
  DISCARDED,
  type Extends,
  type NamedBlock,
  SUPER_TEXT,
  superCall,
  type UsedCapture,
} from "./marks.ts";

export interface StatementRule extends TagDeclaration {
  /** Reads what follows the name. A block's body is left empty. Without it, nothing may follow. */
  read?(cursor: JinjaCursor, tag: Range): Instruction | null;
}

const OPENING: readonly StatementRule[] = [
  {
    name: "if",
    operands: "<condition>",
    summary: "Keeps its text if the condition holds",
    closer: "endif",
    read: readIf,
  },
  { name: "elif", operands: "<condition>", summary: "Tries another condition", continues: ["if"], read: readIf },
  {
    name: "else",
    operands: "",
    summary: "Keeps its text if no condition held, or a loop had no turn",
    continues: ["if", "for"],
  },
  {
    name: "for",
    operands: "<item> in <list>",
    summary: "Repeats its text for each item",
    closer: "endfor",
    read: readFor,
  },
  {
    name: "set",
    operands: "<name> = <value>",
    summary: "Names a value, or without `=` the text up to `endset`",
    read: readSet,
  },
  {
    name: "with",
    operands: "<name> = <value>",
    summary: "Names values for its text",
    closer: "endwith",
    read: readWith,
  },
  {
    name: "filter",
    operands: "<filter>",
    summary: "Puts its text through filters",
    closer: "endfilter",
    read: readFilter,
  },
  { name: "do", operands: "<expression>", summary: "Evaluates an expression, and prints nothing", read: readDo },
  { name: "include", operands: '"<path>"', summary: "Renders another file here", read: readInclude },
  { name: "extends", operands: '"<path>"', summary: "Renders another file with this one's blocks", read: readExtends },
  {
    name: "block",
    operands: "<name>",
    summary: "A text that an extending file can replace",
    closer: "endblock",
    read: readBlock,
  },
  { name: "raw", operands: "", summary: "Prints its text as it is written", closer: "endraw" },
];

const CLOSING = ["if", "for", "set", "with", "filter", "block", "raw"].map(
  (opener): StatementRule => ({ name: `end${opener}`, operands: "", summary: `Closes ${quote(opener)}` }),
);

export const STATEMENTS: readonly StatementRule[] = [...OPENING, ...CLOSING];

export function readPrint(cursor: JinjaCursor, { start, end }: Range): Instruction {
  const value = asPrinted(parseTuple(cursor));
  // Printed straight away, a parent's text keeps its spans.
  if (value.kind === "path" && value.name === SUPER_TEXT && value.steps.length === 0) {
    cursor.prelude = null;
    return superCall({ start, end });
  }
  const print: Instruction = { kind: "print", start, end, value };
  const body = cursor.prelude && [...cursor.prelude, print];
  cursor.prelude = null;
  return body ? { kind: "scope", start, end, bindings: [], body } : print;
}

function readIf(cursor: JinjaCursor, { start, end }: Range): If {
  const from = cursor.next.start;
  const condition = parseTuple(cursor, parseOr);
  const arm = { start, end, condition, label: cursor.writtenFrom(from), body: [] };
  return { kind: "if", start, end, arms: [arm], otherwise: null };
}

function readFor(cursor: JinjaCursor, { start, end }: Range): For {
  const from = cursor.next.start;
  const target = readTarget(cursor);
  const name = typeof target === "string" ? target : `${cursor.writtenFrom(from)} `;
  cursor.expect("in");
  const value = parseTuple(cursor, parseOr);
  const loop: For = { kind: "for", start, end, value, key: null, name, body: [], otherwise: null };
  if (typeof target !== "string") loop.unpack = target;
  if (cursor.eat("if")) loop.filter = parseExpression(cursor);
  const last = cursor.next;
  if (cursor.eat("recursive")) throw cursor.faultFrom(last.start, unsupported("a `recursive` loop"));
  return loop;
}

function readTarget(cursor: JinjaCursor): Target {
  const readPart = (): Target => {
    if (!cursor.eat("(")) return takeNewName(cursor);
    const inner = cursor.nested(() => readTarget(cursor));
    cursor.expect(")");
    return inner;
  };
  const first = readPart();
  if (cursor.next.text !== ",") return first;
  const parts = [first];
  while (cursor.eat(",") && cursor.peek(0).text !== ")") parts.push(readPart());
  return parts;
}

function takeNewName(cursor: JinjaCursor): string {
  if (CONSTANTS.has(cursor.next.text)) throw cursor.expected("a name");
  const { text, start } = cursor.take("name");
  if (text !== LOOP_NAME || cursor.tag.lexemes[0]?.text !== "for") return text;
  throw cursor.faultFrom(start, error("tag_invalid", "the name `loop` belongs to loops", "choose another"));
}

function readSet(cursor: JinjaCursor, { start, end }: Range): Instruction {
  const field = cursor.peek(1).text === "." ? readField(cursor) : null;
  const target = field ? DISCARDED : readTarget(cursor);
  const assign = (value: Expression): Instruction => ({
    kind: "set",
    start,
    end,
    target,
    value: field ? applied(field.holder, { start, end }, ".=", [field.name, value]) : value,
  });
  if (cursor.eat("=")) return assign(parseTuple(cursor));
  const isFiltered = cursor.eat("|");
  if (!isFiltered && !field && typeof target === "string")
    return { kind: "capture", start, end, name: target, body: [] };
  return captureFor(assign(isFiltered ? readFilters(cursor) : pathOf({ start, end }, CAPTURED_TEXT)));
}

function readField(cursor: JinjaCursor): { holder: Expression; name: Expression } {
  const holder = cursor.take("name");
  cursor.skip();
  const name = cursor.take("name");
  return { holder: pathOf(holder, holder.text), name: literal(name, name.text) };
}

function readFilter(cursor: JinjaCursor, { start, end }: Range): Instruction {
  return captureFor({ kind: "print", start, end, value: readFilters(cursor) });
}

function readFilters(cursor: JinjaCursor): Expression {
  const { start } = cursor.next;
  let value: Expression = pathOf({ start, end: start }, CAPTURED_TEXT);
  do value = parseFilter(cursor, start, value);
  while (cursor.eat("|"));
  return value;
}

function captureFor(use: Instruction): UsedCapture {
  return { kind: "capture", start: use.start, end: use.end, name: CAPTURED_TEXT, body: [], use };
}

function readWith(cursor: JinjaCursor, { start, end }: Range): Instruction {
  const bindings: Binding[] = [];
  while (!cursor.isAtEnd) {
    if (bindings.length > 0) cursor.expect(",");
    const from = cursor.next.start;
    const name = readTarget(cursor);
    if (typeof name !== "string") throw cursor.faultFrom(from, unsupported("unpacking in `with`", "unpack with `set`"));
    cursor.expect("=");
    const value = parseExpression(cursor);
    bindings.push({ name, value, start: from, end: cursor.end });
  }
  return { kind: "scope", start, end, bindings, body: [] };
}

function readDo(cursor: JinjaCursor, { start, end }: Range): Instruction {
  return { kind: "set", start, end, target: DISCARDED, value: parseTuple(cursor) };
}

function readInclude(cursor: JinjaCursor, { start, end }: Range): Include {
  const path = parseExpression(cursor);
  if (path.kind === "list") throw cursor.faultFrom(path.start, unsupported("a list of files to try", "name one file"));
  const include: Include = { kind: "include", start, end, path, bindings: [] };
  if (cursor.eatPair("ignore", "missing")) include.isOptional = true;
  const last = cursor.next;
  if (cursor.eatPair("without", "context")) throw cursor.faultFrom(last.start, unsupported("`without context`"));
  cursor.eatPair("with", "context");
  return include;
}

function readExtends(cursor: JinjaCursor, { start, end }: Range): Extends {
  const path = parseExpression(cursor);
  if (path.kind !== "literal" || typeof path.value !== "string") {
    throw cursor.faultFrom(path.start, unsupported("`extends` with a computed path", "write the path in quotes"));
  }
  return { kind: "include", start, end, path, bindings: [], isParent: true };
}

function readBlock(cursor: JinjaCursor, { start, end }: Range): NamedBlock {
  const name = cursor.take("name");
  if (cursor.eat("-"))
    throw cursor.faultFrom(name.start, error("tag_invalid", "a block's name has no `-`", "write `_`"));
  const isScoped = cursor.eat("scoped");
  const isRequired = cursor.eat("required");
  return { kind: "scope", start, end, bindings: [], body: [], block: name.text, isScoped, isRequired };
}
