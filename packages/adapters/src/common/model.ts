import { quote, splitModelId } from "@cuecard/core/requests";
import { error } from "../catalogue.ts";
import type { Call } from "./call.ts";

export type Provider = "openai" | "anthropic" | "google";

const PROVIDERS = new Map<string | undefined, Provider>([
  ["openai", "openai"],
  ["anthropic", "anthropic"],
  ["google", "google"],
  ["gemini", "google"],
  ["vertexai", "google"],
]);

/** The provider that a prefix or a key of `providerOptions` stands for, if it has an adapter. */
export function providerNamed(name: string | undefined): Provider | undefined {
  return PROVIDERS.get(name);
}

/** The id to send. An id in the options may hold a colon of its own, as `qwen3:8b` does. */
export function modelFor(call: Call, provider: Provider, chosen: string | undefined): string {
  if (chosen && !chosen.includes(":")) return chosen;
  const id = chosen || call.request.model;
  if (!id) {
    const help = `pass the option \`model\`, or write \`model: ${provider}:NAME\` in the front matter`;
    call.report(error("model_unset", `${call.api} needs a model, and the request names none`, help));
    return "";
  }
  const parts = splitModelId(id);
  const owner = providerNamed(parts?.provider);
  if (!parts || (chosen && !owner)) return id;
  if (owner === provider) return parts.model;
  const help = owner
    ? "use that provider's adapter, or pass the option `model` with an id that this server knows"
    : `if your client talks to that provider's server, pass the option ${quote(`model: ${JSON.stringify(parts.model)}`)}`;
  call.report(error("model_foreign", `${quote(id)} is no model of ${call.api}`, help), chosen ? undefined : "model");
  return "";
}
