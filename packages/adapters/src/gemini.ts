// A request as the parameter of the `@google/genai` client.

import { type JsonSchema, type ModelRequest, quote } from "@cuecard/core/requests";
import type { Content, GenerateContentConfig, Part } from "@google/genai";
import { error, warning } from "./catalogue.ts";
import { Call } from "./common/call.ts";
import { withoutUnset } from "./common/dict.ts";
import { demote } from "./common/later-system.ts";
import { dropMarks, marksOf } from "./common/marks.ts";
import { base64Of, refuseRole, refuseType, refuseUrl, SOME_IMAGE, typeOf, urlOf } from "./common/media.ts";
import { modelFor } from "./common/model.ts";
import type { AdapterOptions } from "./common/options.ts";
import { checkRanges, withProviderOptions } from "./common/settings.ts";
import { toolsFor } from "./common/tools.ts";
import { type Attachment, type PlainTurn, partsOf, readTurns, type Turn, takeSystem } from "./common/turns.ts";
import { toGeminiSchema } from "./schemas/gemini.ts";

/** What `generateContent` and `generateContentStream` take. */
export interface GeminiParameters {
  model: string;
  contents: Content[];
  config: GenerateContentConfig;
}

const MOST_STOPS = 5;
const MEDIA_TYPE = /^(?:image\/(?:png|jpeg|webp|heic|heif)|application\/pdf|(?:audio|video|text)\/[^*]+)$/;
const BEFORE_GEMINI_3 = /(?:^|\/)gemini-[12]\./;
const TOOL_NAMES = {
  pattern: /^[A-Za-z_][\w.:-]{0,127}$/,
  words: "at most 128 letters, digits, `_`, `.`, `:` and `-`, and starts with a letter or `_`",
};

/** The parameter of `ai.models.generateContent`. Throws a `CuecardError` that lists what the API cannot take. */
export function toGemini(request: ModelRequest, options: AdapterOptions = {}): GeminiParameters {
  const call = new Call(request, "Gemini");
  const model = modelFor(call, "google", options.model);
  const turns = readTurns(call, "gemini");
  const help =
    "Gemini caches long prefixes unasked; to use a cache that you made, set `cachedContent` in `providerOptions.google`";
  dropMarks(call, marksOf(turns), "Gemini takes none", help);
  const system = takeSystem(call, turns).flatMap((turn) => writeParts(call, turn));
  const contents = turns.map((turn) => writeTurn(call, turn));

  const { providerOptions: _, ...settings } = call.settings;
  checkRanges(call, settings, MOST_STOPS);
  const functionDeclarations = toolsFor(call, options.tools, TOOL_NAMES).map(({ name, description, inputSchema }) =>
    withoutUnset({ name, description, parametersJsonSchema: inputSchema }),
  );
  const schema = outputSchemaOf(call, model);

  const config = withProviderOptions<GenerateContentConfig>(
    call,
    {
      systemInstruction: system.length > 0 ? { parts: system } : undefined,
      ...settings,
      tools: functionDeclarations.length > 0 ? [{ functionDeclarations }] : undefined,
      responseMimeType: schema && "application/json",
      responseJsonSchema: schema,
    },
    "google",
  );
  call.finish(options.onWarning);
  return { model, contents, config };
}

function outputSchemaOf(call: Call, model: string): JsonSchema | undefined {
  const { outputSchema, tools } = call.request;
  if (!outputSchema) return undefined;
  if (tools.length > 0 && BEFORE_GEMINI_3.test(model)) {
    const help = "use a model from Gemini 3 on, or remove one of the two";
    call.report(
      error("schema_unsupported", `${quote(model)} takes no output schema together with tools`, help),
      "output",
    );
  }
  return toGeminiSchema(call, call.wellFormed(outputSchema, "output"));
}

function writeTurn(call: Call, turn: Turn): Content {
  if (turn.kind === "native") return turn.message;
  if (turn.role === "system") demote(call, turn, "Gemini takes system text only at the start");
  return { role: turn.role === "assistant" ? "model" : "user", parts: writeParts(call, turn) };
}

function writeParts(call: Call, turn: PlainTurn): Part[] {
  return partsOf(turn).flatMap((part) => {
    if (part.type === "text") return { text: part.text };
    return turn.role === "system" ? refuseRole(call, part, turn.role) : writeFile(call, part);
  });
}

function writeFile(call: Call, file: Attachment): Part[] {
  const fileUri = urlOf(file);
  const mimeType = typeOf(file);
  if (fileUri && /^s3:/i.test(fileUri)) return refuseUrl(call, file);
  if (fileUri && mimeType === SOME_IMAGE) {
    const message = "this URL shows no media type, and Gemini on Vertex AI refuses a file without one";
    call.report(
      warning("media_untyped", message, 'add type="image/png" to the tag, or pass { data, mediaType }'),
      file.source,
    );
    return [{ fileData: { fileUri } }];
  }
  if (!MEDIA_TYPE.test(mimeType))
    return refuseType(call, file, "PNG, JPEG, WebP, HEIC, HEIF, PDF, audio, video and text");
  return [fileUri ? { fileData: { fileUri, mimeType } } : { inlineData: { mimeType, data: base64Of(call, file) } }];
}
