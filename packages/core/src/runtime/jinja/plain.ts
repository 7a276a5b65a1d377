import { cached } from "../../source/cached.ts";
import { asNumber } from "../numeral.ts";
import type { ValueRules } from "../semantics.ts";
import { countParts } from "../work.ts";
import { entriesIn } from "./dicts.ts";
import { Loop, MadeDict, Markup, Method, Namespace, Special, sequenceKind } from "./kinds.ts";
import { checkDepth } from "./refusals.ts";
import { itemsOf } from "./sequences.ts";
import { toText, unprintable } from "./writing.ts";

/** What the template made, as JavaScript's own kinds of value. The caller's lists and dicts are handed back untouched. */
export function plainOf(whole: unknown, rules: ValueRules): unknown {
  const converted = new Map<unknown, unknown>();
  const convert = (value: unknown, depth: number): unknown => {
    const isOwnSequence = Array.isArray(value) && (rules.memory.isMade(value) || sequenceKind(value) !== "list");
    if (!isOwnSequence && !(value instanceof Special)) return asNumber(value);
    checkDepth(depth, rules);
    countParts(10, rules);
    return cached(converted, value, () => shellOf(value, rules, (item) => convert(item, depth + 1)));
  };
  return convert(whole, 0);
}

function shellOf(value: unknown, rules: ValueRules, convert: (item: unknown) => unknown): unknown {
  if (value instanceof Markup) return value.text;
  if (value instanceof Loop) return { ...value.turn };
  if (value instanceof Method) throw unprintable(value);
  const made = value instanceof Namespace ? value.fields : value;
  if (!(made instanceof MadeDict)) return itemsOf(made, rules).map(convert);
  const dict = {};
  for (const { key, value: item } of entriesIn(made, rules)) {
    const name = key === null ? "None" : toText(key, rules);
    Object.defineProperty(dict, name, { value: convert(item), enumerable: true, writable: true, configurable: true });
  }
  return dict;
}
