import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { connect } from "../src/model/connect.ts";
import { redactor } from "../src/model/redact.ts";
import { streamTurn } from "../src/model/turn.ts";

export const KEY = "sk-test-0123456789abcdef";

/** A loopback server that answers each request with the next handler, and then keeps to the last. */
export async function serve(...handlers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    requests.push({ url: request.url, headers: request.headers, body });
    handlers[Math.min(requests.length, handlers.length) - 1](response, request.url);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests, close };
}

export const status =
  (code, message, headers = {}) =>
  (response) =>
    response
      .writeHead(code, { "content-type": "application/json", ...headers })
      .end(JSON.stringify({ type: "error", error: { type: "api_error", message } }));

/** Streams in the protocol that the path asks for. `finish: null` leaves the ending out; `close` then takes over. */
export const reply =
  ({ text = [], calls = [], finish = calls.length ? "tools" : "stop", close = (response) => response.end() }) =>
  (response, url) => {
    const events = (url.includes("/messages") ? anthropicEvents : chatEvents)(text, calls, finish);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""), () => close(response));
  };

function chatEvents(text, calls, finish) {
  const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
  const reason = { stop: "stop", tools: "tool_calls", length: "length", filter: "content_filter" }[finish];
  const usage = { prompt_tokens: 100, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 40 } };
  return [
    ...text.map((content) => chunk({ content })),
    ...calls.map(([name, input], index) =>
      chunk({ tool_calls: [{ index, id: `c${index}`, type: "function", function: { name, arguments: input } }] }),
    ),
    ...(finish ? [chunk({}, reason), { choices: [], usage }] : []),
  ];
}

function anthropicEvents(text, calls, finish) {
  const stop_reason = { stop: "end_turn", tools: "tool_use", length: "max_tokens", filter: "refusal" }[finish];
  const block = (index, content_block, deltas) => [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  const deltas = text.map((chunk) => ({ type: "text_delta", text: chunk }));
  const ending = [{ type: "message_delta", delta: { stop_reason }, usage: { output_tokens: 20 } }];
  return [
    { type: "message_start", message: { id: "m", usage: { input_tokens: 60, cache_read_input_tokens: 40 } } },
    ...block(0, { type: "text", text: "" }, deltas),
    ...calls.flatMap(([name, partial_json], index) =>
      block(index + 1, { type: "tool_use", id: `c${index}`, name }, [{ type: "input_json_delta", partial_json }]),
    ),
    ...(finish ? [...ending, { type: "message_stop" }] : []),
  ];
}

/** Runs one turn against `url`, and records what the presenter was given. */
export async function turn(modelId, url, { onEvent, key = KEY, variables, providers, ...options } = {}) {
  const prefix = modelId.split(":")[0].toUpperCase();
  const environment = variables ?? { [`${prefix}_API_KEY`]: key, [`${prefix}_BASE_URL`]: url };
  const events = [];
  const record = (_, name) => (first, second) => {
    events.push([name, first, second]);
    onEvent?.(name);
  };
  const outcome = await streamTurn({
    connection: await connect(modelId, { environment, providers }),
    messages: [
      { role: "system", content: "Be brief." },
      { role: "user", content: "hi" },
    ],
    tools: [],
    maxSteps: 5,
    timeoutMs: 30_000,
    settings: {},
    signal: new AbortController().signal,
    atSafePoint: async () => {},
    redactor: redactor(environment, providers),
    presenter: new Proxy({}, { get: record }),
    ...options,
  });
  const shown = (wanted) => events.filter(([name]) => name === wanted).map(([, first]) => first);
  return { ...outcome, events, shown, code: outcome.failure?.diagnostics[0].code };
}
