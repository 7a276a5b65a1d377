import type { ModelSettings } from "@cuecard/core";
import { type ModelTable, settingsOfModel } from "@cuecard/core/config";

// There are no built-in prices: they change, and a stale one would be shown as fact.
const CONTEXT_WINDOWS: readonly { models: RegExp; tokens: number }[] = [
  { models: /^openai:(gpt-4o|gpt-4-turbo|o1-mini|o1-preview|gpt-5(\.[12])?-chat)/i, tokens: 128_000 },
  { models: /^openai:gpt-4\.1/i, tokens: 1_047_576 },
  // Of their 400,000 tokens, only these may be input. A conversation would be refused before it neared the whole.
  { models: /^openai:gpt-5(\.[12])?(-|$)/i, tokens: 272_000 },
  { models: /^openai:o[134](-|$)/i, tokens: 200_000 },
  { models: /^anthropic:claude-(3-|(opus|sonnet|haiku)-4-([015](-|$)|2025))/i, tokens: 200_000 },
  { models: /^anthropic:claude-(opus|sonnet)-4-6(-|$)/i, tokens: 1_000_000 },
];

/** What the configuration says about a model, over the built-in context windows. */
export function factsOf(modelId: string, table?: ModelTable): ModelSettings {
  const settings = settingsOfModel(modelId, table);
  const contextWindow = settings.contextWindow ?? CONTEXT_WINDOWS.find(({ models }) => models.test(modelId))?.tokens;
  return contextWindow === undefined ? settings : { ...settings, contextWindow };
}
