import type { Diagnostic, Problem } from "../diagnostics/diagnostic.ts";
import { CuecardError } from "../diagnostics/error.ts";
import { addFinding, type Findings, noFindings, toDiagnostics } from "../diagnostics/findings.ts";
import type { ProgramFile } from "../program/program.ts";
import type { Limits } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { addStoredFindings, diagnosticIn, type Frame } from "./frame.ts";

/** A problem that is built only if it is kept. */
export type Describe = () => Problem;

/** What went wrong in one render. A tag is reported once, however often a loop comes by. */
export class Report {
  readonly errors: Findings = noFindings();
  readonly warnings: Findings = noFindings();
  readonly #limits: Readonly<Limits>;
  readonly #failedTags = new Set<Range>();
  readonly #warnedTags = new Set<Range>();
  readonly #files = new Set<ProgramFile>();

  constructor(limits: Readonly<Limits>) {
    this.#limits = limits;
  }

  get hasFailed(): boolean {
    return this.errors.kept.length > 0;
  }

  failAt(frame: Frame, tag: Range, describe: Describe): void {
    if (!this.#failedTags.has(tag)) this.addError(frame, describe, tag);
    this.#failedTags.add(tag);
  }

  /** After an error, a warning may be only its echo. */
  warnAt(frame: Frame, tag: Range, describe: Describe): void {
    if (!this.#warnedTags.has(tag) && !this.hasFailed) this.addWarning(frame, describe, tag);
    this.#warnedTags.add(tag);
  }

  /** Without a range, the problem is with the frame's file as a whole. */
  addError(frame: Frame, describe: Describe, range?: Range): void {
    addFinding(this.errors, this.#limits, () => diagnosticIn(frame, describe(), range));
  }

  addWarning(frame: Frame, describe: Describe, range?: Range): void {
    addFinding(this.warnings, this.#limits, () => diagnosticIn(frame, describe(), range));
  }

  /** Adds what the compiler found in a frame's file, the first time that it is reached. */
  addStored(frame: Frame): void {
    if (this.#files.has(frame.file)) return;
    this.#files.add(frame.file);
    addStoredFindings(this.errors, frame.file.errors, frame, this.#limits);
    addStoredFindings(this.warnings, frame.file.warnings, frame, this.#limits);
  }

  /** `fatal` is kept even if the list is full. */
  toError(...fatal: Diagnostic[]): CuecardError {
    return new CuecardError(toDiagnostics([{ kept: fatal, omitted: 0 }, this.errors], this.#limits));
  }
}
