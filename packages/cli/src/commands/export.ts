import type { Diagnostic } from "@cuecard/core";
import { EXPORT_TARGETS } from "@cuecard/core/config";
import { didYouMean, isError, listNames, plural, quote } from "@cuecard/core/diagnostics";
import { type ExportOptions, type ExportResult, exportAll, TARGETS, type TargetName } from "@cuecard/tools/export";
import type { Command } from "commander";
import type { Invocation } from "../command.ts";
import { EXIT, Exit, usageError } from "../failure.ts";
import { collect } from "../flags.ts";
import { Workspace } from "../input/workspace.ts";
import { foldWarnings } from "../output/fold-warnings.ts";
import { formatJson } from "../output/reporter.ts";

interface ExportFlags extends ExportOptions {
  to?: string[];
}

export const examples = [
  "cuecard export --to claude,gemini",
  "cuecard export --to skills,opencode --dir .claude/commands",
  "cuecard export --check",
];

export function configure(command: Command): void {
  command
    .option("--to <targets>", `any of ${EXPORT_TARGETS.join(",")} (default: \`export\` in cuecard.yaml)`, collect)
    .option("--check", "write nothing, and fail if anything is stale");
}

export async function run({ flags, reporter }: Invocation<ExportFlags>): Promise<void> {
  if (flags.model) throw usageError("each target decides the model", "leave --model out");
  const workspace = new Workspace({ flags, reporter }, { fetchesUrls: true });
  const targets = targetsOf(flags.to?.flatMap((list) => list.split(",")) ?? workspace.project.config.export ?? []);
  const result = exportAll(await workspace.open(), targets, flags);
  const hasFailed = result.diagnostics.some(isError);

  if (reporter.wantsJson) reporter.print(formatJson(result));
  else {
    const warnings = foldWarnings(result.diagnostics.filter((found) => !isError(found)));
    reporter.advise(warnings.map(withTargets));
    if (hasFailed) reporter.fail(result.diagnostics.filter(isError).map(withTargets));
    if (!(flags.check && hasFailed)) for (const target of targets) reporter.note(summarize(target, result));
  }
  if (hasFailed) throw new Exit(EXIT.failure);
}

function withTargets(found: ExportResult["diagnostics"][number]): Diagnostic {
  return found.targets.length > 0 ? { ...found, message: `for ${found.targets.join(", ")}: ${found.message}` } : found;
}

function targetsOf(words: readonly string[]): TargetName[] {
  const known = `the targets are ${listNames(EXPORT_TARGETS)}`;
  if (words.length === 0)
    throw usageError("no target is named", `pass --to, or set \`export\` in cuecard.yaml; ${known}`);
  const names = words.map((word) => {
    const name = EXPORT_TARGETS.find((target) => target === word.trim());
    if (!name) throw usageError(`${quote(word)} is not a target`, `${didYouMean(word, EXPORT_TARGETS)}${known}`);
    return name;
  });
  return [...new Set(names)];
}

function summarize(target: TargetName, { files }: ExportResult): string {
  const counts = ["created", "updated", "removed", "unchanged"].flatMap((action) => {
    const count = files.filter((file) => file.target === target && file.action === action).length;
    return count > 0 ? [`${plural(count, "file")} ${action}`] : [];
  });
  return `${TARGETS[target].folder}: ${counts.join(", ") || "nothing exported"}`;
}
