import type { Decision, Diagnostic, Message } from "@cuecard/core";
import type { ToolCall, TurnSummary } from "./presenters/presenter.ts";

/** What became of one file. */
export interface Reply {
  /** From the root; `.` for the project. */
  file: string;
  /** `skipped` is by `resume`. `stopped` means that the run ended before this file had a reply. */
  status: "done" | "failed" | "skipped" | "stopped";
  /** For a failure, what had been received. */
  text: string;
  /** The reply as the output schema reads it, if there is one. */
  output?: unknown;
  /** With `bare`, the tools that the model asked for. */
  calls?: ToolCall[];
  /** Where the reply is stored, with `outDir`. */
  path?: string;
  /** Of the last turn. */
  summary?: TurnSummary;
  /** Why it failed. */
  diagnostics?: readonly Diagnostic[];
  /** What is doubtful about a reply that did not fail. */
  warnings?: readonly Diagnostic[];
}

/** What `run` gives. */
export interface RunResult {
  /** In the order of the files. One whose prompt is blank has none. */
  replies: Reply[];
  /** `user` for a `.` in a conversation, and `interrupt` for `Interrupts`. */
  stopped: "user" | "interrupt" | null;
}

/** A tool as the model is told of it. */
export interface PlannedTool {
  name: string;
  description: string;
  /** JSON Schema. */
  inputSchema: unknown;
}

/** A request that `run` would send. */
export interface PlannedRequest {
  file: string;
  model: string;
  temperature: number | null;
  maxOutputTokens: number | null;
  /** The system message first. */
  messages: Message[];
  outputSchema: unknown;
  tools: PlannedTool[];
  /** The branch trace of the render; empty with `bare`. */
  decisions: Decision[];
  /** Of the messages, the tools and the schema, without media. */
  estimatedInputTokens?: number;
  /** With `bare`, what the API is sent. `messages` then has only its text, with a label for each other part. */
  body?: Record<string, unknown>;
}
