import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Capabilities, Llm } from "../program/request.ts";

/** A row of the table in which `describeModel` looks an id up. */
export interface ModelFamily {
  family: string;
  /** Tested against the model's id in lower case, without its provider. */
  pattern: RegExp;
  capabilities: Capabilities;
}

/** The built-in families. The first that matches a model wins. */
export const MODEL_FAMILIES: readonly ModelFamily[] = [
  {
    family: "claude",
    pattern: /claude|^(?:opus|sonnet|haiku)\b/,
    capabilities: { prefers_xml_scaffolding: true, prefers_xml_tools: true, native_tools: true },
  },
  {
    family: "gpt",
    pattern: /(?:^|[/:.])(?:(?:chat)?gpt|o\d+\b|codex)/,
    capabilities: { prefers_markdown_scaffolding: true, native_tools: true },
  },
  { family: "gemini", pattern: /gemini/, capabilities: { prefers_markdown_scaffolding: true, native_tools: true } },
];

/** Ids that hold a colon of their own, or need none, by the provider that their form gives away. */
const BARE_IDS: readonly { provider: string; pattern: RegExp }[] = [
  { provider: "bedrock", pattern: /^arn:aws[a-z-]*:bedrock:/i },
  // us.anthropic.claude-haiku-4-5-20251001-v1:0, and the newer ids without a version
  { provider: "bedrock", pattern: /^(?:[a-z-]+\.)?[a-z][a-z\d]*\.[a-z][\w.-]*-v?\d+:\d+(?::\w+)?$/i },
  { provider: "bedrock", pattern: /^(?:[a-z-]+\.)?anthropic\.claude[\w.-]*$/i },
  // A fine-tuned model: ft:gpt-4o-mini:acme::id
  { provider: "openai", pattern: /^ft:[^:]+:/ },
  // A name and its tag, which many servers spell alike: meta-llama/llama-3.3-70b:free, qwen3:8b, gpt-oss:20b
  { provider: "unknown", pattern: /^[^:/]+\/[^:]+:./ },
  { provider: "unknown", pattern: /^(?=gpt-|[^:]*\d)[^:]+:(?:latest$|(?:\d+x)?[\d.]+[bm]\b)/i },
];

/** The two parts of `provider:model`, or null for a text that is no model id. */
export function splitModelId(id: string): Pick<Llm, "provider" | "model"> | null {
  const bare = BARE_IDS.find(({ pattern }) => pattern.test(id.trim()));
  if (bare) return { provider: bare.provider, model: id.trim() };
  const colon = id.indexOf(":");
  const provider = id.slice(0, Math.max(colon, 0)).trim().toLowerCase();
  const model = id.slice(colon + 1).trim();
  return provider === "" || model === "" ? null : { provider, model };
}

/** Builds the `llm` render option from `provider:model`, or from an id of Bedrock's. A model of no known family has no capabilities. */
export function describeModel(id: string, families: readonly ModelFamily[] = MODEL_FAMILIES): Llm {
  const parts = splitModelId(id);
  if (parts === null) {
    throw failure(
      error(
        "model_invalid",
        `${quote(id)} is not a model id`,
        "write `provider:model`, as in anthropic:claude-sonnet-5-5 or openai:gpt-5",
      ),
    );
  }
  const { provider, model } = parts;
  const known = families.find(({ pattern }) => pattern.test(model.toLowerCase()));
  return { provider, model, family: known?.family ?? "unknown", capabilities: { ...known?.capabilities } };
}
