import { LLMock } from "@copilotkit/aimock";
import { loadTemplate } from "@cuecard/core/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { run } from "../src/index.ts";
import { connect } from "../src/model/connect.ts";
import { redactor } from "../src/model/redact.ts";
import { KEY, reply, serve, status, turn } from "./model-server.ts";
import { setUp } from "./run-support.ts";

const echo = {
  name: "echo",
  description: "Echoes.",
  inputSchema: z.object({ word: z.string() }),
  run: ({ word }) => word,
};
const prompt = [{ role: "user", content: [{ type: "text", text: "hi" }] }];
const SIGNING = { AWS_ACCESS_KEY_ID: "AKIATEST", AWS_SECRET_ACCESS_KEY: KEY, AWS_REGION: "eu-west-1" };
const GROQ = (baseUrl) => ({ groq: { type: "compatible", baseUrl } });

const events =
  (...chunks) =>
  (response) =>
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join(""));
const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });
const call = (extra) => ({
  tool_calls: [
    { index: 0, id: "c", type: "function", function: { name: "echo", arguments: '{"word":"a"}' }, ...extra },
  ],
});

/** The request that reaches a server which refuses it. */
async function sent(id, variablesAt, options = {}) {
  const server = await serve(status(400, "no"));
  const connection = await connect(id, { environment: variablesAt(new URL(server.url).origin) });
  await expect(connection.send({ prompt, ...options })).rejects.toThrow();
  return server.requests[0];
}

const VARIABLES = {
  "google:gemini-3-pro": (url) => ({ GOOGLE_GENERATIVE_AI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url }),
  "azure:mine": (url) => ({ AZURE_API_KEY: KEY, AZURE_BASE_URL: `${url}/v1` }),
  "bedrock:amazon.nova-pro": (url) => ({ ...SIGNING, AWS_ENDPOINT_URL_BEDROCK_RUNTIME: url }),
  "bedrock:anthropic.claude-sonnet-5-5": (url) => ({ AWS_BEARER_TOKEN_BEDROCK: KEY, AWS_ENDPOINT_URL: url }),
  "openrouter:x/y": (url) => ({ OPENROUTER_API_KEY: KEY, OPENROUTER_BASE_URL: `${url}/v1` }),
};
const openaiAt = (path) => (url) => ({ OPENAI_API_KEY: KEY, OPENAI_BASE_URL: url + path });

test.each([...Object.keys(VARIABLES), "groq:llama"])("%s streams a tool call and then text", async (id) => {
  const mock = new LLMock({ port: 0, host: "127.0.0.1", chunkSize: 4 });
  // Gemini ends a call with STOP. Left to itself, the mock sends a reason that Gemini does not have.
  const finishReason = id.startsWith("google") ? "stop" : undefined;
  let requests = 0;
  mock.addFixture({
    match: { predicate: () => requests++ === 0 },
    response: { toolCalls: [{ name: "echo", arguments: '{"word":"ping"}' }], finishReason },
  });
  mock.addFixture({
    match: { predicate: ({ messages }) => messages.at(-1).role === "tool" && messages.at(-1).content.includes("ping") },
    response: { content: "It said ping." },
  });
  const url = await mock.start();
  onTestFinished(() => mock.stop());
  const variables = VARIABLES[id]?.(url) ?? { GROQ_API_KEY: KEY };
  const outcome = await turn(id, url, { variables, providers: GROQ(`${url}/v1`), tools: [echo] });
  expect(outcome).toMatchObject({ failure: null, reply: "It said ping.", summary: { toolCalls: 1 } });
  expect(outcome.shown("showContent").length).toBeGreaterThan(1);
});

describe.each([false, true])("Bedrock with an output schema (bare: %s)", (bare) => {
  const prompts = "---\noutput: { schema: { count: integer } }\n---\nCount.";
  const schema = { type: "object", properties: { count: { type: "integer" } }, required: ["count"] };
  const asText = (content) => ({ content });
  const asCall = (json) => ({ toolCalls: [{ name: "json", arguments: json }] });
  const inFormat = (body) => body.additionalModelRequestFields.output_config.format.schema;
  const inTool = (body) => body.toolConfig.tools.at(-1).toolSpec.inputSchema.json;
  const inSystemText = (body) =>
    JSON.parse(/^\{"type":"object".*/m.exec(body.system.map(({ text }) => text).join("\n"))[0]);

  // The client has three ways to ask, and chooses by the model.
  test.each([
    ["anthropic.claude-opus-4-6-v1", inFormat, asText],
    ["amazon.nova-pro", inTool, asCall],
    ["anthropic.claude-sonnet-5-5", inSystemText, asText],
  ])("%s is sent it, and its reply is held to it", async (name, schemaIn, answerWith) => {
    const mock = new LLMock({ port: 0, host: "127.0.0.1", chunkSize: 4 });
    const replies = ['{"count":3}', '{"count":"many"}'];
    mock.on({}, () => answerWith(replies.shift()));
    const url = await mock.start();
    onTestFinished(() => mock.stop());
    const { options } = await setUp();
    const send = async (AWS_ENDPOINT_URL) => {
      const environment = { ...SIGNING, AWS_ENDPOINT_URL };
      return (await run({ ...options, environment, model: `bedrock:${name}`, prompts, bare })).replies[0];
    };
    expect(await send(url)).toMatchObject({ status: "done", output: { count: 3 } });
    expect(await send(url)).toMatchObject({ status: "failed", diagnostics: [{ code: "reply_invalid" }] });

    // The mock records a request only in OpenAI's form.
    const recorder = await serve(status(400, "no"));
    await send(recorder.url);
    expect(schemaIn(recorder.requests[0].body)).toMatchObject(schema);
  });
});

test.each([
  ["google:gemini-3-pro", "/v1beta/models/gemini-3-pro:streamGenerateContent?alt=sse", "x-goog-api-key", KEY],
  ["azure:mine", "/v1/responses", "api-key", KEY],
  ["bedrock:amazon.nova-pro", "/model/amazon.nova-pro/converse-stream", "authorization", /=AKIATEST\/\d+\/eu-west-1\//],
  ["openrouter:x/y", "/v1/chat/completions", "authorization", `Bearer ${KEY}`],
])("%s is sent the run's key, and none of the process's", async (id, path, header, value) => {
  for (const name of ["AWS_BEARER_TOKEN_BEDROCK", "AWS_SESSION_TOKEN", "AZURE_API_KEY"]) vi.stubEnv(name, "stray");
  onTestFinished(() => vi.unstubAllEnvs());
  const { url, headers } = await sent(id, VARIABLES[id]);
  expect(url).toBe(path);
  expect(headers[header]).toMatch(value);
  expect(JSON.stringify(headers)).not.toContain("stray");
});

test.each([
  ["google:m", {}, /set GOOGLE_GENERATIVE_AI_API_KEY/],
  ["openrouter:m", {}, /set OPENROUTER_API_KEY/],
  ["azure:m", { AZURE_API_KEY: KEY }, /AZURE_RESOURCE_NAME is not set.*NAME\.openai\.azure\.com/s],
  ["azure:m", { AZURE_RESOURCE_NAME: "mine" }, /set AZURE_API_KEY/],
  ["azure:m", { AZURE_API_KEY: KEY, AZURE_RESOURCE_NAME: "https://mine" }, /AZURE_RESOURCE_NAME is not a name/],
  ["bedrock:m", { AWS_BEARER_TOKEN_BEDROCK: KEY }, /AWS_REGION .* is not set.*such as `us-east-1`/s],
  ["bedrock:m", { ...SIGNING, AWS_REGION: "", AWS_ENDPOINT_URL: "http://127.0.0.1:1" }, /AWS_REGION .* is not set/],
  ["bedrock:m", { ...SIGNING, AWS_ACCESS_KEY_ID: "" }, /AWS_BEARER_TOKEN_BEDROCK, or both AWS_ACCESS_KEY_ID/],
  ["groq:m", {}, /GROQ_BASE_URL is not set/],
  ["grok:m", {}, /did you mean `groq`/],
])("%s with %j names the setting that it wants", async (id, environment, words) => {
  await expect(connect(id, { environment, providers: GROQ() })).rejects.toThrow(words);
});

test.each([
  ["azure:m", { AZURE_API_KEY: KEY, AZURE_RESOURCE_NAME: "mine" }, "https://mine.openai.azure.com"],
  ["bedrock:m", SIGNING, "https://bedrock-runtime.eu-west-1.amazonaws.com"],
  ["ollama:m", { OLLAMA_HOST: "0.0.0.0" }, "http://127.0.0.1:11434"],
  ["ollama:m", { OLLAMA_HOST: ":8000" }, "http://127.0.0.1:8000"],
  ["ollama:m", { OLLAMA_HOST: "::" }, "http://[::1]:11434"],
  ["ollama:m", { OLLAMA_HOST: "https://localhost/" }, "https://localhost"],
  ["ollama:m", { OLLAMA_HOST: "localhost", OLLAMA_BASE_URL: "http://127.0.0.1:2/v1" }, "http://127.0.0.1:2"],
])("the address of %s with %j is %s", async (id, environment, origin) => {
  expect((await connect(id, { environment })).origin).toBe(origin);
});

test("OLLAMA_HOST gains its /v1", async () => {
  expect((await sent("ollama:m", (url) => ({ OLLAMA_HOST: new URL(url).host }))).url).toBe("/v1/chat/completions");
});

test.each([
  "GEMINI_API_KEY",
  "AZURE_API_KEY",
  "AWS_BEARER_TOKEN_BEDROCK",
  "AWS_SECRET_ACCESS_KEY",
  "AWS_SESSION_TOKEN",
  "OPENROUTER_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "GROQ_API_KEY",
])("%s is hidden", (name) => {
  expect(redactor({ [name]: KEY }, GROQ()).credentials.text(`a ${KEY}`)).toBe("a [redacted]");
});

test.each([
  ["", "/v1/messages"],
  ["/v1/", "/v1/messages"],
  ["/gateway", "/gateway/v1/messages"],
  ["/gateway/messages?a=b", "/gateway/messages?a=b"],
])("ANTHROPIC_BASE_URL may end in %j, and a token is a bearer's", async (ending, path) => {
  const { url, headers } = await sent("anthropic:m", (url) => ({
    ANTHROPIC_AUTH_TOKEN: KEY,
    ANTHROPIC_BASE_URL: url + ending,
  }));
  expect([url, headers.authorization, headers["x-api-key"]]).toEqual([path, `Bearer ${KEY}`, undefined]);
});

test.each(["/v1", "/v1/responses"])("OpenAI at %s is told the organisation and the project", async (path) => {
  const account = { OPENAI_ORG_ID: "org-1", OPENAI_PROJECT_ID: "proj_1" };
  const { headers } = await sent("openai:m", (url) => ({ ...openaiAt(path)(url), ...account }));
  expect(headers).toMatchObject({ "openai-organization": "org-1", "openai-project": "proj_1" });
});

test.each([
  ["openai:m", openaiAt("/v1")],
  ["openai:m", openaiAt("/v1/responses")],
  ["azure:mine", VARIABLES["azure:mine"]],
])("%s keeps the caller's provider options beside its own", async (id, variablesAt) => {
  const { body } = await sent(id, variablesAt, { providerOptions: { openai: { user: "u1" } } });
  expect(body).toMatchObject({ user: "u1", store: false });
});

const closed = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties).reverse(),
  additionalProperties: false,
});
const list = { type: "array", items: { type: "string" } };

test.each([
  [closed({ a: list, b: closed({ c: list }) }), true],
  [list, false],
  [closed({ a: { ...list, uniqueItems: true } }), false],
  [closed({ a: { oneOf: [list, { type: "null" }] } }), false],
  [closed({ a: { ...list, additionalItems: false } }), false],
  [closed({ a: { ...list, $id: "list" } }), false],
  [closed({ a: { $ref: "#/$defs/absent" } }), false],
  [closed({ a: false }), false],
  [{ ...closed({ a: { $ref: "#/$defs/list" } }), $id: "root", $defs: { list } }, true],
  [{ ...closed({ a: list }), required: [] }, false],
])("strict mode for %j is %s", async (schema, strict) => {
  const options = { responseFormat: { type: "json", schema } };
  const chat = await sent("openai:m", openaiAt("/v1"), options);
  const responses = await sent("openai:m", openaiAt("/v1/responses"), options);
  const routed = await sent("openrouter:x/y", VARIABLES["openrouter:x/y"], options);
  const formats = [chat.body.response_format.json_schema, responses.body.text.format];
  expect([...formats, routed.body.response_format.json_schema]).toMatchObject([{ strict }, { strict }, { strict }]);
});

test.each([
  [0, "tool_calls"],
  [undefined, "stop"],
])("Gemini's thought signature goes back through a compatible server (index %s, %s)", async (index, finish) => {
  const extra_content = { google: { thought_signature: "signed" } };
  const server = await serve(events(chunk(call({ index, extra_content }), finish)), reply({ text: ["ok"] }));
  await turn("compatible:gemini-3-pro", server.url, { tools: [echo] });
  expect(server.requests[1].body.messages[2].tool_calls[0].extra_content).toEqual(extra_content);
});

test("reasoning_content goes back until a server refuses it, and then no more", async () => {
  const thought = events(chunk({ reasoning_content: "hm" }), chunk(call(), "tool_calls"));
  const refusal = status(400, "property 'reasoning_content' is unsupported");
  const server = await serve(thought, refusal, thought, reply({ text: ["ok"] }));
  expect((await turn("compatible:m", server.url, { tools: [echo] })).reply).toBe("ok");
  const holdsIt = server.requests.map(({ body }) => body.messages.some((message) => message.reasoning_content));
  expect(holdsIt).toEqual([false, true, false, false]);
});

test("OpenRouter gets its reasoning_details back", async () => {
  const reasoning_details = [{ type: "reasoning.encrypted", data: "sealed", id: "c", format: "google-gemini-v1" }];
  const server = await serve(
    events(chunk({ reasoning_details }), chunk(call(), "tool_calls")),
    reply({ text: ["ok"] }),
  );
  await turn("openrouter:x/y", server.url, { tools: [echo] });
  expect(server.requests[1].body.messages[2].reasoning_details).toEqual(reasoning_details);
});

test("cache_write_tokens are counted", async () => {
  const prompt_tokens_details = { cached_tokens: 10, cache_write_tokens: 70 };
  const usage = { prompt_tokens: 100, completion_tokens: 5, prompt_tokens_details };
  const server = await serve(events(chunk({ content: "ok" }, "stop"), { choices: [], usage }));
  const { shown } = await turn("openai:m", server.url);
  expect(shown("showUsage")).toMatchObject([{ inputTokens: 100, cacheReadTokens: 10, cacheWriteTokens: 70 }]);
});

test("Anthropic is asked to cache a run's steps, but not a single request", async () => {
  const step = reply({ calls: [["echo", '{"word":"a"}']] });
  const server = await serve(step, step, reply({ text: ["ok"] }));
  await turn("anthropic:m", server.url, { tools: [echo] });
  const marks = server.requests.map(({ body }) => JSON.stringify(body).split("cache_control").length - 1);
  expect(marks).toEqual([0, 1, 1]);
  expect(server.requests[2].body.messages.at(-1).content.at(-1).cache_control).toEqual({ type: "ephemeral" });
});

test.each([
  ["Be kind.", true],
  ["Be kind to {{file}}.", false],
])("Anthropic is asked to cache the system text that files share, with %j", async (own, isShared) => {
  const { options } = await setUp({ "a.txt": "A", "b.txt": "B" });
  const server = await serve(reply({ text: ["ok"] }));
  const prompts = await loadTemplate("t.prompt", { text: `{{ role "system" }}${own}\n{{ role "user" }}Read {{file}}` });
  const environment = { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: server.url };
  const all = { ...options, environment, prompts, model: "anthropic:m" };
  await run({ ...all, files: ["a.txt", "b.txt"] });
  await run({ ...all, files: ["a.txt"] });
  const [a, b, alone] = server.requests.map(({ body }) => body.system);
  expect(a[0]).toEqual({ ...b[0], cache_control: { type: "ephemeral" } });
  expect(a[0].text.includes("Be kind")).toBe(isShared);
  expect(alone).toEqual([{ type: "text", text: a[0].text + a[1].text }]);
});
