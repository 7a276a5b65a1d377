import { CuecardError, type Diagnostic, type Problem } from "@cuecard/core";
import { diagnosticFor, failure } from "@cuecard/core/diagnostics";
import { writeJson } from "@cuecard/core/values";
import type { Invocation } from "../command.ts";
import { EXIT } from "../failure.ts";
import type { Reporter } from "../output/reporter.ts";
import { error, warning } from "./catalogue.ts";
import { allTheSame } from "./columns.ts";
import { Findings } from "./findings.ts";
import { type Plan, planBatch, type RenderFlags } from "./plan.ts";
import { countOf, Progress } from "./progress.ts";
import { readRows } from "./read-rows.ts";
import { atLine, type Dict, type Row } from "./row.ts";
import { fileSink, heldSink, type Sink, streamSink } from "./sinks.ts";
import { BatchWriter } from "./writer.ts";

const SIGNAL_EXITS = { SIGINT: EXIT.interrupted, SIGHUP: EXIT.hungUp, SIGTERM: EXIT.terminated };

/** `render --each`: one prompt for each row. */
export async function runBatch(rows: string, invocation: Invocation<RenderFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const plan = await planBatch(rows, invocation);
  const { output, layout } = plan;
  // From here on standard output holds rows, so a failure cannot be printed there.
  if (output === undefined) reporter.reserveStdout();

  // Each bad or ragged row builds an error, and a stack trace that nobody sees is much of its cost.
  if (!process.env.CUECARD_DEBUG) Error.stackTraceLimit = 0;

  const isSplit = layout.limits !== undefined;
  const sink = output !== undefined ? fileSink(output, isSplit) : isSplit ? heldSink() : streamSink();
  const progress = new Progress(!flags.quiet && !(output === undefined && process.stdout.isTTY));
  const cleanUp = (): void => {
    progress.clear();
    sink.discard();
  };
  process.once("exit", cleanUp);
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) process.once(signal, () => process.exit(code));
  try {
    await new Batch(plan, sink, progress, reporter, flags.strict === true).run();
  } finally {
    cleanUp();
  }
}

class Batch {
  readonly #plan: Plan;
  readonly #writer: BatchWriter;
  readonly #progress: Progress;
  readonly #reporter: Reporter;
  readonly #findings: Findings;
  readonly #isStrict: boolean;
  #rows = 0;
  #hasValues = false;

  constructor(plan: Plan, sink: Sink, progress: Progress, reporter: Reporter, isStrict: boolean) {
    this.#plan = plan;
    this.#writer = new BatchWriter(plan.layout, sink);
    this.#progress = progress;
    this.#reporter = reporter;
    this.#findings = new Findings(plan.file.name, reporter, progress);
    this.#isStrict = isStrict;
  }

  async run(): Promise<void> {
    const { file, finder } = this.#plan;
    for await (const rows of readRows(file.name, file.texts(), finder)) {
      for (const row of rows) {
        if ("warning" in row) {
          this.#warn(atLine(row.warning, file.name, row.line));
          continue;
        }
        this.#rows++;
        const causes = "problem" in row ? [row.problem] : this.#add(row);
        if (causes) this.#findings.fail(row.line, causes);
        if (this.#writer.isFull) await this.#flush();
      }
      await this.#flush();
    }
    this.#progress.clear();
    await this.#finish();
  }

  /** Gives what is wrong with the row, if anything. */
  #add({ values, kept, line }: Extract<Row, { values: unknown }>): readonly (Problem | Diagnostic)[] | undefined {
    this.#hasValues ||= Object.keys(values).length > 0;
    let record: string;
    let warnings: readonly Diagnostic[];
    try {
      const encoded = this.#plan.render(this.#rows, values, line);
      warnings = this.#reporter.unsilenced(encoded.warnings);
      record = kept ? withKept(encoded.record, kept) : encoded.record;
    } catch (thrown) {
      if (thrown instanceof CuecardError) return thrown.diagnostics;
      throw thrown;
    }
    if (this.#isStrict && warnings.length > 0) {
      // Only the command line can pass a value that is not used, so that would fail every row.
      this.#reporter.refuseIfStrict(warnings.filter(({ code }) => code === "argument_unused"));
      return warnings;
    }
    for (const found of warnings) this.#findings.warn(found);
    const problem = this.#writer.add(record);
    return problem && [problem];
  }

  #warn(found: Diagnostic): void {
    this.#reporter.refuseIfStrict([found]);
    this.#findings.warn(found);
  }

  #flush(): Promise<void> {
    this.#progress.update(this.#rows, this.#findings.failed, this.#plan.file.shareRead);
    return this.#writer.flush();
  }

  async #finish(): Promise<void> {
    const { file, layout, request } = this.#plan;
    const { written } = this.#writer;
    if (this.#rows === 0 && layout.limits) {
      throw failure(error("rows_invalid", "there are no rows, and a batch needs at least one request"), file.name);
    }
    if (this.#rows > 0 && written === 0) throw this.#findings.summary(this.#rows, "nothing was written");
    if (!this.#hasValues) {
      const problem = this.#rows === 0 ? warning("rows_unused", "there are no rows") : allTheSame(request.template);
      this.#reporter.warn([diagnosticFor(problem, file.name)]);
    }
    const paths = await this.#writer.finish();
    const place = paths.length > 1 ? `${paths.length} files, ${paths[0]} to ${paths.at(-1)}` : paths[0];
    const outcome = `wrote ${countOf(written, "row")}${place === undefined ? "" : ` to ${place}`}`;
    if (this.#findings.failed > 0) throw this.#findings.summary(this.#rows, outcome);
    if (paths.length > 1 || (place !== undefined && process.stderr.isTTY)) this.#reporter.note(outcome);
  }
}

/** Puts `kept` after `row`. It is written by itself, so that a long id keeps its digits. */
function withKept(record: string, kept: Dict): string {
  const afterRow = record.indexOf(",");
  return `${record.slice(0, afterRow)},"kept":${writeJson(kept)}${record.slice(afterRow)}`;
}
