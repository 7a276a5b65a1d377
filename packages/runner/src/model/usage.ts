import type { Usage } from "../presenters/presenter.ts";
import type { PartOf } from "./sdk.ts";

export function usageOf({ inputTokens, outputTokens, raw }: PartOf<"finish">["usage"]): Usage | null {
  if (inputTokens.total === undefined && outputTokens.total === undefined) return null;
  const usage = {
    inputTokens: inputTokens.total ?? 0,
    outputTokens: outputTokens.total ?? 0,
    cacheReadTokens: inputTokens.cacheRead ?? 0,
    cacheWriteTokens: inputTokens.cacheWrite ?? 0,
  };
  // Some servers count reasoning beside the output, and not within it.
  const { reasoning = 0 } = outputTokens;
  const counted = tokensOf(usage) + (reasoning > usage.outputTokens ? reasoning : 0);
  const totalTokens = typeof raw?.total_tokens === "number" && raw.total_tokens > 0 ? raw.total_tokens : counted;
  return withTotal(usage, totalTokens);
}

export function tokensOf(usage: Usage): number {
  return usage.totalTokens ?? usage.inputTokens + usage.outputTokens;
}

export function addUsage(a: Usage, b: Usage): Usage {
  const sum = {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
  };
  return withTotal(sum, tokensOf(a) + tokensOf(b));
}

/** Whether every token is in exactly one part, as a price needs. No request has zero tokens. */
export function addsUp({ inputTokens, cacheReadTokens, cacheWriteTokens, totalTokens }: Usage): boolean {
  return inputTokens > 0 && totalTokens === undefined && cacheReadTokens + cacheWriteTokens <= inputTokens;
}

function withTotal(usage: Usage, totalTokens: number): Usage {
  return totalTokens === tokensOf(usage) ? usage : { ...usage, totalTokens };
}
