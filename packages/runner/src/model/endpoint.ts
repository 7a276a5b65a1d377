import type { Config, Environment } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";

export interface ProviderSources {
  environment: Environment;
  providers?: Config["providers"];
}

export interface Setting {
  value: string | undefined;
  /** Where the user set it, or would, for messages. */
  source: string;
}

/** The part of a provider's address that the user gives. */
export interface HostPart extends Setting {
  /** What to set it to, for messages. */
  meaning: string;
}

export interface Endpoint {
  /** May hold credentials, so only its origin is ever shown. */
  url: URL;
  key: string | undefined;
  /** Where the user sets each, for messages. */
  urlSource: string;
  keySource: string;
}

/** One provider's settings. The environment beats the user's file, and a blank value counts as unset. */
export class Settings {
  readonly address: Setting;
  readonly key: Setting;
  readonly #name: string;
  readonly #sources: ProviderSources;

  constructor(
    name: string,
    variables: { keyVariables: readonly string[]; addressVariables: readonly string[] },
    sources: ProviderSources,
  ) {
    this.#name = name;
    this.#sources = sources;
    this.address = this.read(variables.addressVariables, "baseUrl");
    this.key = this.read(variables.keyVariables, "apiKey");
  }

  read(variables: readonly string[], fileKey?: "apiKey" | "baseUrl"): Setting {
    const { environment, providers } = this.#sources;
    const variable = variables.find((name) => environment[name]?.trim());
    if (variable) return { value: environment[variable]?.trim(), source: variable };
    const value = fileKey && providers?.[this.#name]?.[fileKey]?.trim();
    return value ? { value, source: this.#inFile(fileKey) } : { value: undefined, source: variables.join(" or ") };
  }

  /** The address that is set, or else the provider's own. */
  addressOr(fallback: string): Setting {
    return { ...this.address, value: this.address.value ?? fallback };
  }

  /** The address of a provider that builds it from one part, such as a region. */
  addressFrom(part: HostPart, build: (part: string) => string): Setting {
    if (this.address.value !== undefined) return this.address;
    return { value: build(this.requireHostPart(part)), source: part.source };
  }

  /** Anything but a plain label could send the key to another host. */
  requireHostPart({ value, source, meaning }: HostPart): string {
    if (value !== undefined && /^[a-z\d-]+$/i.test(value)) return value;
    const message = `${source} is ${value === undefined ? "not set" : "not a name of letters, digits and hyphens"}`;
    throw failure(error("provider_address_invalid", message, `set it to ${meaning}`));
  }

  requireKey(): Setting {
    if (this.key.value !== undefined) return this.key;
    const help = `set ${this.key.source}, or ${this.#inFile("apiKey")}`;
    throw failure(error("provider_key_missing", `no API key for \`${this.#name}\``, help));
  }

  #inFile(fileKey: string): string {
    return `\`providers.${this.#name}.${fileKey}\` in your user configuration`;
  }
}

/** `header` is where the key is sent. */
export function endpointAt(address: Setting, key: Setting, header: "authorization" | "own"): Endpoint {
  const url = parseAddress(address);
  checkKey(key);
  if (key.value !== undefined && header === "authorization" && (url.username || url.password)) {
    const message = `${address.source} holds a user name or password, which cannot be sent together with ${key.source}`;
    throw failure(error("provider_address_invalid", message, "both use the Authorization header: remove one"));
  }
  return { url, key: key.value, urlSource: address.source, keySource: key.source };
}

export function checkKey({ value = "", source }: Setting): void {
  if (!/[^ -~]/.test(value)) return;
  const message = `${source} holds a line break, or another character that no key has`;
  throw failure(error("provider_key_invalid", message, "copy the key again"));
}

function parseAddress({ value, source }: Setting): URL {
  const url = URL.parse(value ?? "");
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  const message = `${source} is ${value === undefined ? "not set" : "not an http or https URL"}`;
  const help = "set it to the server's address with its `/v1`, such as http://127.0.0.1:8080/v1";
  throw failure(error("provider_address_invalid", message, help));
}

/** Without the slashes at its end. */
export function pathOf(url: URL): string {
  return url.pathname.replace(/(?<!\/)\/+$/, "");
}
