import { type ModelRequest, quote } from "@cuecard/core/requests";
import type OpenAI from "openai";
import { warning } from "../catalogue.ts";
import { Call } from "../common/call.ts";
import { lastPartOf, type Mark, withLastPart } from "../common/marks.ts";
import {
  base64Of,
  dataUrlOf,
  isReachable,
  isWebImage,
  PDF,
  refuseRole,
  refuseType,
  refuseUrl,
  typeOf,
  urlOf,
} from "../common/media.ts";
import { modelFor } from "../common/model.ts";
import type { AdapterOptions } from "../common/options.ts";
import { checkRanges, providerOptionsOf, withProviderOptions } from "../common/settings.ts";
import { type Attachment, type NativeTurn, type PlainTurn, readTurns } from "../common/turns.ts";
import {
  breakpointOf,
  functionsOf,
  MOST_STOPS,
  outputFormatOf,
  PDF_NAME,
  samplingOf,
  warnOfPrefill,
} from "./common.ts";
import { fitOpenAIMarks, isReasoningModel, needsResponses } from "./models.ts";

const AUDIO_FORMATS = new Map<string, "wav" | "mp3">([
  ["audio/wav", "wav"],
  ["audio/mpeg", "mp3"],
]);
const MARKABLE: readonly unknown[] = ["text", "image_url", "input_audio", "file"];

/** The parameter of `openai.chat.completions.create`. Throws a `CuecardError` that lists what the API cannot take. */
export function toOpenAI(
  request: ModelRequest,
  options: AdapterOptions = {},
): Omit<OpenAI.ChatCompletionCreateParamsNonStreaming, "stream"> {
  const call = new Call(request, "OpenAI's Chat Completions");
  const model = modelFor(call, "openai", options.model);
  if (needsResponses(request, model)) {
    const message = `OpenAI serves ${quote(model)}${request.tools.length > 0 ? " with tools" : ""} only through Responses`;
    call.report(warning("api_unfit", message, "use `toOpenAIResponses`"), "model");
  }
  const turns = readTurns(call, "chat");
  fitOpenAIMarks(call, turns, model, canHold);
  warnOfPrefill(call, turns);

  const { temperature, topP } = samplingOf(call, model, providerOptionsOf(call, "openai").reasoning_effort);
  const stopSequences = stopsOf(call, model);
  call.dropSettings(["topK"], call.api);
  checkRanges(call, { temperature, stopSequences }, MOST_STOPS);
  const format = outputFormatOf(call);

  const body = withProviderOptions<OpenAI.ChatCompletionCreateParamsNonStreaming>(
    call,
    {
      model,
      messages: turns.map(
        (turn) =>
          (turn.kind === "plain" ? writePlain(call, turn) : writeNative(turn)) as OpenAI.ChatCompletionMessageParam,
      ),
      temperature,
      top_p: topP,
      max_completion_tokens: call.settings.maxOutputTokens,
      stop: stopSequences,
      seed: call.settings.seed,
      tools: functionsOf(call, options.tools)?.map((tool) => ({ type: "function", function: tool })),
      response_format: format && { type: "json_schema", json_schema: format },
    },
    "openai",
  );
  call.finish(options.onWarning);
  return body;
}

function stopsOf(call: Call, model: string): string[] | undefined {
  const { stopSequences } = call.settings;
  if (!stopSequences?.length) return undefined;
  if (!isReasoningModel(model)) return [...stopSequences];
  call.dropSettings(["stopSequences"], `the reasoning model ${quote(model)}`);
  return undefined;
}

function canHold({ turn }: Mark): boolean {
  if (turn.kind === "plain") return true;
  const { role, content } = turn.message;
  return typeof content === "string" ? role === "tool" : MARKABLE.includes(lastPartOf(turn).type);
}

function writeNative(turn: NativeTurn): object {
  const { message, cache } = turn;
  if (!cache) return message;
  if (typeof message.content !== "string") return withLastPart(turn, { ...breakpointOf(turn) });
  return { ...message, content: [{ type: "text", text: message.content, ...breakpointOf(turn) }] };
}

function writePlain(call: Call, { role, content }: PlainTurn): object {
  if (typeof content === "string") return { role, content };
  const parts = content.flatMap((part): OpenAI.ChatCompletionContentPart[] => {
    if (part.type === "text") return [{ type: "text", text: part.text, ...breakpointOf(part) }];
    if (role !== "user") return refuseRole(call, part, role);
    return writeFile(call, part).map((written) => ({ ...written, ...breakpointOf(part) }));
  });
  return { role, content: parts };
}

function writeFile(call: Call, file: Attachment): OpenAI.ChatCompletionContentPart[] {
  const url = urlOf(file);
  if (isWebImage(file))
    return isReachable(file)
      ? [{ type: "image_url", image_url: { url: url ?? dataUrlOf(call, file) } }]
      : refuseUrl(call, file);
  const format = AUDIO_FORMATS.get(typeOf(file));
  if (!format && file.mediaType !== PDF) return refuseType(call, file, "PNG, JPEG, GIF, WebP, PDF, WAV and MP3");
  if (url) return refuseUrl(call, file);
  if (format) return [{ type: "input_audio", input_audio: { data: base64Of(call, file), format } }];
  return [{ type: "file", file: { filename: PDF_NAME, file_data: dataUrlOf(call, file) } }];
}
