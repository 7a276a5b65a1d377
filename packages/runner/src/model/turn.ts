import type { CuecardError, ModelSettings, Problem } from "@cuecard/core";
import { failure, plural } from "@cuecard/core/diagnostics";
import type { ModelMessage } from "ai";
import type { TurnSummary, Usage } from "../presenters/presenter.ts";
import type { Tool } from "../tools/tool.ts";
import { error } from "./catalogue.ts";
import { messagesOf, toPrompt } from "./history.ts";
import { redactData } from "./redact.ts";
import { attemptWithRetries, type RetryContext } from "./retry.ts";
import type { CallOptions, ToolDefinition } from "./sdk.ts";
import { contextTokensOf, usageFigures } from "./summary.ts";
import { answerCall, defineTools, type Exchange } from "./tool-calls.ts";

export interface TurnRequest extends RetryContext {
  /** The system message comes first. */
  messages: readonly ModelMessage[];
  tools: readonly Tool[];
  temperature?: number | undefined;
  maxOutputTokens?: number | undefined;
  outputSchema?: unknown;
  maxSteps: number;
  settings: ModelSettings;
  /** Called once however the turn ends, since one that is stopped has no outcome but was paid for. */
  onSpent?: (spent: TurnSummary) => void;
}

export interface TurnOutcome {
  /** The text of every step, with blank lines between; under an `outputSchema`, only the last step's. */
  reply: string;
  /** To append to the history. */
  messages: ModelMessage[];
  summary: TurnSummary;
  contextTokens: number | null;
  failure: CuecardError | null;
}

/** What the steps so far have brought. */
interface Progress {
  texts: string[];
  messages: ModelMessage[];
  usages: (Usage | null)[];
  toolCalls: number;
}

/** Streams one turn with its tool steps. A failure keeps what was received; only an abort or `atSafePoint` throws. */
export async function streamTurn(request: TurnRequest): Promise<TurnOutcome> {
  const started = performance.now();
  const progress: Progress = { texts: [], messages: [], usages: [], toolCalls: 0 };
  const summarize = (): TurnSummary => ({
    model: request.connection.id,
    ...usageFigures(progress.usages, request.settings),
    toolCalls: progress.toolCalls,
    milliseconds: Math.round(performance.now() - started),
  });
  const problem = await runSteps(request, await defineTools(request.tools), progress).finally(() =>
    request.onSpent?.(summarize()),
  );
  return {
    reply: replyOf(progress, request),
    messages: progress.messages,
    summary: summarize(),
    contextTokens: contextTokensOf(progress.usages),
    failure: problem ? failure(redactData(problem, request.redactor)) : null,
  };
}

async function runSteps(request: TurnRequest, tools: ToolDefinition[], progress: Progress): Promise<Problem | null> {
  const { presenter, maxSteps } = request;
  for (let step = 1; ; step++) {
    const started = performance.now();
    const { received, fault } = await attemptWithRetries(callOptions(request, tools, progress.messages), request);
    if (fault && !received.hasBegun) return fault.problem;
    progress.usages.push(received.usage);
    if (received.usage) presenter.showUsage({ ...received.usage, step, at: new Date().toISOString() });

    // A call in a reply that was cut may be cut itself, and the result of one at the last step would never be read.
    const exchanges: Exchange[] = [];
    for (const call of fault || step >= maxSteps ? [] : received.calls) {
      await request.atSafePoint();
      exchanges.push(await answerCall(call, request));
    }
    progress.texts.push(received.text);
    progress.messages.push(...messagesOf(received, exchanges));
    progress.toolCalls += exchanges.length;
    presenter.showIterationStat({
      step,
      at: new Date().toISOString(),
      milliseconds: Math.round(performance.now() - started),
      toolCalls: exchanges.length,
      finishReason: received.finishReason?.unified ?? "error",
    });

    if (fault) return fault.problem;
    if (received.calls.length === 0) return checkReply(replyOf(progress, request), request);
    if (step >= maxSteps) {
      const message = `the reply was cut off by the step limit: after ${plural(step, "step")} the model still wanted tools`;
      return error("reply_step_limit", message, "raise `--max-steps`, or ask for less at once");
    }
    await request.atSafePoint();
  }
}

function callOptions(request: TurnRequest, tools: ToolDefinition[], added: readonly ModelMessage[]): CallOptions {
  const schema = request.outputSchema as ToolDefinition["inputSchema"] | null | undefined;
  return {
    prompt: toPrompt([...request.messages, ...added]),
    tools: tools.length === 0 ? undefined : tools,
    temperature: request.temperature,
    maxOutputTokens: request.maxOutputTokens,
    responseFormat: schema ? { type: "json", schema } : undefined,
  };
}

function replyOf({ texts }: Progress, { outputSchema }: TurnRequest): string {
  return (outputSchema ? texts.slice(-1) : texts).filter((text) => text.trim() !== "").join("\n\n");
}

function checkReply(reply: string, { outputSchema }: TurnRequest): Problem | null {
  if (reply === "") {
    return error("reply_empty", "the model finished with an empty reply", "run it again, or reword the prompt");
  }
  try {
    if (outputSchema) JSON.parse(reply);
  } catch {
    const help = "choose a model that has structured output, or another `structured_output_mode` for this one";
    return error("reply_not_json", "the reply is not JSON, though an `outputSchema` was sent", help);
  }
  return null;
}
