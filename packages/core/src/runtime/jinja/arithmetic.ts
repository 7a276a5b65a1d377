// Python's operators on numbers, texts and lists.

import { checkLength } from "../printing.ts";
import type { ValueRules } from "../semantics.ts";
import { countItems } from "../work.ts";
import { formatWithPercent } from "./formatting.ts";
import { Markup, nounOf, sequenceKind, textLike, unmarked } from "./kinds.ts";
import {
  finite,
  fractionOf,
  held,
  isNegative,
  MOST_DECIMALS,
  type Numeric,
  nearestFloat,
  needInteger,
  numericOf,
} from "./numbers.ts";
import { checkSize, filterFailed, helpFor, helpForNumbers, unsupported } from "./refusals.ts";
import { sequenceLike } from "./sequences.ts";
import { repeat, toMarkup } from "./text.ts";

/** A float's power is worked out exactly and then rounded, which takes time in step with the exponent. */
const LARGEST_EXPONENT = 1100;

function calculate(
  left: unknown,
  right: unknown,
  onInts: (a: bigint, b: bigint) => Numeric,
  onFloats: (a: number, b: number) => number,
): unknown {
  const a = numericOf(left);
  const b = numericOf(right);
  if (a === undefined || b === undefined) {
    const hasText = typeof left === "string" || typeof right === "string";
    const help =
      helpForNumbers(left, right) ?? (hasText ? "to join texts, write `~`" : (helpFor(left) ?? helpFor(right)));
    throw filterFailed(`it cannot work on ${nounOf(left)} and ${nounOf(right)}`, help);
  }
  return held(typeof a === "bigint" && typeof b === "bigint" ? onInts(a, b) : onFloats(Number(a), Number(b)));
}

/** Up to here a sum or a product of two ints is exact, and needs no bigint. */
function isSmallInt(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) < 2 ** 26;
}

function isListOrTuple(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && sequenceKind(value) !== "range";
}

export function add(left: unknown, right: unknown, rules: ValueRules): unknown {
  if (isSmallInt(left) && isSmallInt(right)) return left + right;
  if (typeof left === "string" && typeof right === "string") return concatenate(left, right, rules);
  if (typeof unmarked(left) === "string" && typeof unmarked(right) === "string")
    return new Markup(concatenate(toMarkup(left as Markup, rules).text, toMarkup(right as Markup, rules).text, rules));
  if (isListOrTuple(left) && isListOrTuple(right) && sequenceKind(left) === sequenceKind(right)) {
    checkSize(left.length + right.length, rules);
    return sequenceLike(left, left.concat(right), rules);
  }
  return calculate(
    left,
    right,
    (a, b) => a + b,
    (a, b) => a + b,
  );
}

export function concatenate(left: string, right: string, rules: ValueRules): string {
  checkLength(left.length + right.length, rules);
  return left + right;
}

export function subtract(left: unknown, right: unknown): unknown {
  if (isSmallInt(left) && isSmallInt(right)) return left - right;
  return calculate(
    left,
    right,
    (a, b) => a - b,
    (a, b) => a - b,
  );
}

export function multiply(left: unknown, right: unknown, rules: ValueRules): unknown {
  if (isSmallInt(left) && isSmallInt(right)) return left * right;
  const isCountFirst = numericOf(left) !== undefined;
  const repeated = isCountFirst ? right : left;
  const count = isCountFirst ? left : right;
  const text = unmarked(repeated);
  if (typeof text === "string") return textLike(repeated, repeat(text, needInteger(count), rules));
  if (!isListOrTuple(repeated))
    return calculate(
      left,
      right,
      (a, b) => a * b,
      (a, b) => a * b,
    );
  const length = repeated.length * Math.max(needInteger(count), 0);
  checkSize(length, rules);
  return sequenceLike(
    repeated,
    Array.from({ length }, (_item, index) => repeated[index % repeated.length]),
    rules,
  );
}

function divisor<Value extends Numeric>(value: Value): Value {
  if (Number(value) === 0) throw filterFailed("it divides by zero");
  return value;
}

export function divide(left: unknown, right: unknown, rules: ValueRules): unknown {
  const onFloats = (a: number, b: number): number => a / divisor(b);
  const onInts = (a: bigint, b: bigint): number => {
    if (Number.isSafeInteger(Number(a)) && Number.isSafeInteger(Number(b))) return onFloats(Number(a), Number(b));
    countItems(MOST_DECIMALS, rules);
    const size = nearestFloat({ above: fractionOf(a).above, below: fractionOf(divisor(b)).above });
    return a < 0 === b < 0 ? size : -size;
  };
  return calculate(left, right, onInts, onFloats);
}

/** A remainder has the sign of the divisor. */
function intRemainder(a: bigint, b: bigint): bigint {
  return ((a % divisor(b)) + b) % b;
}

function floatRemainder(a: number, b: number): number {
  const rest = a % divisor(b);
  if (rest === 0) return b < 0 ? -0 : 0;
  return rest < 0 === b < 0 ? rest : rest + b;
}

export function remainder(left: unknown, right: unknown, rules: ValueRules): unknown {
  if (isSmallInt(left) && isSmallInt(right)) return floatRemainder(left, right);
  if (left instanceof Markup) throw unsupported("escaped text as a pattern");
  if (typeof left === "string") return formatWithPercent(left, right, rules);
  return calculate(left, right, intRemainder, floatRemainder);
}

export function floorDivide(left: unknown, right: unknown): unknown {
  const onFloats = (a: number, b: number): number => {
    const rest = a % divisor(b);
    const quotient = (a - rest) / b - (rest !== 0 && rest < 0 !== b < 0 ? 1 : 0);
    if (quotient === 0) return isNegative(a / b) ? -0 : 0;
    // The quotient is all but whole.
    return quotient - Math.floor(quotient) > 0.5 ? Math.ceil(quotient) : Math.floor(quotient);
  };
  return calculate(left, right, (a, b) => (a - intRemainder(a, b)) / b, onFloats);
}

export function power(left: unknown, right: unknown, rules: ValueRules): unknown {
  const onFloats = (a: number, b: number): number => floatPower(a, b, rules);
  const onInts = (a: bigint, b: bigint): Numeric => {
    if (b < 0) return onFloats(Number(a), Number(b));
    if (a > 1 || a < -1) finite(Number(a) ** Number(b));
    return a ** b;
  };
  return calculate(left, right, onInts, onFloats);
}

/** JavaScript's `**` and C's `pow` often differ in the last digit. */
function floatPower(base: number, exponent: number, rules: ValueRules): number {
  if (exponent === 0.5 && base >= 0) return Math.sqrt(Math.abs(base));
  if (!Number.isInteger(exponent) || Math.abs(exponent) > LARGEST_EXPONENT)
    throw unsupported(`the power ${exponent} of ${base}`, `use 0.5, or a whole exponent up to ${LARGEST_EXPONENT}`);
  const { above, below } = fractionOf(exponent < 0 ? divisor(base) : base);
  // The numbers on the way have this many digits.
  countItems(MOST_DECIMALS + Math.abs(exponent) * (String(above).length + String(below).length), rules);
  const times = BigInt(Math.abs(exponent));
  const size = nearestFloat(
    exponent < 0 ? { above: below ** times, below: above ** times } : { above: above ** times, below: below ** times },
  );
  return isNegative(base) && times % 2n === 1n ? -size : size;
}
