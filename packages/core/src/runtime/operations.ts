// What values mean: steps into them, truth, order and equality.

import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import type { Comparator } from "../program/expressions.ts";
import { cached } from "../source/cached.ts";
import { characterStart, characterWidth, compareText } from "../source/characters.ts";
import type { ValueRules } from "./policy.ts";
import { type Dict, isDict, isMissing, own } from "./values.ts";

/** A dict's own property, or a list's item or a text's character, from the end if negative. Else undefined. */
export function stepInto(holder: unknown, key: unknown): unknown {
  const isList = Array.isArray(holder);
  if (typeof key === "string")
    return typeof holder === "object" && holder !== null && !isList ? own(holder, key) : undefined;
  if (!Number.isInteger(key)) return undefined;
  if (isList) return holder.at(key as number);
  return typeof holder === "string" ? characterAt(holder, key as number) : undefined;
}

function characterAt(text: string, index: number): string | undefined {
  let at = index < 0 ? text.length : 0;
  for (; index > 0 && at < text.length; index--) at += characterWidth(text, at);
  for (; index < 0 && at >= 0; index++) at = characterStart(text, at - 1);
  return text[at] && text.slice(at, at + characterWidth(text, at));
}

/** Missing, null, blank text, or an empty list or dict. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return !value.trim();
  if (Array.isArray(value)) return value.length === 0;
  return isMissing(value) || (isDict(value) && Object.keys(value).length === 0);
}

export function isTruthy(value: unknown): boolean {
  return value !== false && value !== 0 && !isEmpty(value);
}

/** Whether two numbers or two texts stand in this order. Null for any other pair, which has none. */
export function holdsOrder(left: unknown, operator: Exclude<Comparator, "==" | "!=">, right: unknown): boolean | null {
  if (typeof left === "string" && typeof right === "string") return holdsOrder(compareText(left, right), operator, 0);
  if (typeof left !== "number" || typeof right !== "number") return null;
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

/** Deep, and never converting. Missing equals null. */
export function areEqual(left: unknown, right: unknown, rules: ValueRules): boolean {
  if (typeof left !== "object" || typeof right !== "object") return (left ?? null) === (right ?? null);
  // Pairs that were found equal are not compared again, so values that share their parts take linear time.
  const matched = new Map<unknown, Set<unknown>>();
  const compare = (a: unknown, b: unknown, depth: number): boolean => {
    if ((a ?? null) === (b ?? null) || matched.get(a)?.has(b)) return true;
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
