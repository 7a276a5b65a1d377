import type { Assembly, Llm } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { usageError } from "../failure.ts";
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

export interface Format extends Layout {
  encode(row: number, prompt: Assembly): string;
}

export type FormatName = "jsonl" | "openai-batch" | "anthropic-batch";

const LINES = { open: "", between: "", after: "\n", close: "" };

export function formatFor(name: FormatName, llm: Llm | undefined, maxTokens: number | undefined): Format {
  if (name === "jsonl") return { ...LINES, encode: encodePrompt };
  const provider = name === "openai-batch" ? "openai" : "anthropic";
  if (llm?.provider !== provider) {
    const found = llm ? `a model of ${provider}, not of ${llm.provider}` : "--model";
    throw usageError(`--format ${name} needs ${found}`, `pass --model ${provider}:MODEL`);
  }
  return provider === "openai" ? openAi(llm.model, maxTokens) : anthropic(llm.model, maxTokens ?? ANTHROPIC_MAX_TOKENS);
}

function encodePrompt(row: number, { text, messages, outputSchema }: Assembly): string {
  return JSON.stringify({ row, text, messages, outputSchema: outputSchema ?? undefined });
}

function openAi(model: string, maxTokens: number | undefined): Format {
  return {
    ...LINES,
    limits: { requests: 50_000, bytes: 200 * MB },
    encode(row, { messages, outputSchema: schema }) {
      if (messages.length === 0) throw nothingToSend();
      const format = schema ? { type: "json_schema", json_schema: { name: "output", schema } } : undefined;
      const body = { model, messages, max_completion_tokens: maxTokens, response_format: format };
      return JSON.stringify({ custom_id: idOf(row), method: "POST", url: "/v1/chat/completions", body });
    },
  };
}

function anthropic(model: string, maxTokens: number): Format {
  return {
    open: '{"requests":[\n',
    between: ",\n",
    after: "",
    close: "\n]}\n",
    limits: { requests: 100_000, bytes: 256 * MB },
    encode(row, { messages: all, outputSchema: schema }) {
      const messages = all.filter(({ role }) => role !== "system");
      if (messages.every(({ content }) => content.trim() === "")) throw nothingToSend();
      const instructions = all.filter(({ role }) => role === "system").map(({ content }) => content);
      const system = instructions.join("\n\n") || undefined;
      const config = schema ? { format: { type: "json_schema", schema } } : undefined;
      const params = { model, max_tokens: maxTokens, system, messages, output_config: config };
      return JSON.stringify({ custom_id: idOf(row), params });
    },
  };
}

function idOf(row: number): string {
  return `row-${row}`;
}

function nothingToSend(): Error {
  return failure(error("row_invalid", "this row gives no user message to send", "give the template a user message"));
}
