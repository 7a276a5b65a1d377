import type { Problem } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import type { Range } from "../source/source.ts";
import { ALREADY_REPORTED, type Render } from "./render.ts";
import type { Origin } from "./scope.ts";

/** Says why a value is missing. */
export type Miss = (render: Render) => Problem;

/** What an expression gives. */
export interface Outcome {
  readonly value: unknown;
  /** Null if it read no name. */
  readonly origin: Origin | null;
  /** Set when the value is undefined or null, or was made of one by a filter that `readsMissingAsEmpty`. */
  readonly miss: Miss | null;
}

export type Evaluate = (render: Render) => Outcome;

export function argumentOf({ origin }: Outcome): string | null {
  return origin?.argument ?? null;
}

/** An expression of several names comes from the last that was found, or else from the first that was tried. */
export function laterOrigin(earlier: Origin | null, later: Origin | null): Origin | null {
  if (!earlier || !later) return earlier ?? later;
  return later.isFound ? later : { argument: earlier.argument ?? later.argument, isFound: earlier.isFound };
}

/** Evaluates an expression that must have a value, and reports its miss at the tag. */
export function need(render: Render, tag: Range, evaluate: Evaluate): Outcome {
  const outcome = evaluate(render);
  if (outcome.miss) reportMiss(render, tag, outcome.miss);
  return outcome;
}

/** The one place that decides what it is to need a missing value. */
export function reportMiss(render: Render, tag: Range, miss: Miss): void {
  if (render.policy.whenMissing === "error") {
    render.fail(tag, () => miss(render));
  } else {
    render.warn(tag, () => {
      const { message, help, advice } = miss(render);
      return warning("argument_unfilled", message, advice ?? help);
    });
  }
}

/** For work that cannot go on without the value: where a miss is an error, the tag is given up. */
export function requireValue(render: Render, tag: Range, miss: Miss): void {
  reportMiss(render, tag, miss);
  if (render.policy.whenMissing === "error") throw ALREADY_REPORTED;
}
