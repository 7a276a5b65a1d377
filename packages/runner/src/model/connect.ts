import { type Config, describeModel } from "@cuecard/core";
import { didYouMean, failure, listNames, quote } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import { type ProviderSources, pathOf, Settings } from "./endpoint.ts";
import type { Provider } from "./providers/provider.ts";
import { providersOf } from "./providers.ts";
import { hideWord } from "./redact.ts";
import type { Send } from "./sdk.ts";
import { fetchFor, isLoopback } from "./transport.ts";

/** A model that is ready to be called. No field holds the key, so a connection is safe to print. */
export interface Connection {
  /** `provider:model`, with the provider in lower case. */
  id: string;
  provider: string;
  model: string;
  origin: string;
  urlSource: string;
  keySource: string;
  send: Send;
  hideKey(text: string): string;
}

/** Throws unless the id names a known provider. It needs no key. */
export function checkModelId(modelId: string, providers?: Config["providers"]): void {
  splitModelId(modelId, providers);
}

/** Finds the provider's address and key, and loads its client. Nothing is sent. */
export async function connect(
  modelId: string,
  sources: ProviderSources,
  sharedSystemText = (): string => "",
): Promise<Connection> {
  const { name, provider, model } = splitModelId(modelId, sources.providers);
  const settings = new Settings(name, provider, sources);
  const endpoint = provider.endpoint(settings);
  const { url, key } = endpoint;
  const client = {
    baseURL: url.origin + pathOf(url).replace(/\/(?:responses|chat\/completions|messages)$/, ""),
    apiKey: key,
    fetch: await fetchFor(url, provider.isLocal && isLoopback(url) ? {} : sources.environment),
  };
  return {
    id: `${name}:${model}`,
    provider: name,
    model,
    origin: url.origin,
    urlSource: endpoint.urlSource,
    keySource: endpoint.keySource,
    send: await provider.sender({ name, model, endpoint, settings, client, sharedSystemText }),
    hideKey: (text) => hideWord(text, key),
  };
}

function splitModelId(
  modelId: string,
  configured: Config["providers"],
): { name: string; provider: Provider; model: string } {
  const { provider: written, model } = describeModel(modelId);
  const providers = providersOf(configured);
  const name = written.toLowerCase();
  const provider = providers.get(name);
  if (provider !== undefined) return { name, provider, model };
  const names = [...providers.keys()];
  const help =
    `${didYouMean(written, names)}the providers are ${listNames(names)}; ` +
    "`compatible` reaches any server that speaks OpenAI Chat Completions, at COMPATIBLE_BASE_URL";
  const message =
    written === "unknown" ? `${quote(model)} has no provider before it` : `unknown provider ${quote(written)}`;
  throw failure(error("provider_unknown", message, help));
}
