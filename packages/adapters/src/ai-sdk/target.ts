import { splitModelId } from "@cuecard/core/requests";
import type { LanguageModel } from "ai";
import { providerNamed } from "../common/model.ts";

/** The model that the call is meant for. */
export interface Target {
  provider: string;
  model: string;
}

/** Reads one of the AI SDK's models, `provider:model`, or a gateway's `provider/model`. */
export function targetOf(model: LanguageModel | null): Target | undefined {
  if (!model) return undefined;
  if (typeof model !== "string") {
    if (model.provider === "gateway") return targetOf(model.modelId);
    // Such as `openai.responses`, or `vertex.anthropic.messages`.
    const names = model.provider.split(".");
    return { provider: names.map(providerNamed).findLast(Boolean) ?? String(names[0]), model: model.modelId };
  }
  const parts = splitModelId(model.replace(/^([^:/]+)\//, "$1:"));
  return parts ? { provider: providerNamed(parts.provider) ?? parts.provider, model: parts.model } : undefined;
}
