import { isIPv6 } from "node:net";
import { endpointAt } from "../endpoint.ts";
import { chatCompletionsSender } from "./chat-completions.ts";
import type { Provider } from "./provider.ts";

export const ollama: Provider = {
  keyVariables: ["OLLAMA_API_KEY"],
  addressVariables: ["OLLAMA_BASE_URL"],
  isLocal: true,
  endpoint(settings) {
    // OLLAMA_HOST is often set for the server's sake, so an address that was set for cuecard comes first.
    const { value: host, source } = settings.read(["OLLAMA_HOST"]);
    const usesHost = host !== undefined && settings.address.value === undefined;
    const address = usesHost ? { value: addressOf(host), source } : settings.addressOr("http://127.0.0.1:11434/v1");
    return endpointAt(address, settings.key, "authorization");
  },
  sender: (target) => chatCompletionsSender(target),
};

/** As Ollama reads it: the scheme, the host and the port are each optional, and the port is 11434 only with no scheme. */
function addressOf(written: string): string {
  const [, scheme, authority = "", path = ""] = /^(\w+:\/\/)?([^/]*)(.*)$/s.exec(written) ?? [];
  if (scheme === undefined && authority === "ollama.com") return "https://ollama.com/v1";
  const host = (isIPv6(authority) ? `[${authority}]` : authority)
    // A server that listens on every address is reached on the loopback one.
    .replace(/^(0\.0\.0\.0)?(?=:|$)/, "127.0.0.1")
    .replace(/^\[::\]/, "[::1]");
  const port = scheme !== undefined || /:\d+$/.test(host) ? "" : ":11434";
  return `${scheme ?? "http://"}${host}${port}${path.replace(/(\/v1)?\/?$/, "/v1")}`;
}
