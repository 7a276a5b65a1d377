// One prompt file through each official client, to a loopback server.
import { fileURLToPath } from "node:url";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { loadTemplate } from "@cuecard/core/node";
import { GoogleGenAI } from "@google/genai";
import { generateText } from "ai";
import OpenAI from "openai";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { toAiSdk } from "../src/ai-sdk.ts";
import { toAnthropic } from "../src/anthropic.ts";
import { toGemini } from "../src/gemini.ts";
import { parseReply } from "../src/index.ts";
import { toOpenAI, toOpenAIResponses } from "../src/openai.ts";
import { ANSWER, INPUT, startServer } from "./server.ts";

const triage = await loadTemplate(fileURLToPath(new URL("prompts/triage.prompt", import.meta.url)));
const ticket = { title: "I was charged twice" };
const screenshot = { data: new Uint8Array([0x89, 0x50, 0x4e, 0x47]), mediaType: "image/png" };
const request = triage.request({ ticket, screenshot });

const POLICY = "Sort each ticket into one queue.";
const TITLE = "I was charged twice\n";
const PNG = "iVBORw==";
const ASKED = { role: "user", content: "Who am I?" };
const TOOL = { name: "find_customer", description: "Look a customer up" };
const INPUT_SCHEMA = {
  type: "object",
  properties: { email: { type: "string" } },
  required: ["email"],
  additionalProperties: false,
};
const schemaWith = (queue) => ({
  type: "object",
  properties: { queue, reason: { type: "string", description: "why it belongs there" } },
  required: ["queue", "reason"],
  additionalProperties: false,
});
const TYPED_SCHEMA = schemaWith({ type: "string", enum: ["billing", "bug", "other"] });
const ANTHROPIC_BODY = {
  model: "claude-sonnet-5-5",
  max_tokens: 500,
  system: [{ type: "text", text: POLICY, cache_control: { type: "ephemeral" } }],
  messages: [
    {
      role: "user",
      content: [
        { type: "text", text: TITLE },
        { type: "image", source: { type: "base64", media_type: "image/png", data: PNG } },
      ],
    },
  ],
  tools: [{ ...TOOL, input_schema: INPUT_SCHEMA }],
  output_config: { format: { type: "json_schema", schema: schemaWith({ enum: ["billing", "bug", "other"] }) } },
};

const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
beforeEach(() => void warned.mockClear());
const warnedCodes = () => warned.mock.calls.flatMap(([text]) => /^cuecard: .*\[(\w+)\]/.exec(text)?.[1] ?? []);

/** The turns between the system text and the last user message. */
const middleOf = (messages) => messages.slice(1, -1);

describe("openai, Chat Completions", () => {
  test("sends the whole request", async () => {
    const { baseURL, bodies } = await startServer();
    const completion = await new OpenAI({ baseURL, apiKey: "none" }).chat.completions.create(
      toOpenAI(request, { model: "gpt-5" }),
    );
    expect(bodies).toEqual([
      {
        model: "gpt-5",
        messages: [
          { role: "system", content: POLICY },
          {
            role: "user",
            content: [
              { type: "text", text: TITLE },
              { type: "image_url", image_url: { url: `data:image/png;base64,${PNG}` } },
            ],
          },
        ],
        max_completion_tokens: 500,
        tools: [{ type: "function", function: { ...TOOL, parameters: INPUT_SCHEMA, strict: true } }],
        response_format: { type: "json_schema", json_schema: { name: "triage", schema: TYPED_SCHEMA, strict: true } },
      },
    ]);
    expect(warnedCodes()).toEqual(["cache_dropped", "setting_dropped"]);
    expect(parseReply(request, completion.choices[0].message.content)).toEqual(ANSWER);
  });

  test("takes back its own history", async () => {
    const { baseURL, bodies } = await startServer({ callsToolFirst: true });
    const { completions } = new OpenAI({ baseURL, apiKey: "none" }).chat;
    const { message } = (await completions.create(toOpenAI(request, { model: "gpt-5" }))).choices[0];
    const history = [ASKED, message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: "Pro plan" }];
    await completions.create(toOpenAI(triage.request({ ticket, history }), { model: "gpt-5" }));
    expect(middleOf(bodies[1].messages)).toEqual(history);
  });
});

describe("openai, Responses", () => {
  test("sends the whole request", async () => {
    const { baseURL, bodies } = await startServer();
    const response = await new OpenAI({ baseURL, apiKey: "none" }).responses.create(
      toOpenAIResponses(request, { model: "gpt-5.6" }),
    );
    expect(bodies).toEqual([
      {
        model: "gpt-5.6",
        input: [
          {
            role: "system",
            content: [{ type: "input_text", text: POLICY, prompt_cache_breakpoint: { mode: "explicit" } }],
          },
          {
            role: "user",
            content: [
              { type: "input_text", text: TITLE },
              { type: "input_image", image_url: `data:image/png;base64,${PNG}`, detail: "auto" },
            ],
          },
        ],
        max_output_tokens: 500,
        tools: [{ type: "function", ...TOOL, parameters: INPUT_SCHEMA, strict: true }],
        text: { format: { type: "json_schema", name: "triage", schema: TYPED_SCHEMA, strict: true } },
      },
    ]);
    expect(warnedCodes()).toEqual(["setting_dropped"]);
    expect(parseReply(request, response.output_text)).toEqual(ANSWER);
  });

  test("takes back its own history", async () => {
    const { baseURL, bodies } = await startServer({ callsToolFirst: true });
    const { responses } = new OpenAI({ baseURL, apiKey: "none" });
    const send = (history) =>
      responses.create(toOpenAIResponses(triage.request({ ticket, history }), { model: "gpt-5" }));
    const history = [
      ASKED,
      ...(await send([])).output,
      { type: "function_call_output", call_id: "call_1", output: "Pro plan" },
    ];
    const longer = [...history, ...(await send(history)).output];
    await send(longer);
    expect(longer.map(({ type }) => type)).toEqual([
      undefined,
      "reasoning",
      "function_call",
      "function_call_output",
      "message",
    ]);
    expect(middleOf(bodies[2].input)).toEqual(longer);
  });
});

describe("@anthropic-ai/sdk", () => {
  test("sends the whole request", async () => {
    const { baseURL, bodies } = await startServer();
    const message = await new Anthropic({ baseURL, apiKey: "none" }).messages.create(toAnthropic(request));
    expect(bodies).toEqual([ANTHROPIC_BODY]);
    expect(warned.mock.calls).toEqual([
      [expect.stringMatching(/triage\.prompt:5:\d+: Anthropic takes no `temperature`/)],
    ]);
    expect(parseReply(request, message.content[0].text)).toEqual(ANSWER);
  });

  test("takes back its own history", async () => {
    const { baseURL, bodies } = await startServer({ callsToolFirst: true });
    const { messages } = new Anthropic({ baseURL, apiKey: "none" });
    const { role, content } = await messages.create(toAnthropic(request));
    const result = { type: "tool_result", tool_use_id: content[1].id, content: "Pro plan" };
    const history = [ASKED, { role, content }, { role: "user", content: [result] }];
    await messages.create(toAnthropic(triage.request({ ticket, history })));
    expect(bodies[1].messages.slice(0, -1)).toEqual(history);
  });
});

describe("@google/genai", () => {
  const model = "gemini-3-pro-preview";
  const modelsAt = (baseUrl) => new GoogleGenAI({ apiKey: "none", vertexai: false, httpOptions: { baseUrl } }).models;

  test("sends the whole request", async () => {
    const { baseURL, bodies, paths } = await startServer();
    const response = await modelsAt(baseURL).generateContent(toGemini(request, { model }));
    expect(paths).toEqual([`/v1beta/models/${model}:generateContent`]);
    expect(bodies).toEqual([
      {
        systemInstruction: { parts: [{ text: POLICY }] },
        contents: [{ role: "user", parts: [{ text: TITLE }, { inlineData: { mimeType: "image/png", data: PNG } }] }],
        tools: [{ functionDeclarations: [{ ...TOOL, parametersJsonSchema: INPUT_SCHEMA }] }],
        generationConfig: {
          temperature: 0,
          maxOutputTokens: 500,
          responseMimeType: "application/json",
          responseJsonSchema: TYPED_SCHEMA,
        },
      },
    ]);
    expect(warnedCodes()).toEqual(["cache_dropped"]);
    expect(parseReply(request, response.text)).toEqual(ANSWER);
  });

  test("takes back its own history", async () => {
    const { baseURL, bodies } = await startServer({ callsToolFirst: true });
    const { candidates } = await modelsAt(baseURL).generateContent(toGemini(request, { model }));
    const result = { functionResponse: { name: TOOL.name, response: { plan: "Pro" } } };
    const history = [
      { role: "user", parts: [{ text: "Who am I?" }] },
      candidates[0].content,
      { role: "user", parts: [result] },
    ];
    await modelsAt(baseURL).generateContent(toGemini(triage.request({ ticket, history }), { model }));
    expect(bodies[1].contents.slice(0, -1)).toEqual(history);
  });
});

describe("ai", () => {
  const claudeAt = (baseURL) => createAnthropic({ baseURL, apiKey: "none" })("claude-sonnet-5-5");

  test("sends the whole request to Anthropic", async () => {
    const { baseURL, bodies } = await startServer();
    const { output } = await generateText({ model: claudeAt(baseURL), ...toAiSdk(request) });
    expect(bodies).toEqual([
      {
        ...ANTHROPIC_BODY,
        output_config: { format: { type: "json_schema", schema: TYPED_SCHEMA } },
        tool_choice: { type: "auto" },
      },
    ]);
    expect(warnedCodes()).toEqual([]);
    expect(output).toEqual(ANSWER);
  });

  test("sends it to OpenAI, with that provider's cache mark", async () => {
    const { baseURL, bodies } = await startServer();
    const model = createOpenAI({ baseURL, apiKey: "none" })("gpt-5.6");
    const { output } = await generateText({ model, ...toAiSdk(request, { model }) });
    expect(bodies[0].input).toEqual([
      {
        role: "developer",
        content: [{ type: "input_text", text: POLICY, prompt_cache_breakpoint: { mode: "explicit" } }],
      },
      {
        role: "user",
        content: [
          { type: "input_text", text: TITLE },
          { type: "input_image", image_url: `data:image/png;base64,${PNG}` },
        ],
      },
    ]);
    expect(bodies[0].text.format).toMatchObject({ strict: true, schema: TYPED_SCHEMA });
    expect(output).toEqual(ANSWER);
  });

  test("runs the app's tool, and takes back its own history", async () => {
    const { baseURL, bodies } = await startServer({ callsToolFirst: true });
    const model = claudeAt(baseURL);
    const tools = { find_customer: { execute: ({ email }) => `${email} has the Pro plan` } };
    const { response } = await generateText({ model, ...toAiSdk(request, { tools }) });
    const history = [ASKED, ...response.messages];
    const second = toAiSdk(triage.request({ ticket, history }), { tools });
    expect(middleOf(second.messages)).toStrictEqual(history);

    await generateText({ model, ...second });
    expect(bodies[1].messages.slice(1)).toMatchObject([
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "Who is it?", signature: "signed" },
          { type: "tool_use", id: "toolu_1", name: TOOL.name, input: INPUT },
        ],
      },
      {
        role: "user",
        content: [
          { type: "tool_result", tool_use_id: "toolu_1", content: `${INPUT.email} has the Pro plan` },
          { type: "text" },
        ],
      },
    ]);
  });
});
