// The work of the filters that look into lists.

import { error, Fault } from "../diagnostics/problem.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import { cached } from "../source/cached.ts";
import { asNumber, asText, Numeral } from "./numeral.ts";
import { areEqual, holdsOrder, isTruthy, stepInto } from "./operations.ts";
import { toJson } from "./printing.ts";
import type { ValueRules } from "./semantics.ts";
import { refusal } from "./text-filters.ts";
import { isDict, isMissing, isScalar, kindOf, own } from "./values.ts";
import { countItems, countText } from "./work.ts";

export function contains(collection: unknown, sought: unknown, rules: ValueRules): boolean {
  if (isMissing(collection)) return false;
  if (Array.isArray(collection)) return listFor("in", collection, rules).some((item) => areEqual(item, sought, rules));
  const holder = asText(collection);
  if (typeof holder !== "string" && !isDict(holder)) throw refusal("in", "a list, a dict or text on its right", holder);
  if (isMissing(sought)) return false;
  const text = asText(sought);
  if (typeof text !== "string") throw refusal("in", `text to look for in ${kindOf(holder)}`, text);
  if (typeof holder !== "string") return own(holder, text) !== undefined;
  countText(holder, rules);
  return holder.includes(text);
}

export function mapField(value: unknown, [field]: readonly unknown[], rules: ValueRules): unknown[] {
  return requiredFields("map", listFor("map", value, rules), field);
}

export function where(value: unknown, [field, ...wanted]: readonly unknown[], rules: ValueRules): unknown[] {
  const read = readerOf("where", field);
  return listFor("where", value, rules).filter((item) =>
    wanted.length > 0 ? areEqual(read(item), wanted[0], rules) : isTruthy(read(item), rules),
  );
}

export function sort(value: unknown, args: readonly unknown[], rules: ValueRules): unknown[] {
  const items = listFor("sort", value, rules);
  countItems(items.length * Math.log2(items.length + 1), rules);
  const keys = args.length > 0 ? requiredFields("sort", items, args[0]) : items;
  const compare = (left: unknown, right: unknown): number => {
    const isBefore = holdsOrder(left, "<", right);
    if (isBefore !== null) return isBefore ? -1 : Number(holdsOrder(left, ">", right));
    const help = isDict(left) ? 'name the field to sort by: `sort: "name"`' : "it orders numbers, or texts";
    throw new Fault(error("filter_failed", `\`sort\` cannot compare ${kindOf(right)} with ${kindOf(left)}`, help));
  };
  return [...items.keys()].sort((a, b) => compare(keys[a], keys[b])).map((index) => items[index]);
}

export function unique(value: unknown, _args: readonly unknown[], rules: ValueRules): unknown[] {
  const inKeyOrder = { limits: rules.limits, policy: { ...rules.policy, keyOrder: "sorted" as const } };
  const identityOf = (item: unknown): unknown => {
    if (item instanceof Numeral && !Number.isSafeInteger(item.value)) return item.exact;
    if (typeof item !== "string" && isScalar(item)) return asNumber(item);
    const json = toJson(item, false, inKeyOrder);
    countItems(json.length / 4, rules);
    return json;
  };
  const firsts = new Map<unknown, unknown>();
  for (const item of listFor("unique", value, rules)) cached(firsts, identityOf(item), () => item);
  return [...firsts.values()];
}

/** The field of each item that has it, for a filter that only tests it. */
export function fieldsOf(value: unknown, field: unknown): unknown[] {
  return Array.isArray(value) && typeof field === "string" ? value.map(readerOf("where", field)) : [];
}

function listFor(name: string, value: unknown, rules: ValueRules): readonly unknown[] {
  if (!Array.isArray(value)) throw refusal(name, "a list", value);
  countItems(value.length, rules);
  return value;
}

/** `a.b` is a path, unless the item has that very key. */
function readerOf(name: string, field: unknown): (item: unknown) => unknown {
  if (typeof field !== "string") throw refusal(name, "a field's name in quotes", field);
  const steps = field.split(".");
  return (item) => stepInto(item, field) ?? steps.reduce(stepInto, item);
}

function requiredFields(name: string, items: readonly unknown[], field: unknown): unknown[] {
  const read = readerOf(name, field);
  return Array.from(items, (item, index) => {
    const found = read(item);
    if (!isMissing(found)) return found;
    const cause = isDict(item) ? `it has the keys ${listNames(Object.keys(item))}` : `it is ${kindOf(item)}`;
    const message = `item ${index} of the list to ${name} has no value for ${quote(String(field))}: ${cause}`;
    throw new Fault(error("argument_missing", message, `leave such items out with ${quote(`| where: "${field}"`)}`));
  });
}
