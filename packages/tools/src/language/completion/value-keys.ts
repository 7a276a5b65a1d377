import { scanValues, writeKey } from "../values-text.ts";
import { caretIn, offered, type Suggestions } from "./suggestion.ts";

/** In arguments that are written as YAML or JSON: those of `names` that have no value yet. Null where no key can start. */
export function suggestKeys(text: string, offset: number, names: readonly string[]): Suggestions | null {
  const { before, after } = caretIn(text, offset);
  const typed = /"?(?<![\p{ID_Continue}$.-])[\p{ID_Continue}$.-]*$/u.exec(before)?.[0] ?? "";
  const from = offset - typed.length;
  const { isFlow, entries } = scanValues(text);
  const startsKey = isFlow ? scanValues(text.slice(0, from)).awaitsKey : typed === before && after.trim() === "";
  if (!startsKey || /^[^\s,}]*:/.test(after)) return null;
  const given = new Set(entries.map(({ key }) => key));
  const replaces = after.startsWith('"') && typed.startsWith('"') ? 1 : 0;
  const keys = names.filter((name) => !given.has(name)).map((name) => writeKey(name, isFlow));
  return keys.length > 0 ? { from, options: offered("key", keys, { suffix: ": ", replaces }) } : null;
}
