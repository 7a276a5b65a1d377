// Tells which SDK a message of the history came from.

import { type Dict, dictIn, listIn } from "./dict.ts";

export const FORMATS = {
  chat: { name: "OpenAI's Chat Completions", help: "send it with `toOpenAI`" },
  responses: { name: "OpenAI's Responses", help: "send it with `toOpenAIResponses`" },
  anthropic: { name: "Anthropic's Messages", help: "send it with `toAnthropic`" },
  gemini: { name: "Gemini", help: "send it with `toGemini`" },
  aiSdk: { name: "the AI SDK", help: "send it with `toAiSdk`" },
  aiSdkUi: { name: "the AI SDK's UI", help: "pass it through `convertToModelMessages`, and send it with `toAiSdk`" },
  anthropicReply: { name: "a whole reply of Anthropic's", help: "keep only its `role` and `content`" },
} as const;

export type Format = keyof typeof FORMATS;

const CHAT_FIELDS = ["tool_calls", "tool_call_id", "function_call", "refusal", "annotations", "audio", "name"];
const ANTHROPIC_TYPE = /thinking$|tool_(?:use|result)$|^(?:document|search_result|container_upload)$/;

/** Undefined for a message that nothing gives away. */
export function formatOf(message: Dict): Format | undefined {
  if (Array.isArray(message.parts)) return message.parts.some((part) => dictIn(part).type) ? "aiSdkUi" : "gemini";
  if ("stop_reason" in message && "usage" in message) return "anthropicReply";
  if (message.type !== undefined || message.phase !== undefined) return "responses";
  if (message.providerOptions !== undefined) return "aiSdk";
  for (const part of listIn(message.content)) {
    const format = formatOfPart(dictIn(part));
    if (format) return format;
  }
  return CHAT_FIELDS.some((field) => message[field] !== undefined) ? "chat" : undefined;
}

function formatOfPart(part: Dict): Format | undefined {
  const type = String(part.type);
  if (part.providerOptions !== undefined || type.includes("-") || type === "reasoning") return "aiSdk";
  if (ANTHROPIC_TYPE.test(type) || "source" in part || "citations" in part || "cache_control" in part)
    return "anthropic";
  if (["image_url", "input_audio", "refusal"].includes(type) || "file" in part) return "chat";
  if (/^(?:input|output)_/.test(type)) return "responses";
  if (type === "image" || type === "file") return "aiSdk";
  return "prompt_cache_breakpoint" in part ? "chat" : undefined;
}
