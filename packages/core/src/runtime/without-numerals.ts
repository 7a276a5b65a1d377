import type { CustomFilter } from "./app-filters.ts";
import { hasWrittenOrder } from "./key-order.ts";
import { asNumber, Numeral } from "./numeral.ts";
import { isDict } from "./values.ts";

/**
 * The value with each numeral in it replaced. What holds none is given back itself. `known` holds the results so far, so that a
 * value which repeats or contains itself is searched once.
 */
export function withoutNumerals(
  value: unknown,
  replace: (numeral: Numeral) => unknown,
  known = new Map<object, unknown>(),
): unknown {
  if (value instanceof Numeral) return replace(value);
  if (!Array.isArray(value) && !isDict(value)) return value;
  if (known.has(value)) return known.get(value);
  known.set(value, value);
  const written = Object.entries(value);
  const entries = written.map(([key, item]): [string, unknown] => [key, withoutNumerals(item, replace, known)]);
  const isSame = entries.every(([, item], index) => Object.is(item, written[index]?.[1]));
  if (isSame && !hasWrittenOrder(value)) return value;
  const replaced = Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  known.set(value, replaced);
  return replaced;
}

/** Makes a filter get ordinary numbers for those that `readValues` keeps as written, also inside lists and dicts. */
export function withPlainNumbers(filter: CustomFilter): CustomFilter {
  return (...given) => filter(...(withoutNumerals(given, asNumber) as [unknown]));
}
