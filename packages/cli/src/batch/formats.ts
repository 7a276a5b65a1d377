import type { Assembly, Llm } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import type { PromptIdentity } from "@cuecard/core/requests";
import { usageError } from "../failure.ts";
import type { BodyName } from "../output/bodies.ts";
import { error } from "./catalogue.ts";

/** The services count in "MB" without saying which, so this is the smaller one. */
const MB = 1_000_000;
const ANTHROPIC_MAX_TOKENS = 4096;

/** How records make up a file, and how much one file may hold. */
export interface Layout {
  open: string;
  between: string;
  after: string;
  close: string;
  limits?: { requests: number; bytes: number };
}

export type FormatName = "jsonl" | "openai-batch" | "anthropic-batch";

const LINES = { open: "", between: "", after: "\n", close: "" };

export const LAYOUTS: Readonly<Record<FormatName, Layout>> = {
  jsonl: LINES,
  "openai-batch": { ...LINES, limits: { requests: 50_000, bytes: 200 * MB } },
  "anthropic-batch": {
    open: '{"requests":[\n',
    between: ",\n",
    after: "",
    close: "\n]}\n",
    limits: { requests: 100_000, bytes: 256 * MB },
  },
};

/** Makes a row's record from what was rendered for it. */
export type Recorder<Rendered> = (row: number, rendered: Rendered) => object;

/** For the bodies of `--to`. */
export function bodyRecorder(name: FormatName, to: BodyName, prompt: PromptIdentity): Recorder<object> {
  if (name === "jsonl") return (row, body) => ({ row, body, prompt });
  if (name === "anthropic-batch" && to === "anthropic") return anthropicRecord;
  if (name === "openai-batch" && to === "openai") return openAiRecord;
  if (name === "openai-batch" && to === "openai-responses")
    return (row, body) => openAiRecord(row, body, "/v1/responses");
  const fitting = name === "openai-batch" ? "--to openai or --to openai-responses" : "--to anthropic";
  throw usageError(`--format ${name} cannot hold the bodies of --to ${to}`, `pass ${fitting}`);
}

/** For a render that is only text. */
export function textRecorder(
  name: FormatName,
  llm: Llm | undefined,
  maxTokens: number | undefined,
  prompt: PromptIdentity,
): Recorder<Assembly> {
  if (name === "jsonl") {
    return (row, { text, messages, outputSchema }) => ({
      row,
      text,
      messages,
      outputSchema: outputSchema ?? undefined,
      prompt,
    });
  }
  const provider = providerOf(name);
  if (llm?.provider !== provider) {
    const found = llm ? `a model of ${provider}, not of ${llm.provider}` : "--model";
    throw usageError(`--format ${name} needs ${found}`, `pass --model ${provider}:MODEL`);
  }
  return provider === "openai"
    ? (row, assembly) => openAiRecord(row, openAiBody(assembly, llm.model, maxTokens))
    : (row, assembly) => anthropicRecord(row, anthropicBody(assembly, llm.model, maxTokens ?? ANTHROPIC_MAX_TOKENS));
}

export function providerOf(name: Exclude<FormatName, "jsonl">): "openai" | "anthropic" {
  return name === "openai-batch" ? "openai" : "anthropic";
}

function openAiRecord(row: number, body: object, url = "/v1/chat/completions"): object {
  return { custom_id: idOf(row), method: "POST", url, body };
}

function anthropicRecord(row: number, params: object): object {
  return { custom_id: idOf(row), params };
}

function openAiBody(
  { messages, outputSchema: schema }: Assembly,
  model: string,
  maxTokens: number | undefined,
): object {
  if (messages.length === 0) throw nothingToSend();
  const format = schema ? { type: "json_schema", json_schema: { name: "output", schema } } : undefined;
  return { model, messages, max_completion_tokens: maxTokens, response_format: format };
}

function anthropicBody({ messages: all, outputSchema: schema }: Assembly, model: string, maxTokens: number): object {
  const messages = all.filter(({ role }) => role !== "system");
  if (messages.every(({ content }) => content.trim() === "")) throw nothingToSend();
  const instructions = all.filter(({ role }) => role === "system").map(({ content }) => content);
  const system = instructions.join("\n\n") || undefined;
  const config = schema ? { format: { type: "json_schema", schema } } : undefined;
  return { model, max_tokens: maxTokens, system, messages, output_config: config };
}

function idOf(row: number): string {
  return `row-${row}`;
}

function nothingToSend(): Error {
  return failure(error("row_invalid", "this row gives no user message to send", "give the template a user message"));
}
