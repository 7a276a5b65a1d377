// The expressions of one tag, by recursive descent.

import { error, Fault } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Comparator, Expression, FilterCall, Literal, Logic, Path, PathStep } from "../../program/expressions.ts";
import { checkFilterCall } from "../filter-calls.ts";
import type { Cursor } from "./cursor.ts";
import { helpForStray } from "./habits.ts";
import { contentOf } from "./lexer.ts";

const COMPARATORS: readonly string[] = ["==", "!=", "<", "<=", ">", ">="] satisfies Comparator[];
const LOGIC_SYMBOLS = { and: "&&", or: "||" };
const BINARY_OPERATORS = [...COMPARATORS, "and", "or", "&&", "||"];

/** The words that are literals. */
export const CONSTANTS: ReadonlyMap<string, Literal["value"]> = new Map([
  ["true", true],
  ["false", false],
  ["nil", null],
]);

/** A pipeline that must reach the end of the tag. */
export function parseToEnd(cursor: Cursor): Expression {
  const expression = parsePipeline(cursor);
  cursor.expectEnd();
  return expression;
}

export function parsePipeline(cursor: Cursor): Expression {
  const { start } = cursor.next;
  const input = parseOr(cursor);
  const filters: FilterCall[] = [];
  while (cursor.eat("|")) filters.push(parseFilter(cursor));
  if (filters.length === 0) return input;
  if (BINARY_OPERATORS.includes(cursor.next.text)) {
    const grouped = quote(`(${cursor.writtenFrom(start)}) ${cursor.next.text} …`);
    throw cursor.expected("the end of the tag", `put the filters in parentheses: ${grouped}`);
  }
  return { kind: "pipeline", start, end: cursor.end, input, filters };
}

function parseFilter(cursor: Cursor): FilterCall {
  const { text: name, start, end } = cursor.take("name");
  if (cursor.next.text === "(") {
    const inside = /\(([^)]*)/.exec(cursor.builder.text.slice(end, cursor.tag.inside.end))?.[1]?.trim();
    throw cursor.expected("`:`", `write ${quote(inside ? `${name}: ${inside}` : name)}`);
  }
  const args: Expression[] = [];
  if (cursor.eat(":")) {
    do args.push(parseOr(cursor));
    while (!endsArguments(cursor) && cursor.eat(","));
  }
  return checkFilterCall(cursor.builder, { name, start, end: cursor.end, arguments: args });
}

/** A comma also separates `with` pairs and section arguments. */
function endsArguments(cursor: Cursor): boolean {
  const afterComma = cursor.peek(1);
  const startsPair = afterComma.kind === "name" && [":", "="].includes(cursor.peek(2).text);
  return afterComma.text === "" || afterComma.text === "}" || startsPair;
}

function parseOr(cursor: Cursor): Expression {
  return parseLogic(cursor, "or", parseAnd);
}

function parseAnd(cursor: Cursor): Expression {
  return parseLogic(cursor, "and", parseComparison);
}

function parseLogic(cursor: Cursor, kind: Logic["kind"], parseOperand: (cursor: Cursor) => Expression): Expression {
  const { start } = cursor.next;
  const first = parseOperand(cursor);
  const operands = [first];
  while (cursor.eat(kind) || cursor.eat(LOGIC_SYMBOLS[kind])) operands.push(parseOperand(cursor));
  return operands.length > 1 ? { kind, start, end: cursor.end, operands } : first;
}

/** `not` and its operand, if that comes next. */
function parseNot(cursor: Cursor, parseOperand: (cursor: Cursor) => Expression): Expression | null {
  const { start } = cursor.next;
  if (!cursor.eat("not") && !cursor.eat("!")) return null;
  const operand = cursor.nested(parseOperand);
  return { kind: "not", start, end: cursor.end, operand };
}

function parseComparison(cursor: Cursor): Expression {
  const { start } = cursor.next;
  const negation = parseNot(cursor, parseComparison);
  if (negation) return negation;
  const left = parseAtom(cursor);
  if (!COMPARATORS.includes(cursor.next.text)) return left;
  const operator = cursor.skip().text as Comparator;
  const right = parseAtom(cursor);
  return { kind: "comparison", start, end: cursor.end, operator, left, right };
}

function parseAtom(cursor: Cursor): Expression {
  const negation = parseNot(cursor, parseAtom);
  if (negation) return negation;
  if (cursor.eat("(")) {
    const inner = cursor.nested(parsePipeline);
    cursor.expect(")");
    return inner;
  }
  const { kind, text, start, end } = cursor.next;
  if (kind === "symbol" || text === "and" || text === "or") {
    throw cursor.expected("a value", cursor.isAtEnd ? undefined : helpForStray(cursor.next));
  }
  if (kind === "string") return { kind: "literal", start, end, value: contentOf(cursor.skip()) };
  if (kind === "number") return { kind: "literal", start, end, value: parseNumber(cursor) };
  const value = CONSTANTS.get(text);
  if (value === undefined) return parsePath(cursor);
  cursor.skip();
  return { kind: "literal", start, end, value };
}

function parseNumber(cursor: Cursor): number {
  const value = Number(cursor.next.text);
  if (!Number.isFinite(value))
    throw new Fault(error("expression_invalid", "this number is too large", "put it in quotes"));
  cursor.skip();
  return value;
}

function parsePath(cursor: Cursor): Path {
  const { text: name, start } = cursor.skip();
  const steps: PathStep[] = [];
  for (let key = parseStep(cursor); key !== null; key = parseStep(cursor)) steps.push({ key, end: cursor.end });
  return { kind: "path", start, end: cursor.end, name, steps };
}

function parseStep(cursor: Cursor): PathStep["key"] | null {
  if (cursor.eat(".")) return cursor.take("name", "write `items[0]` for an item of a list").text;
  if (!cursor.eat("[")) return null;
  const key = parseIndex(cursor);
  cursor.expect("]");
  return key;
}

function parseIndex(cursor: Cursor): PathStep["key"] {
  const { kind, text } = cursor.next;
  if (kind === "name") return cursor.nested(parsePath);
  if (kind === "string") return contentOf(cursor.skip());
  if (kind === "number" && !text.includes(".")) return parseNumber(cursor);
  throw cursor.expected("a name, a string or an integer");
}
