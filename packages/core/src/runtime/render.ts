import type { Problem } from "../diagnostics/diagnostic.ts";
import { error, Fault, limitExceeded, problemOf } from "../diagnostics/problem.ts";
import type { Cache } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import type { Limits } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import type { Cuts } from "./cuts.ts";
import { diagnosticIn, type Frame } from "./frame.ts";
import { Inputs } from "./inputs.ts";
import type { Margin } from "./margin.ts";
import { Memory } from "./memory.ts";
import { MODEL_NAME } from "./names.ts";
import { Output } from "./output.ts";
import type { Mark, RenderedMessage, Site } from "./parts.ts";
import type { Policy } from "./policy.ts";
import { type Describe, Report } from "./report.ts";
import type { ContainerKind, LeafKind } from "./results.ts";
import type { Scope } from "./scope.ts";
import type { Filter, Semantics, ValueRules } from "./semantics.ts";
import { Trace } from "./trace.ts";
import type { Values } from "./values.ts";

/** A linked instruction. It writes to the render's output. */
export type Step = (render: Render) => void;

/** What the caller asked for. With `text`, nobody listens to warnings, so no work is spent on them. */
export type Purpose = "text" | "messages" | "explanation" | "request";

/** What all the renders of a program share. */
export interface Setting extends Omit<ValueRules, "memory" | "work"> {
  readonly program: Program;
  readonly rootFrame: Frame;
  /** The source of a message that no tag started. */
  readonly rootSite: Site;
  /** The caller's names that the template and its static includes read. */
  reads(name: string): boolean;
}

/** The finished messages of a render that has passed a `role` or `messages` tag. */
export interface Chat {
  readonly messages: RenderedMessage[];
  /** In the trace: the gap before the message that is being written, which stays empty if that message does. */
  gap: number;
}

/** To give up on a tag costs far more than a step, and a render that has done so this often has found enough. */
const MOST_RECOVERIES = 10_000;

/** The state of one render. */
export class Render implements ValueRules {
  readonly setting: Setting;
  readonly policy: Policy;
  readonly semantics: Semantics;
  readonly limits: Readonly<Limits>;
  readonly inputs: Inputs;
  readonly scope: Scope = [];
  /** Null unless it is being explained. */
  readonly trace: Trace | null;
  frame: Frame;
  output: Output;
  chat: Chat | null = null;
  /** Null outside an indented partial. */
  margin: Margin | null = null;
  outputSchema: unknown = null;
  /** The partials that a computed path led to. Only a render can know that their names are read. */
  computedPartials: Set<ProgramFile> | null;
  /** Null while there is nothing to say. */
  report: Report | null = null;
  /** Null without a budget. */
  cuts: Cuts | null = null;
  readonly purpose: Purpose;
  #memory: Memory | undefined;
  #stepsLeft: number;
  #workLeft: number;
  #recoveries = 0;

  /** `whole` is the render before a budget's cuts. A value that it used is not unused because a cut took its tag. */
  constructor(setting: Setting, values: Values | undefined, purpose: Purpose, whole?: Render) {
    this.setting = setting;
    this.policy = setting.policy;
    this.semantics = setting.semantics;
    this.limits = setting.limits;
    this.inputs = whole?.inputs ?? new Inputs(values, setting.program.declared, setting);
    this.computedPartials = whole?.computedPartials ?? null;
    this.trace = purpose === "explanation" ? new Trace(setting.limits) : null;
    this.frame = setting.rootFrame;
    this.output = new Output(setting.limits.output, "user", setting.rootSite);
    this.purpose = purpose;
    this.#stepsLeft = setting.limits.steps;
    this.#workLeft = setting.limits.work;
  }

  get filters(): ReadonlyMap<string, Filter> {
    return this.setting.filters;
  }

  get wantsWarnings(): boolean {
    return this.purpose !== "text";
  }

  get memory(): Memory {
    this.#memory ??= new Memory();
    return this.#memory;
  }

  /** Writes characters of the template, which stand at `range`. */
  writeText(text: string, range: Range): void {
    if (this.margin) this.#writeLines(this.margin, "text", text, range, null);
    else this.#write("text", text, range, null);
  }

  /** Writes what cuecard itself adds for a tag. */
  writeGenerated(text: string, tag: Range): void {
    if (this.margin) this.#writeLines(this.margin, "generated", text, tag, null);
    else if (text !== "") this.#write("generated", text, tag, null);
  }

  writeValue(text: string, tag: Range, argument: string | null): void {
    if (text.length === 0) return;
    if (this.margin) this.#writeLines(this.margin, "value", text, tag, argument);
    else this.#write("value", text, tag, argument);
    this.checkRoom(tag);
  }

  #write(kind: LeafKind, text: string, range: Range, argument: string | null): void {
    this.trace?.add(kind, text.length, this.frame, range, argument);
    if (kind === "value") this.output.appendValue(text);
    else this.output.append(text);
  }

  #writeLines(margin: Margin, kind: LeafKind, text: string, range: Range, argument: string | null): void {
    for (let start = 0; start < text.length; ) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      const line = text.slice(start, end);
      this.#writeIndents(margin, line);
      this.#write(
        kind,
        line,
        kind === "text" ? { start: range.start + start, end: range.start + end } : range,
        argument,
      );
      this.checkRoom(range);
      start = end;
    }
  }

  #writeIndents(margin: Margin, before: string): void {
    for (const { indent, frame, tag } of margin.before(before)) {
      this.trace?.add("generated", indent.length, frame, tag);
      this.output.append(indent);
    }
  }

  /** Adds a part that is no text. `what` says what it is, for a caller who asked for text. */
  writeMark(mark: Exclude<Mark, { type: "cache" }>, what: string): void {
    if (this.purpose === "text" || this.purpose === "messages") {
      throw new Fault(error("message_not_text", `${what}, which a text cannot hold`, [{ kind: "request" }]));
    }
    // A file can start a line, and then the line's indent goes before it.
    if (this.margin && mark.type === "file") this.#writeIndents(this.margin, "");
    this.output.appendMark(mark, this.trace?.position ?? 0);
    this.trace?.add("value", 0, this.frame, mark.tag, mark.argument);
  }

  markCache(tag: Cache): void {
    if (this.purpose !== "request") return;
    this.output.appendMark({ type: "cache", lifetime: tag.lifetime, frame: this.frame, tag }, 0);
  }

  /** Notes that the running tag depends on a value. Each model has its own cache, so the model is none. */
  noteRead(argument: string | null): void {
    if (this.trace && !(argument === MODEL_NAME && this.policy.knowsModel)) this.trace.dependsOn ??= argument;
  }

  /** Runs a step, whose spans go inside one for the tag. */
  within(kind: ContainerKind, tag: Range, step: Step, label?: string): void {
    this.trace?.open(kind, this.frame, tag, label);
    step(this);
    this.trace?.close();
  }

  checkRoom(tag: Range): void {
    if (this.output.isOverfull) this.#stop(tag, limitExceeded("output", this.limits));
  }

  /** A loop's turn, an include and a reference each count as one. */
  spend(steps = 1): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) throw new Fault(limitExceeded("steps", this.limits));
  }

  work(units: number): void {
    this.#workLeft -= units;
    if (this.#workLeft < 0) throw new Fault(limitExceeded("work", this.limits));
  }

  /** Notes an error and goes on, so that one render finds them all. */
  fail(tag: Range, describe: Describe): void {
    this.openReport().failAt(this.frame, tag, describe);
  }

  warn(tag: Range, describe: Describe): void {
    if (this.wantsWarnings) this.openReport().warnAt(this.frame, tag, describe);
  }

  /** Reports what a tag threw. A limit ends the render at once, since going on would only repeat it. */
  recover(tag: Range, thrown: unknown): void {
    if (thrown !== ALREADY_REPORTED) {
      const problem = problemOf(thrown);
      if (problem.code === "limit_exceeded") this.#stop(tag, problem);
      this.fail(tag, () => problem);
    }
    if (++this.#recoveries > MOST_RECOVERIES && this.report?.hasFailed) throw this.report.toError();
  }

  openReport(): Report {
    this.report ??= new Report(this.limits);
    return this.report;
  }

  #stop(tag: Range, problem: Problem): never {
    throw this.openReport().toError(diagnosticIn(this.frame, problem, tag));
  }
}

/** Thrown to give up on a tag whose mistake is among the render's errors already. */
export const ALREADY_REPORTED = Symbol("already reported");
