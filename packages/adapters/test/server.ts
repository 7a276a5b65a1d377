// A loopback server that answers as each API does: first with a tool call if asked to, and otherwise with ANSWER.
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

export const ANSWER = { queue: "billing", reason: "Charged twice" };
export const INPUT = { email: "customer@example.com" };

const text = JSON.stringify(ANSWER);
const name = "find_customer";

const REPLIES = {
  "/chat/completions": (calls) => {
    const call = { id: "call_1", type: "function", function: { name, arguments: JSON.stringify(INPUT) } };
    const said = calls ? { content: null, tool_calls: [call] } : { content: text };
    const message = { role: "assistant", refusal: null, annotations: [], ...said };
    return { id: "c", choices: [{ index: 0, message, finish_reason: calls ? "tool_calls" : "stop" }] };
  },
  "/responses": (calls) => ({
    id: "r",
    object: "response",
    created_at: 0,
    usage: { input_tokens: 1, output_tokens: 1 },
    output: calls
      ? [
          { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" },
          { type: "function_call", id: "fc_1", call_id: "call_1", name, arguments: JSON.stringify(INPUT) },
        ]
      : [{ type: "message", id: "m", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] }],
  }),
  "/messages": (calls) => ({
    type: "message",
    role: "assistant",
    usage: { input_tokens: 1, output_tokens: 1 },
    stop_reason: calls ? "tool_use" : "end_turn",
    content: calls
      ? [
          { type: "thinking", thinking: "Who is it?", signature: "signed" },
          { type: "tool_use", id: "toolu_1", name, input: INPUT },
        ]
      : [{ type: "text", text }],
  }),
  ":generateContent": (calls) => {
    const part = calls ? { functionCall: { name, args: INPUT }, thoughtSignature: "c2lnbmVk" } : { text };
    return { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] };
  },
};

export async function startServer({ callsToolFirst = false } = {}) {
  const bodies = [];
  const paths = [];
  const server = createServer(async (request, response) => {
    bodies.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
    paths.push(request.url);
    const [, reply] = Object.entries(REPLIES).find(([ending]) => request.url.endsWith(ending));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(reply(callsToolFirst && bodies.length === 1)));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  return { baseURL: `http://127.0.0.1:${server.address().port}`, bodies, paths };
}
