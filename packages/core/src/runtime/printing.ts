import { error, Fault, limitExceeded } from "../diagnostics/problem.ts";
import { compareText } from "../source/characters.ts";
import { keysInOrder } from "./key-order.ts";
import { Numeral } from "./numeral.ts";
import type { ValueRules } from "./semantics.ts";
import { type Dict, isDict, isMissing, isScalar, kindOf } from "./values.ts";

type PrintRules = Pick<ValueRules, "policy" | "limits">;

export const JOINS_PER_FLATTEN = 1_000_000;

/** Appending builds a tree of pieces at 32 bytes each. Searching the text makes it one flat string. */
export function flatten(text: string): void {
  /^/.test(text);
}

/** Refuses a text of this length before it is built. */
export function checkLength(length: number, { limits }: PrintRules): void {
  if (length > limits.output) throw new Fault(limitExceeded("output", limits));
}

export function keysOf(dict: Dict, { policy }: PrintRules): string[] {
  if (policy.keyOrder === "javascript") return Object.keys(dict);
  return policy.keyOrder === "sorted" ? Object.keys(dict).sort(compareText) : keysInOrder(dict);
}

/** How lists and dicts are written. */
interface Notation {
  missing: string;
  scalar(value: string | number | boolean | Numeral): string;
  afterKey: string;
  afterItem: string;
  /** Null keeps all on one line. */
  indent: string | null;
}

const AS_TEXT: Notation = { missing: "nil", scalar: String, afterKey: ": ", afterItem: ", ", indent: null };
const AS_JSON: Notation = { missing: "null", scalar: scalarAsJson, afterKey: ":", afterItem: ",", indent: null };
const AS_INDENTED_JSON: Notation = { ...AS_JSON, afterKey: ": ", indent: "  " };

function scalarAsJson(value: unknown): string {
  return value instanceof Numeral ? value.json : JSON.stringify(value);
}

/** The printed form. That of a missing value is empty: whoever needs one has reported it. */
export function toText(value: unknown, rules: PrintRules): string {
  if (typeof value === "string") return value;
  if (isMissing(value)) return "";
  return isScalar(value) ? String(value) : print(value, AS_TEXT, rules);
}

export function toJson(value: unknown, indented: boolean, rules: PrintRules): string {
  return print(value, indented ? AS_INDENTED_JSON : AS_JSON, rules);
}

/** With null for `indent`, all is on one line. */
export function toIndentedJson(value: unknown, indent: string | null, rules: PrintRules): string {
  return print(value, indent === null ? AS_JSON : { ...AS_INDENTED_JSON, indent }, rules);
}

/** Prints lists and dicts itself, where `JSON.stringify` would call `toJSON`, skip functions and know no limit. */
function print(whole: unknown, notation: Notation, rules: PrintRules): string {
  // Null while an object is being printed. Reusing the text keeps a value that shares its parts cheap to refuse.
  const printed = new Map<object, { depth: number; text: string } | null>();
  const { scalar, indent } = notation;
  const lineAt = (depth: number): string => (indent === null ? "" : `\n${indent.repeat(depth)}`);

  const printAt = (value: unknown, depth: number): string => {
    if (isMissing(value)) return notation.missing;
    if (isScalar(value)) return scalar(value);
    if (value instanceof Date && Number.isFinite(Number(value))) return scalar(value.toISOString());
    const isList = Array.isArray(value);
    if (!isList && !isDict(value)) {
      const help = "pass text, a number, a boolean, a date, a list or a dict";
      throw new Fault(error("argument_invalid", `${kindOf(value)} cannot be printed`, help));
    }
    const known = printed.get(value);
    if (known === null) throw new Fault(error("argument_invalid", "a value that contains itself cannot be printed"));
    if (known?.depth === depth) return known.text;
    if (depth >= rules.limits.depth) throw new Fault(limitExceeded("depth", rules.limits));
    printed.set(value, null);

    const separator = notation.afterItem + lineAt(depth + 1);
    const parts: string[] = [];
    let length = 0;
    for (const key of isList ? value.keys() : keysOf(value, rules)) {
      const item = (value as Dict)[key];
      if (!isList && item === undefined) continue;
      const part = (isList ? "" : scalar(key) + notation.afterKey) + printAt(item, depth + 1);
      checkLength(length + part.length, rules);
      length += part.length + separator.length;
      parts.push(part);
    }
    const inside = parts.length > 0 ? lineAt(depth + 1) + parts.join(separator) + lineAt(depth) : "";
    const text = isList ? `[${inside}]` : `{${inside}}`;
    printed.set(value, { depth, text });
    return text;
  };
  return printAt(whole, 0);
}
