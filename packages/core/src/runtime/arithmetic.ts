// The arithmetic of `rich`. A result that JavaScript would get wrong, or could not print, is an error.

import { error, Fault } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { asNumber, Numeral } from "./numeral.ts";
import { readNumber } from "./spellings.ts";
import { refusal } from "./text-filters.ts";

const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
} satisfies Record<string, (left: number, right: number) => number>;

export type ArithmeticOperator = keyof typeof OPERATIONS;

export function calculate(first: unknown, operator: ArithmeticOperator, second: unknown): number {
  const left = numberFor(operator, first);
  const right = numberFor(operator, second);
  if (right === 0 && (operator === "/" || operator === "%")) {
    throw new Fault(error("filter_failed", "this divides by zero", "test the divisor first with {{ if … }}"));
  }
  const result = OPERATIONS[operator](left, right);
  const isWhole = Number.isSafeInteger(left) && Number.isSafeInteger(right);
  if (Math.abs(result) > (isWhole ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE)) throw tooLarge(operator);
  return result;
}

/** Halves go away from zero, and are judged by the digits that print: 1.005 gives 1.01. */
export function round(given: unknown, digits: number): number {
  const value = numberFor("round", given);
  const rounded = shifted(Math.round(shifted(Math.abs(value), digits)), -digits);
  return Number.isFinite(rounded) ? Math.sign(value) * rounded : value;
}

/** Moves the decimal point without the error that multiplying has. */
function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) + places}`);
}

export function integerFor(name: string, given: unknown): number {
  const value = numberFor(name, given);
  if (Number.isInteger(value)) return value;
  throw new Fault(error("filter_failed", `${quote(name)} takes a whole number, not ${quote(String(given))}`));
}

function numberFor(name: string, given: unknown): number {
  const value = asNumber(given);
  if (given instanceof Numeral && typeof given.exact === "bigint" && !Number.isSafeInteger(value)) throw tooLarge(name);
  if (Number.isFinite(value)) return value as number;
  if (typeof value !== "string") throw refusal(name, "a number", value);
  const message = `${quote(name)} takes a number, not text`;
  if (readNumber(value) !== undefined) {
    const help = [{ kind: "typedValue", type: "number" }, ", or declare `type: number`"] as const;
    throw new Fault(error("filter_failed", message, help));
  }
  const help = name === "+" ? 'to join texts, write {{ a }}{{ b }} or `[a, b] | join: ""`' : undefined;
  throw new Fault(error("filter_failed", message, help));
}

function tooLarge(name: string): Fault {
  const help = "work it out in your program, and pass the result as text";
  return new Fault(error("filter_failed", `${quote(name)} would lose digits of a number this large`, help));
}
