// Stands in for the model: it keeps what each request says as the user, and answers with one word.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

interface Turn {
  role?: string;
  content?: string | { text?: string }[];
  parts?: { text?: string }[];
}

export interface Protocol {
  route: RegExp;
  /** The key of a request that holds the conversation. */
  turns: string;
  reply: readonly Record<string, unknown>[];
}

export interface ModelServer {
  url: string;
  /** Each text of each user's turn. */
  texts: string[];
  close(): void;
}

const text = "Done.";
const usage = { input_tokens: 9, output_tokens: 2 };

export const ANTHROPIC_MESSAGES: Protocol = {
  route: /\/v1\/messages(?:\?|$)/,
  turns: "messages",
  reply: [
    { type: "message_start", message: { id: "msg_1", role: "assistant", model: "stand-in", content: [], usage } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage },
    { type: "message_stop" },
  ],
};

export const GEMINI_CONTENT: Protocol = {
  route: /:streamGenerateContent/,
  turns: "contents",
  reply: [{ candidates: [{ finishReason: "STOP", content: { role: "model", parts: [{ text }] } }] }],
};

export const CHAT_COMPLETIONS: Protocol = {
  route: /\/chat\/completions$/,
  turns: "messages",
  reply: [
    { id: "chat_1", choices: [{ index: 0, finish_reason: "stop", delta: { role: "assistant", content: text } }] },
  ],
};

export const OPENAI_RESPONSES: Protocol = {
  route: /\/responses$/,
  turns: "input",
  reply: [
    {
      type: "response.output_item.done",
      item: { id: "msg_1", type: "message", role: "assistant", content: [{ type: "output_text", text }] },
    },
    { type: "response.completed", response: { id: "resp_1" } },
  ],
};

export async function serveModel({ route, turns, reply }: Protocol): Promise<ModelServer> {
  const texts: string[] = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || !route.test(request.url ?? "")) return void response.writeHead(404).end();
    const body = (await json(request)) as Record<string, Turn[]>;
    texts.push(...(body[turns] ?? []).filter(({ role }) => role === "user").flatMap(textsOf));
    response.setHeader("content-type", "text/event-stream");
    for (const event of reply) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, texts, close: () => void server.close() };
}

function textsOf({ content, parts }: Turn): string[] {
  return typeof content === "string" ? [content] : (content ?? parts ?? []).flatMap((part) => part.text ?? []);
}
