// What the terminal and Markdown both say.

import { plural } from "@cuecard/core/diagnostics";
import type { PromptChange } from "./comparison.ts";

const STATUSES = ["changed", "added", "removed"] as const;

/** Such as `3 prompts changed, 1 added; 1 breaking`. */
export function summarize(prompts: readonly PromptChange[]): string {
  const counts = STATUSES.map((status) => ({ status, count: prompts.filter((one) => one.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ status, count }, index) => `${index === 0 ? plural(count, "prompt") : count} ${status}`);
  const breaking = prompts.filter((prompt) => prompt.breaking).length;
  return `${counts.join(", ") || "No prompt changed"}${breaking > 0 ? `; ${breaking} breaking` : ""}`;
}

/** Such as `120 → 134 (+14)`. A side with no count is a dash. */
export function describeTokens({ tokens: { before, after } }: PromptChange): string {
  if (before === after) return String(after ?? "–");
  const change = before === null || after === null ? "" : ` (${after > before ? "+" : ""}${after - before})`;
  return `${before ?? "–"} → ${after ?? "–"}${change}`;
}
