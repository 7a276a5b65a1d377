import { error, Fault, messageOf } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { asNumber } from "./numeral.ts";
import type { Filter, Semantics } from "./semantics.ts";

/** A filter of your own. It gets the value and then the tag's arguments; to fail, it throws. */
export type CustomFilter = { apply(value: unknown, ...args: unknown[]): unknown }["apply"];

/** The input of a Handlebars helper that is called with no value. */
export const NO_OPERAND = Symbol("no operand");

/** A filter of the app's beats a built-in one of its name, and meets missing values as that one does. */
export function filtersWith(
  { filters: builtIn }: Semantics,
  custom: Readonly<Record<string, CustomFilter>> | undefined,
): ReadonlyMap<string, Filter> {
  if (!custom) return builtIn;
  const filters = new Map(builtIn);
  for (const [name, call] of Object.entries(custom)) {
    const replaced = builtIn.get(name);
    const traits = replaced && { ...meetingOf(replaced), isOverride: true as const };
    filters.set(name, { ...traits, name, summary: "", example: "", isCustom: true, apply: guarded(name, call) });
  }
  return filters;
}

/** How a filter meets missing values. */
export function meetingOf({
  replacesMissing,
  takesNull,
  takesMissing,
  takesNullArguments,
}: Partial<Filter>): Partial<Filter> {
  return { replacesMissing, takesNull, takesMissing, takesNullArguments };
}

/** Arguments that are passed by name come last, as one dict. */
function guarded(name: string, call: CustomFilter): Filter["apply"] {
  return (value, args, rules, named) => {
    const plain = (item: unknown): unknown => asNumber(rules.semantics.plainOf?.(item, rules) ?? item);
    const entries = Object.entries(named).map(([key, item]) => [key, plain(item)]);
    try {
      const operands = value === NO_OPERAND ? [] : [value, ...args].map(plain);
      const [first, ...rest] = entries.length > 0 ? [...operands, Object.fromEntries(entries)] : operands;
      return call(first, ...rest);
    } catch (thrown) {
      if (thrown instanceof Fault) throw thrown;
      throw new Fault(error("filter_failed", `the filter ${quote(name)} failed: ${messageOf(thrown)}`));
    }
  };
}
