// Jinja's expressions, by recursive descent: from the loosest operator to the tightest, and then the operands.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Comparator, Expression, Logic, Path } from "../../program/expressions.ts";
import { type CallKind, findCall } from "../../runtime/call-names.ts";
import { isMethodOfDicts } from "../../runtime/jinja/members.ts";
import type { Range } from "../../source/source.ts";
import type { Lexeme } from "../rich/lexer.ts";
import { type Arguments, applied, CHANGING_CALLS, callOf, piped } from "./calls.ts";
import { type JinjaCursor, unsupported } from "./cursor.ts";
import { CONSTANTS, literal, parseNumber, parseString, undefinedAt } from "./literals.ts";
import { SUPER_TEXT, superText } from "./marks.ts";

type Parse = (cursor: JinjaCursor) => Expression;

const COMPARATORS: readonly string[] = ["==", "!=", "<", "<=", ">", ">="] satisfies Comparator[];
/** How tightly each operator binds. All of them group from the left, `**` too. */
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  [["+", "-"], ["~"], ["*", "/", "//", "%"], ["**"]].flatMap((level, index) => level.map((sign) => [sign, index])),
);
const FOREIGN_FUNCTIONS = ["cycler", "joiner", "lipsum", "loop", "caller"];

/** An expression, or several with commas between them. */
export function parseTuple(cursor: JinjaCursor, parseItem: Parse = parseExpression): Expression {
  const { start } = cursor.next;
  const first = parseItem(cursor);
  if (cursor.next.text !== ",") return first;
  const items = [first];
  while (cursor.eat(",") && !["", ")", ":"].includes(cursor.next.text)) items.push(parseItem(cursor));
  return collection("()", readFrom(cursor, start), items);
}

export function parseExpression(cursor: JinjaCursor): Expression {
  const { start } = cursor.next;
  return parseConditions(cursor, start, parseOr(cursor));
}

function parseConditions(cursor: JinjaCursor, start: number, whenTrue: Expression): Expression {
  if (!cursor.eat("if")) return whenTrue;
  return cursor.nested(() => {
    const condition = parseOr(cursor);
    const whenFalse = cursor.eat("else") ? parseExpression(cursor) : undefinedAt(readFrom(cursor, start));
    const whole: Expression = { kind: "conditional", start, end: cursor.end, condition, whenTrue, whenFalse };
    return parseConditions(cursor, start, whole);
  });
}

/** Where an `if` has no `else`, its author asks for nothing to be printed. */
export function asPrinted(value: Expression): Expression {
  if (value.kind !== "conditional") return value;
  // What stands in for an absent `else` covers the whole expression.
  const whenFalse = value.whenFalse.start === value.start ? literal(value, "") : asPrinted(value.whenFalse);
  return { ...value, whenTrue: asPrinted(value.whenTrue), whenFalse };
}

/** An expression with no inline `if`. */
export function parseOr(cursor: JinjaCursor): Expression {
  return parseLogic(cursor, "or", parseAnd);
}

function parseAnd(cursor: JinjaCursor): Expression {
  return parseLogic(cursor, "and", parseNot);
}

function parseLogic(cursor: JinjaCursor, kind: Logic["kind"], parseOperand: Parse): Expression {
  const { start } = cursor.next;
  const first = parseOperand(cursor);
  if (cursor.next.text !== kind) return first;
  const operands = [first];
  while (cursor.eat(kind)) operands.push(parseOperand(cursor));
  return { kind, start, end: cursor.end, operands };
}

function parseNot(cursor: JinjaCursor): Expression {
  const { start } = cursor.next;
  if (!cursor.eat("not")) return parseComparisons(cursor);
  const operand = cursor.nested(() => parseNot(cursor));
  return { kind: "not", start, end: cursor.end, operand };
}

/** `a < b < c` is `a < b and b < c`. */
function parseComparisons(cursor: JinjaCursor): Expression {
  const { start } = cursor.next;
  let left = parseArithmetic(cursor, 0);
  let operator = takeComparator(cursor);
  if (!operator) return left;
  const operands: Expression[] = [];
  while (operator) {
    const { unrepeatable } = cursor;
    const right = parseArithmetic(cursor, 0);
    operands.push(comparison(left, operator, right, readFrom(cursor, operands.length > 0 ? left.start : start)));
    operator = takeComparator(cursor);
    if (operator && cursor.unrepeatable > unrepeatable) {
      throw cursor.faultFrom(start, unsupported("this chain of comparisons", "join them with `and`"));
    }
    left = right;
  }
  if (operands.length === 1) return operands[0] as Expression;
  cursor.unrepeatable++;
  return { kind: "and", start, end: cursor.end, operands };
}

function takeComparator(cursor: JinjaCursor): string | null {
  if (cursor.next.text === "in" || COMPARATORS.includes(cursor.next.text)) return cursor.skip().text;
  return cursor.eatPair("not", "in") ? "not in" : null;
}

function comparison(left: Expression, operator: string, right: Expression, { start, end }: Range): Expression {
  if (!operator.endsWith("in"))
    return { kind: "comparison", start, end, operator: operator as Comparator, left, right };
  // In a chain, `left` belongs to the comparison before this one too, so it must not grow.
  const filters = [{ name: "in", start, end, arguments: [right] }];
  const isIn: Expression = { kind: "pipeline", start, end, input: left, filters };
  return operator === "in" ? isIn : { kind: "not", start, end, operand: isIn };
}

function parseArithmetic(cursor: JinjaCursor, loosest: number): Expression {
  const { start } = cursor.next;
  const { namesRead } = cursor;
  let left = parseCallsOn(cursor, start, parseSigned(cursor));
  // Jinja works out `1 - 3` as it compiles, and hands Python `-2 ** n` without the parentheses.
  const mayBeNegativeBase =
    cursor.next.text === "**" && cursor.namesRead === namesRead && cursor.writtenFrom(start).includes("-");
  for (;;) {
    const sign = cursor.next.text;
    const precedence = PRECEDENCE.get(sign) ?? -1;
    if (precedence < loosest) return left;
    cursor.skip();
    const right = parseArithmetic(cursor, precedence + 1);
    if (sign === "**" && mayBeNegativeBase && right.kind !== "literal") {
      const help = "write `-(2 ** n)`, or name the base with `set` first";
      throw cursor.faultFrom(start, unsupported("a power of a constant with a minus sign", help));
    }
    const range = readFrom(cursor, start);
    left =
      sign === "~" ? applied(asPrinted(left), range, sign, [asPrinted(right)]) : applied(left, range, sign, [right]);
  }
}

/** A sign binds tighter than a filter: `-1 | abs` is 1. */
function parseSigned(cursor: JinjaCursor): Expression {
  const { text: sign, start } = cursor.next;
  if (sign !== "-" && sign !== "+") return parseOperand(cursor);
  cursor.skip();
  const operand = cursor.nested(() => parseSigned(cursor));
  const range = readFrom(cursor, start);
  const isNumber = operand.kind === "literal" && typeof operand.value === "number";
  return isNumber && sign === "-"
    ? literal(range, 0 - Number(operand.value))
    : applied(operand, range, `unary ${sign}`);
}

/** The filters and tests that follow a value. */
function parseCallsOn(cursor: JinjaCursor, start: number, input: Expression): Expression {
  let value = input;
  for (;;) {
    if (cursor.eat("|")) value = parseFilter(cursor, start, value);
    else if (cursor.eat("is")) value = parseTest(cursor, start, value);
    else return value;
    if (value.kind === "not") return cursor.nested(() => parseCallsOn(cursor, start, value));
  }
}

export function parseFilter(cursor: JinjaCursor, start: number, input: Expression): Expression {
  const name = takeDottedName(cursor);
  return call(cursor, start, input, "filter", name, parseArguments(cursor));
}

function parseTest(cursor: JinjaCursor, start: number, input: Expression): Expression {
  const isNegated = cursor.eat("not");
  const name = takeDottedName(cursor);
  const { kind, text } = cursor.next;
  if (text === "is") throw cursor.expected("the end of the test", "put the first test in parentheses");
  const takesOperand = kind === "symbol" ? text === "[" || text === "{" : !["else", "or", "and"].includes(text);
  const given = takesOperand ? { arguments: [parseOperand(cursor)] } : parseArguments(cursor);
  const operand = call(cursor, start, input, "test", name, given);
  return isNegated ? { kind: "not", start, end: cursor.end, operand } : operand;
}

function takeDottedName(cursor: JinjaCursor): Lexeme {
  const first = cursor.take("name");
  let { text } = first;
  while (cursor.eat(".")) text += `.${cursor.take("name").text}`;
  return { ...first, text };
}

function call(cursor: JinjaCursor, start: number, on: Expression, kind: CallKind, name: Lexeme, given: Arguments) {
  const made = callOf(cursor.builder.grammar.filters, kind, name.text, readFrom(cursor, name.start), given);
  if (CHANGING_CALLS.has(made.name)) cursor.unrepeatable++;
  return piped(on, readFrom(cursor, start), made);
}

/** What stands in parentheses, if they come next. */
function parseArguments(cursor: JinjaCursor): Arguments {
  const args: Expression[] = [];
  if (!cursor.eat("(")) return { arguments: args };
  const keywords = new Set<string>();
  cursor.eachUpTo(")", () => {
    const { kind, text, start } = cursor.next;
    if (cursor.eat("*") || cursor.eat("**")) {
      throw cursor.faultFrom(start, unsupported(`unpacking arguments with ${quote(text)}`, "write each one out"));
    }
    if (kind === "name" && cursor.eatPair(text, "=")) {
      if (keywords.has(text)) throw cursor.faultFrom(start, error("filter_arguments", `${quote(text)} is given twice`));
      keywords.add(text);
    } else if (keywords.size > 0) {
      throw cursor.expected("`name=`", "the arguments with names come last");
    }
    args.push(parseExpression(cursor));
  });
  return keywords.size > 0 ? { arguments: args, keywords: [...keywords] } : { arguments: args };
}

/** A value, with its fields, items and methods. */
function parseOperand(cursor: JinjaCursor): Expression {
  const { start } = cursor.next;
  let value = parsePrimary(cursor);
  for (;;) {
    if (cursor.eat(".")) value = parseAttribute(cursor, start, value);
    else if (cursor.eat("[")) value = cursor.nested(() => parseSubscript(cursor, start, value));
    else if (cursor.eat("(")) throw cursor.faultFrom(start, unsupported("calling a value", "pass the result instead"));
    else return value;
  }
}

function parseAttribute(cursor: JinjaCursor, start: number, holder: Expression): Expression {
  if (cursor.next.kind === "number") return stepped(cursor, start, holder, "[]", parseNumber(cursor));
  const name = cursor.take("name");
  if (cursor.next.text === "(") return call(cursor, start, holder, "method", name, parseArguments(cursor));
  const key = literal(name, name.text);
  if (isMethodOfDicts(name.text)) return applied(holder, readFrom(cursor, start), ".", [key]);
  return stepped(cursor, start, holder, ".", key);
}

function parseSubscript(cursor: JinjaCursor, start: number, holder: Expression): Expression {
  const parseBound = (): Expression =>
    [":", "]"].includes(cursor.next.text) ? literal(cursor.next, null) : parseExpression(cursor);
  const first = cursor.next.text === ":" ? parseBound() : parseExpression(cursor);
  if (!cursor.eat(":")) {
    cursor.expect("]");
    return stepped(cursor, start, holder, "[]", first);
  }
  const bounds = [first, parseBound(), cursor.eat(":") ? parseBound() : literal(cursor.next, null)];
  cursor.expect("]");
  return applied(holder, readFrom(cursor, start), "[:]", bounds);
}

/** A step from a name stays part of its path, which the analyses can follow. */
function stepped(cursor: JinjaCursor, start: number, holder: Expression, operator: string, key: Expression) {
  if (holder.kind !== "path" || holder.start !== start)
    return applied(holder, readFrom(cursor, start), operator, [key]);
  const known = key.kind === "literal" ? key.value : null;
  holder.steps.push({ key: typeof known === "string" || typeof known === "number" ? known : key, end: cursor.end });
  holder.end = cursor.end;
  return holder;
}

function parsePrimary(cursor: JinjaCursor): Expression {
  const { kind, start } = cursor.next;
  if (kind === "name") return parseName(cursor);
  if (kind === "string") return parseString(cursor);
  if (kind === "number") return parseNumber(cursor);
  const items: Expression[] = [];
  if (cursor.eatPair("(", ")")) return collection("()", readFrom(cursor, start), items);
  if (cursor.eat("(")) {
    const inner = cursor.nested(() => parseTuple(cursor));
    cursor.expect(")");
    return inner;
  }
  if (cursor.eat("[")) {
    cursor.eachUpTo("]", () => items.push(parseExpression(cursor)));
    return { kind: "list", start, end: cursor.end, items };
  }
  if (!cursor.eat("{")) throw cursor.expected("a value", cursor.isAtEnd ? undefined : cursor.helpForNext());
  cursor.eachUpTo("}", () => {
    items.push(parseExpression(cursor));
    cursor.expect(":");
    items.push(parseExpression(cursor));
  });
  return collection("{}", readFrom(cursor, start), items);
}

function parseName(cursor: JinjaCursor): Expression {
  const name = cursor.skip();
  const constant = CONSTANTS.get(name.text);
  if (constant !== undefined) return literal(name, constant);
  if (name.text === "self") {
    throw cursor.faultFrom(name.start, unsupported("`self`", "move the block's text to a file, and include it"));
  }
  cursor.namesRead++;
  return cursor.next.text === "(" ? parseFunction(cursor, name) : pathOf(name, name.text);
}

function parseFunction(cursor: JinjaCursor, name: Lexeme): Expression {
  const { text, start } = name;
  const { arguments: args, keywords } = parseArguments(cursor);
  const range = readFrom(cursor, start);
  if (text === "super" && args.length === 0) {
    cursor.prelude ??= [superText(range)];
    return pathOf(range, SUPER_TEXT);
  }
  const called = findCall(cursor.builder.grammar.filters, "function", text);
  if (!called && FOREIGN_FUNCTIONS.includes(text)) throw cursor.faultFrom(start, unsupported(quote(`${text}()`)));
  const positional = args.length - (keywords?.length ?? 0);
  // Jinja's functions take a list of the arguments that have no names, and the app's filter takes the first.
  const isOwn = called && !called.isCustom;
  const items = args.splice(0, isOwn ? positional : Math.min(positional, 1));
  const input: Expression = isOwn
    ? { kind: "list", ...range, items, needsItems: true }
    : (items[0] ?? literal(range, ""));
  return call(cursor, start, input, "function", name, { arguments: args, ...(keywords && { keywords }) });
}

export function pathOf({ start, end }: Range, name: string): Path {
  return { kind: "path", start, end, name, steps: [] };
}

function collection(name: "()" | "{}", range: Range, items: Expression[]): Expression {
  return applied({ kind: "list", ...range, items }, range, name);
}

function readFrom(cursor: JinjaCursor, start: number): Range {
  return { start, end: cursor.end };
}
