// The caller's dicts and the template's own, behind one set of functions. A key whose value is undefined is not there.

import { keysInOrder } from "../key-order.ts";
import type { ValueRules } from "../semantics.ts";
import { own } from "../values.ts";
import { countParts, countText } from "../work.ts";
import { type Entry, isTuple, MadeDict, type Mapping, unmarked } from "./kinds.ts";
import { numericOf } from "./numbers.ts";
import { checkDepth, checkSize, refusal } from "./refusals.ts";
import { joinTexts } from "./text.ts";

/** A text that two keys share just when they are equal, as `1`, `1.0` and `True` are. */
export function hashOf(given: unknown, rules: ValueRules, depth = 0): string {
  const key = unmarked(given);
  if (typeof key === "string") {
    countText(key, rules);
    return `${key.length}:${key}`;
  }
  if (key === null || key === undefined) return String(key);
  const numeric = numericOf(key);
  if (numeric !== undefined) return String(Number.isInteger(numeric) ? BigInt(numeric) : numeric);
  if (!isTuple(key)) throw refusal("a key that is text, a number or a tuple", key);
  checkDepth(depth, rules);
  countParts(20 * key.length, rules);
  return `(${joinTexts(key, ",", rules, (item) => hashOf(item, rules, depth + 1))})`;
}

export function entriesIn(dict: Mapping, rules: ValueRules): Entry[] {
  countParts(5 * sizeOf(dict, rules), rules);
  if (dict instanceof MadeDict) return [...dict.entries.values()];
  const entries: Entry[] = [];
  for (const key of keysInOrder(dict)) if (dict[key] !== undefined) entries.push({ key, value: dict[key] });
  return entries;
}

export function entryAt(dict: Mapping, key: unknown, rules: ValueRules): Entry | undefined {
  if (dict instanceof MadeDict) return dict.entries.get(hashOf(key, rules));
  const name = unmarked(key);
  if (typeof name !== "string") {
    // No such key is there, but a list is refused as one all the same.
    hashOf(key, rules);
    return undefined;
  }
  const value = own(dict, name);
  return value === undefined ? undefined : { key, value };
}

export function sizeOf(dict: Mapping, rules: ValueRules): number {
  return dict instanceof MadeDict ? dict.entries.size : rules.memory.countKeys(dict);
}

/** An equal key that is there already keeps its place and its spelling. */
export function put(dict: MadeDict, key: unknown, value: unknown, rules: ValueRules): void {
  const hash = hashOf(key, rules);
  const earlier = dict.entries.get(hash);
  dict.entries.set(hash, { key: earlier ? earlier.key : key, value });
  checkSize(dict.entries.size, rules);
}
