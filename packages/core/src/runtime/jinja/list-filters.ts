// Jinja's filters that read a list, a dict or a text as a whole.

import type { ValueRules } from "../semantics.ts";
import { countParts } from "../work.ts";
import { add } from "./arithmetic.ts";
import { areEqual, isTruthy, needOrder, sortedBy } from "./comparing.ts";
import { type Declaration, isOn } from "./declaring.ts";
import { isMapping, marked, Stream, textLike, unmarked, View } from "./kinds.ts";
import { readerOf } from "./members.ts";
import { needSwitch } from "./numbers.ts";
import { filterFailed, refusal } from "./refusals.ts";
import { itemsOf, iterate, lengthOf, madeList, madeStream, reversed } from "./sequences.ts";
import { keyReader } from "./streams.ts";
import { backwards, joinTexts, split } from "./text.ts";
import { toText } from "./writing.ts";

const LENIENT = { readsMissingAsEmpty: true } as const;
const ON_LISTS = { ...LENIENT, takesNullArguments: true, inputShape: "list", fieldParameter: "attribute" } as const;

export const LIST_FILTERS: readonly Declaration[] = [
  {
    name: "default",
    aliases: ["d"],
    signature: "default_value? boolean?",
    summary: "The fallback for an undefined value. With `true` after it, for None and all else that is false too",
    example: 'gone | default("none")',
    takesMissing: true,
    replacesMissing: true,
    keepsKind: true,
    isQuick: true,
    apply: (value, args, rules) => {
      const isReplaced = value === undefined || (isOn(args[1], rules) && !isTruthy(value, rules));
      return isReplaced ? (0 in args ? args[0] : "") : value;
    },
  },
  {
    name: "length",
    aliases: ["count"],
    summary: "The number of characters, items or keys",
    example: "xs | length",
    ...LENIENT,
    isQuick: true,
    apply: (value, _args, rules) => lengthOf(value, rules),
  },
  {
    name: "first",
    summary: "The first item; undefined if there is none",
    example: "xs | first",
    ...LENIENT,
    picksItem: true,
    apply: (value, _args, rules) =>
      Array.isArray(value) ? value[0] : iterate(value, rules)[Symbol.iterator]().next().value,
  },
  {
    name: "last",
    summary: "The last item; undefined if there is none",
    example: "xs | last",
    ...LENIENT,
    picksItem: true,
    apply(value, _args, rules) {
      const item: unknown = Array.isArray(value) ? value.at(-1) : reversed(value, rules).next().value;
      return typeof item === "string" ? textLike(value, item) : item;
    },
  },
  {
    name: "list",
    summary: "A new list of the items, keys or characters",
    example: '"ab" | list',
    ...LENIENT,
    keepsKind: true,
    apply: (value, _args, rules) => madeList([...iterate(value, rules)], rules),
  },
  {
    name: "join",
    signature: "d? attribute?",
    summary: "The items, or their attributes, as one text with `d` between them",
    example: 'xs | join(", ")',
    ...ON_LISTS,
    apply: (value, [separator = "", attribute = null], rules) => {
      const read = readerOf(attribute, rules);
      return joinTexts(iterate(value, rules), toText(separator, rules), rules, (item) => toText(read(item), rules));
    },
  },
  {
    name: "reverse",
    summary: "A text or a list, back to front",
    example: "xs | reverse | list",
    ...LENIENT,
    keepsKind: true,
    apply: reverse,
  },
  {
    name: "sort",
    signature: "reverse? case_sensitive? attribute?",
    summary: 'The items in rising order, or that of an attribute or several: `"size,path"`',
    example: '["b", "A"] | sort',
    ...ON_LISTS,
    keepsKind: true,
    apply: sort,
  },
  {
    name: "dictsort",
    signature: "case_sensitive? by? reverse?",
    summary: 'A dict\'s pairs, in the order of their keys, or `by="value"`',
    example: '{"b": 1, "a": 2} | dictsort',
    needsInput: true,
    inputKind: "dict",
    givesEntries: "pairs",
    apply: dictsort,
  },
  {
    name: "groupby",
    signature: "attribute default? case_sensitive?",
    summary: "Sorted pairs of an attribute's value, the `grouper`, and the `list` of the items that have it",
    example: '["ab", "b", "ac"] | groupby(0)',
    ...ON_LISTS,
    apply: groupby,
  },
  {
    name: "min",
    signature: "case_sensitive? attribute?",
    summary: "The least item",
    example: "xs | min",
    ...ON_LISTS,
    picksItem: true,
    apply: extreme(-1),
  },
  {
    name: "max",
    signature: "case_sensitive? attribute?",
    summary: "The greatest item",
    example: "xs | max",
    ...ON_LISTS,
    picksItem: true,
    apply: extreme(1),
  },
  {
    name: "sum",
    signature: "attribute? start?",
    summary: "The sum of the items, or of their attributes",
    example: 'files | sum("size")',
    ...ON_LISTS,
    apply: sum,
  },
];

function reverse(value: unknown, _args: readonly unknown[], rules: ValueRules): unknown {
  const text = unmarked(value);
  if (typeof text === "string") return textLike(value, backwards(text, rules));
  if (value instanceof Stream) return madeList([...iterate(value, rules)].reverse(), rules);
  return madeStream(reversed(value, rules), [value], rules);
}

function sort(
  value: unknown,
  [isDescending = false, caseSensitive, attribute = null]: readonly unknown[],
  rules: ValueRules,
): unknown[] {
  const attributes = typeof attribute === "string" ? split(attribute, ",", -1, rules) : [attribute];
  const readers = attributes.map((name) => keyReader(name, caseSensitive, rules));
  const keyOf = (item: unknown): unknown[] => readers.map((read) => read(item));
  return madeList(sortedBy(itemsOf(value, rules), keyOf, needSwitch(isDescending), rules), rules);
}

function dictsort(
  value: unknown,
  [caseSensitive, by = "key", isDescending = false]: readonly unknown[],
  rules: ValueRules,
): unknown[] {
  if (!isMapping(value)) throw refusal("a dict", value);
  if (by !== "key" && by !== "value") throw filterFailed('it sorts by "key" or "value"');
  const keyOf = keyReader(by === "key" ? 0 : 1, caseSensitive, rules);
  return madeList(sortedBy(itemsOf(new View(value, "items"), rules), keyOf, needSwitch(isDescending), rules), rules);
}

function groupby(
  value: unknown,
  [attribute, fallback, caseSensitive]: readonly unknown[],
  rules: ValueRules,
): unknown[] {
  const keyOf = keyReader(attribute, caseSensitive, rules, fallback);
  const groups: { key: unknown; items: unknown[] }[] = [];
  for (const item of sortedBy(itemsOf(value, rules), keyOf, false, rules)) {
    const key = keyOf(item);
    const last = groups.at(-1);
    if (last && areEqual(last.key, key, rules)) last.items.push(item);
    else groups.push({ key, items: [item] });
  }
  const grouperOf = readerOf(attribute, rules, fallback);
  return madeList(
    groups.map(({ items }) => marked([grouperOf(items[0]), madeList(items, rules)], "group")),
    rules,
  );
}

function extreme(sign: 1 | -1): Declaration["apply"] {
  return (value, [caseSensitive, attribute = null], rules) => {
    const keyOf = keyReader(attribute, caseSensitive, rules);
    let best: { item: unknown; key: unknown } | undefined;
    for (const item of iterate(value, rules)) {
      const key = keyOf(item);
      if (!best || sign * needOrder(key, best.key, rules) > 0) best = { item, key };
    }
    return best?.item;
  };
}

function sum(value: unknown, [attribute = null, start = 0]: readonly unknown[], rules: ValueRules): unknown {
  if (typeof unmarked(start) === "string") throw filterFailed("it cannot add texts", "use `| join`");
  const read = readerOf(attribute, rules);
  let total = start;
  for (const item of iterate(value, rules)) {
    countParts(5, rules);
    total = add(total, read(item), rules);
  }
  return total;
}
