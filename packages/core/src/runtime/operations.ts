// What values mean: steps into them, truth, order and equality.

import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import type { Comparator } from "../program/expressions.ts";
import { cached } from "../source/cached.ts";
import { characterOffset, characterWidth, compareText } from "../source/characters.ts";
import { asNumber, asText, Numeral } from "./numeral.ts";
import type { ValueRules } from "./semantics.ts";
import { type Dict, isDict, isMissing, own } from "./values.ts";

/** A dict's own property, or a list's item or a text's character, from the end if negative. Else undefined. */
export function stepInto(holder: unknown, key: unknown): unknown {
  const isList = Array.isArray(holder);
  if (typeof key === "string") {
    return typeof holder === "object" && holder !== null && !isList && !(holder instanceof Numeral)
      ? own(holder, key)
      : undefined;
  }
  if (key instanceof Numeral) return stepInto(holder, isList || typeof holder === "string" ? key.value : key.text);
  if (!Number.isInteger(key)) return undefined;
  if (isList) return holder.at(key as number);
  const text = asText(holder);
  return typeof text === "string" ? characterAt(text, key as number) : undefined;
}

function characterAt(text: string, index: number): string | undefined {
  const at = characterOffset(text, index);
  return text[at] && text.slice(at, at + characterWidth(text, at));
}

/** Missing, null, blank text, or an empty list or dict. */
export function isEmpty(value: unknown, rules: ValueRules): boolean {
  if (typeof value === "string") return !value.trim();
  if (Array.isArray(value)) return value.length === 0;
  return isMissing(value) || (isDict(value) && rules.memory.countKeys(value) === 0);
}

export function isTruthy(value: unknown, rules: ValueRules): boolean {
  return value !== false && asNumber(value) !== 0 && !isEmpty(value, rules);
}

/** Whether two numbers or two texts stand in this order. Null for any other pair, which has none. */
export function holdsOrder(
  first: unknown,
  operator: Exclude<Comparator, "==" | "!=">,
  second: unknown,
): boolean | null {
  const left = comparable(first, second);
  const right = comparable(second, first);
  if (typeof left === "string" && typeof right === "string") return holds(compareText(left, right), operator, 0);
  if (typeof asNumber(first) !== "number" || typeof asNumber(second) !== "number") return null;
  return holds(left as number | bigint, operator, right as number | bigint);
}

function holds(left: number | bigint, operator: Exclude<Comparator, "==" | "!=">, right: number | bigint): boolean {
  switch (operator) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
  }
}

/** A numeral is its spelling beside a text, and keeps all its digits beside another numeral. */
function comparable(value: unknown, other: unknown): unknown {
  if (!(value instanceof Numeral)) return value ?? null;
  if (typeof other === "string") return value.text;
  return other instanceof Numeral ? value.exact : value.value;
}

function areSame(left: unknown, right: unknown): boolean {
  if (!(left instanceof Numeral) && !(right instanceof Numeral)) return (left ?? null) === (right ?? null);
  return holdsOrder(left, "<=", right) === true && holdsOrder(left, ">=", right) === true;
}

/** Deep, and never converting. Missing equals null. */
export function areEqual(left: unknown, right: unknown, rules: Pick<ValueRules, "limits">): boolean {
  if (typeof left !== "object" || typeof right !== "object") return areSame(left, right);
  // Pairs that were found equal are not compared again, so values that share their parts take linear time.
  const matched = new Map<unknown, Set<unknown>>();
  const compare = (a: unknown, b: unknown, depth: number): boolean => {
    if (areSame(a, b) || matched.get(a)?.has(b)) return true;
    if (a instanceof Date && b instanceof Date) return Number(a) === Number(b);
    const bothLists = Array.isArray(a) && Array.isArray(b);
    if (!bothLists && !(isDict(a) && isDict(b))) return false;
    if (depth >= rules.limits.depth) throw new Fault(limitExceeded("depth", rules.limits));
    const keys = Object.keys(a as Dict);
    const equal =
      keys.length === Object.keys(b as Dict).length &&
      keys.every((key) => Object.hasOwn(b as Dict, key) && compare((a as Dict)[key], (b as Dict)[key], depth + 1));
    if (equal) cached(matched, a, () => new Set()).add(b);
    return equal;
  };
  return compare(left, right, 0);
}
