import { once } from "node:events";
import { createServer } from "node:http";

const REPLY = JSON.stringify({
  choices: [{ index: 0, delta: { role: "assistant", content: "Looks fine." }, finish_reason: "stop" }],
  usage: { prompt_tokens: 500, completion_tokens: 3, total_tokens: 503 },
});

/**
 * A Chat Completions server on loopback that answers in one chunk, after a wait.
 * @param {number} milliseconds
 * @returns {Promise<{ url: string, requests(): number, close(): void }>}
 */
export async function waitingServer(milliseconds) {
  let requests = 0;
  const server = createServer((request, response) => {
    requests++;
    request.resume().on("end", () => {
      response.setHeader("content-type", "text/event-stream");
      setTimeout(() => response.end(`data: ${REPLY}\n\ndata: [DONE]\n\n`), milliseconds);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/v1`, requests: () => requests, close: () => void server.close() };
}
