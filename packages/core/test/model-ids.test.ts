import { expect, test } from "vitest";
import { describeConfiguredModel } from "../src/config.ts";
import { describeModel } from "../src/index.ts";

const SONNET = "us.anthropic.claude-sonnet-4-5-20250929-v1:0";

test.each([
  [SONNET, "bedrock", "claude"],
  ["anthropic.claude-v2:1:200k", "bedrock", "claude"],
  ["jp.anthropic.claude-sonnet-4-6", "bedrock", "claude"],
  [`arn:aws:bedrock:us-east-1:123456789012:inference-profile/${SONNET}`, "bedrock", "claude"],
  ["openai.gpt-oss-120b-1:0", "bedrock", "gpt"],
  ["meta.llama3-1-70b-instruct-v1:0", "bedrock", "unknown"],
  ["ft:gpt-4o-mini:acme::a1", "openai", "gpt"],
  ["anthropic/claude-3.7-sonnet:thinking", "unknown", "claude"],
  ["gpt-oss:20b", "unknown", "gpt"],
  ["llama3.1:8b-instruct-q4_0", "unknown", "unknown"],
])("%s is kept whole, with and without a provider before it", (model, provider, family) => {
  expect(describeModel(model)).toMatchObject({ provider, model, family });
  expect(describeModel(`compatible:${model}`)).toMatchObject({ provider: "compatible", model, family });
});

test.each(["openai.chat:gpt-5", "ollama:7b", "vllm2:qwen3", "openrouter:openai/gpt-5"])("%s has a provider", (id) => {
  const { provider, model } = describeModel(id);
  expect([provider, model]).toEqual(id.split(":"));
});

test.each([SONNET, `bedrock:${SONNET}`])("`models` finds %s under either spelling", (id) => {
  const table = {
    [SONNET]: { capabilities: { a: "exact" } },
    "bedrock:*": { capabilities: { a: "pattern", b: true } },
    "ollama:*": { capabilities: { c: true } },
  };
  const { capabilities } = describeConfiguredModel(id, table);
  expect([capabilities.a, capabilities.b, capabilities.c]).toEqual(["exact", true, undefined]);
});
