import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../src/index.ts";
import { KEY, reply, serve, turn } from "./model-server.ts";
import { setUp, typing } from "./run-support.ts";

test.each([
  ["<think>\na < b </t\n</think>\n\nYes.", "a < b </t\n", "Yes."],
  ["\n <think>\n\n</think> Yes.", "", "Yes."],
  ["<think>a</think>b <think>c</think>", "a", "b <think>c</think>"],
  ["<think>never closed </thi", "never closed </thi", ""],
  ["Use <think>a</think>", "", "Use <think>a</think>"],
  [" \n<thinker>", "", " \n<thinker>"],
  ["<thin", "", "<thin"],
  [`<think>${KEY} s</think>Yes.`, "[redacted] s", "Yes."],
])("%j parts into reasoning and text, however it is split", async (whole, reasoning, text) => {
  for (const size of [1, 2, 3, 5, 11, 100]) {
    const { url } = await serve(reply({ text: whole.match(new RegExp(`.{1,${size}}`, "gs")) }));
    const result = await turn(size % 2 ? "compatible:m" : "anthropic:claude-sonnet-4-6", url);
    expect(result.shown("showReasoning").join("")).toBe(reasoning);
    expect([result.shown("showContent").join(""), result.reply]).toEqual([text, text]);
    expect(result.messages.flatMap(({ content }) => content)).toEqual(text ? [{ type: "text", text }] : []);
    expect(result.code).toBe(text ? undefined : "reply_empty");
  }
});

test("a think block is not stored", async () => {
  const { options, root } = await setUp({}, () => ({ text: "<think>Hm.</think>\n\nYes." }));
  await run({ ...options, prompts: "Hi", outDir: "out" });
  expect(readFileSync(join(root, "out/project.md"), "utf8")).toBe("Yes.");
});

const thinking = (input_tokens) => (response) => {
  const events = [
    { type: "message_start", message: { id: "m", usage: { input_tokens } } },
    { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "Hm." } },
    { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature: "SIGNED" } },
    { type: "content_block_stop", index: 0 },
    { type: "content_block_start", index: 1, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 1, delta: { type: "text_delta", text: "Answer" } },
    { type: "content_block_stop", index: 1 },
    { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 5 } },
    { type: "message_stop" },
  ];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
};

async function talk(handlers, ...lines) {
  const { options, state } = await setUp();
  const { url, requests } = await serve(...handlers);
  const model = "anthropic:claude-sonnet-4-6";
  await run({
    ...options,
    model,
    config: { models: { [model]: { contextWindow: 10_000 } } },
    environment: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, XDG_STATE_HOME: state },
    prompts: "Hi",
    interactive: true,
    operator: typing(...lines),
  });
  return requests.map(({ body }) => JSON.stringify(body.messages));
}

test("signed reasoning goes back until the turns before it are summarised", async () => {
  const sent = await talk([thinking(10), thinking(10), thinking(9000), thinking(10)], "two", "three", "four");
  expect(sent[2]).toContain("SIGNED");
  expect(sent.at(-1)).toMatch(/A summary.*three.*Answer.*four/);
  expect(sent.at(-1)).not.toContain("SIGNED");
});

test("a loaded conversation is sent without its reasoning", async () => {
  const sent = await talk([thinking(10)], "/session save a", "/session load a", "two");
  expect(sent.at(-1)).toMatch(/Hi.*Answer.*two/);
  expect(sent.at(-1)).not.toContain("SIGNED");
});

test("a loaded conversation names no item of Responses whose reasoning is gone", async () => {
  const { options, state } = await setUp();
  const { url, requests } = await serve((response) => response.writeHead(400).end());
  const part = (type, text, itemId) => ({ type, text, providerOptions: { openai: { itemId } } });
  const messages = [
    { role: "user", content: "Old" },
    { role: "assistant", content: [part("reasoning", "Hm.", "rs_1"), part("text", "Answer", "msg_1")] },
  ];
  const plant = () => {
    const folder = join(state, "cuecard/sessions");
    const session = { format: 1, savedAt: "2026-01-02T03:04:05.000Z", model: "openai:gpt-5", messages };
    writeFileSync(join(folder, ...readdirSync(folder), "a.json"), JSON.stringify(session));
    return "/session load a";
  };
  const environment = { OPENAI_BASE_URL: `${url}/responses`, OPENAI_API_KEY: KEY, XDG_STATE_HOME: state };
  const operator = typing("/session save a", plant, "New");
  await run({ ...options, model: "openai:gpt-5", environment, interactive: true, operator });
  const sent = JSON.stringify(requests[0].body.input);
  expect(sent).toMatch(/Old.*Answer.*New/);
  expect(sent).not.toMatch(/rs_1|msg_1/);
});
