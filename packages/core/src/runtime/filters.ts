// Every built-in filter is declared here, once. The parser, the render, completion and the manual all read this list.

import { error, Fault } from "../diagnostics/problem.ts";
import { countCharacters } from "../source/characters.ts";
import { integerFor, round } from "./arithmetic.ts";
import { piecesOf, slice, split, truncate } from "./cutting.ts";
import { doubtOfSearch } from "./doubts.ts";
import { fieldsOf, mapField, sort, unique, where } from "./list-filters.ts";
import { asNumber, asText } from "./numeral.ts";
import { isEmpty, isTruthy, stepInto } from "./operations.ts";
import { OPERATORS } from "./operators.ts";
import { checkLength, flatten, JOINS_PER_FLATTEN, keysOf, toJson, toText } from "./printing.ts";
import type { Filter, FilterDeclaration, ValueRules } from "./semantics.ts";
import {
  capitalize,
  escapeMarkdown,
  escapeXml,
  fence,
  inChunks,
  indent,
  refusal,
  replaceAll,
  reverseText,
  spansChunks,
  title,
} from "./text-filters.ts";
import { isDict, isMissing } from "./values.ts";
import { countItems, countText } from "./work.ts";

const BUILT_IN: readonly Filter[] = [
  {
    name: "upper",
    summary: "The text in capitals",
    example: '"Hi" | upper',
    apply: (value, _args, rules) => scanned(value, rules).toUpperCase(),
  },
  {
    name: "lower",
    summary: "The text in small letters",
    example: '"Hi" | lower',
    apply: (value, _args, rules) => scanned(value, rules).toLowerCase(),
  },
  {
    name: "trim",
    summary: "The text without white space at its ends",
    example: '" a " | trim',
    apply: (value, _args, rules) => toText(value, rules).trim(),
  },
  {
    name: "capitalize",
    summary: "A capital first, and small letters after it",
    example: '"fix CI" | capitalize',
    apply: (value, _args, rules) => capitalize(scanned(value, rules)),
  },
  {
    name: "title",
    summary: "A capital at the start of each word",
    example: '"fix CI" | title',
    apply: (value, _args, rules) => title(toText(value, rules), rules),
  },
  { name: "length", summary: "The number of characters, items or keys", example: "xs | length", apply: length },
  {
    name: "first",
    summary: "The first item or character; missing if there is none",
    example: "xs | first",
    picksItem: true,
    apply: (value) => stepInto(value, 0),
  },
  {
    name: "last",
    summary: "The last item or character; missing if there is none",
    example: "xs | last",
    picksItem: true,
    apply: (value) => stepInto(value, -1),
  },
  {
    name: "reverse",
    summary: "A list or a text, back to front; any other value is unchanged",
    example: "xs | reverse",
    keepsKind: true,
    apply: reverse,
  },
  {
    name: "join",
    parameters: [{ name: "separator", sample: ", " }],
    summary: "A list's items as one text; a text passes through",
    example: 'xs | join: "+"',
    inputShape: "list",
    apply: join,
  },
  {
    name: "default",
    parameters: [{ name: "fallback", sample: "fallback" }],
    summary: "The fallback for a missing value, null, blank text, or an empty list or dict, but not for `0` or `false`",
    example: 'gone | default: "none"',
    replacesMissing: true,
    keepsKind: true,
    apply: (value, [fallback], rules) => {
      const isReplaced = rules.policy.defaultReplaces === "false" ? !isTruthy(value, rules) : isEmpty(value, rules);
      return isReplaced ? fallback : value;
    },
  },
  {
    name: "json",
    parameters: [{ name: "pretty" }],
    summary: "The value as JSON; `json: true` indents it by two",
    example: "xs | json",
    takesNull: true,
    apply: (value, [pretty], rules) => scanned(toJson(value, isTruthy(pretty, rules), rules), rules),
  },
  {
    name: "indent",
    parameters: [{ name: "width", sample: 2 }, { name: "first" }],
    summary: "Indents each line after the first that is not empty; `indent: 2, true` takes the first too",
    example: '"a\\nb" | indent: 2',
    apply: (value, [width, first], rules) =>
      indent(toText(value, rules), asNumber(width) ?? 0, isTruthy(first, rules), rules),
  },
  {
    name: "lines",
    summary: "The list of a text's lines, split at LF",
    example: '"a\\nb" | lines',
    apply: (value, _args, rules) => piecesOf(toText(value, rules), "\n", rules),
  },
  {
    name: "escape_md",
    summary: "A backslash before Markdown's punctuation",
    example: '"*a*" | escape_md',
    apply: escaping(escapeMarkdown),
  },
  {
    name: "escape_xml",
    summary: "Entities for XML's punctuation, so that a document cannot close the tag around it",
    example: '"</doc>" | escape_xml',
    apply: escaping(escapeXml),
  },
  {
    name: "fence",
    parameters: [{ name: "language" }],
    summary: "The text in a code fence that is longer than any run of backticks inside",
    example: '"a" | fence: "ts"',
    apply: (value, [language], rules) => fence(scanned(value, rules), toText(language, rules)),
  },
  {
    name: "replace",
    parameters: [
      { name: "old", sample: "old" },
      { name: "new", sample: "new" },
    ],
    summary: "Replaces every literal match",
    example: '"a.b" | replace: ".", "/"',
    apply: (value, [old, replacement], rules) =>
      replaceAll(toText(value, rules), toText(old, rules), toText(replacement, rules), rules),
  },
  {
    name: "slice",
    parameters: [{ name: "start", sample: 0 }, { name: "end" }],
    summary: "The items or characters from `start` up to, but without, `end`; a negative one counts from the end",
    example: "xs | slice: 0, 2",
    keepsKind: true,
    dropsItems: true,
    apply: slice,
  },
  {
    name: "truncate",
    parameters: [{ name: "length", sample: 200 }, { name: "mark" }],
    summary: 'At most that many characters, of which the last mark a cut; `truncate: 8, "…"` sets the mark',
    example: '"a long story" | truncate: 9',
    apply: truncate,
  },
  {
    name: "split",
    parameters: [{ name: "separator", sample: "," }],
    summary: "The list of the pieces between the separators",
    example: '"a/b" | split: "/"',
    apply: split,
  },
  {
    name: "starts_with",
    parameters: [{ name: "start", sample: "start" }],
    summary: "Whether the text starts so",
    example: '"src/a.ts" | starts_with: "src/"',
    apply: (value, [start], rules) => toText(value, rules).startsWith(toText(start, rules)),
  },
  {
    name: "ends_with",
    parameters: [{ name: "end", sample: "end" }],
    summary: "Whether the text ends so",
    example: '"src/a.ts" | ends_with: ".py"',
    apply: (value, [end], rules) => toText(value, rules).endsWith(toText(end, rules)),
  },
  {
    name: "map",
    parameters: [{ name: "field", sample: "name" }],
    summary: 'That field of each item, which must have it; `"a.b"` is a path',
    example: 'files | map: "path"',
    inputShape: "list",
    readsField: true,
    apply: mapField,
  },
  {
    name: "where",
    parameters: [{ name: "field", sample: "name" }, { name: "value" }],
    summary: "The items whose field equals the value, or without one, is true",
    example: 'files | where: "size", 20',
    inputShape: "list",
    keepsKind: true,
    readsField: true,
    dropsItems: true,
    doubt: (value, [field, wanted]) => (wanted === undefined ? null : doubtOfSearch(wanted, fieldsOf(value, field))),
    apply: where,
  },
  {
    name: "sort",
    parameters: [{ name: "field" }],
    summary: 'Numbers, or texts by code point, in rising order; `sort: "size"` orders items by a field',
    example: "[10, 9, 11] | sort",
    inputShape: "list",
    keepsKind: true,
    readsField: true,
    apply: sort,
  },
  {
    name: "unique",
    summary: "The list without its repeats",
    example: "[1, 2, 1] | unique",
    inputShape: "list",
    keepsKind: true,
    apply: unique,
  },
  { name: "keys", summary: "The list of a dict's keys", example: "files[0] | keys", apply: keys },
  {
    name: "round",
    parameters: [{ name: "digits" }],
    summary: "The nearest whole number, or with that many digits after the point; a half goes away from zero",
    example: "2 / 3 | round: 2",
    takesNumbers: true,
    apply: (value, [digits = 0]) => round(value, integerFor("round", digits)),
  },
];

/** The built-in filters. */
export const FILTER_DECLARATIONS: readonly FilterDeclaration[] = BUILT_IN;

export const FILTERS: ReadonlyMap<string, Filter> = new Map(
  [...BUILT_IN, ...OPERATORS].map((filter) => [filter.name, filter]),
);

/** On the whole of a long text, this would take many times its memory. */
function escaping(transform: (chunk: string) => string): Filter["apply"] {
  return (value, _args, rules) => {
    const countingMarks = (chunk: string): string => {
      const escaped = transform(chunk);
      countItems(escaped.length - chunk.length, rules);
      return escaped;
    };
    return inChunks(toText(value, rules), rules, countingMarks).join("");
  };
}

function length(given: unknown): number {
  const value = asText(given);
  if (isMissing(value)) return 0;
  if (typeof value === "string") return countCharacters(value);
  if (Array.isArray(value)) return value.length;
  if (isDict(value)) return Object.keys(value).length;
  throw refusal("length", "text, a list or a dict", value);
}

/** The text of a value, for a filter that goes through all of it. */
function scanned(value: unknown, rules: ValueRules): string {
  const text = toText(value, rules);
  countText(text, rules);
  return text;
}

function reverse(given: unknown, _args: readonly unknown[], rules: ValueRules): unknown {
  const value = asText(given);
  if (typeof value !== "string" && !Array.isArray(value)) return value;
  if (Array.isArray(value) || spansChunks(value)) countItems(value.length, rules);
  return Array.isArray(value) ? value.toReversed() : reverseText(value, rules);
}

function join(given: unknown, args: readonly unknown[], rules: ValueRules): string {
  const value = asText(given);
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) throw refusal("join", "a list", value);
  const separator = toText(args[0], rules);
  countItems(value.length, rules);
  let joined = "";
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (isMissing(item) && rules.policy.whenMissing === "error") {
      const help = "remove it, or loop over the list with a default";
      throw new Fault(error("argument_missing", `item ${index} of the list to join has no value`, help));
    }
    joined = (index ? joined + separator : "") + toText(item, rules);
    checkLength(joined.length, rules);
    if (index && index % JOINS_PER_FLATTEN === 0) flatten(joined);
  }
  return joined;
}

function keys(value: unknown, _args: readonly unknown[], rules: ValueRules): string[] {
  if (!isDict(value)) throw refusal("keys", "a dict", value);
  const found = keysOf(value, rules).filter((key) => value[key] !== undefined);
  countItems(found.length * 10, rules);
  return found;
}
