import { type CacheLifetime, quote } from "@cuecard/core/requests";
import type { ModelMessage } from "ai";
import { cacheControlOf, fitAnthropicMarks } from "../anthropic/marks.ts";
import { fitLaterSystem, fitPrefill } from "../anthropic/models.ts";
import type { Call } from "../common/call.ts";
import { type Dict, dictIn } from "../common/dict.ts";
import { demote, laterSystemOf } from "../common/later-system.ts";
import { dropMarks, lastPartOf, marksOf, withLastPart } from "../common/marks.ts";
import { base64Of, refuseRole } from "../common/media.ts";
import { providerOptionsOf } from "../common/settings.ts";
import {
  type Attachment,
  type NativeTurn,
  type PlainTurn,
  partsOf,
  readTurns,
  roleOf,
  type Turn,
} from "../common/turns.ts";
import { warnOfPrefill } from "../openai/common.ts";
import { fitOpenAIMarks } from "../openai/models.ts";
import type { Target } from "./target.ts";

const SYSTEM_ONLY_FIRST = new Map<string | undefined, string>([
  ["google", "Gemini"],
  ["bedrock", "Bedrock"],
  ["amazon-bedrock", "Bedrock"],
]);

export function writeMessages(call: Call, target: Target | undefined): ModelMessage[] {
  const turns = readTurns(call, "aiSdk");
  fitTurns(call, turns, target);
  return turns.flatMap((turn) =>
    turn.kind === "plain" ? writePlain(call, turn, target) : writeNative(turn, target),
  ) as ModelMessage[];
}

/** The AI SDK's providers would pass over these things in silence, or throw with no place. */
function fitTurns(call: Call, turns: readonly Turn[], target: Target | undefined): void {
  if (target?.provider === "openai") {
    fitOpenAIMarks(call, turns, target.model, ({ turn }) => roleOf(turn) !== "assistant");
    warnOfPrefill(call, turns);
  } else if (!target || target.provider === "anthropic") {
    fitAnthropicMarks(call, turns, providerOptionsOf(call, "anthropic").cacheControl);
    if (!target) return;
    fitPrefill(call, turns, target.model);
    fitLaterSystem(call, turns, target.model);
  } else {
    const help = "marks are written for the providers `anthropic` and `openai`";
    dropMarks(call, marksOf(turns), `none is known for ${quote(target.provider)}`, help);
  }
  const api = SYSTEM_ONLY_FIRST.get(target?.provider);
  if (api === undefined) return;
  for (const turn of laterSystemOf(turns)) demote(call, turn, `${api} takes system text only at the start`);
}

function writeNative(turn: NativeTurn, target: Target | undefined): object {
  const { message, cache } = turn;
  if (!cache) return message;
  const last = lastPartOf(turn);
  return last.type
    ? withLastPart(turn, markOf(cache, target, last))
    : { ...message, ...markOf(cache, target, message) };
}

function writePlain(call: Call, turn: PlainTurn, target: Target | undefined): object[] {
  const { role, content } = turn;
  if (typeof content === "string") return [{ role, content }];
  // The content of a system message is always a string, so each part becomes a message.
  if (role === "system") {
    return partsOf(turn).flatMap((part) =>
      part.type === "text" ? { role, content: part.text, ...markOf(part.cache, target) } : refuseRole(call, part, role),
    );
  }
  const parts = content.flatMap((part): object[] => {
    const mark = markOf(part.cache, target);
    if (part.type === "text") return [{ type: "text", text: part.text, ...mark }];
    const isRefused = role === "assistant" && (target?.provider === "openai" || target?.provider === "anthropic");
    return isRefused
      ? refuseRole(call, part, role)
      : [{ type: "file", data: dataOf(call, part), mediaType: part.mediaType, ...mark }];
  });
  return [{ role, content: parts }];
}

/** The AI SDK would prefer the type in a `data:` URL to the one that the tag gave. */
function dataOf(call: Call, file: Attachment): string | Uint8Array {
  const { data, mediaType } = file;
  const disagrees = typeof data === "string" && /^data:/i.test(data) && !data.startsWith(`data:${mediaType};`);
  return disagrees ? base64Of(call, file) : data;
}

/** The `providerOptions` of `holder`, with the mark among them. */
function markOf(cache: CacheLifetime | undefined, target: Target | undefined, holder: Dict = {}): Dict {
  if (!cache) return {};
  const options = dictIn(holder.providerOptions);
  const isOpenAI = target?.provider === "openai";
  const provider = isOpenAI ? "openai" : "anthropic";
  const mark = isOpenAI ? { promptCacheBreakpoint: { mode: "explicit" } } : { cacheControl: cacheControlOf(cache) };
  return { providerOptions: { ...options, [provider]: { ...dictIn(options[provider]), ...mark } } };
}
