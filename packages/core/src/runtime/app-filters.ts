import { error, Fault, messageOf } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { asNumber } from "./numeral.ts";
import type { Filter, Semantics, ValueRules } from "./semantics.ts";
import type { Dict } from "./values.ts";

/** A filter of your own. It gets the value and then the tag's arguments; to fail, it throws. */
export type CustomFilter = { apply(value: unknown, ...args: unknown[]): unknown }["apply"];

/** What a filter gets when no argument is passed by name. */
export const NO_NAMED: Dict = {};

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
    const traits = replaced && { ...missingTraitsOf(replaced), isOverride: true as const };
    filters.set(name, { ...traits, name, summary: "", example: "", isCustom: true, apply: guarded(name, call) });
  }
  return filters;
}

/** How a filter meets missing values. */
export function missingTraitsOf({
  replacesMissing,
  takesNull,
  takesMissing,
  takesNullArguments,
}: Partial<Filter>): Partial<Filter> {
  return { replacesMissing, takesNull, takesMissing, takesNullArguments };
}

function guarded(name: string, call: CustomFilter): Filter["apply"] {
  return (value, args, rules, named) => {
    try {
      // Most calls have a value and at most one argument, and are much quicker with no list made for them.
      if (value === NO_OPERAND || named !== NO_NAMED || args.length > 1)
        return call(...listed(value, args, named, rules));
      return args.length === 0 ? call(plain(value, rules)) : call(plain(value, rules), plain(args[0], rules));
    } catch (thrown) {
      if (thrown instanceof Fault) throw thrown;
      throw new Fault(error("filter_failed", `the filter ${quote(name)} failed: ${messageOf(thrown)}`));
    }
  };
}

/** Arguments that are passed by name come last, as one dict. */
function listed(value: unknown, args: readonly unknown[], named: Dict, rules: ValueRules): [unknown] {
  const given = [...(value === NO_OPERAND ? [] : [value]), ...args].map((item) => plain(item, rules));
  const byName = Object.entries(named).map(([key, item]) => [key, plain(item, rules)]);
  if (byName.length > 0) given.push(Object.fromEntries(byName));
  return given as [unknown];
}

function plain(value: unknown, rules: ValueRules): unknown {
  return typeof value === "object" ? asNumber(rules.semantics.plainOf?.(value, rules) ?? value) : value;
}
