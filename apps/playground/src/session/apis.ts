// The SDKs that a request can be written for.

export type Api = "openai" | "openai-responses" | "anthropic" | "gemini" | "ai-sdk";

export const API_NAMES: Readonly<Record<Api, string>> = {
  openai: "OpenAI Chat Completions",
  "openai-responses": "OpenAI Responses",
  anthropic: "Anthropic",
  gemini: "Gemini",
  "ai-sdk": "AI SDK",
};

/** A current model of each provider, for the picker and for a request that names none. */
export const SAMPLE_MODELS = {
  anthropic: "anthropic:claude-sonnet-5-5",
  openai: "openai:gpt-5",
  google: "google:gemini-3.8-flash",
  ollama: "ollama:llama3.3",
};
