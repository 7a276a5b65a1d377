import type { Diagnostic, Problem, Values } from "@cuecard/core";
import type { PromptIdentity } from "@cuecard/core/requests";
import type { PromptSource, RunOptions } from "../options.ts";
import type { Cost, Usage } from "../presenters/presenter.ts";
import type { PlannedRequest, RunResult } from "../results.ts";

/** One row of a data set. One that could not be read has a `problem`, and fails in its place. */
export type InputRow = { kept?: Record<string, unknown> | undefined } & ({ values: Values } | { problem: Problem });

/** What `planRows` takes. The options that it shares with `run` mean the same. */
export interface PlanRowsOptions<Row extends InputRow = InputRow>
  extends Pick<
    RunOptions,
    | "model"
    | "budget"
    | "temperature"
    | "maxOutputTokens"
    | "root"
    | "workingFolder"
    | "config"
    | "loadOptions"
    | "environment"
    | "allowRead"
    | "signal"
  > {
  prompt: PromptSource;
  /** Read only as fast as the rows are sent. */
  rows: Iterable<Row> | AsyncIterable<Row>;
  /** Called for each warning of each row, before the row is sent. A `CuecardError` from it fails that row. */
  onWarning?: (warning: Diagnostic) => void;
  onFailure?: (row: Row, causes: readonly Problem[]) => void;
}

/** What `runRows` takes. */
export interface RunRowsOptions<Row extends InputRow = InputRow>
  extends PlanRowsOptions<Row>,
    Pick<RunOptions, "jobs" | "timeoutMs" | "interrupts"> {
  /** The file of results, which gets a `RowResult` on each line. */
  output: string;
  /** Does not send a row whose request is unchanged and was answered. */
  resume?: boolean;
  /** Called after each row. */
  onProgress?: (totals: RowTotals) => void;
  /** Called with what a presenter would show beside a reply, such as a retry. */
  onNotice?: (text: string) => void;
}

/** A line of the file of results. */
export interface RowResult {
  /** From 1. */
  row: number;
  kept: Record<string, unknown>;
  prompt: PromptIdentity;
  model: string;
  /** `called` means that the model asked for tools. */
  status: "done" | "called" | "failed";
  /** For a failure, what had been received. */
  text: string;
  /** The reply as the output schema reads it, or for `called` the list of calls; else null. */
  output: unknown;
  usage: Usage | null;
}

/** What `runRows` gives. Tokens and cost are those of this run alone. */
export interface RowTotals {
  done: number;
  /** Answered in an earlier run. */
  skipped: number;
  failed: number;
  inputTokens: number;
  outputTokens: number;
  cost: Cost | null;
  /** `failures` after spent credit, or several in a row whose cause would fail the rest too. */
  stopped: RunResult["stopped"] | "failures";
}

/** What `planRows` gives. */
export interface PlannedRows {
  /** How many would be sent. */
  requests: number;
  failed: number;
  /** Of all the requests together. */
  estimatedInputTokens: number;
  first: PlannedRequest | null;
}
