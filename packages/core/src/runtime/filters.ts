// Every built-in filter is declared here, once. The parser, the render, completion and the manual all read this list.

import { error, Fault, limitExceeded } from "../diagnostics/problem.ts";
import { countCharacters } from "../source/characters.ts";
import { asNumber, asText } from "./numeral.ts";
import { isEmpty, isTruthy, stepInto } from "./operations.ts";
import { checkLength, flatten, JOINS_PER_FLATTEN, toJson, toText } from "./printing.ts";
import type { Filter, FilterDeclaration, ValueRules } from "./semantics.ts";
import { capitalize, escapeMarkdown, escapeXml, fence, inChunks, indent, refusal, replaceAll } from "./text-filters.ts";
import { isDict, isMissing } from "./values.ts";

const BUILT_IN: readonly Filter[] = [
  {
    name: "upper",
    summary: "The text in capitals",
    example: '"Hi" | upper',
    apply: (value, _args, rules) => toText(value, rules).toUpperCase(),
  },
  {
    name: "lower",
    summary: "The text in small letters",
    example: '"Hi" | lower',
    apply: (value, _args, rules) => toText(value, rules).toLowerCase(),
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
    apply: (value, _args, rules) => capitalize(toText(value, rules)),
  },
  {
    name: "title",
    summary: "A capital at the start of each word",
    example: '"fix CI" | title',
    apply: onChunks((chunk) => chunk.replace(/\S+/g, capitalize), /\s/g),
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
    apply: (value, [pretty], rules) => toJson(value, isTruthy(pretty, rules), rules),
  },
  {
    name: "indent",
    parameters: [{ name: "width", sample: 2 }, { name: "first" }],
    summary: "Indents each line after the first that is not empty; `indent: 2, true` takes the first too",
    example: '"a\\nb" | indent: 2',
    apply: (value, [width, first], rules) =>
      indent(toText(value, rules), asNumber(width) ?? 0, isTruthy(first, rules), rules),
  },
  { name: "lines", summary: "The list of a text's lines, split at LF", example: '"a\\nb" | lines', apply: lines },
  {
    name: "escape_md",
    summary: "A backslash before Markdown's punctuation",
    example: '"*a*" | escape_md',
    apply: onChunks(escapeMarkdown),
  },
  {
    name: "escape_xml",
    summary: "Entities for XML's punctuation, so that a document cannot close the tag around it",
    example: '"</doc>" | escape_xml',
    apply: onChunks(escapeXml),
  },
  {
    name: "fence",
    parameters: [{ name: "language" }],
    summary: "The text in a code fence that is longer than any run of backticks inside",
    example: '"a" | fence: "ts"',
    apply: (value, [language], rules) => fence(toText(value, rules), toText(language, rules)),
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
];

/** The built-in filters. */
export const FILTER_DECLARATIONS: readonly FilterDeclaration[] = BUILT_IN;

export const FILTERS: ReadonlyMap<string, Filter> = new Map(BUILT_IN.map((filter) => [filter.name, filter]));

/** For work that would take many times a long text's memory if it were done on the whole. */
function onChunks(transform: (chunk: string) => string, boundary?: RegExp): Filter["apply"] {
  return (value, _args, rules) => inChunks(toText(value, rules), rules, transform, boundary).join("");
}

function length(given: unknown): number {
  const value = asText(given);
  if (isMissing(value)) return 0;
  if (typeof value === "string") return countCharacters(value);
  if (Array.isArray(value)) return value.length;
  if (isDict(value)) return Object.keys(value).length;
  throw refusal("length", "text, a list or a dict", value);
}

function reverse(given: unknown, _args: readonly unknown[], rules: ValueRules): unknown {
  const value = asText(given);
  if (typeof value !== "string") return Array.isArray(value) ? value.toReversed() : value;
  return inChunks(value, rules, (chunk) => [...chunk].reverse().join(""))
    .reverse()
    .join("");
}

function join(given: unknown, args: readonly unknown[], rules: ValueRules): string {
  const value = asText(given);
  if (typeof value === "string") return value;
  if (!Array.isArray(value)) throw refusal("join", "a list", value);
  const separator = toText(args[0], rules);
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

function lines(value: unknown, _args: readonly unknown[], rules: ValueRules): string[] {
  // More lines than a loop may visit would only fill memory.
  const most = Math.min(Math.max(rules.limits.steps, 1_000_000) * 8, 2 ** 31);
  const found = toText(value, rules).split("\n", most + 1);
  if (found.length > most) throw new Fault(limitExceeded("steps", rules.limits));
  return found;
}
