// The expressions of one tag, by recursive descent.

import { error, Fault } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type {
  Comparator,
  Expression,
  FilterCall,
  List,
  Literal,
  Logic,
  Path,
  PathStep,
} from "../../program/expressions.ts";
import { IS_IN } from "../../runtime/operators.ts";
import { checkFilterCall } from "../filter-calls.ts";
import type { Cursor } from "./cursor.ts";
import { contentOf } from "./lexer.ts";

const COMPARATORS: readonly string[] = ["==", "!=", "<", "<=", ">", ">="] satisfies Comparator[];
const LOGIC_SYMBOLS = { and: "&&", or: "||" };
const SUM_OPERATORS = ["+", "-"];
const PRODUCT_OPERATORS = ["*", "/", "%"];
const BINARY_OPERATORS = [...COMPARATORS, ...SUM_OPERATORS, ...PRODUCT_OPERATORS, "and", "or", "&&", "||"];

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
  const operator = membershipAhead(cursor) ?? operatorAhead(cursor, BINARY_OPERATORS);
  if (operator) {
    const grouped = quote(`(${cursor.writtenFrom(start)}) ${operator} …`);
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
  const left = parseSum(cursor);
  const membership = membershipAhead(cursor);
  if (membership) return parseMembership(cursor, start, left);
  if (!COMPARATORS.includes(cursor.next.text)) return left;
  const operator = cursor.skip().text as Comparator;
  const right = parseSum(cursor);
  return { kind: "comparison", start, end: cursor.end, operator, left, right };
}

/** `in=…` is an argument of a section. */
function membershipAhead(cursor: Cursor): "in" | "not in" | null {
  if (cursor.next.text === "in") return cursor.peek(1).text === "=" ? null : "in";
  return cursor.next.text === "not" && cursor.peek(1).text === "in" ? "not in" : null;
}

function parseMembership(cursor: Cursor, start: number, input: Expression): Expression {
  const isNegated = cursor.eat("not");
  const word = cursor.skip();
  const call = { name: IS_IN, arguments: [parseSum(cursor)], start: word.start, end: cursor.end };
  const test: Expression = { kind: "pipeline", start, end: cursor.end, input, filters: [call] };
  return isNegated ? { kind: "not", start, end: cursor.end, operand: test } : test;
}

function parseSum(cursor: Cursor): Expression {
  return parseArithmetic(cursor, SUM_OPERATORS, parseProduct);
}

function parseProduct(cursor: Cursor): Expression {
  return parseArithmetic(cursor, PRODUCT_OPERATORS, parseAtom);
}

/** A chain is one flat pipeline, so that a long one costs no stack. */
function parseArithmetic(
  cursor: Cursor,
  operators: readonly string[],
  parseOperand: (cursor: Cursor) => Expression,
): Expression {
  const { start } = cursor.next;
  const input = parseOperand(cursor);
  const filters: FilterCall[] = [];
  for (let name = operatorAhead(cursor, operators); name; name = operatorAhead(cursor, operators)) {
    refuseDashedName(cursor);
    const operator = cursor.skipSign();
    filters.push({ name, arguments: [parseOperand(cursor)], start: operator.start, end: cursor.end });
  }
  return filters.length > 0 ? { kind: "pipeline", start, end: cursor.end, input, filters } : input;
}

/** After an operand, the sign of `-1` is an operator. */
function operatorAhead({ next }: Cursor, operators: readonly string[]): string | null {
  const operator = next.kind === "number" ? next.text.charAt(0) : next.text;
  return operators.includes(operator) ? operator : null;
}

/** `first-name` is far more often meant as a name than as a difference. */
function refuseDashedName(cursor: Cursor): void {
  const { text, start, end } = cursor.next;
  const [before, after] = [cursor.peek(-1), cursor.peek(1)];
  if (text !== "-" || before.kind !== "name" || before.end !== start || after.kind !== "name" || after.start !== end)
    return;
  const help = `a name cannot hold a dash; to subtract, write ${quote(`${before.text} - ${after.text}`)}`;
  throw cursor.expected("the end of the name", help);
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
  if (text === "[") return parseList(cursor);
  // With a space after it, a dash was more likely meant to trim.
  if (text === "-" && cursor.peek(1).start === end) return parseNegative(cursor);
  if (kind === "symbol" || text === "and" || text === "or") {
    throw cursor.expected("a value", cursor.isAtEnd ? undefined : cursor.helpForNext());
  }
  if (kind === "string") return { kind: "literal", start, end, value: contentOf(cursor.skip()) };
  if (kind === "number") return { kind: "literal", start, end, value: parseNumber(cursor) };
  const value = CONSTANTS.get(text);
  if (value === undefined) return parsePath(cursor);
  cursor.skip();
  return { kind: "literal", start, end, value };
}

function parseList(cursor: Cursor): List {
  const { start } = cursor.skip();
  const items: Expression[] = [];
  while (!cursor.eat("]")) {
    items.push(cursor.nested(parseOr));
    if (cursor.next.text === "]" || cursor.eat(",")) continue;
    throw cursor.expected(
      "`,` or `]`",
      cursor.next.text === "|" ? "put the item and its filters in parentheses" : undefined,
    );
  }
  return { kind: "list", start, end: cursor.end, items };
}

function parseNegative(cursor: Cursor): Expression {
  const { start } = cursor.skip();
  const call = { name: "-", arguments: [cursor.nested(parseAtom)], start, end: cursor.end };
  const zero: Literal = { kind: "literal", start, end: start, value: 0 };
  return { kind: "pipeline", start, end: cursor.end, input: zero, filters: [call] };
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
  const isAlone = cursor.peek(1).text === "]";
  if (isAlone && kind === "name") return parsePath(cursor);
  if (isAlone && kind === "string") return contentOf(cursor.skip());
  if (isAlone && kind === "number" && !text.includes(".")) return parseNumber(cursor);
  if (isAlone || text === "]") throw cursor.expected("a name, a string or an integer");
  const key = text === ":" ? null : cursor.nested(parsePipeline);
  if (key && cursor.next.text !== ":") return key;
  throw cursor.expected("`]`", "take a part with `| slice: start, end`");
}
