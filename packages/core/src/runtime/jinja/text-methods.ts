// Python's methods of text.

import type { ValueRules } from "../semantics.ts";
import type { Dict } from "../values.ts";
import { countItems, countText } from "../work.ts";
import type { Declaration } from "./declaring.ts";
import { formatWithBraces } from "./formatting.ts";
import { isTuple, Markup, marked } from "./kinds.ts";
import { needInteger, needSwitch } from "./numbers.ts";
import { filterFailed, unsupported } from "./refusals.ts";
import { firstMatch, lastMatch } from "./searching.ts";
import { iterate, madeList } from "./sequences.ts";
import {
  backwards,
  capitalize,
  center,
  isLower,
  isSpace,
  isUpper,
  joinTexts,
  needText,
  offsetOf,
  pad,
  replace,
  replaceEach,
  split,
  splitLines,
  strip,
  textLength,
} from "./text.ts";

type OnText = (text: string, args: readonly unknown[], rules: ValueRules, named: Dict) => unknown;

/** Each method of escaped text has its own rule for what it escapes. */
function receiverText(value: unknown): string {
  if (value instanceof Markup) throw unsupported("a method of escaped text", 'make it plain with `~ ""`');
  return needText(value);
}

/** It is named by the first call in its example. */
function method(example: string, signature: string, summary: string, apply: OnText): Declaration {
  return {
    name: /(?<=")\.\w+(?=\()/.exec(example)?.[0] as string,
    signature,
    summary,
    example,
    needsInput: true,
    inputKind: "text",
    takesNullArguments: true,
    apply: (value, args, rules, named) => apply(receiverText(value), args, rules, named),
  };
}

const PART = "start? end? /";

export const TEXT_METHODS: readonly Declaration[] = [
  method(
    '" a ".strip()',
    "chars? /",
    "Without white space, or these characters, at its ends",
    (text, [chars = null], rules) => strip(text, chars, rules),
  ),
  method('"--a".lstrip("-")', "chars? /", "The same, at its start", (text, [chars = null], rules) =>
    strip(text, chars, rules, "start"),
  ),
  method('"a..".rstrip(".")', "chars? /", "The same, at its end", (text, [chars = null], rules) =>
    strip(text, chars, rules, "end"),
  ),
  method('"Hi".upper()', "", "In capitals", (text) => text.toUpperCase()),
  method('"Hi".lower()', "", "In small letters", (text) => text.toLowerCase()),
  method('"fix CI".capitalize()', "", "A capital first, and small letters after it", capitalize),
  method('"snake_case".title()', "", "A capital at the start of each run of letters", title),
  method(
    '"a b".split()',
    "sep? maxsplit?",
    "The pieces between separators, or runs of white space",
    (text, [separator = null, most = -1], rules) =>
      madeList(split(text, separator === null ? null : needText(separator), needInteger(most), rules), rules),
  ),
  method('"a.b.c".rsplit(".", 1)', "sep? maxsplit?", "The same, counting from the end", splitFromEnd),
  method('"a\\nb".splitlines()', "keepends?", "The lines", (text, [keepsEnds = false], rules) =>
    madeList(splitLines(text, needSwitch(keepsEnds), rules), rules),
  ),
  method(
    '"a=b=c".partition("=")',
    "sep /",
    "What is before the first separator, that itself, and the rest",
    (text, [separator], rules) => partition(text, separator, firstMatch, rules),
  ),
  method('"a=b=c".rpartition("=")', "sep /", "The same, at the last separator", (text, [separator], rules) =>
    partition(text, separator, lastMatch, rules),
  ),
  method('"-".join(["a", "b"])', "items /", "The texts, with this one between them", (text, [items], rules) =>
    joinTexts(iterate(items, rules), text, rules, needText),
  ),
  method(
    '"a.b".replace(".", "/")',
    "old new count? /",
    "Replaces every literal match, or the first `count`",
    (text, [old, replacement, count = -1], rules) =>
      replace(text, needText(old), needText(replacement), needInteger(count), rules),
  ),
  method('"src/a".removeprefix("src/")', "prefix /", "Without this start", (text, [prefix]) =>
    text.startsWith(needText(prefix)) ? text.slice(needText(prefix).length) : text,
  ),
  method('"a.ts".removesuffix(".ts")', "suffix /", "Without this end", (text, [suffix]) =>
    text.endsWith(needText(suffix)) ? text.slice(0, text.length - needText(suffix).length) : text,
  ),
  method(
    '"src/a".startswith("src")',
    `prefix ${PART}`,
    "Whether it starts so, or with one of a tuple",
    hasAffix("startsWith"),
  ),
  method(
    '"a.ts".endswith((".js", ".ts"))',
    `suffix ${PART}`,
    "Whether it ends so, or with one of a tuple",
    hasAffix("endsWith"),
  ),
  method('"abab".find("b")', `sub ${PART}`, "Where the first match is, or -1", (text, args, rules) =>
    find(text, args, firstMatch, rules),
  ),
  method('"abab".rfind("b")', `sub ${PART}`, "Where the last match is, or -1", (text, args, rules) =>
    find(text, args, lastMatch, rules),
  ),
  method('"{}: {n:.1f}".format("a", n=2)', "* **", "Fills the pattern's fields", (text, args, rules, named) =>
    formatWithBraces(text, args, named, rules),
  ),
  method(
    '"a".ljust(3, ".")',
    "width fill? /",
    "Filled up to the width, on the right",
    (text, [width, fill = " "], rules) => pad(text, needInteger(width), needText(fill), "<", rules),
  ),
  method('"a".rjust(3, ".")', "width fill? /", "The same, on the left", (text, [width, fill = " "], rules) =>
    pad(text, needInteger(width), needText(fill), ">", rules),
  ),
  method('"a".center(3, ".")', "width fill? /", "The same, on both sides", (text, [width, fill = " "], rules) =>
    center(text, needInteger(width), needText(fill), rules),
  ),
  method('"-7".zfill(4)', "width /", "Filled up with zeros, after any sign", (text, [width], rules) => {
    const sign = /^[+-]?/.exec(text)?.[0] ?? "";
    return sign + pad(text.slice(sign.length), needInteger(width) - sign.length, "0", ">", rules);
  }),
  method('"12".isdigit()', "", "Whether it is all digits", isDigits),
  method('"a1".isalpha()', "", "Whether it is all letters", (text) => text !== "" && !/\P{L}/u.test(text)),
  method(
    '"a1".isalnum()',
    "",
    "Whether it is all letters and digits",
    (text) => text !== "" && !/[^\p{L}\p{N}]/u.test(text),
  ),
  method('" ".isspace()', "", "Whether it is all white space", isSpace),
  method('"a1".islower()', "", "Whether its letters are all small", isLower),
  method('"Ab".isupper()', "", "Whether its letters are all capitals", isUpper),
];

function title(text: string, _args: readonly unknown[], rules: ValueRules): string {
  // Whether a sigma is a final one would depend on the next run of letters.
  if (/Σ\p{Case_Ignorable}/u.test(text)) throw unsupported("the title case of a sigma before a mark");
  return replaceEach(text, /\p{Cased}+/gu, rules, capitalize, /\P{Cased}/gu);
}

function isDigits(text: string): boolean {
  if (text === "" || /[^\p{Nd}\p{No}]/u.test(text)) return false;
  // Python takes `²` for a digit and `½` for none, by a property that JavaScript does not know.
  if (/\p{No}/u.test(text)) throw unsupported("`.isdigit()` for raised digits and fractions");
  return true;
}

function splitFromEnd(text: string, [separator = null, most = -1]: readonly unknown[], rules: ValueRules): unknown[] {
  const turned = separator === null ? null : backwards(needText(separator), rules);
  const parts = split(backwards(text, rules), turned, needInteger(most), rules);
  return madeList(parts.map((part) => backwards(part, rules)).reverse(), rules);
}

type Search = (text: string, needle: string, rules: ValueRules) => number;

function partition(text: string, given: unknown, search: Search, rules: ValueRules): unknown[] {
  const separator = needText(given);
  if (separator === "") throw filterFailed("the separator is empty");
  const at = search(text, separator, rules);
  if (at < 0) return marked(search === firstMatch ? [text, "", ""] : ["", "", text], "tuple");
  return marked([text.slice(0, at), given, text.slice(at + separator.length)], "tuple");
}

/** The part that a search looks at, and where it starts. Null if there is none, in which not even an empty text is found. */
export function partOf(
  text: string,
  start: unknown = null,
  end: unknown = null,
): { part: string; offset: number } | null {
  const from = start === null ? 0 : needInteger(start);
  const offset = offsetOf(text, from);
  const stop = end === null ? text.length : offsetOf(text, needInteger(end));
  return offset > stop || (offset === text.length && from > textLength(text))
    ? null
    : { part: text.slice(offset, stop), offset };
}

function hasAffix(check: "startsWith" | "endsWith"): OnText {
  return (text, [given, start, end], rules) => {
    const part = partOf(text, start, end)?.part;
    const affixes = (isTuple(given) ? given : [given]).map(needText);
    countItems(affixes.length, rules);
    for (const affix of affixes) countText(affix, rules);
    return affixes.some((affix) => part?.[check](affix));
  };
}

export function find(
  text: string,
  [sought, start, end]: readonly unknown[],
  search: Search,
  rules: ValueRules,
): number {
  const needle = needText(sought);
  const within = partOf(text, start, end);
  const at = within ? search(within.part, needle, rules) : -1;
  return within && at >= 0 ? textLength(text.slice(0, within.offset + at)) : -1;
}
