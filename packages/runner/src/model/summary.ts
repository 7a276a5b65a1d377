import type { ModelSettings } from "@cuecard/core";
import type { Cost, TurnSummary, Usage } from "../presenters/presenter.ts";
import { addsUp, addUsage, tokensOf } from "./usage.ts";

/** Each step's usage; null where the server reported none. */
type Steps = readonly (Usage | null)[];

export function usageFigures(
  steps: Steps,
  { contextWindow, prices }: ModelSettings,
): Pick<TurnSummary, "usage" | "steps" | "cacheHit" | "contextShare" | "cost"> {
  const reported = steps.filter((step) => step !== null);
  const usage = reported.length === 0 ? null : reported.reduce(addUsage);
  const peak = Math.max(0, ...reported.map(tokensOf));
  const isCounted = steps.every((step) => step !== null && addsUp(step));
  return {
    usage,
    steps: steps.length,
    cacheHit: usage?.inputTokens ? usage.cacheReadTokens / usage.inputTokens : null,
    contextShare: contextWindow && peak > 0 ? peak / contextWindow : null,
    cost: usage && isCounted ? costOf(usage, prices) : null,
  };
}

/** How much of the context window the conversation fills after its last step. */
export function contextTokensOf(steps: Steps): number | null {
  const last = steps.at(-1);
  return (last && tokensOf(last)) || null;
}

function costOf(usage: Usage, prices: ModelSettings["prices"]): Cost | null {
  const parts = [
    { tokens: usage.inputTokens - usage.cacheReadTokens - usage.cacheWriteTokens, price: prices?.input },
    { tokens: usage.outputTokens, price: prices?.output },
    { tokens: usage.cacheReadTokens, price: prices?.cacheRead },
    { tokens: usage.cacheWriteTokens, price: prices?.cacheWrite },
  ];
  let perMillion = 0;
  for (const { tokens, price } of parts) {
    if (tokens <= 0) continue;
    if (price === undefined) return null;
    perMillion += tokens * price;
  }
  return perMillion > 0 ? { dollars: perMillion / 1_000_000, source: "your configuration" } : null;
}
