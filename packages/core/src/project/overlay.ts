import { isDict, own } from "../runtime/values.ts";

type Settings = Record<string, unknown>;

/** Dicts merge key by key. Any other value of `over` replaces the one under it. */
export function overlay<Value>(under: Value, over: Value): Value {
  if (!isDict(under) || !isDict(over)) return over;
  const merged = Object.entries(over).map(([key, value]) => [key, overlay(own(under, key), value)]);
  return { ...under, ...Object.fromEntries(merged) };
}

/** A copy of `settings` with `value` at a dotted path. */
export function withSetting(settings: Settings, path: string, value: unknown): Settings {
  const nested = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
  return overlay(settings, nested as Settings);
}
