// The filters that give a generator. As in Jinja, they do no work until an item is asked for.

import { error, Fault } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import { callName, findCall, unknownCall } from "../call-names.ts";
import type { ValueRules } from "../semantics.ts";
import { type Dict, isMissing } from "../values.ts";
import { countParts, countText } from "../work.ts";
import { isTruthy } from "./comparing.ts";
import { type Declaration, isOn } from "./declaring.ts";
import { hashOf } from "./dicts.ts";
import { isMapping, nounOf, unmarked, View } from "./kinds.ts";
import { readerOf } from "./members.ts";
import { needInteger } from "./numbers.ts";
import { checkSize, filterFailed, refusal, unsupported } from "./refusals.ts";
import { itemsOf, iterate, madeList, madeStream } from "./sequences.ts";
import { needText } from "./text.ts";

type Generate = (value: unknown, args: readonly unknown[], rules: ValueRules, named: Dict) => Iterator<unknown>;

/** Taking an item from a generator costs as much as looking at this many in a list. */
const ITEM_COST = 5;

function stream(generate: Generate): Pick<Declaration, "apply" | "readsMissingAsEmpty" | "takesNullArguments"> {
  return {
    readsMissingAsEmpty: true,
    takesNullArguments: true,
    apply: (value, args, rules, named) =>
      madeStream(generate(value, args, rules, named), [value, ...args, ...Object.values(named)], rules),
  };
}

const SIEVE = { inputShape: "list", keepsKind: true, dropsItems: true } as const;

export const STREAM_FILTERS: readonly Declaration[] = [
  {
    name: "map",
    signature: "* **",
    summary: "Each item through the named filter, or its `attribute`, with a `default` where that is undefined",
    example: 'files | map(attribute="path") | list',
    inputShape: "list",
    fieldParameter: "attribute",
    ...stream(map),
  },
  {
    name: "select",
    signature: "* **",
    summary: "The items that pass the named test, or are true",
    example: 'xs | select("odd") | list',
    ...SIEVE,
    ...stream(sieve(true)),
  },
  {
    name: "reject",
    signature: "* **",
    summary: "The items that `select` leaves out",
    example: 'xs | reject("odd") | list',
    ...SIEVE,
    ...stream(sieve(false)),
  },
  {
    name: "selectattr",
    signature: "attribute * **",
    summary: "The items whose attribute passes the named test, or is true",
    example: 'files | selectattr("size", "gt", 10) | list',
    ...SIEVE,
    readsField: true,
    ...stream(sieve(true, "by attribute")),
  },
  {
    name: "rejectattr",
    signature: "attribute * **",
    summary: "The items that `selectattr` leaves out",
    example: 'files | rejectattr("size") | list',
    ...SIEVE,
    readsField: true,
    ...stream(sieve(false, "by attribute")),
  },
  {
    name: "unique",
    signature: "case_sensitive? attribute?",
    summary: "The items without their repeats",
    example: '["a", "A", "b"] | unique | list',
    ...SIEVE,
    fieldParameter: "attribute",
    ...stream(unique),
  },
  {
    name: "batch",
    signature: "linecount fill_with?",
    summary: "The items in lists of that length",
    example: "xs | batch(2) | list",
    inputShape: "list",
    ...stream(batch),
  },
  {
    name: "slice",
    signature: "slices fill_with?",
    summary: "The items in that many lists",
    example: "xs | slice(2) | list",
    inputShape: "list",
    ...stream(columns),
  },
  {
    name: "items",
    summary: "A dict's pairs of key and value",
    example: "files[0] | items | list",
    inputKind: "dict",
    givesEntries: "pairs",
    ...stream(pairs),
  },
];

/** What reads the key by which an item is sorted or told from others. Unless it is `caseSensitive`, text is made small. */
export function keyReader(
  attribute: unknown,
  caseSensitive: unknown,
  rules: ValueRules,
  fallback?: unknown,
): (item: unknown) => unknown {
  const read = readerOf(attribute, rules, fallback);
  if (isOn(caseSensitive, rules)) return read;
  return (item) => {
    const key = unmarked(read(item));
    if (typeof key !== "string") return key;
    countText(key, rules);
    return key.toLowerCase();
  };
}

/** What applies the filter or the test that `args` name first. */
function callerOf(
  kind: "filter" | "test",
  [given, ...args]: readonly unknown[],
  named: Dict,
  rules: ValueRules,
): (item: unknown) => unknown {
  const name = needText(given);
  const filter = findCall(rules.filters, kind, name);
  // Operators and methods are held as filters too.
  if (!filter || (kind === "filter" && !filter.isCustom && (name === "in" || /\W/.test(name)))) {
    const others = [...rules.filters.keys()].filter((key) => key !== name);
    throw new Fault(unknownCall(callName(kind, name), others));
  }
  return (item) => {
    if (isMissing(item) && !filter.takesMissing && !(item === null && filter.takesNull))
      throw new Fault(
        error("argument_missing", `${quote(name)} is given ${nounOf(item)}`, "leave such items out with `| select`"),
      );
    return filter.apply(item, args, rules, named);
  };
}

function* map(value: unknown, args: readonly unknown[], rules: ValueRules, named: Dict): Iterator<unknown> {
  const { attribute, default: fallback, ...others } = named;
  const [stray] = Object.keys(others);
  if (args.length === 0 && attribute === undefined) throw filterFailed("`map` takes a filter's name, or `attribute=`");
  if (args.length === 0 && stray) throw filterFailed(`\`map\` has no argument ${quote(stray)}`);
  const transform = args.length === 0 ? readerOf(attribute, rules, fallback) : callerOf("filter", args, named, rules);
  for (const item of iterate(value, rules)) {
    countParts(ITEM_COST, rules);
    yield transform(item);
  }
}

function sieve(keeps: boolean, byAttribute?: "by attribute"): Generate {
  return function* (value, args, rules, named) {
    const read = readerOf(byAttribute ? args[0] : null, rules);
    const call = byAttribute ? args.slice(1) : args;
    const judge = call.length > 0 ? callerOf("test", call, named, rules) : (item: unknown) => item;
    for (const item of iterate(value, rules)) {
      countParts(ITEM_COST, rules);
      if (isTruthy(judge(read(item)), rules) === keeps) yield item;
    }
  };
}

function* unique(
  value: unknown,
  [caseSensitive, attribute = null]: readonly unknown[],
  rules: ValueRules,
): Iterator<unknown> {
  const keyOf = keyReader(attribute, caseSensitive, rules);
  const seen = new Set<string>();
  for (const item of iterate(value, rules)) {
    countParts(ITEM_COST, rules);
    const { size } = seen;
    if (seen.add(hashOf(keyOf(item), rules)).size > size) yield item;
  }
}

function needCount(given: unknown, rules: ValueRules): number {
  const count = needInteger(given);
  if (count < 1) throw filterFailed(`it takes a count of 1 or more, not ${count}`);
  checkSize(count, rules);
  return count;
}

function* batch(value: unknown, [given, filler = null]: readonly unknown[], rules: ValueRules): Iterator<unknown> {
  const length = needCount(given, rules);
  let items: unknown[] = [];
  for (const item of iterate(value, rules)) {
    countParts(ITEM_COST, rules);
    if (items.length === length) {
      yield madeList(items, rules);
      items = [];
    }
    items.push(item);
  }
  if (items.length === 0) return;
  while (filler !== null && items.length < length) items.push(filler);
  yield madeList(items, rules);
}

function* columns(value: unknown, [given, filler = null]: readonly unknown[], rules: ValueRules): Iterator<unknown> {
  const count = needCount(given, rules);
  const items = [...itemsOf(value, rules)];
  const longer = items.length % count;
  const startOf = (index: number): number => index * Math.floor(items.length / count) + Math.min(index, longer);
  // Jinja's releases differ in whether they fill columns that are all of one length.
  if (filler !== null && longer === 0) throw unsupported("`fill_with` for slices that come out even");
  for (let index = 0; index < count; index++) {
    countParts(ITEM_COST, rules);
    const column = items.slice(startOf(index), startOf(index + 1));
    yield madeList(filler !== null && index >= longer ? [...column, filler] : column, rules);
  }
}

function* pairs(value: unknown, _args: readonly unknown[], rules: ValueRules): Iterator<unknown> {
  if (value === undefined) return;
  if (!isMapping(value)) throw refusal("a dict", value);
  yield* iterate(new View(value, "items"), rules);
}
