// What OpenAI's models take, by their ids. An id of another form, as on a compatible server, is sent every setting.

import { type ModelRequest, quote } from "@cuecard/core/requests";
import { warning } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { dropMarks, type Mark, marksOf } from "../common/marks.ts";
import type { Turn } from "../common/turns.ts";

/** OpenAI places a fourth itself. */
const MOST_MARKS = 3;

function isGptFrom(model: string, major: number, minor: number): boolean {
  // Azure writes 3.5 as 35.
  const version = /^gpt-(?!35)(\d+)(?:\.(\d+))?(?:-|$)/.exec(model);
  return version !== null && (Number(version[1]) - major || Number(version[2] ?? 0) - minor) >= 0;
}

export function isReasoningModel(model: string): boolean {
  return /^o\d+(?:-|$)/.test(model) || (isGptFrom(model, 5, 0) && !model.startsWith("gpt-5-chat"));
}

/** A reasoning model refuses `temperature` and `top_p`, unless it is one whose reasoning is turned off. */
export function takesSampling(model: string, effort: unknown): boolean {
  return !isReasoningModel(model) || (effort === "none" && isGptFrom(model, 5, 1) && !isGptFrom(model, 6, 0));
}

/** Whether Chat Completions would refuse this request for this model, such as `gpt-5-pro`, which Responses takes. */
export function needsResponses({ tools, settings }: Pick<ModelRequest, "tools" | "settings">, model: string): boolean {
  if (/^(?:(?:gpt-\d|o\d)[^:/]*-(?:pro|codex|deep-research)|codex-mini|computer-use)(?:-|$)/.test(model)) return true;
  // Tools are refused beside reasoning, which is on by default from 5.6.
  const effort = settings.providerOptions?.openai?.reasoning_effort;
  return tools.length > 0 && effort !== "none" && isGptFrom(model, 5, effort === undefined ? 6 : 4);
}

/** Leaves on the turns only the marks that OpenAI will act on. */
export function fitOpenAIMarks(
  call: Call,
  turns: readonly Turn[],
  model: string,
  canHold: (mark: Mark) => boolean,
): void {
  const marks = marksOf(turns);
  if (marks.length === 0) return;
  if (!isGptFrom(model, 5, 6)) {
    dropMarks(
      call,
      marks,
      `${quote(model)} takes none`,
      "OpenAI takes marks from gpt-5.6 on; earlier models cache long prefixes unasked",
    );
    return;
  }
  const misplaced = marks.filter((mark) => !canHold(mark));
  dropMarks(call, misplaced, `${call.api} takes none on such a message`, "put the mark after a system or user message");
  dropMarks(
    call,
    marksOf(turns).slice(0, -MOST_MARKS),
    `OpenAI writes only the last ${MOST_MARKS}`,
    "remove the marks that matter least",
  );
  const long = marksOf(turns).find(({ lifetime }) => lifetime === "1h");
  if (!long) return;
  const help = "`prompt_cache_options.ttl` in `providerOptions` sets one lifetime for all marks";
  call.reportMark(
    warning("cache_shortened", "OpenAI promises to keep this prefix for 30 minutes, not an hour", help),
    long.turn.source,
  );
}
