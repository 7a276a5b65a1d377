// JavaScript's searches can take the product of the two lengths. For a long needle, these take their sum.

import type { ValueRules } from "../semantics.ts";
import { countItems } from "../work.ts";

export const SHORT_NEEDLE = 32;

/** The offset of the first match, or -1. */
export function firstMatch(text: string, needle: string, rules: ValueRules, from = 0): number {
  if (needle.length <= SHORT_NEEDLE) return text.indexOf(needle, from);
  const end = endOfMatch(text.slice(from), needle, (source, index) => source.charCodeAt(index), rules);
  return end < 0 ? end : from + end - needle.length;
}

/** The offset of the last match, or -1. */
export function lastMatch(text: string, needle: string, rules: ValueRules): number {
  if (needle.length <= SHORT_NEEDLE) return text.lastIndexOf(needle);
  const end = endOfMatch(text, needle, (source, index) => source.charCodeAt(source.length - 1 - index), rules);
  return end < 0 ? end : text.length - end;
}

/** The Knuth-Morris-Pratt search. It gives how many units it has read when the needle is complete, or -1. */
function endOfMatch(
  text: string,
  needle: string,
  unitOf: (source: string, index: number) => number,
  rules: ValueRules,
): number {
  if (needle.length > text.length) return -1;
  countItems(needle.length / 4, rules);
  // For each start of the needle, the length of the longest shorter one that it ends with.
  const fallbacks = new Int32Array(needle.length);
  const extend = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && unit !== unitOf(needle, length)) length = fallbacks[length - 1] as number;
    return unit === unitOf(needle, length) ? length + 1 : 0;
  };
  for (let index = 1; index < needle.length; index++)
    fallbacks[index] = extend(fallbacks[index - 1] as number, unitOf(needle, index));
  let matched = 0;
  let read = 0;
  while (read < text.length && matched < needle.length) matched = extend(matched, unitOf(text, read++));
  countItems(read / 4, rules);
  return matched === needle.length ? read : -1;
}
