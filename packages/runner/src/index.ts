export { Interrupts } from "./interrupts.ts";
export { currentLlm, withLlm } from "./llm-scope.ts";
export type { ApprovalRequest, Operator } from "./operator.ts";
export type { PromptSource, RunOptions } from "./options.ts";
export { planRun } from "./plan-run.ts";
export { consolePresenter } from "./presenters/console.ts";
export { logPresenter } from "./presenters/log.ts";
export type {
  AvailableModel,
  Compression,
  Cost,
  FullPresenter,
  HelpEntry,
  IterationStat,
  Presenter,
  SessionEntry,
  Status,
  StepUsage,
  ToolCall,
  ToolResult,
  TurnInfo,
  TurnSummary,
  Usage,
  Welcome,
} from "./presenters/presenter.ts";
export { richPresenter } from "./presenters/rich.ts";
export type { OutputStream, TerminalOptions } from "./presenters/streams.ts";
export type { PlannedRequest, PlannedTool, Reply, RunResult } from "./results.ts";
export { planRows } from "./rows/requests.ts";
export { runRows } from "./rows/run-rows.ts";
export type { InputRow, PlannedRows, PlanRowsOptions, RowResult, RowTotals, RunRowsOptions } from "./rows/types.ts";
export { run } from "./run.ts";
export type { Tool, ToolContext } from "./tools/tool.ts";
