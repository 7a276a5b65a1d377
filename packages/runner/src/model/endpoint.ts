import type { Config, Environment } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";

export const PROVIDERS = ["openai", "anthropic", "ollama", "compatible"] as const;

export type Provider = (typeof PROVIDERS)[number];

export interface ProviderSources {
  environment: Environment;
  providers?: Config["providers"];
}

export interface Endpoint {
  /** May hold credentials, so only its origin is ever shown. */
  url: URL;
  key: string | undefined;
  /** Where the user sets each, for messages. */
  urlSource: string;
  keySource: string;
}

const DEFAULT_ADDRESSES: Readonly<Record<Provider, string | undefined>> = {
  openai: "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com/v1",
  ollama: "http://127.0.0.1:11434/v1",
  compatible: undefined,
};

export function variableOf(provider: Provider, setting: "apiKey" | "baseUrl"): string {
  return `${provider.toUpperCase()}_${setting === "apiKey" ? "API_KEY" : "BASE_URL"}`;
}

/** The environment beats the user's file. A blank value counts as unset. */
export function endpointOf(provider: Provider, { environment, providers }: ProviderSources): Endpoint {
  const read = (setting: "apiKey" | "baseUrl"): { value: string | undefined; source: string } => {
    const variable = variableOf(provider, setting);
    const fromEnvironment = environment[variable]?.trim() || undefined;
    const fromFile = providers?.[provider]?.[setting]?.trim();
    return fromEnvironment || !fromFile
      ? { value: fromEnvironment, source: variable }
      : { value: fromFile, source: `\`providers.${provider}.${setting}\` in your user configuration` };
  };
  const { value: address = DEFAULT_ADDRESSES[provider], source: urlSource } = read("baseUrl");
  const { value: key, source: keySource } = read("apiKey");
  const url = parseAddress(address, urlSource);

  if (key === undefined && (provider === "openai" || provider === "anthropic")) {
    const help = `set ${keySource}, or \`providers.${provider}.apiKey\` in your user configuration`;
    throw failure(error("provider_key_missing", `no API key for \`${provider}\``, help));
  }
  if (key !== undefined && /[^ -~]/.test(key)) {
    const message = `${keySource} holds a line break, or another character that no key has`;
    throw failure(error("provider_key_invalid", message, "copy the key again"));
  }
  if (key !== undefined && provider !== "anthropic" && (url.username || url.password)) {
    const message = `${urlSource} holds a user name or password, which cannot be sent together with ${keySource}`;
    throw failure(error("provider_address_invalid", message, "both use the Authorization header: remove one"));
  }
  return { url, key, urlSource, keySource };
}

function parseAddress(address: string | undefined, source: string): URL {
  const url = URL.parse(address ?? "");
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  const message = `${source} is ${address === undefined ? "not set" : "not an http or https URL"}`;
  const help = "set it to the server's address with its `/v1`, such as http://127.0.0.1:8080/v1";
  throw failure(error("provider_address_invalid", message, help));
}
