import { CuecardError, type Diagnostic, type Problem } from "@cuecard/core";
import { diagnosticFor, reworded, type Wording } from "@cuecard/core/diagnostics";
import type { Reporter } from "../output/reporter.ts";
import { ON_THE_COMMAND_LINE } from "../output/wording.ts";
import { error } from "./catalogue.ts";
import { countOf, type Progress } from "./progress.ts";
import { atLine } from "./row.ts";

const MOST_SHOWN = 100;

const IN_A_ROW: Wording = (remedy) =>
  remedy.kind === "value" && remedy.name !== undefined
    ? `give this row a value for \`${remedy.name}\``
    : ON_THE_COMMAND_LINE(remedy);

/** Reports bad rows as they come, and each warning once. Past a limit it only counts. */
export class Findings {
  failed = 0;
  readonly #file: string;
  readonly #reporter: Reporter;
  readonly #progress: Progress;
  /** `--json` prints one object, so its errors wait for the end. */
  readonly #held: Diagnostic[] = [];
  readonly #warned = new Set<string>();

  constructor(file: string, reporter: Reporter, progress: Progress) {
    this.#file = file;
    this.#reporter = reporter;
    this.#progress = progress;
  }

  warn(warning: Diagnostic): void {
    const key = `${warning.file}:${warning.start}:${warning.message}`;
    if (this.#warned.size >= MOST_SHOWN || this.#warned.has(key)) return;
    this.#warned.add(key);
    this.#progress.clear();
    this.#reporter.advise([warning]);
  }

  fail(line: number, causes: readonly (Problem | Diagnostic)[]): void {
    if (++this.failed > MOST_SHOWN) return;
    const distinct = causes.filter((cause, at) => causes.findIndex(({ message }) => message === cause.message) === at);
    const diagnostics = distinct.map((cause) => this.#atRow(cause, line));
    this.#progress.clear();
    if (this.#reporter.wantsJson) this.#held.push(...diagnostics);
    else this.#reporter.fail(diagnostics);
  }

  /** The error that ends a run in which rows failed. */
  summary(rows: number, outcome: string): CuecardError {
    const shown = this.failed > MOST_SHOWN ? ` (the first ${MOST_SHOWN} are shown)` : "";
    const message = `${this.failed.toLocaleString("en")} of ${countOf(rows, "row")} failed${shown}; ${outcome}`;
    return new CuecardError([...this.#held, diagnosticFor(error("rows_failed", message))]);
  }

  /** The row is the place to repair, so the template's place goes into the message. */
  #atRow(cause: Problem | Diagnostic, line: number): Diagnostic {
    const { code, message, argument } = cause;
    const isInTemplate = "line" in cause && cause.line !== null && cause.file !== this.#file;
    const place = isInTemplate ? ` (${cause.file}:${cause.line})` : "";
    const { help } = reworded(cause, IN_A_ROW);
    return atLine({ code, severity: "error", message: message + place, help, argument }, this.#file, line);
  }
}
