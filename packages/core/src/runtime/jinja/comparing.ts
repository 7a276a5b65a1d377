// Truth, equality, order and membership.

import { cached } from "../../source/cached.ts";
import { compareText } from "../../source/characters.ts";
import { Numeral } from "../numeral.ts";
import type { Ordering, ValueRules } from "../semantics.ts";
import { countItems, countParts, countText } from "../work.ts";
import { entriesIn, entryAt, sizeOf } from "./dicts.ts";
import { isMapping, Markup, Method, nounOf, sequenceKind, unmarked, View } from "./kinds.ts";
import { numericOf } from "./numbers.ts";
import { checkDepth, filterFailed, helpForNumbers, unsupported } from "./refusals.ts";
import { firstMatch } from "./searching.ts";
import { iterate } from "./sequences.ts";
import { needText } from "./text.ts";

export function isTruthy(value: unknown, rules: ValueRules): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value) || Number.isNaN(value);
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Numeral) return value.value !== 0;
  if (value instanceof Markup) return value.text !== "";
  const dict = value instanceof View ? value.dict : value;
  return !isMapping(dict) || sizeOf(dict, rules) > 0;
}

/** Lists and dicts that were found equal. They are not compared again, so values that share their parts take linear time. */
type Matched = Map<unknown, Set<unknown>>;

export function areEqual(left: unknown, right: unknown, rules: ValueRules, depth = 0, known?: Matched): boolean {
  if (typeof left === "string" && typeof right === "string") {
    if (left.length === right.length) countText(left, rules);
    return left === right;
  }
  if (left === right) return true;
  if (typeof left === typeof right && typeof left !== "object") return false;
  if (left instanceof View && right instanceof View)
    throw unsupported("comparing two views of dicts", "add `| list` to each");
  if (left instanceof Method && right instanceof Method)
    throw unsupported("comparing two methods", `call them, or write \`["${left.name}"]\` for a key of that name`);
  const areSequences = Array.isArray(left) && Array.isArray(right);
  if (!areSequences && !(isMapping(left) && isMapping(right))) return compareScalars(left, right, rules) === 0;

  if (known?.get(left)?.has(right)) return true;
  checkDepth(depth, rules);
  const matched: Matched = known ?? new Map();
  const matches = (a: unknown, b: unknown): boolean => {
    countParts(2, rules);
    return areEqual(a, b, rules, depth + 1, matched);
  };
  let isEqual = false;
  if (areSequences) {
    const areAlike = left.length === right.length && sequenceKind(left) === sequenceKind(right);
    isEqual = areAlike && left.every((item, index) => matches(item, right[index]));
  } else if (isMapping(left) && isMapping(right) && sizeOf(left, rules) === sizeOf(right, rules)) {
    isEqual = entriesIn(left, rules).every(({ key, value }) => {
      const other = entryAt(right, key, rules);
      return other !== undefined && matches(value, other.value);
    });
  }
  if (isEqual && known) cached(known, left, () => new Set()).add(right);
  return isEqual;
}

function compareScalars(left: unknown, right: unknown, rules: ValueRules): number | null {
  if (typeof left === "number" && typeof right === "number" && !Number.isNaN(left - right)) return left - right;
  const first = unmarked(left);
  const second = unmarked(right);
  if (typeof first === "string" && typeof second === "string") {
    countItems(Math.min(first.length, second.length) / 10, rules);
    return compareText(first, second);
  }
  if (typeof first === "string" || typeof second === "string") return null;
  if (left instanceof Date && right instanceof Date) return Number(left) - Number(right);
  const a = numericOf(left);
  const b = numericOf(right);
  return a === undefined || b === undefined ? null : Number(a > b) - Number(a < b);
}

/** Negative if `left` comes first, and null if the two have no order. */
function compare(left: unknown, right: unknown, rules: ValueRules, depth = 0): number | null {
  if (!Array.isArray(left) || !Array.isArray(right)) return compareScalars(left, right, rules);
  if (sequenceKind(left) !== sequenceKind(right) || sequenceKind(left) === "range") return null;
  checkDepth(depth, rules);
  countParts(Math.min(left.length, right.length), rules);
  const at = left.findIndex((item, index) => index >= right.length || !areEqual(item, right[index], rules));
  return at < 0 || at >= right.length ? left.length - right.length : compare(left[at], right[at], rules, depth + 1);
}

export function needOrder(left: unknown, right: unknown, rules: ValueRules): number {
  const order = compare(left, right, rules);
  if (order === null)
    throw filterFailed(`${nounOf(left)} cannot be compared with ${nounOf(right)}`, helpForNumbers(left, right));
  return order;
}

export function holdsOrder(left: unknown, operator: Ordering, right: unknown, rules: ValueRules): boolean {
  const order = needOrder(left, right, rules);
  return order === 0 ? operator === "<=" || operator === ">=" : order < 0 === operator.startsWith("<");
}

export function isIn(needle: unknown, holder: unknown, rules: ValueRules): boolean {
  const text = unmarked(holder);
  if (typeof text === "string") {
    countText(text, rules);
    return firstMatch(text, needText(needle), rules) >= 0;
  }
  const dict = holder instanceof View && holder.part === "keys" ? holder.dict : holder;
  if (isMapping(dict)) return entryAt(dict, needle, rules) !== undefined;
  for (const item of iterate(holder, rules)) if (areEqual(item, needle, rules)) return true;
  return false;
}

/** Stable, and still so when it is turned round. */
export function sortedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
  isDescending: boolean,
  rules: ValueRules,
): Item[] {
  countParts(2 * items.length * Math.log2(items.length + 1), rules);
  const sign = isDescending ? -1 : 1;
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => sign * needOrder(a.key, b.key, rules))
    .map(({ item }) => item);
}
