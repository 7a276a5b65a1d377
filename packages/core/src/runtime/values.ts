import { quote } from "../diagnostics/words.ts";
import { Numeral } from "./numeral.ts";

/** Values in order, with duplicates allowed. The key `""` is free text. */
export type Pairs = Iterable<readonly [string, unknown]>;

/** A render's values: an object, or pairs. */
export type Values = object | Pairs;

export type Dict = Readonly<Record<string, unknown>>;

/** Null and undefined are no value. An empty text is one. */
export function isMissing(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** A plain object, from this realm or another. */
export function isDict(value: unknown): value is Dict {
  if (typeof value !== "object" || !value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

export function isScalar(value: unknown): value is string | number | boolean | Numeral {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value) || value instanceof Numeral;
}

/** Reads own properties only, so `constructor` is missing like any other name. */
export function own(holder: object, key: string): unknown {
  return Object.hasOwn(holder, key) ? (holder as Dict)[key] : undefined;
}

/** What a value is, for a message: "a list", "NaN". */
export function kindOf(value: unknown): string {
  if (isMissing(value)) return "null";
  if (typeof value === "string") return "text";
  if (value instanceof Numeral) return "a number";
  if ((typeof value === "number" || value instanceof Date) && !Number.isFinite(Number(value))) return String(value);
  if (typeof value !== "object") return `a ${typeof value}`;
  return Array.isArray(value) ? "a list" : isDict(value) ? "a dict" : `a ${value.constructor?.name || "class"}`;
}

/** A text, number or boolean itself, or else what kind of value this is. */
export function shownValue(value: unknown): string {
  return isScalar(value) ? quote(String(value)) : kindOf(value);
}

/** A deep copy of plain JSON. `structuredClone` would do, but some test environments lack it. */
export function copyOf<Json>(value: Json): Json {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Json;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) as Json;
}
