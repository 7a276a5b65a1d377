import { clip, widthOf } from "@cuecard/core/terminal";
import type { AvailableModel, HelpEntry, SessionEntry, Status, Welcome } from "../presenter.ts";
import { formatCost, formatCount, formatDuration, formatShare, formatTime } from "../words.ts";
import { hang, type Row, span, wrap } from "./spans.ts";
import { drawTable } from "./table.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const SEPARATOR = " · ";

export interface Task {
  label: string;
  startedAt: number;
}

export function spinnerRow({ label, startedAt }: Task, width: number): Row {
  const elapsed = performance.now() - startedAt;
  const frame = SPINNER.charAt(Math.floor(elapsed / 80) % SPINNER.length);
  const time = elapsed < 1000 ? "" : ` ${formatDuration(elapsed)}`;
  return [...clip([span(`${frame} `, "cyan"), span(label)], width - time.length), span(time, "dim")];
}

/** Figures in a row, broken only between them where that is possible. */
export function figureRows(parts: readonly string[], width: number): Row[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}${SEPARATOR}${part}`;
    if (lines.length > 0 && widthOf([span(joined)]) <= width) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines.flatMap((line) => wrap([span(line, "dim")], width));
}

export function statusRows(status: Status, width: number): Row[] {
  const { session, contextShare, totalTokens, cost, progress } = status;
  const parts = [
    status.model,
    session,
    contextShare !== null && `ctx: ${formatShare(contextShare)}`,
    totalTokens > 0 && `${formatCount(totalTokens)} tokens`,
    cost && formatCost(cost),
  ].filter((part) => typeof part === "string");
  const figures = figureRows(parts, width).slice(0, 2);
  return progress ? [progressRow(progress, width), ...figures] : figures;
}

function progressRow({ done, failed, total }: NonNullable<Status["progress"]>, width: number): Row {
  const counts = [span(`${done + failed}/${total} files`), span(failed > 0 ? `, ${failed} failed` : "", "red")];
  const length = Math.min(24, width - widthOf(counts) - 1);
  if (length < 4) return counts;
  const filled = Math.floor(length * Math.min(1, (done + failed) / Math.max(1, total)));
  return [span("━".repeat(filled), "cyan"), span(`${"─".repeat(length - filled)} `, "dim"), ...counts];
}

export function ruleRows(title: string, width: number): Row[] {
  const start = [span("── ", "dim"), span(title, "bold")];
  const rest = width - widthOf(start) - 1;
  return wrap(rest > 0 ? [...start, span(` ${"─".repeat(rest)}`, "dim")] : start, width);
}

export function welcomeRows({ template, model, root, tools }: Welcome, width: number): Row[] {
  const facts = Object.entries({ model, root, tools: tools.join(", ") || "none" });
  return [
    ...wrap([span("cuecard ", "bold", "cyan"), span(template, "bold")], width),
    ...facts.flatMap(([name, value]) => hang([span(name.padEnd(8), "dim")], [span(value)], width)),
  ];
}

function choice(name: string, isCurrent: boolean): Row {
  return [isCurrent ? span(`* ${name}`, "bold", "green") : span(`  ${name}`)];
}

export function modelRows(models: readonly AvailableModel[], width: number): Row[] {
  if (models.length === 0) return wrap([span("No models are configured.", "dim")], width);
  const body = models.map(({ id, isCurrent, detail }) => [choice(id, isCurrent), [span(detail)]]);
  return drawTable(["Model", "Details"], body, width);
}

export function sessionRows(sessions: readonly SessionEntry[], width: number): Row[] {
  if (sessions.length === 0) return wrap([span("No sessions are saved.", "dim")], width);
  const body = sessions.map(({ name, isCurrent, savedAt, messages }) => [
    choice(name, isCurrent),
    [span(formatTime(savedAt))],
    [span(formatCount(messages))],
  ]);
  return drawTable(["Session", "Saved", "Messages"], body, width);
}

export function helpRows(title: string, entries: readonly HelpEntry[], width: number): Row[] {
  const body = entries.map(({ name, description }) => [[span(name, "cyan")], [span(description)]]);
  return drawTable([title, "What it does"], body, width);
}
