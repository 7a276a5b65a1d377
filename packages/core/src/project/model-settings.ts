import type { Capabilities, Llm } from "../program/request.ts";
import { describeModel, MODEL_FAMILIES, splitModelId } from "../runtime/models.ts";

/** US dollars for a million tokens. */
export interface Prices {
  input?: number;
  output?: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** What a configuration says about a model. */
export interface ModelSettings {
  family?: string;
  capabilities?: Capabilities;
  contextWindow?: number;
  prices?: Prices;
}

/** The configuration's `models`: settings by a model's id, or by a pattern with `*`. */
export type ModelTable = Readonly<Record<string, ModelSettings>>;

/** All the entries that match a model id, merged. A pattern with more literal characters beats one with fewer. */
export function settingsOfModel(id: string, table: ModelTable = {}): ModelSettings {
  const precision = (pattern: string): number =>
    pattern.includes("*") ? pattern.replaceAll("*", "").length : Number.MAX_SAFE_INTEGER;
  const spellings = spellingsOf(id.toLowerCase());
  return Object.entries(table)
    .filter(([pattern]) => spellings.some((spelling) => matches(pattern.toLowerCase(), spelling)))
    .sort(([a], [b]) => precision(a) - precision(b))
    .reduce<ModelSettings>(
      (merged, [, next]) =>
        Object.assign(merged, next, { capabilities: { ...merged.capabilities, ...next.capabilities } }),
      {},
    );
}

/** Like `describeModel`, with a configuration's `models` laid over the built-in families. */
export function describeConfiguredModel(id: string, table?: ModelTable): Llm {
  const llm = describeModel(id);
  const { family = llm.family, capabilities } = settingsOfModel(id, table);
  const inherited = MODEL_FAMILIES.find((known) => known.family === family)?.capabilities;
  return { ...llm, family, capabilities: { ...inherited, ...capabilities } };
}

/** An id that gives its provider away is the same model with that provider before it and without. */
function spellingsOf(id: string): string[] {
  const parts = splitModelId(id);
  if (parts === null) return [id];
  const standsAlone = splitModelId(parts.model)?.provider === parts.provider;
  return [id, `${parts.provider}:${parts.model}`, ...(standsAlone ? [parts.model] : [])];
}

/** `*` stands for any characters. Taking each part at its first place cannot backtrack. */
function matches(pattern: string, id: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined || !id.startsWith(first)) return pattern === id;
  let at = first.length;
  for (const part of parts) {
    const found = id.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return id.slice(at).endsWith(last);
}
