import type { ModelRequest } from "@cuecard/core/requests";
import type OpenAI from "openai";
import { error } from "../catalogue.ts";
import { Call } from "../common/call.ts";
import { type Dict, dictIn, listIn } from "../common/dict.ts";
import { lastPartOf, type Mark, withLastPart } from "../common/marks.ts";
import { dataUrlOf, isReachable, isWebImage, PDF, refuseRole, refuseType, refuseUrl, urlOf } from "../common/media.ts";
import { modelFor } from "../common/model.ts";
import type { AdapterOptions } from "../common/options.ts";
import { checkRanges, providerOptionsOf, withProviderOptions } from "../common/settings.ts";
import { type Attachment, type NativeTurn, type PlainTurn, readTurns, roleOf } from "../common/turns.ts";
import {
  breakpointOf,
  functionsOf,
  MOST_STOPS,
  outputFormatOf,
  PDF_NAME,
  samplingOf,
  warnOfPrefill,
} from "./common.ts";
import { fitOpenAIMarks } from "./models.ts";

const FEWEST_TOKENS = 16;

/** The parameter of `openai.responses.create`. Throws a `CuecardError` that lists what the API cannot take. */
export function toOpenAIResponses(
  request: ModelRequest,
  options: AdapterOptions = {},
): Omit<OpenAI.Responses.ResponseCreateParamsNonStreaming, "stream"> {
  const call = new Call(request, "OpenAI's Responses");
  const model = modelFor(call, "openai", options.model);
  const turns = readTurns(call, "responses");
  for (const turn of turns) if (turn.kind === "native" && turn.cache) turn.message = withTextAsString(turn.message);
  fitOpenAIMarks(call, turns, model, canHold);
  warnOfPrefill(call, turns);

  const { temperature, topP } = samplingOf(call, model, dictIn(providerOptionsOf(call, "openai").reasoning).effort);
  call.dropSettings(["topK", "stopSequences", "seed"], call.api);
  checkRanges(call, { temperature }, MOST_STOPS);
  const { maxOutputTokens } = call.settings;
  if (maxOutputTokens !== undefined && maxOutputTokens < FEWEST_TOKENS) {
    const message = `${call.api} takes a limit of at least ${FEWEST_TOKENS} tokens, not ${maxOutputTokens}`;
    call.report(error("setting_unsupported", message, "raise it"), "maxOutputTokens");
  }
  const format = outputFormatOf(call);

  const body = withProviderOptions<OpenAI.Responses.ResponseCreateParamsNonStreaming>(
    call,
    {
      model,
      input: turns.map(
        (turn) =>
          (turn.kind === "plain" ? writePlain(call, turn) : writeNative(turn)) as OpenAI.Responses.ResponseInputItem,
      ),
      temperature,
      top_p: topP,
      max_output_tokens: maxOutputTokens,
      tools: functionsOf(call, options.tools)?.map((tool) => ({ type: "function", ...tool })),
      text: format && { format: { type: "json_schema", ...format } },
    },
    "openai",
  );
  call.finish(options.onWarning);
  return body;
}

/** A cache mark turns a message's text into a `text` part, which this API does not know. */
function withTextAsString(message: Dict): Dict {
  const parts = listIn(message.content).map(dictIn);
  return parts.length === 1 && parts[0]?.type === "text" ? { ...message, content: parts[0].text } : message;
}

/** Where a native item keeps what the model reads. */
function fieldOf({ message }: NativeTurn): string {
  return message.type === "function_call_output" ? "output" : "content";
}

/** Only an `input_` part can hold a mark, and an assistant's message has none. */
function canHold({ turn }: Mark): boolean {
  if (roleOf(turn) === "assistant") return false;
  if (turn.kind === "plain") return true;
  const field = fieldOf(turn);
  return typeof turn.message[field] === "string" || String(lastPartOf(turn, field).type).startsWith("input_");
}

function writeNative(turn: NativeTurn): object {
  if (!turn.cache) return turn.message;
  const field = fieldOf(turn);
  const text = turn.message[field];
  if (typeof text !== "string") return withLastPart(turn, { ...breakpointOf(turn) }, field);
  return { ...turn.message, [field]: [{ type: "input_text", text, ...breakpointOf(turn) }] };
}

function writePlain(call: Call, { role, content }: PlainTurn): OpenAI.Responses.EasyInputMessage {
  if (typeof content === "string") return { role, content };
  if (role === "assistant")
    return {
      role,
      content: content.flatMap((part) => (part.type === "text" ? part.text : refuseRole(call, part, role))).join(""),
    };
  const parts = content.flatMap((part): OpenAI.Responses.ResponseInputContent[] => {
    if (part.type === "text") return [{ type: "input_text", text: part.text, ...breakpointOf(part) }];
    if (role !== "user") return refuseRole(call, part, role);
    return writeFile(call, part).map((written) => ({ ...written, ...breakpointOf(part) }));
  });
  return { role, content: parts };
}

function writeFile(call: Call, file: Attachment): OpenAI.Responses.ResponseInputContent[] {
  const url = urlOf(file);
  if (!isWebImage(file) && file.mediaType !== PDF) return refuseType(call, file, "PNG, JPEG, GIF, WebP and PDF");
  if (!isReachable(file)) return refuseUrl(call, file);
  if (isWebImage(file)) return [{ type: "input_image", image_url: url ?? dataUrlOf(call, file), detail: "auto" }];
  return [
    url
      ? { type: "input_file", file_url: url }
      : { type: "input_file", filename: PDF_NAME, file_data: dataUrlOf(call, file) },
  ];
}
