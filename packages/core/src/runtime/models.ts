import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";

/** What a model prefers and supports. A flag counts only when it is `true`. */
export type Capabilities = Readonly<Record<string, unknown>>;

/** The model that a prompt is rendered for. `rich` and `harn` templates read it as `llm`. */
export interface Llm {
  provider: string;
  model: string;
  family: string;
  capabilities: Capabilities;
}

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

/** Builds the `llm` render option from `provider:model`. A model of no known family has no capabilities. */
export function describeModel(id: string, families: readonly ModelFamily[] = MODEL_FAMILIES): Llm {
  const colon = id.indexOf(":");
  const provider = id.slice(0, Math.max(colon, 0)).trim().toLowerCase();
  const model = id.slice(colon + 1).trim();
  if (provider === "" || model === "") {
    throw failure(
      error(
        "model_invalid",
        `${quote(id)} is not a model id`,
        "write `provider:model`, as in anthropic:claude-sonnet-4-5 or openai:gpt-5",
      ),
    );
  }
  const known = families.find(({ pattern }) => pattern.test(model.toLowerCase()));
  return { provider, model, family: known?.family ?? "unknown", capabilities: { ...known?.capabilities } };
}
