import type { Endpoint, Settings } from "../endpoint.ts";
import type { CallOptions, Send } from "../sdk.ts";

/** What each of the AI SDK's clients takes. All is given, or a client would look in `process.env` for its own. */
export interface Client {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

export interface Target {
  /** The provider's name in the model id. */
  name: string;
  model: string;
  endpoint: Endpoint;
  settings: Settings;
  client: Client;
  /** How the system text of every request begins, in a run that has several files. */
  sharedSystemText(): string;
}

/** A provider's file holds one of these, and imports its client only in `sender`. */
export interface Provider {
  /** The first that is set counts. Their values are hidden wherever they appear. */
  keyVariables: readonly string[];
  addressVariables: readonly string[];
  /** Further variables whose values are hidden. */
  secretVariables?: readonly string[];
  /** Whether a server on this machine is reached directly, whatever proxy is set. */
  isLocal?: boolean;
  endpoint(settings: Settings): Endpoint;
  sender(target: Target): Promise<Send>;
}

type OwnOptions = NonNullable<CallOptions["providerOptions"]>[string];

/** Adds options under a provider's name, beneath those that the caller gave. */
export function withProviderOptions(options: CallOptions, name: string, defaults: OwnOptions): CallOptions {
  const given = options.providerOptions;
  return { ...options, providerOptions: { ...given, [name]: { ...defaults, ...given?.[name] } } };
}
