import { describeModel } from "@cuecard/core";
import { didYouMean, failure, listNames, quote } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import { endpointOf, PROVIDERS, type Provider, type ProviderSources } from "./endpoint.ts";
import { senderFor } from "./providers.ts";
import { hideWord } from "./redact.ts";
import type { Send } from "./sdk.ts";

/** A model that is ready to be called. No field holds the key, so a connection is safe to print. */
export interface Connection {
  /** `provider:model`, with the provider in lower case. */
  id: string;
  provider: Provider;
  model: string;
  origin: string;
  urlSource: string;
  keySource: string;
  send: Send;
  hideKey(text: string): string;
}

/** Throws unless the id names a known provider. It needs no key. */
export function checkModelId(modelId: string): void {
  splitModelId(modelId);
}

/** Finds the provider's address and key, and loads its client. Nothing is sent. */
export async function connect(modelId: string, sources: ProviderSources): Promise<Connection> {
  const { provider, model } = splitModelId(modelId);
  const endpoint = endpointOf(provider, sources);
  return {
    id: `${provider}:${model}`,
    provider,
    model,
    origin: endpoint.url.origin,
    urlSource: endpoint.urlSource,
    keySource: endpoint.keySource,
    send: await senderFor(provider, model, endpoint),
    hideKey: (text) => hideWord(text, endpoint.key),
  };
}

function splitModelId(modelId: string): { provider: Provider; model: string } {
  const { provider: name, model } = describeModel(modelId);
  const provider = PROVIDERS.find((known) => known === name.toLowerCase());
  if (provider !== undefined) return { provider, model };
  const help =
    `${didYouMean(name, PROVIDERS)}the providers are ${listNames(PROVIDERS)}; ` +
    "`compatible` reaches any server that speaks OpenAI Chat Completions, at COMPATIBLE_BASE_URL";
  const message = name === "unknown" ? `${quote(model)} has no provider before it` : `unknown provider ${quote(name)}`;
  throw failure(error("provider_unknown", message, help));
}
