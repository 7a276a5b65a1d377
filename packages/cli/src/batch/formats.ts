import type { PromptIdentity } from "@cuecard/core/requests";
import { usageError } from "../failure.ts";
import type { BodyName } from "../output/bodies.ts";

/** The services count in "MB" without saying which, so this is the smaller one. */
const MB = 1_000_000;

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

/** Makes a row's record from its body. */
export type Recorder = (row: number, body: object) => object;

export function bodyRecorder(name: FormatName, to: BodyName, prompt: PromptIdentity): Recorder {
  if (name === "jsonl") return (row, body) => ({ row, body, prompt });
  if (name === "anthropic-batch" && to === "anthropic") return anthropicRecord;
  if (name === "openai-batch" && to === "openai") return openAiRecord;
  if (name === "openai-batch" && to === "openai-responses")
    return (row, body) => openAiRecord(row, body, "/v1/responses");
  const fitting = name === "openai-batch" ? "--to openai or --to openai-responses" : "--to anthropic";
  throw usageError(`--format ${name} cannot hold the bodies of --to ${to}`, `pass ${fitting}`);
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

function idOf(row: number): string {
  return `row-${row}`;
}
