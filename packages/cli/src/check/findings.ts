import { type Diagnostic, type LintOptions, lint } from "@cuecard/core";
import { byFileAndLine } from "@cuecard/core/diagnostics";
import { realLocation } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import type { Targets } from "./targets.ts";

/** Sorted, and each once, however many templates or links lead to its file. */
export function findingsOf({ templates, failures }: Targets, options: LintOptions): Diagnostic[] {
  const realPaths = new Map<string | null, string>();
  const unique = new Map<string, Diagnostic>();
  for (const finding of [...failures, ...templates.flatMap((template) => lint(template, options))]) {
    const { file, start, code, message } = finding;
    if (file !== null && !realPaths.has(file)) realPaths.set(file, realLocation(nodeHost, file));
    const key = JSON.stringify([realPaths.get(file), start, code, message]);
    if (!unique.has(key)) unique.set(key, finding);
  }
  return [...unique.values()].sort(byFileAndLine);
}
