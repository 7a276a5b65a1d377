// What Claude's models take, by their ids. An id that shows no version is taken to be able to do anything.

import { quote } from "@cuecard/core/requests";
import { error, warning } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { demote, laterSystemOf } from "../common/later-system.ts";
import { lastPartOf, withLastPart } from "../common/marks.ts";
import { partsOf, roleOf, type Turn } from "../common/turns.ts";

/** Such as 4.5, for `claude-haiku-4-5-20251001` or `claude-4-5-haiku`. NaN, for which no comparison holds, if it shows none. */
function versionOf(model: string): number {
  const [, major, minor = 0] = /claude-(?:[a-z]+-)?(\d)(?:[-.](\d))?(?!\d)/.exec(model) ?? [];
  return Number(`${major}.${minor}`);
}

function lacksLaterSystem(model: string): boolean {
  const version = versionOf(model);
  return version < 4.8 || (version === 5 && model.includes("sonnet"));
}

export function lacksOutputSchema(model: string): boolean {
  return versionOf(model) < 4.5;
}

/** Newer models take a run of system messages that follows a user's, and that an assistant's follows or nothing. */
export function fitLaterSystem(call: Call, turns: readonly Turn[], model: string): void {
  for (const turn of laterSystemOf(turns)) {
    const at = turns.indexOf(turn);
    const next = turns.slice(at).find((later) => roleOf(later) !== "system");
    if (lacksLaterSystem(model)) demote(call, turn, `${quote(model)} takes system text only at the start`);
    else if (roleOf(turns[at - 1]) === "assistant" || roleOf(next) === "user")
      demote(call, turn, "Anthropic takes a later one only after a user message and before the assistant's");
  }
}

/** Checks a last assistant message, which Claude is to continue, and cuts the white space that the API refuses at its end. */
export function fitPrefill(call: Call, turns: readonly Turn[], model: string): void {
  const last = turns.at(-1);
  if (!last || roleOf(last) !== "assistant") return;
  // A turn that paused ends in a tool's block, and goes back as it is.
  const end = last.kind === "plain" ? partsOf(last).at(-1) : lastPartOf(last);
  if (end?.type !== "text" || typeof end.text !== "string") return;
  const isTooNew = versionOf(model) >= 4.6;
  if (isTooNew || call.request.outputSchema) {
    const message = `${quote(model)} cannot continue this last assistant message${isTooNew ? "" : " under an output schema"}`;
    call.report(
      error("prefill_unsupported", message, "end with a user message, and ask there for the opening that you want"),
      last.source,
    );
    return;
  }
  const text = end.text.trimEnd();
  if (text === end.text) return;
  if (last.kind === "native") last.message = withLastPart(last, { text });
  else if (typeof last.content === "string") last.content = text;
  else end.text = text;
  const message = "Anthropic refuses white space at the end of a last assistant message, so it is cut";
  call.report(warning("prefill_trimmed", message, "end the message with a visible character"), last.source);
}
