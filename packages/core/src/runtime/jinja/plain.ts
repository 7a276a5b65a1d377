import { setInOrder } from "../key-order.ts";
import type { ValueRules } from "../semantics.ts";
import { countParts } from "../work.ts";
import { entriesIn } from "./dicts.ts";
import { Loop, MadeDict, Markup, Method, Namespace, Special, sequenceKind } from "./kinds.ts";
import { checkDepth } from "./refusals.ts";
import { itemsOf } from "./sequences.ts";
import { toRepr } from "./writing.ts";

/** What the template made, as JavaScript's texts, arrays and objects. The caller's own values are handed back untouched. */
export function plainOf(value: unknown, rules: ValueRules, depth = 0): unknown {
  const isOwnSequence = Array.isArray(value) && (rules.memory.isMade(value) || sequenceKind(value) !== "list");
  if (!isOwnSequence && !(value instanceof Special)) return value;
  if (value instanceof Markup) return value.text;
  if (value instanceof Loop) return { ...value.turn };
  if (value instanceof Method) return `.${value.name}`;
  checkDepth(depth, rules);
  const inner = (item: unknown): unknown => {
    countParts(5, rules);
    return plainOf(item, rules, depth + 1);
  };
  const made = value instanceof Namespace ? value.fields : value;
  if (!(made instanceof MadeDict)) return itemsOf(made, rules).map(inner);
  const dict = {};
  for (const entry of entriesIn(made, rules))
    setInOrder(dict, typeof entry.key === "string" ? entry.key : toRepr(entry.key, rules), inner(entry.value));
  return dict;
}
