import { plural } from "@cuecard/core/diagnostics";
import type { Style } from "@cuecard/core/terminal";
import { showControls } from "@cuecard/core/text";
import { tokensOf } from "../model/usage.ts";
import { shortened } from "../shorten.ts";
import type { Compression, Cost, IterationStat, StepUsage, ToolResult, TurnInfo, TurnSummary } from "./presenter.ts";

const EXCERPT_LENGTH = 120;

/** Someone else's text, safe for a terminal. */
export function visible(text: string): string {
  return showControls(text.replaceAll("\r\n", "\n"));
}

export function oneLine(text: string): string {
  return visible(text).replaceAll("\n", "␊").replaceAll("\t", " ");
}

function excerpt(text: string): string {
  return shortened(text, EXCERPT_LENGTH);
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString("en");
}

/** Rounding never turns "some" into none, or "nearly all" into all. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return `${share < 1 ? Math.min(99, Math.round(share * 100)) : Math.round(share * 100)}%`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 999.5) return `${Math.round(milliseconds)}ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)}s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** Below a cent the amount is in cents, so that it can never be read as nothing. */
export function formatCost({ dollars }: Cost): string {
  if (dollars === 0) return "free";
  if (dollars >= 0.01) return `$${dollars.toFixed(dollars < 1 ? 3 : 2)}`;
  return dollars < 0.000_001 ? "<0.0001¢" : `${Number((dollars * 100).toPrecision(2))}¢`;
}

/** In local time, to the minute. */
export function formatTime(iso: string = new Date().toISOString()): string {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return iso;
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

export function summaryParts(summary: TurnSummary): string[] {
  const { usage, cacheHit, contextShare, cost } = summary;
  return [
    usage ? `${formatCount(usage.inputTokens)} in` : "tokens not reported",
    usage && `${formatCount(usage.outputTokens)} out`,
    usage && `${formatCount(tokensOf(usage))} total`,
    usage && `${formatCount(usage.cacheReadTokens)} cached`,
    `cache-hit: ${cacheHit === null ? "n/a" : formatShare(cacheHit)}`,
    `ctx: ${contextShare === null ? "n/a" : formatShare(contextShare)}`,
    plural(summary.steps, "step"),
    plural(summary.toolCalls, "tool call"),
    summary.model,
    formatDuration(summary.milliseconds),
    cost && `${formatCost(cost)} (prices: ${cost.source})`,
  ].filter((part) => part !== null);
}

export function describeUsage(usage: StepUsage): string {
  const tokens = `${formatCount(usage.inputTokens)} in, ${formatCount(usage.outputTokens)} out`;
  const cache = `${formatCount(usage.cacheReadTokens)} read, ${formatCount(usage.cacheWriteTokens)} written`;
  return `${usage.at} step ${usage.step}: ${tokens}; cache: ${cache}`;
}

export function describeStep(stat: IterationStat): string {
  const work = `${formatDuration(stat.milliseconds)}, ${plural(stat.toolCalls, "tool call")}`;
  return `${stat.at} step ${stat.step}: ${work}, ended by ${stat.finishReason}`;
}

export function describeCompression(change: Compression): string {
  const messages = `${change.messagesBefore} → ${change.messagesAfter} messages`;
  const tokens = `${formatCount(change.tokensBefore)} → about ${formatCount(change.tokensAfter)} tokens`;
  return `Summarised older turns to fit the context window: ${messages}, ${tokens}`;
}

/** Null for the one turn about the whole project, which needs no heading. */
export function describeTurn(info: TurnInfo | undefined): string | null {
  if (!info || (info.file === "." && info.total <= 1)) return null;
  return info.total > 1 ? `[${info.position}/${info.total}] ${info.file}` : info.file;
}

export function describeInput(input: unknown): string {
  if (typeof input !== "object" || input === null) return excerpt(String(input ?? ""));
  const pairs = Object.entries(input).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return excerpt(pairs.join(" "));
}

export function describeResult({ output }: ToolResult): string {
  const [first = "", ...rest] = output.trim().split(/\r?\n/);
  return `${excerpt(first) || "(no output)"}${rest.length > 0 ? ` (+${plural(rest.length, "line")})` : ""}`;
}

export function describeActivity(label: string, detail: string): string {
  return detail ? `${label}: ${detail}` : label;
}

export function interruptNotice(stage: string): string | null {
  if (stage === "cancel") return "Pausing at the next safe point. Press Ctrl+C again to stop at once.";
  return stage === "force" ? "Stopped." : null;
}

export function asError(message: string): string {
  return /^error[[:]/.test(message) ? message.trimEnd() : `error: ${message.trimEnd()}`;
}

/** An urgent line is shown also when the presenter is quiet. */
export function toneOf(tone: string | undefined): { mark: string; style: Style; isUrgent: boolean } {
  if (tone === "good") return { mark: "✓", style: "green", isUrgent: false };
  if (tone === "bad") return { mark: "✗", style: "red", isUrgent: true };
  if (tone === "asking") return { mark: "?", style: "yellow", isUrgent: true };
  return { mark: "·", style: "dim", isUrgent: false };
}
