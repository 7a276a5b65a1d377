import type { Problem } from "../diagnostics/diagnostic.ts";
import type { Range } from "../source/source.ts";

/** A JSON Schema. */
export type JsonSchema = { [keyword: string]: unknown };

/** What a model prefers and supports. A flag counts only when it is `true`. */
export type Capabilities = Readonly<Record<string, unknown>>;

/** The model that a prompt is rendered for. `rich` and `harn` templates read it as `llm`. */
export interface Llm {
  provider: string;
  model: string;
  family: string;
  capabilities: Capabilities;
}

/** How the model is to answer. Only the keys that the front matter sets are present. */
export interface RequestSettings {
  temperature?: number;
  maxOutputTokens?: number;
  topP?: number;
  topK?: number;
  stopSequences?: string[];
  seed?: number;
  /** By provider. It is handed on as it is. */
  providerOptions?: Record<string, Record<string, unknown>>;
}

/** A tool that the model is offered. For one that the front matter only names, both details are null. */
export interface RequestTool {
  name: string;
  description: string | null;
  inputSchema: JsonSchema | null;
}

/** What a template's front matter adds to its messages to make a request. A key that it leaves out is absent. */
export interface RequestSpec {
  name: string;
  version?: string;
  model?: string;
  /** The model as it was described when the template was compiled. */
  llm?: Llm;
  settings?: RequestSettings;
  tools?: RequestTool[];
  outputSchema?: JsonSchema;
  /** Where the front matter sets each key. */
  places?: Record<string, Range>;
  /** The errors and warnings that concern a request alone. */
  mistakes?: { problem: Problem; range: Range }[];
}
