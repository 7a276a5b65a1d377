import type { Config, Environment } from "@cuecard/core";
import { isDict } from "@cuecard/core/values";
import { secretsInAddress } from "./credentials.ts";
import { providersOf } from "./providers.ts";
import { proxyAddresses } from "./transport.ts";

/** Hides every key, for what is shown and logged. */
export interface Redactor extends Mask {
  /** For what a model reads and what is stored. It leaves short keys, which may be ordinary words, as they are. */
  credentials: Mask;
}

export interface Mask {
  text(text: string): string;
  /** For text that comes in chunks. It holds back only an ending that could be the start of a key. */
  stream(): StreamRedactor;
}

export interface StreamRedactor {
  push(chunk: string): string;
  end(): string;
}

export const MARK = "[redacted]";
// Local servers take a placeholder such as `x` or `ollama`, and hiding that everywhere would damage replies.
const SHORTEST_SECRET = 8;
// No provider issues a shorter key, and local servers suggest ones such as `lm-studio` or `sk-no-key-required`.
const SHORTEST_CREDENTIAL = 20;

/** Hides every provider's key, whether or not it is the one in use. */
export function redactor(environment: Environment, providers?: Config["providers"]): Redactor {
  return {
    ...maskOf(secretsOf(environment, providers, SHORTEST_SECRET)),
    credentials: maskOf(secretsOf(environment, providers, SHORTEST_CREDENTIAL)),
  };
}

function maskOf(secrets: readonly string[]): Mask {
  const pattern = new RegExp(secrets.map(escapePattern).join("|") || "(?!)", "g");
  const text = (whole: string): string => whole.replace(pattern, MARK);

  const stream = (): StreamRedactor => {
    let held = "";
    return {
      push(chunk: string): string {
        const pending = held + chunk;
        let safe = "";
        let at = 0;
        for (const match of pending.matchAll(pattern)) {
          if (match.index >= unfinishedSecretAt(pending, at, secrets)) break;
          safe += pending.slice(at, match.index) + MARK;
          at = match.index + match[0].length;
        }
        const cut = unfinishedSecretAt(pending, at, secrets);
        held = pending.slice(cut);
        return safe + pending.slice(at, cut);
      },
      end(): string {
        const rest = text(held);
        held = "";
        return rest;
      },
    };
  };
  return { text, stream };
}

/** A copy of JSON data with every string redacted, names included. */
export function redactData<Data>(data: Data, secrets: Mask): Data {
  if (typeof data === "string") return secrets.text(data) as Data;
  if (Array.isArray(data)) return data.map((item) => redactData(item, secrets)) as Data;
  if (!isDict(data)) return data;
  const entries = Object.entries(data).map(([name, value]) => [secrets.text(name), redactData(value, secrets)]);
  return Object.fromEntries(entries) as Data;
}

/** For a server's error, where even a key too short for `redactor` is hidden if it stands alone. */
export function hideWord(text: string, word: string | undefined): string {
  return word ? text.replace(new RegExp(`(?<![\\w-])${escapePattern(word)}(?![\\w-])`, "g"), MARK) : text;
}

/** Longest first, so that a key which starts with another is hidden whole. */
function secretsOf(environment: Environment, providers: Config["providers"], shortestKey: number): string[] {
  const valuesOf = (variables: readonly string[]): string[] => variables.map((name) => environment[name] ?? "");
  const known = [...providersOf(providers).values()];
  const configured = Object.values(providers ?? {});
  const keys = [
    ...known.flatMap(({ keyVariables, secretVariables = [] }) => valuesOf([...keyVariables, ...secretVariables])),
    ...configured.map((settings) => settings?.apiKey ?? ""),
  ];
  const addresses = [
    ...known.flatMap(({ addressVariables }) => valuesOf(addressVariables)),
    ...configured.map((settings) => settings?.baseUrl ?? ""),
    ...valuesOf(["OLLAMA_HOST"]),
    ...proxyAddresses(environment),
  ];
  const spellings = [...keys.filter((key) => key.trim().length >= shortestKey), ...addresses.flatMap(secretsInAddress)]
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]);
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

/** The first place from `from` at which the rest of `text` could grow into a secret, or else its end. */
function unfinishedSecretAt(text: string, from: number, secrets: readonly string[]): number {
  for (let at = Math.max(from, text.length - (secrets[0]?.length ?? 0)); at < text.length; at++) {
    const rest = text.slice(at);
    if (secrets.some((secret) => secret.length > rest.length && secret.startsWith(rest))) return at;
  }
  return text.length;
}

function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
