import { setFlagsFromString } from "node:v8";
import { CuecardError, type Diagnostic, type Problem, type Values } from "@cuecard/core";
import { diagnosticFor, failure, isError } from "@cuecard/core/diagnostics";
import { Interrupts, type PlanRowsOptions, planRows, type RowTotals, runRows } from "@cuecard/runner";
import { type Request, readRequest } from "../arguments/request.ts";
import { error } from "../batch/catalogue.ts";
import { allTheSame, ColumnFinder } from "../batch/columns.ts";
import { Findings } from "../batch/findings.ts";
import { countOf, Progress } from "../batch/progress.ts";
import { readRows } from "../batch/read-rows.ts";
import { atLine, type Dict } from "../batch/row.ts";
import { RowFile } from "../batch/row-file.ts";
import { rowRenderer } from "../batch/row-renderer.ts";
import type { Invocation } from "../command.ts";
import { EXIT, Exit } from "../failure.ts";
import { formatJson } from "../output/reporter.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { printRequest } from "./dry-run.ts";
import type { RunFlags } from "./flags.ts";
import { modelOptionsOf } from "./model-options.ts";
import { handleSignals } from "./signals.ts";

const MOST_NOTICES = 100;

type SentRow = { line: number; kept?: Dict | undefined } & ({ values: Values } | { problem: Problem });

/** The rows, and where what goes wrong with them is told. */
interface DataSet {
  options: PlanRowsOptions<SentRow>;
  findings: Findings;
  progress: Progress;
}

/** `run --each`: the template's bare request for each row. */
export async function runEach(rows: string, invocation: Invocation<RunFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const file = new RowFile(rows);
  const request = await readRequest({ ...invocation, flags: { ...flags, stdin: false } }, [rows]);
  const { template } = request;
  if (flags.output !== undefined) spareInputs(request, [flags.output]);
  const errors = template.validate().filter(isError);
  if (errors.length > 0) throw new CuecardError(errors);
  reporter.refuseIfStrict(template.warnings);
  reporter.warn(request.warnings);

  const progress = new Progress(!flags.quiet);
  const findings = new Findings(file.name, reporter, progress);
  const onWarning = (warning: Diagnostic): void => {
    // The command line has already warned of its repeated keys.
    if (warning.code === "argument_duplicate") return;
    reporter.refuseIfStrict([warning]);
    findings.warn(warning);
  };
  const options: DataSet["options"] = {
    ...modelOptionsOf(request, flags),
    prompt: template,
    rows: rowsOf(file, request, flags.keep, onWarning),
    onWarning,
    onFailure: ({ line }, causes) => findings.fail(line, causes),
  };
  const data = { options, findings, progress };
  await (flags.dryRun || flags.output === undefined ? plan(data, invocation) : send(data, flags.output, invocation));
}

async function* rowsOf(
  file: RowFile,
  { template, values: shared }: Request,
  keep: string[] | undefined,
  warn: (warning: Diagnostic) => void,
): AsyncGenerator<SentRow> {
  const withShared = rowRenderer(shared, (_, values) => ({ values, warnings: [] as Diagnostic[] }), file.name);
  let count = 0;
  /** Undefined until a row could be read. */
  let hasValues: boolean | undefined;
  for await (const rows of readRows(file.name, file.texts(), new ColumnFinder(template, shared, keep))) {
    for (const row of rows) {
      if ("warning" in row) {
        warn(atLine(row.warning, file.name, row.line));
        continue;
      }
      count++;
      if ("problem" in row) {
        yield row;
        continue;
      }
      hasValues ||= Object.keys(row.values).length > 0;
      const { values, warnings } = withShared(count, row.values, row.line);
      warnings.forEach(warn);
      yield { ...row, values };
    }
  }
  if (count === 0) throw failure(error("rows_invalid", "there are no rows"), file.name);
  if (hasValues === false) warn(diagnosticFor(allTheSame(template), file.name));
}

async function plan({ options, findings }: DataSet, { reporter }: Invocation<RunFlags>): Promise<void> {
  const planned = await planRows(options);
  const { requests, failed, estimatedInputTokens, first } = planned;
  const tokens = countOf(estimatedInputTokens, "input token");
  const outcome = `${countOf(requests, "request")} planned, with about ${tokens}, and none sent`;
  if (first && !reporter.wantsJson) printRequest(first, `Request 1 of ${requests}`, reporter);
  if (failed > 0) throw findings.summary(requests + failed, outcome);
  if (reporter.wantsJson) reporter.print(formatJson(planned));
  else reporter.note(outcome);
}

async function send(data: DataSet, output: string, { flags, reporter }: Invocation<RunFlags>): Promise<void> {
  const { options, findings, progress } = data;
  // Each request leaves dead streams in the old heap, which V8 would let grow to several times what is live.
  setFlagsFromString("--heap-growing-percent=50");
  let notices = 0;
  const note = (text: string): void => {
    progress.clear();
    reporter.note(text);
  };
  const interrupts = new Interrupts();
  interrupts.onPress(() => note("stopping after the rows in flight; Ctrl+C again stops at once"));
  const totals = await runRows({
    ...options,
    output,
    jobs: flags.jobs,
    resume: flags.resume,
    interrupts,
    signal: handleSignals(interrupts),
    // The rows are read well ahead of the replies, so the share of the file that was read says nothing.
    onProgress: (totals) => progress.update(countOfRows(totals), totals.failed, undefined),
    onNotice: (text) => void (++notices <= MOST_NOTICES && note(text)),
  }).finally(() => progress.clear());

  const isUnfinished = totals.stopped !== null || totals.failed > 0;
  const outcome = [
    describeTotals(totals),
    totals.stopped === "failures" && "no more were sent, since the cause would fail the rest too",
    `the results are in ${output}`,
    isUnfinished && "--resume sends only what is left",
  ]
    .filter(Boolean)
    .join("; ");
  const summary = totals.failed > 0 ? findings.summary(countOfRows(totals), outcome) : undefined;
  if (reporter.wantsJson) reporter.print(formatJson({ ...totals, diagnostics: summary?.diagnostics ?? [] }));
  else if (summary) reporter.fail(summary.diagnostics);
  else reporter.note(`${countOf(countOfRows(totals), "row")}: ${outcome}`);
  if (isUnfinished) throw new Exit(totals.stopped === "interrupt" ? EXIT.interrupted : EXIT.failure);
}

function countOfRows({ done, skipped, failed }: RowTotals): number {
  return done + skipped + failed;
}

function describeTotals({ done, skipped, inputTokens, outputTokens, cost }: RowTotals): string {
  const figure = (count: number): string => count.toLocaleString("en");
  const rows = `${figure(done)} done${skipped > 0 ? `, ${figure(skipped)} already stored` : ""}`;
  const tokens =
    inputTokens + outputTokens > 0 ? `; ${figure(inputTokens)} tokens in, ${figure(outputTokens)} out` : "";
  return `${rows}${tokens}${cost ? `; ${formatDollars(cost.dollars)} (${cost.source})` : ""}`;
}

function formatDollars(dollars: number): string {
  return dollars > 0 && dollars < 0.0001 ? "under $0.0001" : `$${dollars.toFixed(4)}`;
}
