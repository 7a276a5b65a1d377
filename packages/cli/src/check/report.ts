import { CuecardError, type Diagnostic, formatDiagnostics } from "@cuecard/core";
import { failure, isError, plural, positionOf, quote, withStrictness } from "@cuecard/core/diagnostics";
import { formatJson, type Reporter } from "../output/reporter.ts";
import { forCommandLine } from "../output/wording.ts";
import { error } from "./catalogue.ts";
import { annotationsOf } from "./github.ts";

export interface Outcome {
  templateCount: number;
  findings: readonly Diagnostic[];
  fixed: readonly Diagnostic[];
}

export interface ReportFlags {
  format?: "text" | "github";
  strict?: boolean;
  quiet?: boolean;
}

/** Findings go to standard output and the summary to standard error. Throws if there is an error among them. */
export function report(outcome: Outcome, flags: ReportFlags, reporter: Reporter): void {
  const findings = withStrictness(reporter.unsilenced(outcome.findings), flags).map(forCommandLine);
  const errors = findings.filter(isError);
  for (const finding of outcome.fixed) reporter.note(describeRepair(finding));

  if (reporter.wantsJson) {
    if (errors.length > 0) throw new CuecardError(findings);
    reporter.print(formatJson({ diagnostics: findings }));
    return;
  }
  const shown = flags.quiet ? errors : findings;
  if (shown.length > 0 && flags.format === "github") {
    reporter.print(annotationsOf(shown));
  } else if (shown.length > 0) {
    reporter.print(`${formatDiagnostics(shown, { paint: reporter.paintFor(process.stdout) })}\n\n`);
  }
  const summary = summarize({ ...outcome, findings }, errors.length);
  if (errors.length > 0) throw failure(error("check_failed", summary));
  reporter.note(summary);
}

function describeRepair(finding: Diagnostic): string {
  const [line = "", ...more] = (finding.fix?.text ?? "").trim().split("\n");
  const written = more.length === 0 ? quote(line) : `${plural(more.length + 1, "line")} with spaces for the tabs`;
  return `fixed ${positionOf(finding)}: ${finding.message}; wrote ${written}`;
}

function summarize({ templateCount, findings, fixed }: Outcome, errorCount: number): string {
  const warningCount = findings.length - errorCount;
  const counts = [errorCount > 0 && plural(errorCount, "error"), warningCount > 0 && plural(warningCount, "warning")];
  const found = `${counts.filter(Boolean).join(" and ") || "no problems"} in ${plural(templateCount, "template")}`;
  if (fixed.length > 0) return `fixed ${plural(fixed.length, "problem")}, which leaves ${found}`;
  const fixable = findings.filter(({ fix }) => fix).length;
  return fixable > 0 ? `${found}; ${fixable} can be repaired with --fix` : found;
}
