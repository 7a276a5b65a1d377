import { describe, expect, test, vi } from "vitest";
import { toAiSdk } from "../src/ai-sdk.ts";
import { toAnthropic } from "../src/anthropic.ts";
import { toOpenAI } from "../src/openai.ts";
import { APIS, requestOf, send } from "./support.ts";

const OWN_CLIENTS = APIS.filter((api) => api !== "aiSdk");

describe("the model", () => {
  test.each([
    ["chat", "openai:gpt-5", "gpt-5"],
    ["responses", "ft:gpt-4.1:org::id", "ft:gpt-4.1:org::id"],
    ["anthropic", "anthropic:claude-opus-5", "claude-opus-5"],
    ["gemini", "google:gemini-3-flash", "gemini-3-flash"],
    ["gemini", "gemini:gemini-3-flash", "gemini-3-flash"],
  ])("of the request goes to %s without its provider: %s", (api, model, sent) => {
    expect(send(api, requestOf("Hi", { model }), { model: undefined })).toMatchObject({
      body: { model: sent },
      found: [],
    });
  });

  test.each(OWN_CLIENTS)("of another provider, or none, is an error for %s", (api) => {
    expect(send(api, requestOf("Hi", { model: "ollama:qwen3" }), { model: undefined }).found).toEqual([
      "model_foreign@2",
    ]);
    expect(send(api, requestOf("Hi"), { model: undefined }).found).toEqual(["model_unset@null"]);
  });

  test("of a provider that has no adapter of its own leads to the option that sends it", () => {
    expect(() => toOpenAI(requestOf("Hi", { model: "azure:my-deployment" }))).toThrow('`model: "my-deployment"`');
  });

  test("in the options keeps a colon of its own, and may not be another provider's", () => {
    const request = requestOf("Hi", { model: "ollama:qwen3" });
    expect(send("chat", request, { model: "qwen3:8b" }).body.model).toBe("qwen3:8b");
    expect(send("chat", request, { model: "openai:gpt-5" }).body.model).toBe("gpt-5");
    expect(send("chat", request, { model: "anthropic:claude-opus-5" }).found).toEqual(["model_foreign@null"]);
  });

  test("is never among the AI SDK's arguments, where a string would go to a hosted gateway", () => {
    expect(toAiSdk(requestOf("Hi", { model: "openai:gpt-5" }))).toStrictEqual({
      messages: [{ role: "user", content: "Hi" }],
      maxOutputTokens: 100,
    });
  });
});

describe("settings", () => {
  const settings = { temperature: 0.5, topP: 0.9, topK: 40, stopSequences: ["END"], seed: 7, maxOutputTokens: 100 };
  const request = requestOf("Hi", settings);

  test.each([
    ["chat", { temperature: 0.5, top_p: 0.9, stop: ["END"], seed: 7, max_completion_tokens: 100 }, [4]],
    ["responses", { temperature: 0.5, top_p: 0.9, max_output_tokens: 100 }, [4, 5, 6]],
    ["anthropic", { stop_sequences: ["END"], max_tokens: 100 }, [2, 3, 4, 6]],
    ["gemini", { config: settings }, []],
    ["aiSdk", settings, []],
  ])("each reach %s, or get a warning at their line", (api, expected, lines) => {
    const { body, found } = send(api, request);
    const { model, messages, input, contents, ...sent } = body;
    expect(sent).toStrictEqual(expected);
    expect(found).toEqual(lines.map((line) => `setting_dropped@${line}`));
  });

  test.each([
    ["o3", undefined, false],
    ["gpt-5", "none", false],
    ["gpt-5.2", "low", false],
    ["gpt-5.2", "none", true],
    ["gpt-5.10", "none", true],
    ["gpt-6-sol", "none", false],
    ["gpt-5-chat-latest", undefined, true],
    ["gpt-4o", undefined, true],
    ["gpt-35-turbo", undefined, true],
    ["gpt-oss-120b", undefined, true],
  ])("a temperature for %s with the effort %s is sent: %s", (model, effort, isSent) => {
    for (const [api, openai] of [
      ["chat", { reasoning_effort: effort }],
      ["responses", { reasoning: { effort } }],
    ]) {
      const { body, found } = send(api, requestOf("Hi", { temperature: 0, providerOptions: { openai } }), { model });
      expect([body.temperature, found]).toEqual(isSent ? [0, []] : [undefined, ["setting_dropped@2"]]);
    }
  });

  test("stop sequences are left out for a reasoning model", () => {
    const { body, found } = send("chat", requestOf("Hi", { stopSequences: ["END"] }), { model: "o3" });
    expect([body.stop, found]).toEqual([undefined, ["setting_dropped@2"]]);
  });

  test.each([
    ["chat", { stopSequences: [..."abcd"] }, { stopSequences: [..."abcde"] }],
    ["gemini", { stopSequences: [..."abcde"] }, { stopSequences: [..."abcdef"] }],
    ["anthropic", { stopSequences: ["\nA"] }, { stopSequences: ["\n"] }],
    ["responses", { maxOutputTokens: 16 }, { maxOutputTokens: 15 }],
    ["chat", { temperature: 2 }, { temperature: 2.1 }],
    ["responses", { temperature: 2 }, { temperature: 2.1 }],
    ["gemini", { temperature: 2 }, { temperature: 2.1 }],
  ])("%s takes %j and refuses %j", (api, taken, refused) => {
    expect(send(api, requestOf("Hi", taken)).found).toEqual([]);
    expect(send(api, requestOf("Hi", refused)).found).toEqual(["setting_unsupported@2"]);
  });

  test("Anthropic's token limit has a default, with a warning", () => {
    const unlimited = { description: "d", maxOutputTokens: undefined };
    expect(send("anthropic", requestOf("Hi", unlimited))).toMatchObject({
      body: { max_tokens: 4096 },
      found: ["setting_assumed@null"],
    });
    const own = requestOf("Hi", { ...unlimited, providerOptions: { anthropic: { max_tokens: 9 } } });
    expect(send("anthropic", own)).toMatchObject({ body: { max_tokens: 9 }, found: [] });
  });
});

describe("providerOptions", () => {
  const providerOptions = {
    openai: { text: { verbosity: "low" }, tools: [{ type: "web_search" }] },
    anthropic: { output_config: { effort: "low" } },
    google: { thinkingConfig: { thinkingBudget: 0 } },
  };
  const request = requestOf("Hi", {
    providerOptions,
    output: { schema: { a: "string" } },
    tools: { t: { description: "d", input: { a: "string" } } },
  });

  test("join what the adapter writes, and reach only their provider", () => {
    const { body } = send("responses", request);
    expect(body).toMatchObject({
      text: { verbosity: "low", format: { strict: true } },
      tools: [{ name: "t" }, { type: "web_search" }],
    });
    expect(body).not.toHaveProperty("output_config");
    expect(send("anthropic", request).body.output_config).toMatchObject({
      effort: "low",
      format: { type: "json_schema" },
    });
    expect(send("gemini", request).body.config.thinkingConfig).toEqual({ thinkingBudget: 0 });
    expect(send("aiSdk", request).body.providerOptions).toEqual(providerOptions);
  });

  test.each([
    ["chat", { openai: { reasoningEffort: "low" } }],
    ["gemini", { google: { thinking_config: {} } }],
    ["aiSdk", { openai: { reasoning_effort: "low" } }],
  ])("in another SDK's spelling get a warning from %s", (api, providerOptions) => {
    expect(send(api, requestOf("Hi", { providerOptions })).found).toEqual(["provider_option_misspelt@2"]);
  });

  test.each(["messages", "model", "stream"])("may not set %s", (key) => {
    expect(send("chat", requestOf("Hi", { providerOptions: { openai: { [key]: true } } })).found).toEqual([
      "setting_unsupported@2",
    ]);
  });
});

describe("problems", () => {
  test("go to the console only when nobody listens", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const request = requestOf("Hi", { seed: 1, model: "anthropic:claude-opus-5" });
    toAnthropic(request, { onWarning: () => {} });
    expect(warn).not.toHaveBeenCalled();
    toAnthropic(request);
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/^cuecard: t\.prompt:2:\d+: Anthropic takes no `seed`.*\n {2}help: /)],
    ]);
  });

  test("are all in one error, and a call that fails tells no warning", () => {
    const request = requestOf("Hi", { temperature: 3, topK: 1, tools: ["search"] });
    expect(send("chat", request).found).toEqual(["setting_unsupported@2", "tool_undefined@4"]);
  });
});

test.each([
  ["gpt-5-pro", {}, true],
  ["gpt-5.1-codex-max", {}, true],
  ["gpt-5.6", {}, false],
  ["gpt-5.6", { tools: { find: { description: "Find" } } }, true],
  ["gpt-5.4", { tools: { find: { description: "Find" } } }, false],
  [
    "gpt-5.4",
    { tools: { find: { description: "Find" } }, providerOptions: { openai: { reasoning_effort: "low" } } },
    true,
  ],
  [
    "gpt-5.6",
    { tools: { find: { description: "Find" } }, providerOptions: { openai: { reasoning_effort: "none" } } },
    false,
  ],
  ["deepseek-v4-pro", {}, false],
])("Chat Completions for %s with %j warns that it needs Responses: %s", (model, matter, warns) => {
  expect(send("chat", requestOf("Hi", matter), { model }).found.join().includes("api_unfit")).toBe(warns);
});
