import { setMaxListeners } from "node:events";
import { Mutex } from "async-mutex";
import { Interrupts } from "../interrupts.ts";
import type { Operator } from "../operator.ts";
import type { RunOptions } from "../options.ts";
import type { FullPresenter } from "../presenters/presenter.ts";
import type { RunResult } from "../results.ts";

/** Unwinds a file's work when the run stops. */
class Stopped extends Error {}

/** Every way in which a run ends early: a `.`, input that cannot be read, the two stages of an interrupt, and the caller's signal. */
export class Stopping {
  readonly signal: AbortSignal;
  readonly interrupts: Interrupts;
  /** Held while the user is asked anything, so that nothing is drawn over the question. */
  readonly questions = new Mutex();
  readonly #presenter: FullPresenter;
  readonly #operator: Operator | undefined;
  #reason: RunResult["stopped"] = null;
  #isAbandoned = false;
  #question: Promise<void> | null = null;

  constructor({ interrupts = new Interrupts(), signal, operator }: RunOptions, presenter: FullPresenter) {
    this.#presenter = presenter;
    this.#operator = operator;
    this.interrupts = interrupts;
    this.signal = AbortSignal.any(signal ? [interrupts.signal, signal] : [interrupts.signal]);
    // Each parallel file listens.
    setMaxListeners(0, this.signal);
  }

  /** A press during the last reply meets no safe point, and still counts: a script around the run must learn of it. */
  get reason(): RunResult["stopped"] {
    if (this.interrupts.signal.aborted) return "interrupt";
    return this.#reason ?? (this.interrupts.isPending ? "interrupt" : null);
  }

  /** Whether nothing more may be started. */
  get isOver(): boolean {
    return this.#reason !== null || this.#isAbandoned || this.signal.aborted;
  }

  stop(): void {
    this.#reason = "user";
  }

  /** Ends the run for a failure. It has no `reason`, since nobody asked for it. */
  abandon(): void {
    this.#isAbandoned = true;
  }

  /** Whether `thrown` is the run stopping, and no fault. */
  explains(thrown: unknown): boolean {
    return thrown instanceof Stopped || this.signal.aborted;
  }

  /** Settles a pending interrupt, with one question however many files get here, and throws if the run is to stop. */
  async atSafePoint(): Promise<void> {
    this.signal.throwIfAborted();
    if (this.#reason === null && this.interrupts.isPending) {
      this.#question ??= this.questions
        .runExclusive(() => this.#ask())
        .finally(() => {
          this.#question = null;
        });
      await this.unlessAborted(this.#question);
    }
    if (this.isOver) throw new Stopped();
  }

  /** Does not wait for work that ignores the signal, such as a user's tool or a question. */
  unlessAborted<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason);
      signal.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
      if (signal.aborted) abort();
    });
  }

  async #ask(): Promise<void> {
    const presenter = this.#presenter;
    const operator = this.#operator;
    this.signal.throwIfAborted();
    if (operator && operator.canApprove !== false) {
      presenter.showActivity("interrupted", "the run is paused", "asking");
      if (!(await this.unlessAborted(operator.approve({ kind: "stop", summary: "stop the run", detail: "" })))) {
        this.interrupts.dismiss();
        presenter.showActivity("interrupted", "going on", "good");
        return;
      }
    }
    this.#reason = "interrupt";
  }
}
