// Dotprompt's own messages, in the shape that a request can hand on.

import { stepInto } from "../operations.ts";

/** A message in any other shape stays as it is. */
export function toMessages(history: unknown): unknown {
  return Array.isArray(history) ? history.map(toMessage) : history;
}

function toMessage(message: unknown): unknown {
  const role = stepInto(message, "role");
  const content = stepInto(message, "content");
  if (!Array.isArray(content) || content.some((part) => stepInto(part, "type") !== undefined))
    return role === "model" && content !== undefined ? { ...(message as object), role: "assistant" } : message;
  const parts = content.map(toPart);
  return parts.includes(null) ? message : { role: role === "model" ? "assistant" : role, content: parts };
}

/** Null for what only Genkit knows, such as a tool's request. */
function toPart(part: unknown): object | null {
  const text = stepInto(part, "text");
  if (typeof text === "string") return { type: "text", text };
  const media = stepInto(part, "media");
  const data = stepInto(media, "url");
  if (typeof data !== "string") return null;
  return {
    type: "file",
    data,
    mediaType: stepInto(media, "contentType") ?? /^data:([^;,]+)/.exec(data)?.[1] ?? "image/*",
  };
}
