import type { Diagnostic, Prompt } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { diagnosticAt, listNames } from "@cuecard/core/diagnostics";
import { warning } from "./catalogue.ts";

const SENT: readonly string[] = ["temperature", "maxOutputTokens"];

/** Names the front matter's keys that `request` would carry, and that a run does not. */
export function warnOfUnsent(prompt: Prompt): Diagnostic[] {
  const { root, request } = programOf(prompt);
  const keys = Object.keys(request?.settings ?? {}).filter((key) => !SENT.includes(key));
  if (request?.tools?.length) keys.push("tools");
  const place = request?.places?.[keys[0] ?? ""];
  if (!place) return [];
  const message = `\`run\` does not send the front matter's ${listNames(keys, keys.length)}`;
  return [diagnosticAt(warning("setting_ignored", message, "--bare sends the whole call"), root, place)];
}
