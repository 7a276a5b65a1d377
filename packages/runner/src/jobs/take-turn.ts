import { withoutSilenced } from "@cuecard/core/diagnostics";
import type { ModelMessage } from "ai";
import { withLlm } from "../llm-scope.ts";
import { streamTurn, type TurnOutcome } from "../model/turn.ts";
import type { TurnInfo } from "../presenters/presenter.ts";
import type { Job } from "./context.ts";

const DEFAULT_MAX_STEPS = 25;
export const DEFAULT_TIMEOUT_MS = 120_000;

/** One turn as the presenter sees it, with its failure if it has one. */
export async function takeTurn(job: Job, messages: ModelMessage[]): Promise<TurnOutcome> {
  const { presenter, request, position, plan } = job;
  const { file, model, decisions } = request;
  // The log records all that it is handed, and so the branch trace and the revisions.
  const info: TurnInfo = { file, model, position, total: plan.targets.length, decisions, prompts: plan.prompts };
  presenter.startTurn(info);
  try {
    const outcome = await presenter.turn(() => callModel(job, messages));
    presenter.showTurnSummary(outcome.summary);
    for (const { code, message } of withoutSilenced(outcome.warnings, plan.config.rules))
      presenter.showActivity(`warning[${code}]`, message, "bad");
    return outcome;
  } finally {
    presenter.endTurn();
  }
}

export async function callModel(job: Job, messages: ModelMessage[]): Promise<TurnOutcome> {
  const { options, plan, request, presenter, stopping } = job;
  const streaming = withLlm(plan.llm, () =>
    streamTurn({
      connection: job.connection,
      messages,
      tools: job.tools,
      temperature: request.temperature ?? undefined,
      maxOutputTokens: request.maxOutputTokens ?? undefined,
      outputSchema: request.outputSchema ?? undefined,
      body: request.body,
      maxSteps: options.maxSteps ?? DEFAULT_MAX_STEPS,
      timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      settings: job.facts,
      redactor: plan.redactor,
      presenter,
      signal: stopping.signal,
      atSafePoint: () => stopping.atSafePoint(),
      onSpent: (spent) => job.tally.spend(spent),
    }),
  );
  // A user's tool may never listen for the signal.
  return stopping.unlessAborted(streaming);
}
