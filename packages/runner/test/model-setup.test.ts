import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkModelId, connect } from "../src/model/connect.ts";
import { factsOf } from "../src/model/facts.ts";
import { speaksResponses } from "../src/model/providers/openai.ts";
import { redactor } from "../src/model/redact.ts";
import { KEY } from "./model-server.ts";

test("the environment beats the user's file, unless it is blank", async () => {
  const providers = { openai: { baseUrl: "http://127.0.0.1:1/v1", apiKey: KEY } };
  const environment = { OPENAI_BASE_URL: "http://127.0.0.1:2/v1", OPENAI_API_KEY: " " };
  const connection = await connect("OpenAI:ft:Gpt", { environment, providers });
  expect(connection).toMatchObject({ id: "openai:ft:Gpt", origin: "http://127.0.0.1:2" });
  expect(connection.keySource).toContain("providers.openai.apiKey");
  expect(inspect(connection, { depth: null })).not.toContain(KEY);
});

test.each([
  ["antropic:m", {}, /did you mean `anthropic`/],
  ["sonnet", {}, /not a model id/],
  ["anthropic:m", {}, /set ANTHROPIC_API_KEY/],
  ["compatible:m", {}, /COMPATIBLE_BASE_URL is not set/],
  ["ollama:m", { OLLAMA_BASE_URL: "localhost:11434" }, /not an http or https URL/],
  ["openai:m", { OPENAI_API_KEY: "sk-one\ntwo" }, /line break/],
])("%s with %j says what to set", async (id, environment, words) => {
  await expect(connect(id, { environment })).rejects.toThrow(words);
});

test("a model id is checked without a key", () => {
  expect(() => checkModelId("anthropic:m")).not.toThrow();
  expect(() => checkModelId("fake:m")).toThrow("unknown provider `fake`");
});

test("only OpenAI's own address, or one that asks for it, gets Responses", () => {
  const addresses = ["https://api.openai.com/v1", "http://127.0.0.1/v1/responses", "http://127.0.0.1/v1"];
  expect(addresses.map((address) => speaksResponses(new URL(address)))).toEqual([true, true, false]);
});

test("the configuration beats a built-in window, and no price is built in", () => {
  expect(factsOf("openai:gpt-4o")).toEqual({ contextWindow: 128_000 });
  expect(factsOf("openai:gpt-4o", { "openai:*": { contextWindow: 5 } }).contextWindow).toBe(5);
  expect(factsOf("compatible:gpt-4o")).toEqual({});
});

test("a built-in window is what a request may hold, and a later model has that of its family", () => {
  const ids = ["openai:gpt-5-mini", "openai:gpt-5.1-chat-latest", "openai:gpt-5.9", "openai:gpt-5.9-chat"];
  expect(ids.map((id) => factsOf(id).contextWindow)).toEqual([272_000, 128_000, 922_000, 128_000]);
});

test.each([
  [
    200_000,
    "anthropic:claude-haiku-4-5-20251001 anthropic:claude-opus-4-5-20251101 anthropic:claude-3-7-sonnet-latest",
  ],
  [200_000, "anthropic:claude-sonnet-4-20250514 anthropic:claude-opus-4-1 openai:o3 openai:o4-mini-2025-04-16"],
  [
    1_000_000,
    "anthropic:claude-opus-5-6 anthropic:claude-sonnet-5 anthropic:claude-fable-5-2 anthropic:claude-opus-4-8",
  ],
  [
    1_000_000,
    "anthropic:claude-mythos-5-1 bedrock:us.anthropic.claude-opus-4-6-v1:0 openrouter:anthropic/claude-opus-4.7",
  ],
  [128_000, "openai:gpt-4o-mini-2024-07-18 openai:gpt-5-chat-latest openai:gpt-5.3-chat-latest openai:o1-preview"],
  [272_000, "openai:gpt-5.2 openai:gpt-5.3-codex openai:gpt-5.4-nano openai:gpt-5-2025-08-07"],
  [922_000, "openai:gpt-5.5 openai:gpt-6.1-sol azure:GPT-5.4"],
  [1_047_576, "openai:gpt-4.1-mini openai:ft:gpt-4.1:team"],
  [1_048_576, "google:gemini-3.1-pro-preview google:models/gemini-2.5-flash-lite"],
  [8192, "openai:gpt-4 openai:gpt-4-0613"],
  [undefined, "openai:gpt-4-32k openai:gpt-4-1106-preview openai:gpt-4-vision-preview openai:gpt-4.5-preview"],
  [32_768, "google:gemini-2.5-flash-image"],
  [undefined, "azure:gpt-35-turbo azure:mine google:gemini-9-flash-image ollama:gpt-5 openai:gpt-oss-20b"],
])("the window is %s for %s", (tokens, ids) => {
  for (const id of ids.split(" ")) expect(factsOf(id).contextWindow, id).toBe(tokens);
});

test("every key is hidden, but not a placeholder", () => {
  const { text } = redactor(
    { OPENAI_API_KEY: `${KEY}\n`, COMPATIBLE_API_KEY: "none" },
    { openai: { apiKey: 'a/b+"c"-unused' } },
  );
  expect(text(`${KEY} a%2Fb%2B%22c%22-unused a/b+\\"c\\"-unused none`)).toBe("[redacted] [redacted] [redacted] none");
  expect(redactor({}).text("plain")).toBe("plain");
});

test("redaction does not depend on where a stream is cut", () => {
  const keys = { OPENAI_API_KEY: "abababab", ANTHROPIC_API_KEY: "ababababcc", COMPATIBLE_API_KEY: "bccabcca" };
  const secrets = redactor(keys);
  const chunks = fc.array(fc.constantFrom("a", "b", "c", "ab", "abab", "ababab", "bcca", " "), { size: "medium" });
  const isSameAsWhole = (parts) => {
    const stream = secrets.stream();
    const streamed = parts.map((part) => stream.push(part)).join("") + stream.end();
    expect(streamed).toBe(secrets.text(parts.join("")));
    expect(streamed).not.toMatch(/abababab|bccabcca/);
  };
  fc.assert(fc.property(chunks, isSameAsWhole), { seed: 6, numRuns: 500 });
});
