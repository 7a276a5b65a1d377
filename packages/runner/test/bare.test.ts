import { toAnthropic } from "@cuecard/adapters/anthropic";
import { toGemini } from "@cuecard/adapters/gemini";
import { toOpenAI, toOpenAIResponses } from "@cuecard/adapters/openai";
import { describeModel } from "@cuecard/core";
import { loadTemplate } from "@cuecard/core/node";
import { expect, test } from "vitest";
import { planRun, run } from "../src/index.ts";
import { KEY, serve, status } from "./model-server.ts";
import { setUp } from "./run-support.ts";

const WHOLE = `---
temperature: 0.2
topP: 0.9
seed: 7
maxOutputTokens: 99
stopSequences: [END]
providerOptions: { openai: { service_tier: flex }, anthropic: { metadata: { user_id: u } } }
tools: { find: { description: Finds, input: { email: string } } }
output: { schema: { queue: string, note?: string } }
---
{{ role "system" }}Sort tickets.{{ cache "5m" }}
{{ messages history }}
{{ role "user" }}Look: {{ media shot }} {{ media link }}
{{ role "system" }}Be brief.`;
const TYPED = "---\noutput: { schema: { items(array): { count: integer } } }\n---\nCount.";

test.each([
  ["openai:gpt-4.1", "", toOpenAI],
  ["openai:gpt-5.6", "/responses", toOpenAIResponses],
  ["anthropic:claude-opus-4-8", "", toAnthropic],
  ["compatible:qwen3:8b", "", toOpenAI],
  ["azure:gpt-5.6", "", toOpenAIResponses],
  ["openrouter:qwen/qwen3", "", toOpenAI],
])("%s%s is sent the adapter's body, and no URL is fetched", async (model, suffix, adapt) => {
  const { options } = await setUp();
  const { url, requests } = await serve(status(400, "no"));
  const prompts = await loadTemplate("t.prompt", { text: WHOLE });
  const history = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
  ];
  const values = { history, shot: { data: new Uint8Array([1, 2]), mediaType: "image/png" }, link: `${url}/a.png` };
  const llm = describeModel(model);
  const prefix = llm.provider.toUpperCase();
  const environment = { [`${prefix}_BASE_URL`]: url + suffix, [`${prefix}_API_KEY`]: KEY };
  const [shown, expected] = [[], []];
  await run({ ...options, environment, model, prompts, values, bare: true, onWarning: (found) => shown.push(found) });

  const body = adapt(prompts.request(values, { llm }), { model: llm.model, onWarning: (w) => expected.push(w) });
  expect(requests).toHaveLength(1);
  const { stream, stream_options: _, store, ...sent } = requests[0].body;
  expect(sent).toEqual(body);
  expect(stream).toBe(true);
  expect(store).not.toBe(true);
  expect(shown).toEqual(expected);
});

const GIF = { data: new Uint8Array([71, 73, 70]), mediaType: "image/gif" };

test("Gemini is sent the adapter's contents, with its settings under generationConfig", async () => {
  const { options } = await setUp();
  const { url, requests } = await serve(status(400, "no"));
  const prompts = await loadTemplate("t.prompt", { text: WHOLE });
  const values = { history: [], shot: { ...GIF, mediaType: "image/png" }, link: `${url}/a.png` };
  const environment = { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY };
  const model = "google:gemini-3-pro";
  await run({ ...options, environment, model, prompts, values, bare: true });
  const { contents, config } = toGemini(prompts.request(values, { llm: describeModel(model) }), { onWarning() {} });
  const { systemInstruction, tools, ...generationConfig } = config;
  expect(requests.map(({ body }) => body)).toEqual([{ contents, systemInstruction, tools, generationConfig }]);
});

test("Bedrock is sent the request through its client, and a URL is not fetched", async () => {
  const { options } = await setUp();
  const { url, requests } = await serve(status(400, "no"));
  const environment = { AWS_ENDPOINT_URL: url, AWS_BEARER_TOKEN_BEDROCK: KEY, AWS_REGION: "us-east-1" };
  const prompts = await loadTemplate("t.prompt", { text: WHOLE.replace(/output:.*\n/, "") });
  const send = (link) =>
    run({ ...options, environment, model: "bedrock:m", prompts, values: { history: [], shot: GIF, link }, bare: true });
  await send("data:image/gif;base64,R0lG");
  const image = { image: { format: "gif", source: { bytes: "R0lG" } } };
  const [{ body }] = requests;
  expect(body).toMatchObject({
    system: [{ text: expect.stringContaining("Sort tickets.") }],
    inferenceConfig: { temperature: 0.2, topP: 0.9, maxTokens: 99, stopSequences: ["END"] },
    toolConfig: { tools: [{ toolSpec: { name: "find" } }] },
  });
  const parts = body.messages.flatMap(({ content }) => content);
  expect(parts.filter((part) => part.image)).toEqual([image, image]);
  expect(parts.at(-1)).toEqual({ text: "Be brief." });
  expect((await send(`${url}/a.png`)).replies).toMatchObject([{ status: "failed" }]);
  expect(requests).toHaveLength(1);
});

test("Ollama gets the token limit under the name that it reads", async () => {
  const { options } = await setUp();
  const planned = await planRun({ ...options, model: "ollama:m", prompts: "Hi", maxOutputTokens: 9, bare: true });
  expect(planned).toMatchObject([{ body: { max_tokens: 9, max_completion_tokens: 9 } }]);
});

test("parallel files each get their own body, and resume by it", async () => {
  const { options, requests } = await setUp({ "a.txt": "A", "b.txt": "B" });
  const all = { ...options, bare: true, files: ["a.txt", "b.txt"], jobs: 2, outDir: "out", resume: true };
  const { replies } = await run({ ...all, prompts: "{{file_content}}" });
  expect(replies.map(({ text }) => text)).toEqual(["re: A", "re: B"]);
  await run({ ...all, prompts: "{{file_content}}" });
  expect(requests).toHaveLength(2);
  await run({ ...all, prompts: "---\nseed: 1\n---\n{{file_content}}" });
  expect(requests).toHaveLength(4);
});

test("a call is reported, and not run", async () => {
  const { options, requests, shown } = await setUp({}, () => ({ call: ["find", { email: "a@b.c" }] }));
  const prompts = "---\ntools: { find: { description: Finds, input: { email: string } } }\n---\nWho?";
  const { replies } = await run({ ...options, prompts, bare: true });
  const calls = [{ id: "call1", name: "find", input: { email: "a@b.c" } }];
  expect(replies).toMatchObject([{ status: "done", calls }]);
  expect(shown("showToolCall")).toEqual(calls);
  expect(requests).toHaveLength(1);
});

test.each([true, false])("a reply is held to the schema (bare: %s)", async (bare) => {
  const texts = ['{"items":[{"count":1}]}', '{"items":[{"count":1},{"count":"many"}]}'];
  const { options } = await setUp({}, () => ({ text: texts.shift() }));
  const send = async () => (await run({ ...options, prompts: TYPED, bare })).replies[0];
  expect(await send()).toMatchObject({ status: "done", output: { items: [{ count: 1 }] } });
  expect(await send()).toMatchObject({
    status: "failed",
    diagnostics: [{ code: "reply_invalid", message: expect.stringMatching(/items.1.\.?count/) }],
  });
});

test("the estimate counts the system text and the tools", async () => {
  const { options } = await setUp();
  const prompts = "word".repeat(100);
  expect(await planRun({ ...options, prompts, bare: true })).toMatchObject([{ estimatedInputTokens: 100 }]);
  const [{ estimatedInputTokens, messages, tools }] = await planRun({ ...options, prompts });
  const added = (messages[0].content.length + JSON.stringify(tools).length) / 4;
  expect(estimatedInputTokens).toBeCloseTo(100 + added, -2);
});

test.each([
  ["字".repeat(100), 75],
  ["слов".repeat(100), 100],
  [`a${" ".repeat(16)}b${"-".repeat(16)}`.repeat(100), 100],
])("the estimate weighs a text by its script and its repeats (%#)", async (prompts, estimatedInputTokens) => {
  const { options } = await setUp();
  expect(await planRun({ ...options, prompts, bare: true })).toMatchObject([{ estimatedInputTokens }]);
});

test("what a bare run would pass over is refused", async () => {
  const { options } = await setUp();
  await expect(run({ ...options, prompts: "Hi", bare: true, style: "concise" })).rejects.toThrow("no `style`");
  await expect(run({ ...options, prompts: ["a", "b"], bare: true })).rejects.toThrow("one prompt");
});
