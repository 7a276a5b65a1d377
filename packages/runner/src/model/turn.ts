import { isDeepStrictEqual } from "node:util";
import type { CuecardError, Diagnostic, ModelSettings, Problem } from "@cuecard/core";
import { diagnosticFor, failure, plural } from "@cuecard/core/diagnostics";
import type { ModelMessage } from "ai";
import type { ToolCall, TurnSummary, Usage } from "../presenters/presenter.ts";
import type { Tool } from "../tools/tool.ts";
import { sendingBody } from "./body.ts";
import { error, warning } from "./catalogue.ts";
import { cutPromptWarning } from "./cut-prompt.ts";
import { messagesOf, toPrompt } from "./history.ts";
import { readOutput, requireJson } from "./output.ts";
import { MARK, redactData } from "./redact.ts";
import { attemptWithRetries, type RetryContext } from "./retry.ts";
import type { CallOptions, PartOf, ToolDefinition } from "./sdk.ts";
import { contextTokensOf, usageFigures } from "./summary.ts";
import { answerCall, callOf, defineTools, type Exchange } from "./tool-calls.ts";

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
  /** The reply as the `outputSchema` reads it. */
  output?: unknown;
  /** Those that were reported, and not run. */
  calls: ToolCall[];
  /** To append to the history. */
  messages: ModelMessage[];
  summary: TurnSummary;
  contextTokens: number | null;
  failure: CuecardError | null;
  warnings: Diagnostic[];
}

/** What the steps so far have brought. */
interface Progress {
  texts: string[];
  messages: ModelMessage[];
  usages: (Usage | null)[];
  toolCalls: number;
  reported: ToolCall[];
  output?: unknown;
  hasWritten: boolean;
  showedMark: boolean;
  cutPrompt: Problem | null;
}

const WRITING_TOOLS = new Set(["write_file", "edit_file"]);

/** Streams one turn with its tool steps. A failure keeps what was received; only an abort or `atSafePoint` throws. */
export async function streamTurn(request: TurnRequest): Promise<TurnOutcome> {
  const started = performance.now();
  const progress: Progress = {
    texts: [],
    messages: [],
    usages: [],
    toolCalls: 0,
    reported: [],
    hasWritten: false,
    showedMark: false,
    cutPrompt: null,
  };
  const summarize = (): TurnSummary => ({
    model: request.connection.id,
    ...usageFigures(progress.usages, request.settings),
    toolCalls: progress.toolCalls,
    milliseconds: Math.round(performance.now() - started),
  });
  const problem = await runSteps(request, await defineTools(request.tools), progress).finally(() =>
    request.onSpent?.(summarize()),
  );
  if (progress.showedMark) {
    // Also when quiet, since what is shown may be on its way into a file.
    request.presenter.showActivity("warning", `the reply holds a provider's key, which is shown as ${MARK}`, "bad");
  }
  const found = problem && redactData(problem, request.redactor);
  return {
    reply: replyOf(progress, request),
    output: progress.output,
    calls: progress.reported,
    messages: progress.messages,
    summary: summarize(),
    contextTokens: contextTokensOf(progress.usages),
    failure: found?.severity === "error" ? failure(found) : null,
    warnings: [progress.cutPrompt, found].flatMap((each) => (each?.severity === "warning" ? diagnosticFor(each) : [])),
  };
}

async function runSteps(request: TurnRequest, tools: ToolDefinition[], progress: Progress): Promise<Problem | null> {
  const { presenter, maxSteps, body } = request;
  const sending = body ? { ...request, connection: sendingBody(request.connection, body) } : request;
  for (let step = 1; ; step++) {
    const started = performance.now();
    const options = callOptions(request, tools, progress.messages);
    const { received, fault } = await attemptWithRetries(options, sending);
    if (fault && !received.hasBegun) return fault.problem;
    progress.usages.push(received.usage);
    progress.cutPrompt ??= cutPromptWarning(options, received.usage, request.connection);
    if (received.usage) presenter.showUsage({ ...received.usage, step, at: new Date().toISOString() });

    // A call in a reply that was cut may be cut itself, and the result of one at the last step would never be read.
    const exchanges: Exchange[] = [];
    for (const call of fault || body || step >= maxSteps ? [] : received.calls) {
      await request.atSafePoint();
      exchanges.push(await answerCall(call, request));
    }
    if (body && !fault) progress.reported = received.calls.map((call) => reportCall(call, request, progress));
    progress.texts.push(received.text);
    progress.messages.push(...messagesOf(received, exchanges));
    progress.toolCalls += exchanges.length + progress.reported.length;
    progress.showedMark ||= received.holdsKey;
    progress.hasWritten ||= exchanges.some(
      ({ result }) => WRITING_TOOLS.has(result.toolName) && result.output.type === "text",
    );
    presenter.showIterationStat({
      step,
      at: new Date().toISOString(),
      milliseconds: Math.round(performance.now() - started),
      toolCalls: exchanges.length + progress.reported.length,
      finishReason: received.finishReason?.unified ?? "error",
    });

    if (fault) return fault.problem;
    if (received.calls.length === 0) return checkReply(progress, request);
    if (body) return null;
    if (step >= maxSteps) {
      const message = `the reply was cut off by the step limit: after ${plural(step, "step")} the model still wanted tools`;
      return error("reply_step_limit", message, "raise `--max-steps`, or ask for less at once");
    }
    await request.atSafePoint();
  }
}

/** The call is the model's answer, so it is stored and shown as a reply's text is. */
function reportCall(part: PartOf<"tool-call">, { presenter, redactor }: TurnRequest, progress: Progress): ToolCall {
  const written = callOf(part);
  const shown = redactData(written, redactor);
  progress.showedMark ||= !isDeepStrictEqual(shown, written);
  presenter.showToolCall(shown);
  presenter.showToolResult({ id: shown.id, name: shown.name, output: "not run, as the run is bare", isError: false });
  return redactData(written, redactor.credentials);
}

function callOptions(request: TurnRequest, tools: ToolDefinition[], added: readonly ModelMessage[]): CallOptions {
  if (request.body) {
    // What the client writes is replaced, but it must not refuse it first, and a failure is judged by its size and limit.
    const text = request.messages.map(({ content }) => content).join("\n");
    return { prompt: toPrompt([{ role: "user", content: text }]), maxOutputTokens: request.maxOutputTokens };
  }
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

/** Only the last step's text counts: what comes before a tool call announces an answer, and is none. */
function checkReply(progress: Progress, { outputSchema, body }: TurnRequest): Problem | null {
  const { texts, hasWritten } = progress;
  const reply = texts.at(-1) ?? "";
  if (reply.trim() === "") {
    // As a failure it would be sent again, and the files edited twice.
    if (hasWritten && !outputSchema) {
      return warning(
        "reply_missing",
        "the model wrote files, and then finished without a reply",
        "check what it wrote",
      );
    }
    const message = `the model finished with ${texts.length > 1 ? "no reply after its last tool call" : "an empty reply"}`;
    return error("reply_empty", message, "run it again, or reword the prompt");
  }
  if (!outputSchema) return null;
  // An app's `parseReply` takes JSON in a code fence too.
  const notJson = body ? null : requireJson(reply);
  if (notJson) return notJson;
  const read = readOutput(reply, outputSchema);
  if ("problem" in read) return read.problem;
  progress.output = read.output;
  return null;
}
