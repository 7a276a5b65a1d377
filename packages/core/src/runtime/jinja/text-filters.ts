// Jinja's filters that make text.

import { characterWidth } from "../../source/characters.ts";
import type { ValueRules } from "../semantics.ts";
import type { Dict } from "../values.ts";
import { countItems } from "../work.ts";
import { type Declaration, isOn } from "./declaring.ts";
import { entriesIn } from "./dicts.ts";
import { formatWithPercent } from "./formatting.ts";
import { isMapping, MadeDict, Markup, marked, textLike, unmarked } from "./kinds.ts";
import { needInteger } from "./numbers.ts";
import { filterFailed, refusal, unsupported } from "./refusals.ts";
import { fill, isIterable, itemsOf, needPair } from "./sequences.ts";
import {
  capitalize,
  center,
  countedLength,
  escapeHtml,
  joinTexts,
  needText,
  offsetOf,
  repeat,
  replace,
  replaceEach,
  SPACE,
  splitLines,
  strip,
  textLength,
  toMarkup,
} from "./text.ts";
import { wrap } from "./wrapping.ts";
import { inputText, toJson, toText } from "./writing.ts";

const LENIENT = { readsMissingAsEmpty: true } as const;

const TITLE_WORD = /* @__PURE__ */ new RegExp(`[^-${SPACE}({\\[<]+`, "gu");
const TITLE_GAP = /* @__PURE__ */ new RegExp(`[-${SPACE}({\\[<]`, "gu");

/** For a filter that takes any value as its text, and whose result is escaped text if its input is. */
function onText(
  transform: (text: string, args: readonly unknown[], rules: ValueRules) => string,
): Declaration["apply"] {
  return (value, args, rules) => textLike(value, transform(inputText(value, rules), args, rules));
}

/** Escaped text would escape the arguments, in ways that differ between releases of Jinja. */
function plainInput(value: unknown, rules: ValueRules): string {
  if (value instanceof Markup) throw unsupported("escaped text as this filter's input", 'make it plain with `~ ""`');
  return inputText(value, rules);
}

function plainArgument(value: unknown): string {
  if (typeof value !== "string") throw refusal("text", value);
  return value;
}

export const TEXT_FILTERS: readonly Declaration[] = [
  {
    name: "upper",
    summary: "The text in capitals",
    example: '"Hi" | upper',
    ...LENIENT,
    apply: onText((text) => text.toUpperCase()),
  },
  {
    name: "lower",
    summary: "The text in small letters",
    example: '"Hi" | lower',
    ...LENIENT,
    apply: onText((text) => text.toLowerCase()),
  },
  {
    name: "capitalize",
    summary: "A capital first, and small letters after it",
    example: '"fix CI" | capitalize',
    ...LENIENT,
    apply: onText(capitalize),
  },
  {
    name: "title",
    summary: "A capital at the start of each word",
    example: '"fix CI" | title',
    ...LENIENT,
    apply: (value, _args, rules) => replaceEach(inputText(value, rules), TITLE_WORD, rules, titleWord, TITLE_GAP),
  },
  {
    name: "trim",
    signature: "chars?",
    summary: "The text without white space, or these characters, at its ends",
    example: '" a " | trim',
    ...LENIENT,
    takesNullArguments: true,
    apply: (value, [chars = null], rules) =>
      textLike(value, strip(chars === null ? inputText(value, rules) : plainInput(value, rules), chars, rules)),
  },
  {
    name: "string",
    summary: "The value as it prints",
    example: "xs | string | length",
    ...LENIENT,
    isQuick: true,
    apply: onText((text) => text),
  },
  {
    name: "center",
    signature: "width?",
    summary: "The text in the middle of that many characters, or 80",
    example: '"a" | center(3) | list',
    ...LENIENT,
    apply: onText((text, [width = 80], rules) => center(text, needInteger(width), " ", rules)),
  },
  {
    name: "indent",
    signature: "width? first? blank?",
    summary: "Indents each line after the first that is not empty, by 4 spaces or by `width`, which may be a text",
    example: '"a\\nb" | indent("> ", true)',
    needsInput: true,
    inputKind: "text",
    apply: indent,
  },
  {
    name: "replace",
    signature: "old new count?",
    summary: "Replaces every literal match, or the first `count`",
    example: '"a.b" | replace(".", "/")',
    ...LENIENT,
    takesNullArguments: true,
    apply: (value, [old, replacement, count], rules) =>
      replace(inputText(value, rules), toText(old, rules), toText(replacement, rules), needInteger(count ?? -1), rules),
  },
  {
    name: "truncate",
    signature: "length? killwords? end? leeway?",
    summary: "Cuts a text that is more than `leeway` (5) over `length` (255), at a space unless `killwords` is set",
    example: '"a long story indeed" | truncate(10)',
    ...LENIENT,
    takesNullArguments: true,
    inputKind: "text",
    apply: truncate,
  },
  {
    name: "wordwrap",
    signature: "width? break_long_words? wrapstring? break_on_hyphens?",
    summary: "Breaks lines that are longer than `width` (79)",
    example: '"a long story" | wordwrap(6)',
    needsInput: true,
    takesNullArguments: true,
    inputKind: "text",
    apply: wordwrap,
  },
  {
    name: "wordcount",
    summary: "The number of words",
    example: '"a long story" | wordcount',
    ...LENIENT,
    apply: wordcount,
  },
  {
    name: "format",
    signature: "* **",
    summary: "Fills the pattern's `%` fields",
    example: '"%s: %.1f" | format("a", 2)',
    needsInput: true,
    apply: format,
  },
  {
    name: "tojson",
    signature: "indent?",
    summary: "The value as JSON, with sorted keys. `<`, `>`, `&`, `'` and all but ASCII are escaped",
    example: "files[0] | tojson",
    needsInput: true,
    takesNull: true,
    apply: (value, [indent = null], rules) =>
      new Markup(toJson(value, indent === null ? null : indentOf(indent, rules), rules)),
  },
  {
    name: "escape",
    aliases: ["e"],
    summary: "Entities for HTML's punctuation, unless the text is escaped already",
    example: '"<a>" | escape',
    ...LENIENT,
    apply: (value, _args, rules) => toMarkup(value instanceof Markup ? value : inputText(value, rules), rules),
  },
  {
    name: "forceescape",
    summary: "Escapes even what is escaped already",
    example: '"<" | e | forceescape',
    ...LENIENT,
    apply: (value, _args, rules) => new Markup(escapeHtml(inputText(value, rules), rules)),
  },
  {
    name: "safe",
    summary: "The text, which `escape` will then leave alone",
    example: '"<" | safe | e',
    ...LENIENT,
    isQuick: true,
    apply: (value, _args, rules) => new Markup(inputText(value, rules)),
  },
  {
    name: "urlencode",
    summary: "A text as a URL's path, or a dict as its query",
    example: '{"q": "a b"} | urlencode',
    ...LENIENT,
    apply: urlencode,
  },
];

function titleWord(word: string): string {
  const width = characterWidth(word, 0);
  return word.slice(0, width).toUpperCase() + word.slice(width).toLowerCase();
}

function indentOf(width: unknown, rules: ValueRules): string {
  return typeof width === "string" ? width : repeat(" ", needInteger(width), rules);
}

function indent(value: unknown, [width = 4, first, blank]: readonly unknown[], rules: ValueRules): unknown {
  const margin = indentOf(width, rules);
  const indentsBlank = isOn(blank, rules);
  let isFirst = true;
  const text = joinTexts(splitLines(`${needText(value)}\n`, false, rules), "\n", rules, (line) => {
    const isIndented = isFirst ? isOn(first, rules) : indentsBlank || line !== "";
    isFirst = false;
    return isIndented ? margin + line : line;
  });
  return textLike(value, text);
}

function truncate(
  value: unknown,
  [most = 255, killsWords, given = "...", spare]: readonly unknown[],
  rules: ValueRules,
): unknown {
  const length = needInteger(most);
  const leeway = needInteger(spare ?? 5);
  const end = plainArgument(given);
  const room = length - textLength(end);
  if (room < 0) throw filterFailed("the length is less than that of the end");
  if (leeway < 0) throw filterFailed("the leeway is negative");
  if (value === undefined) return value;
  const text = needText(value);
  if (countedLength(text, rules) <= length + leeway) return value;
  const head = text.slice(0, offsetOf(text, room));
  const kept = isOn(killsWords, rules) || !head.includes(" ") ? head : head.slice(0, head.lastIndexOf(" "));
  return textLike(value, kept + (value instanceof Markup ? escapeHtml(end, rules) : end));
}

function wordwrap(
  value: unknown,
  [width = 79, longWords = true, given, breaksAtHyphens = true]: readonly unknown[],
  rules: ValueRules,
): string {
  if (typeof breaksAtHyphens !== "boolean") throw refusal("true or false for `break_on_hyphens`", breaksAtHyphens);
  const wrapping = { width: needInteger(width), breaksLongWords: isOn(longWords, rules), breaksAtHyphens };
  const lineEnd = plainArgument(given ?? "\n");
  needText(value);
  return joinTexts(splitLines(plainInput(value, rules), false, rules), lineEnd, rules, (paragraph) =>
    joinTexts(wrap(paragraph, wrapping, rules), lineEnd, rules, (line) => line),
  );
}

function wordcount(value: unknown, _args: readonly unknown[], rules: ValueRules): number {
  const text = inputText(value, rules);
  countItems(text.length * 2, rules);
  let count = 0;
  for (const _start of text.matchAll(/(?<![\p{L}\p{N}_])[\p{L}\p{N}_]/gu)) count++;
  return count;
}

function format(value: unknown, args: readonly unknown[], rules: ValueRules, named: Dict): string {
  const hasNamed = Object.keys(named).length > 0;
  if (hasNamed && args.length > 0) throw filterFailed("it takes arguments with names or without, but not both");
  const given = hasNamed ? fill(new MadeDict(), [], named, rules) : marked([...args], "tuple");
  return formatWithPercent(plainInput(value, rules), given, rules);
}

function urlencode(value: unknown, _args: readonly unknown[], rules: ValueRules): string {
  const encode = (part: unknown, unsafe: RegExp): string =>
    replaceEach(toText(part, rules), unsafe, rules, percentEncoded);
  if (typeof unmarked(value) === "string" || !isIterable(value)) return encode(value, /[^\w.~/-]/gu);
  const pairs = isMapping(value)
    ? entriesIn(value, rules).map((entry) => [entry.key, entry.value])
    : itemsOf(value, rules);
  const encodeInQuery = (part: unknown): string => encode(part, /[^\w.~ -]/gu).replaceAll(" ", "+");
  return joinTexts(pairs, "&", rules, (item) => needPair(item, rules).map(encodeInQuery).join("="));
}

function percentEncoded(character: string): string {
  if (/\p{Cs}/u.test(character)) throw filterFailed("the text holds half of a character");
  return character < "\x80"
    ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`
    : encodeURIComponent(character);
}
