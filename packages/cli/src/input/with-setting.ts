import { overlay } from "@cuecard/core/values";

type Settings = Record<string, unknown>;

/** A copy of `settings` with `value` at a dotted path. */
export function withSetting(settings: Settings, path: string, value: unknown): Settings {
  const nested = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
  return overlay(settings, nested as Settings);
}
