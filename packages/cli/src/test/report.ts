// The results of a run, as text.

import { plural } from "@cuecard/core/diagnostics";
import type { CoveredBranch } from "@cuecard/tools/coverage";
import type { CaseResult, Results } from "@cuecard/tools/test";
import { oneLine, paintDiff } from "../output/diff-lines.ts";
import type { Paint } from "../output/streams.ts";

export function formatReport(results: Results, branches: readonly CoveredBranch[] | null, paint: Paint): string {
  const blocks = [
    results.cases.flatMap((result) => formatCase(result, paint)),
    branches ? formatCoverage(branches) : [],
    [summarize(results)],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function formatCase({ template, name, passed, snapshotWritten, diagnostics }: CaseResult, paint: Paint): string[] {
  const mark = passed ? paint("green", "ok  ") : paint("error", "FAIL");
  const title = `${mark} ${oneLine(`${template}: ${name}`)}${snapshotWritten ? paint("faint", " (snapshot written)") : ""}`;
  const changes = diagnostics.flatMap(({ diff }) => (diff ? paintDiff(diff, paint) : []));
  return [title, ...changes.map((line) => `     ${line}`)];
}

function formatCoverage(branches: readonly CoveredBranch[]): string[] {
  const missed = branches.filter(({ reached }) => !reached);
  return [
    `Branches reached: ${branches.length - missed.length} of ${branches.length}${missed.length > 0 ? ". Not reached:" : ""}`,
    ...missed.map(({ file, line, label }) => `  ${oneLine(`${file}:${line}  ${label}`)}`),
  ];
}

function summarize({ cases, diagnostics, snapshotsRemoved }: Results): string {
  const failed = cases.filter(({ passed }) => !passed).length;
  const written = cases.filter(({ snapshotWritten }) => snapshotWritten).length;
  const broken = new Set(diagnostics.filter(({ severity }) => severity === "error").map(({ file }) => file)).size;
  return [
    `${cases.length - failed} passed`,
    failed > 0 && `${failed} failed`,
    broken > 0 && `${plural(broken, "file")} with errors`,
    written > 0 && `${plural(written, "snapshot")} written`,
    snapshotsRemoved > 0 && `${plural(snapshotsRemoved, "snapshot")} removed`,
  ]
    .filter(Boolean)
    .join(", ");
}
