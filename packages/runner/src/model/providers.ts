import type { Config } from "@cuecard/core";
import { anthropic } from "./providers/anthropic.ts";
import { azure } from "./providers/azure.ts";
import { bedrock } from "./providers/bedrock.ts";
import { compatible } from "./providers/compatible.ts";
import { google } from "./providers/google.ts";
import { ollama } from "./providers/ollama.ts";
import { openai } from "./providers/openai.ts";
import { openrouter } from "./providers/openrouter.ts";
import type { Provider } from "./providers/provider.ts";

const BUILT_IN = {
  openai,
  anthropic,
  google,
  azure,
  bedrock,
  openrouter,
  ollama,
  compatible: compatible("compatible"),
};

/** The built-in providers, and then the servers that the user's configuration names. */
export function providersOf(configured: Config["providers"] = {}): Map<string, Provider> {
  const named = Object.keys(configured).filter((name) => !Object.hasOwn(BUILT_IN, name));
  return new Map([...Object.entries(BUILT_IN), ...named.map((name) => [name, compatible(name)] as const)]);
}
