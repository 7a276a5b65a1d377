import type { AdapterOptions } from "@cuecard/adapters";
import { toAnthropic } from "@cuecard/adapters/anthropic";
import { toGemini } from "@cuecard/adapters/gemini";
import { toOpenAI, toOpenAIResponses } from "@cuecard/adapters/openai";
import type { Llm, ModelRequest } from "@cuecard/core";
import type { Body } from "../model/body.ts";
import { Settings } from "../model/endpoint.ts";
import { openai, speaksResponses } from "../model/providers/openai.ts";
import type { Surroundings } from "./surroundings.ts";

export type Adapter = (request: ModelRequest, options: AdapterOptions) => Body;

/** The adapter for the API that the model's provider is spoken to in. It needs no key. */
export async function adapterFor({ provider }: Llm, { environment, config }: Surroundings): Promise<Adapter> {
  // Only this one needs the AI SDK's core, which is slow to load.
  if (provider === "bedrock") return (await import("./bedrock.ts")).toBedrockCall;
  if (provider === "azure") return toOpenAIResponses;
  if (provider === "anthropic") return toAnthropic;
  if (provider === "google") return toGeminiBody;
  if (provider === "ollama") return toOllamaBody;
  if (provider !== "openai") return toOpenAI;
  const address = new Settings(provider, openai, { environment, providers: config.providers }).address.value;
  const url = address ? URL.parse(address) : null;
  return url === null || speaksResponses(url) ? toOpenAIResponses : toOpenAI;
}

/** Ollama passes over `max_completion_tokens` in silence. */
function toOllamaBody(request: ModelRequest, options: AdapterOptions): Body {
  const body = toOpenAI(request, options);
  return { max_tokens: body.max_completion_tokens, ...body };
}

/** Google's client takes one `config`, which it deals out to the body and its `generationConfig`. */
function toGeminiBody(request: ModelRequest, options: AdapterOptions): Body {
  const { contents, config } = toGemini(request, options);
  const { systemInstruction, tools, toolConfig, safetySettings, cachedContent, serviceTier, ...generationConfig } =
    config;
  return {
    contents,
    systemInstruction,
    tools,
    toolConfig,
    safetySettings,
    cachedContent,
    serviceTier,
    generationConfig,
  };
}
