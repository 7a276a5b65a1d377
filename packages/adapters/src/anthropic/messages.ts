import type Anthropic from "@anthropic-ai/sdk";
import { error } from "../catalogue.ts";
import type { Call } from "../common/call.ts";
import { withLastPart } from "../common/marks.ts";
import {
  base64Of,
  isReachable,
  isWebImage,
  PDF,
  refuseRole,
  refuseType,
  refuseUrl,
  typeOf,
  urlOf,
} from "../common/media.ts";
import { type Attachment, type Part, type PlainTurn, partsOf, type Turn, takeSystem } from "../common/turns.ts";
import { cacheControlOf } from "./marks.ts";
import { fitLaterSystem } from "./models.ts";

export function writeMessages(
  call: Call,
  turns: Turn[],
  model: string,
): Pick<Anthropic.MessageCreateParams, "system" | "messages"> {
  const system = takeSystem(call, turns);
  fitLaterSystem(call, turns, model);
  return {
    system: writeSystem(call, system),
    messages: turns.map((turn) => writeTurn(call, turn) as Anthropic.MessageParam),
  };
}

function writeSystem(call: Call, turns: readonly PlainTurn[]): Anthropic.MessageCreateParams["system"] {
  if (turns.length === 0) return undefined;
  const contents = turns.map(({ content }) => content);
  if (contents.every((content) => typeof content === "string")) return contents.join("\n\n");
  return turns.flatMap((turn) => writeBlocks(call, turn)) as Anthropic.TextBlockParam[];
}

function writeTurn(call: Call, turn: Turn): object {
  if (turn.kind === "native") return turn.cache ? withLastPart(turn, markOf(turn)) : turn.message;
  const { role, content } = turn;
  const parts = partsOf(turn);
  if (parts.length === 0 || parts.some((part) => part.type === "text" && !/\S/.test(part.text))) {
    const message = `${call.api} refuses the empty text in this ${role} message`;
    call.report(error("message_unsupported", message, "leave out a message or a part that says nothing"), turn.source);
  }
  return { role, content: typeof content === "string" ? content : writeBlocks(call, turn) };
}

function writeBlocks(call: Call, turn: PlainTurn): Anthropic.ContentBlockParam[] {
  return partsOf(turn).flatMap((part): Anthropic.ContentBlockParam[] => {
    if (part.type === "text") return [{ type: "text", text: part.text, ...markOf(part) }];
    if (turn.role !== "user") return refuseRole(call, part, turn.role);
    return writeFile(call, part).map((block) => ({ ...block, ...markOf(part) }));
  });
}

function writeFile(call: Call, file: Attachment): (Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam)[] {
  if (!isWebImage(file) && file.mediaType !== PDF) return refuseType(call, file, "PNG, JPEG, GIF, WebP and PDF");
  if (!isReachable(file)) return refuseUrl(call, file);
  const url = urlOf(file);
  if (url) return [{ type: isWebImage(file) ? "image" : "document", source: { type: "url", url } }];
  const data = base64Of(call, file);
  if (file.mediaType === PDF) return [{ type: "document", source: { type: "base64", media_type: PDF, data } }];
  return [
    {
      type: "image",
      source: { type: "base64", media_type: typeOf(file) as Anthropic.Base64ImageSource["media_type"], data },
    },
  ];
}

function markOf({ cache }: Pick<Part, "cache">): { cache_control?: Anthropic.CacheControlEphemeral } {
  return cache ? { cache_control: cacheControlOf(cache) } : {};
}
