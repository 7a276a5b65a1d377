// A number is an int or a float by its spelling: `2` is an int, and the numeral `2.0` a float. While one is worked on, an
// int is a bigint and a float is a number.

import { Numeral } from "../numeral.ts";
import { filterFailed, helpForNumbers, refusal, unsupported } from "./refusals.ts";

export type Numeric = bigint | number;

/** From here on JavaScript spells a whole number with an exponent. */
const SPELLED_AS_FLOAT = 1e21;

/** No float has a digit further behind the point. */
export const MOST_DECIMALS = 1100;

/** Undefined for what is no number. As in Python, a boolean is an int. */
export function numericOf(value: unknown): Numeric | undefined {
  if (typeof value === "number") {
    if (Number.isSafeInteger(value)) return BigInt(value);
    return Number.isInteger(value) && Math.abs(value) < SPELLED_AS_FLOAT ? BigInt(String(value)) : finite(value);
  }
  if (typeof value === "boolean" || typeof value === "bigint") return BigInt(value);
  return value instanceof Numeral ? value.exact : undefined;
}

export function needNumeric(value: unknown): Numeric {
  const numeric = numericOf(value);
  if (numeric === undefined) throw refusal("a number", value, helpForNumbers(value));
  return numeric;
}

/** An argument that is a width, a count or a position. Python keeps most of them in 64 bits, and a few in 32. */
export function needInteger(value: unknown, bits: 32 | 64 = 64): number {
  if (bits === 64 && Number.isSafeInteger(value)) return value as number;
  const numeric = numericOf(value);
  if (typeof numeric === "number") throw filterFailed(`it takes an integer, not ${spell(numeric)}`);
  if (numeric === undefined) throw refusal("an integer", value, helpForNumbers(value));
  if (BigInt.asIntN(bits, numeric) !== numeric) throw unsupported(`an argument of more than ${bits} bits`);
  return Number(numeric);
}

/** A switch that Python takes as an integer, and not by its truth. */
export function needSwitch(value: unknown): boolean {
  return needInteger(value, 32) !== 0;
}

/** The value that a template holds for a result. */
export function held(numeric: Numeric): number | Numeral {
  const value = finite(Number(numeric));
  const isPlain = typeof numeric === "bigint" ? Number.isSafeInteger(value) : !Number.isInteger(value);
  return isPlain ? value : (Numeral.of(spell(numeric)) as number | Numeral);
}

export function finite(value: number): number {
  if (!Number.isFinite(value)) throw unsupported("a number that is infinite, NaN or past 1e308");
  return value;
}

export function isNegative(numeric: Numeric): boolean {
  return numeric < 0 || Object.is(numeric, -0);
}

export function magnitude(numeric: Numeric): Numeric {
  return isNegative(numeric) ? -numeric : numeric;
}

/** As Python's `str` writes it. */
export function spell(numeric: Numeric): string {
  if (typeof numeric === "bigint") return String(numeric);
  if (numeric === 0) return isNegative(numeric) ? "-0.0" : "0.0";
  const size = Math.abs(numeric);
  if (size < 1e-4 || size >= 1e16) return numeric.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  return Number.isInteger(numeric) ? `${numeric}.0` : String(numeric);
}

export interface Fraction {
  above: bigint;
  below: bigint;
}

/** The exact value of a number's magnitude. */
export function fractionOf(numeric: Numeric): Fraction {
  let above = magnitude(numeric);
  let doublings = 0;
  for (; typeof above === "number" && !Number.isInteger(above); doublings++) above *= 2;
  return { above: BigInt(above), below: 1n << BigInt(doublings) };
}

export function nearestFloat({ above, below }: Fraction): number {
  return Number(`${(above * 10n ** BigInt(MOST_DECIMALS)) / below}e-${MOST_DECIMALS}`);
}

/** The magnitude times ten to the `decimals`, rounded exactly, with a half going to the even side. `toFixed` rounds it up. */
export function scaled(numeric: Numeric, decimals: number): bigint {
  let { above, below } = fractionOf(numeric);
  if (decimals < 0) below *= 10n ** BigInt(-decimals);
  else above *= 10n ** BigInt(decimals);
  const whole = above / below;
  const excess = (above % below) * 2n - below;
  return excess > 0n || (excess === 0n && whole % 2n === 1n) ? whole + 1n : whole;
}

/** Python's `round`, which keeps an int an int. */
export function round(numeric: Numeric, precision: number): Numeric {
  const decimals = Math.max(-MOST_DECIMALS, Math.min(precision, typeof numeric === "bigint" ? 0 : MOST_DECIMALS));
  const digits = scaled(numeric, decimals);
  const size = typeof numeric === "bigint" ? digits * 10n ** BigInt(-decimals) : Number(`${digits}e${-decimals}`);
  return isNegative(numeric) ? -size : size;
}

/** Python's `float` of a text without white space at its ends. Undefined if it spells none. */
export function readFloat(text: string): number | undefined {
  if (/^[+-]?(?:inf|infinity|nan)$/i.test(text)) return finite(Number.NaN);
  const digits = withoutGrouping(text, /(?<=\d)_(?=\d)/g);
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(digits) ? finite(Number(digits)) : undefined;
}

const BASE_PREFIXES: Readonly<Record<number, string>> = { 2: "0b", 8: "0o", 10: "", 16: "0x" };

/** Python's `int` of a text without white space at its ends. Undefined if it spells none. */
export function readInteger(text: string, base: number): bigint | undefined {
  const prefix = BASE_PREFIXES[base];
  if (prefix === undefined) throw unsupported(`the base ${base}`, "use 2, 8, 10 or 16");
  const grouped = text.toLowerCase().replace(new RegExp(`^[+-]?${prefix && `(?:${prefix}_?)?`}`), "");
  const digits = withoutGrouping(grouped, /(?<=[\da-f])_(?=[\da-f])/g);
  if (!digits || new RegExp(`[^${"0123456789abcdef".slice(0, base)}]`).test(digits)) return undefined;
  finite(Number(prefix + digits));
  return BigInt(prefix + digits) * (text.startsWith("-") ? -1n : 1n);
}

function withoutGrouping(text: string, underscores: RegExp): string {
  if (/(?!\d)\p{Nd}/u.test(text) && !/[^\p{Nd}_.eE+-]/u.test(text)) throw unsupported("a digit other than 0 to 9");
  return text.replace(underscores, "");
}
