import type { Decision } from "@cuecard/core";
import type { PromptIdentity } from "@cuecard/core/requests";

/** Cached tokens are part of `inputTokens`. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** Set only when the server's total is not `inputTokens + outputTokens`. */
  totalTokens?: number;
}

/** What the tokens cost, in US dollars. */
export interface Cost {
  dollars: number;
  /** Where the prices come from. */
  source: string;
}

/** What a turn is about, as it starts. */
export interface TurnInfo {
  /** The file that the turn is about, from the root; `.` for the project. */
  file: string;
  model: string;
  /** Which of how many files this is, from 1. */
  position: number;
  total: number;
  /** The branch trace of the prompt. */
  decisions?: readonly Decision[];
  /** The revision of each prompt that the run was given. */
  prompts?: readonly PromptIdentity[];
}

/** The totals of a turn, over all its model calls. */
export interface TurnSummary {
  model: string;
  /** Null when the server reported none. */
  usage: Usage | null;
  steps: number;
  toolCalls: number;
  /** The share of input tokens that came from the provider's cache, from 0 to 1. */
  cacheHit: number | null;
  /** The peak share of the context window; null when its size is unknown. */
  contextShare: number | null;
  milliseconds: number;
  /** Null unless every part has a known price. */
  cost: Cost | null;
}

/** The tokens of one model call. */
export interface StepUsage extends Usage {
  step: number;
  /** In ISO form. */
  at: string;
}

/** How one model call of a turn went. */
export interface IterationStat {
  step: number;
  /** In ISO form. */
  at: string;
  milliseconds: number;
  toolCalls: number;
  finishReason: string;
}

/** A model's request to run a tool. */
export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

/** What goes back to the model for the `ToolCall` with this `id`. */
export interface ToolResult {
  id: string;
  name: string;
  output: string;
  isError: boolean;
}

/** What a conversation opens with. */
export interface Welcome {
  model: string;
  template: string;
  root: string;
  tools: readonly string[];
}

/** A row of `/models`. */
export interface AvailableModel {
  id: string;
  isCurrent: boolean;
  detail: string;
}

/** A saved conversation, as `/session list` shows it. */
export interface SessionEntry {
  name: string;
  isCurrent: boolean;
  /** In ISO form. */
  savedAt: string;
  messages: number;
}

/** A command or a tool, as `/help` lists it. */
export interface HelpEntry {
  name: string;
  description: string;
}

/** The size of a conversation before and after its older turns were summarised. */
export interface Compression {
  messagesBefore: number;
  messagesAfter: number;
  tokensBefore: number;
  /** An estimate. */
  tokensAfter: number;
}

/** What a status bar shows. */
export interface Status {
  model: string;
  session: string | null;
  contextShare: number | null;
  totalTokens: number;
  cost: Cost | null;
  /** Set while several files run. */
  progress: { done: number; failed: number; total: number } | null;
}

/**
 * All that a person sees of a run. A presenter draws what it is given and looks nothing up.
 * A turn is `startTurn`, then `turn` around `showWaiting` and the stream's events, then `showTurnSummary` and `endTurn`.
 */
export interface Presenter {
  /** Opens the live region, and closes it again also when `work` throws. */
  turn<Result>(work: () => Promise<Result>): Promise<Result>;
  startTurn(info?: TurnInfo): void;
  endTurn(): void;
  /** The first chunk clears the mark. */
  showWaiting(): void;
  showReasoning(chunk: string): void;
  showContent(chunk: string): void;
  /** Before the tool runs. */
  showToolCall(call: ToolCall): void;
  showToolProgress(call: ToolCall): void;
  /** Replaces the progress mark. */
  showToolResult(result: ToolResult): void;
  showUsage(usage: StepUsage): void;
  showIterationStat(stat: IterationStat): void;
  showTurnSummary(summary: TurnSummary): void;
  showWelcome(welcome: Welcome): void;
  showAvailableModels(models: readonly AvailableModel[]): void;
  showSessionList(sessions: readonly SessionEntry[]): void;
  showHelp(commands: readonly HelpEntry[], tools?: readonly HelpEntry[]): void;
  showCompressed(compression: Compression): void;
  showError(message: string): void;
  showInfo(message: string): void;

  /** Gives a handle for `spinnerStop`. Stopping twice is harmless. */
  spinnerStart?(label: string): unknown;
  spinnerStop?(handle: unknown): void;
  /** One line for a side lane, such as an approval. The tones are `good`, `bad` and `asking`; any other is neutral. */
  showActivity?(label: string, detail: string, tone?: string): void;
  /** The opening rule, with the time in ISO form. */
  showSessionStart?(at?: string): void;
  /** For `cancel` and `force`; any other stage is ignored. One short write that never blocks or throws. */
  showInterruptNotice?(stage: string): void;
  /** `provider` is called at each draw. */
  bindStatus?(provider: () => Status): void;
}

/** A presenter that has the optional methods too. */
export type FullPresenter = Required<Presenter>;
