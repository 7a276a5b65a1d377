// A request's parts as MCP's content. A message of MCP holds one part, and a file only as its bytes.

import type { Diagnostic, ModelRequest, Problem, Role } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";
import { locateInRequest } from "@cuecard/core/requests";
import { isDict } from "@cuecard/core/values";
import type { ContentBlock } from "@modelcontextprotocol/server";
import { error } from "../catalogue.ts";

export interface Turn {
  role: Role;
  content: ContentBlock;
}

const ROLES: ReadonlyMap<unknown, Role> = new Map([
  ["system", "system"],
  ["user", "user"],
  ["assistant", "assistant"],
  ["model", "assistant"],
]);
const TEXT_TYPES: readonly unknown[] = ["text", "input_text", "output_text", undefined];
/** OpenAI's Chat Completions keep these beside the content. */
const SIDE_PARTS = ["tool_calls", "function_call", "audio", "refusal"];
const DATA_URL_HEAD = /^data:[^,]*;base64,/i;
const NOT_BASE64 = /[^A-Za-z0-9+/=]/;

export function turnsOf(request: ModelRequest): { turns: Turn[]; errors: Diagnostic[] } {
  const turns: Turn[] = [];
  const errors: Diagnostic[] = [];
  for (const message of request.messages) {
    const fields: Record<string, unknown> = { ...message };
    const role = ROLES.get(fields.role);
    const beside = SIDE_PARTS.find((key) => [fields[key] ?? []].flat().length > 0);
    if (!role || beside) {
      errors.push(locateInRequest(request, foreign(beside ?? fields.role ?? fields.type), message));
      continue;
    }
    for (const part of [fields.content ?? fields.parts].flat()) {
      const content = contentOf(part, turns.length);
      if ("type" in content) turns.push({ role, content });
      else errors.push(locatePart(request, content, part, message));
    }
  }
  return { turns, errors };
}

/** A file of the template has a tag of its own. Any other part has only that of its message. */
function locatePart(request: ModelRequest, problem: Problem, part: unknown, message: object): Diagnostic {
  const own = isDict(part) ? locateInRequest(request, problem, part) : null;
  return own?.line ? own : locateInRequest(request, problem, message);
}

function contentOf(part: unknown, position: number): ContentBlock | Problem {
  if (!isDict(part)) return { type: "text", text: String(part) };
  const { type, text, data, mediaType } = part;
  if (TEXT_TYPES.includes(type) && typeof text === "string" && !part.thought) return { type: "text", text };
  if (type !== "file" || typeof mediaType !== "string") return foreign(type ?? Object.keys(part)[0]);

  const base64 =
    data instanceof Uint8Array ? Buffer.from(data).toString("base64") : String(data).replace(DATA_URL_HEAD, "");
  if (NOT_BASE64.test(base64)) {
    const help = "pass a `data:` URL, or name a file of the project in the tag; cuecard never fetches a value";
    return error("mcp_unsupported", `an MCP prompt holds a file's bytes, and this is at ${quote(base64)}`, help);
  }
  if (mediaType.startsWith("image/")) return { type: "image", data: base64, mimeType: mediaType };
  if (mediaType.startsWith("audio/")) return { type: "audio", data: base64, mimeType: mediaType };
  return { type: "resource", resource: { uri: `cuecard:media/${position + 1}`, mimeType: mediaType, blob: base64 } };
}

function foreign(kind: unknown): Problem {
  const help = "leave it out of the history: a prompt holds only text and files, from the user or the assistant";
  return error("mcp_unsupported", `an MCP prompt has no place for the history's ${quote(String(kind))}`, help);
}
