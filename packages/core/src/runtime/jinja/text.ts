// Python's work on text. Positions and lengths count code points.

import { characterOffset, characterStart, characterWidth, countCharacters, matchAt } from "../../source/characters.ts";
import { checkLength, flatten, JOINS_PER_FLATTEN } from "../printing.ts";
import type { ValueRules } from "../semantics.ts";
import { inChunks, replaceAll, reverseText } from "../text-filters.ts";
import { countItems, countParts, countText } from "../work.ts";
import { Markup, unmarked } from "./kinds.ts";
import { checkSize, filterFailed, refusal, unsupported } from "./refusals.ts";
import { firstMatch, SHORT_NEEDLE } from "./searching.ts";

/** Python's white space, for a character class. Unlike `\s`, it has the four separators and lacks the byte-order mark. */
export const SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";

const ONE_SPACE = /* @__PURE__ */ new RegExp(`[${SPACE}]`, "u");
const SPACES = /* @__PURE__ */ new RegExp(`[${SPACE}]`, "gu");
const NO_SPACE = /* @__PURE__ */ new RegExp(`[^${SPACE}]`, "gu");
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python ends a line at each of these
const LINE_END = /\r\n|[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: white space to only one of Python and JavaScript
const ODD_SPACE = /[\x1c-\x1f\x85\ufeff]/;
const SURROGATE = /[\ud800-\udfff]/;

export function needText(value: unknown): string {
  const text = unmarked(value);
  if (typeof text !== "string") throw refusal("text", value);
  return text;
}

export function textLength(text: string): number {
  return SURROGATE.test(text) ? countCharacters(text) : text.length;
}

/** For a text that may be long. One with characters beyond 16 bits is gone through one by one, which costs more. */
export function countedLength(text: string, rules: ValueRules): number {
  const length = textLength(text);
  if (length === text.length) countText(text, rules);
  else countItems(text.length / 8, rules);
  return length;
}

/** The offset of the character at `index`, from the end if that is negative. It stops at either end. */
export function offsetOf(text: string, index: number): number {
  const passed = index < 0 ? text.slice(index) : text.slice(0, index);
  if (SURROGATE.test(passed)) return Math.max(characterOffset(text, index), 0);
  return index < 0 ? text.length - passed.length : passed.length;
}

export function repeat(text: string, times: number, rules: ValueRules): string {
  if (times <= 0 || !text) return "";
  checkLength(text.length * times, rules);
  return text.repeat(times);
}

export function joinTexts<Item>(
  items: Iterable<Item>,
  separator: string,
  rules: ValueRules,
  write: (item: Item) => string,
): string {
  let joined = "";
  let count = 0;
  for (const item of items) {
    joined = (count++ > 0 ? joined + separator : "") + write(item);
    checkLength(joined.length, rules);
    if (count % JOINS_PER_FLATTEN === 0) flatten(joined);
  }
  countParts(count, rules);
  return joined;
}

/** For a pattern whose matches hold no `boundary`. By default, they are single characters. */
export function replaceEach(
  text: string,
  pattern: RegExp,
  rules: ValueRules,
  write: (found: string) => string,
  boundary?: RegExp,
): string {
  if (text.search(pattern) < 0) return text;
  const writeCounted = (found: string): string => {
    countParts(5, rules);
    return write(found);
  };
  return inChunks(text, rules, (chunk) => chunk.replace(pattern, writeCounted), boundary).join("");
}

export function escapeHtml(text: string, rules: ValueRules): string {
  const names: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", "'": "#39", '"': "#34" };
  return replaceEach(text, /[&<>'"]/g, rules, (mark) => `&${names[mark]};`);
}

export function toMarkup(value: string | Markup, rules: ValueRules): Markup {
  return value instanceof Markup ? value : new Markup(escapeHtml(value, rules));
}

/** Without `characters`, it takes white space away. */
export function strip(text: string, characters: unknown, rules: ValueRules, side?: "start" | "end"): string {
  if (characters === null && !side && !ODD_SPACE.test(text)) return text.trim();
  const listed = characters === null ? null : new Set(needText(characters));
  const goes = (at: number): boolean => {
    const character = text.slice(at, at + characterWidth(text, at));
    return listed ? listed.has(character) : ONE_SPACE.test(character);
  };
  let start = 0;
  let end = text.length;
  while (side !== "end" && start < end && goes(start)) start += characterWidth(text, start);
  while (side !== "start" && end > start && goes(characterStart(text, end - 1))) end = characterStart(text, end - 1);
  countItems(text.length - (end - start) + (listed ? needText(characters).length : 0), rules);
  return text.slice(start, end);
}

export function splitLines(text: string, keepsEnds: boolean, rules: ValueRules): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const found = matchAt(LINE_END, text, start);
    const next = found ? found.index + found[0].length : text.length;
    checkSize(lines.push(text.slice(start, found && !keepsEnds ? found.index : next)), rules);
    start = next;
  }
  countItems(lines.length * 4, rules);
  return lines;
}

/** Splits at most `most` times, unless that is negative. A null separator is any run of white space. */
export function split(text: string, separator: string | null, most: number, rules: ValueRules): string[] {
  if (separator === "") throw filterFailed("the separator is empty");
  const parts: string[] = [];
  for (let start = 0; ; ) {
    if (separator === null) start = matchAt(NO_SPACE, text, start)?.index ?? -1;
    if (start < 0) return parts;
    const end =
      separator === null ? (matchAt(SPACES, text, start)?.index ?? -1) : firstMatch(text, separator, rules, start);
    const isLast = end < 0 || parts.length === most;
    checkSize(parts.push(text.slice(start, isLast ? undefined : end)), rules);
    countParts(3, rules);
    if (isLast) return parts;
    start = end + (separator?.length ?? 0);
  }
}

export function backwards(text: string, rules: ValueRules): string {
  countItems(text.length, rules);
  return reverseText(text, rules);
}

/** Counts the matches that do not overlap, up to `most`, and says where the last one ends. */
export function findMatches(
  text: string,
  needle: string,
  most: number,
  rules: ValueRules,
): { count: number; end: number } {
  if (!needle) {
    const count = Math.min(most, textLength(text) + 1);
    return { count, end: offsetOf(text, Math.max(count - 1, 0)) };
  }
  let count = 0;
  let end = 0;
  for (let at = firstMatch(text, needle, rules); at >= 0 && count < most; at = firstMatch(text, needle, rules, end)) {
    end = at + needle.length;
    count++;
  }
  countItems(count, rules);
  return { count, end };
}

/** A negative `most` replaces every match. */
export function replace(text: string, old: string, replacement: string, most: number, rules: ValueRules): string {
  if (most === 0) return text;
  if (old.length > SHORT_NEEDLE) return joinTexts(split(text, old, most, rules), replacement, rules, (part) => part);
  const { count, end } = findMatches(text, old, most < 0 ? Infinity : most, rules);
  if (count === 0) return text;
  if (!old) countItems(count, rules);
  return replaceAll(text.slice(0, end), old, replacement, rules) + text.slice(end);
}

export type Alignment = "<" | ">" | "^";

export function pad(text: string, width: number, fill: string, alignment: Alignment, rules: ValueRules): string {
  if (textLength(fill) !== 1) throw filterFailed("the fill must be one character");
  const room = width - textLength(text);
  const before = alignment === ">" ? room : alignment === "^" ? Math.floor(room / 2) : 0;
  return repeat(fill, before, rules) + text + repeat(fill, room - before, rules);
}

/** Unlike a format's `^`, it puts the odd character in front when the width is odd. */
export function center(text: string, width: number, fill: string, rules: ValueRules): string {
  const length = textLength(text);
  const leansRight = width > length && width % 2 === 1 && length % 2 === 0;
  return pad(leansRight ? fill + text : text, width, fill, "^", rules);
}

export function capitalize(text: string): string {
  const first = text.slice(0, characterWidth(text, 0));
  const capital = first.toUpperCase();
  // JavaScript has no title case. It differs from upper case for ligatures, digraphs and Georgian.
  if (capital.length > first.length || /[\u01c4-\u01cc\u01f1-\u01f3\u10d0-\u10ff]/.test(first))
    throw unsupported(`the title case of \`${first}\``);
  return capital + text.toLowerCase().slice(first.toLowerCase().length);
}

export function isSpace(text: string): boolean {
  return text !== "" && text.search(NO_SPACE) < 0;
}

export function isLower(text: string): boolean {
  return /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}

export function isUpper(text: string): boolean {
  return /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}
