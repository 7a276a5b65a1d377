import type { AdapterOptions } from "@cuecard/adapters";
import { toAiSdk } from "@cuecard/adapters/ai-sdk";
import type { ModelRequest } from "@cuecard/core";
import type { Body } from "../model/body.ts";
import { toPrompt } from "../model/history.ts";

/** Bedrock has no adapter of its own, so this gives what the AI SDK's client of it is called with. */
export function toBedrockCall(request: ModelRequest, { model, onWarning }: AdapterOptions): Body {
  const written = toAiSdk(request, { model: `bedrock:${model}`, onWarning });
  const { messages, tools: _, output: __, allowSystemInMessages: ___, ...settings } = written;
  const { tools, outputSchema: schema } = request;
  return {
    ...settings,
    prompt: toPrompt(messages).map((message) =>
      message.role === "system" ? message : { ...message, content: message.content.map(withPlainData) },
    ),
    tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", ...tool })) : undefined,
    responseFormat: schema ? { type: "json", schema } : undefined,
  };
}

/** A client takes a file as base64, or as a `URL`, which it hands on or refuses but never fetches. */
function withPlainData(part: { type: string; data?: unknown; image?: unknown; mediaType?: string }): object {
  if (part.type !== "file" && part.type !== "image") return part;
  const { image, data = image, mediaType = "image/*", ...rest } = part;
  const text = data instanceof Uint8Array ? Buffer.from(data).toString("base64") : String(data);
  const plain = text.replace(/^data:[^,]*;base64,/i, "");
  return { ...rest, type: "file", mediaType, data: URL.parse(plain) ?? plain };
}
