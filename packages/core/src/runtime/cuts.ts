// What one render under a budget keeps. Each tag with a priority asks here how many of its pieces may stay.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import { plural, quote } from "../diagnostics/words.ts";
import { cached } from "../source/cached.ts";
import { locate, type Range } from "../source/source.ts";
import type { Site } from "./parts.ts";
import type { Dropped } from "./results.ts";

/** A tag that may be cut. */
export interface Cuttable extends Site {
  kind: Dropped["kind"];
  priority: number;
  argument: string | null;
}

export interface Cut extends Cuttable {
  count: number;
}

const UNITS: Record<Dropped["kind"], string> = {
  block: "optional block",
  turns: "turn",
  history: "message",
  text: "line",
};

/** Keeps all above one priority, nothing below it, and at that priority only the pieces that come first. */
export class Cuts {
  /** By priority: how many pieces the render met. */
  readonly met = new Map<number, number>();
  /** If the cuts made a loop run its `else`: how many pieces must stay for it to have a turn. */
  keptForOneTurn: number | null = null;
  readonly #priority: number;
  #left: number;
  readonly #made = new Map<Range, Map<string | null, Cut>>();

  constructor(priority: number, kept: number) {
    this.#priority = priority;
    this.#left = kept;
  }

  /** How many of a tag's pieces stay. */
  keep(priority: number, pieces: number): number {
    if (pieces > 0) this.met.set(priority, (this.met.get(priority) ?? 0) + pieces);
    if (priority !== this.#priority) return priority > this.#priority ? pieces : 0;
    const kept = Math.min(pieces, this.#left);
    this.#left -= kept;
    return kept;
  }

  /** A tag in a loop adds up its cuts. */
  note(cuttable: Cuttable, count: number): void {
    if (count === 0) return;
    const byArgument = cached(this.#made, cuttable.tag, () => new Map());
    cached(byArgument, cuttable.argument, () => ({ ...cuttable, count: 0 })).count += count;
  }

  /** Like `keep`, for a tag that reports the very pieces that it offers. */
  take(cuttable: Cuttable, pieces: number): number {
    const kept = this.keep(cuttable.priority, pieces);
    this.note(cuttable, pieces - kept);
    return kept;
  }

  /** After `take`, for a loop that lost all of so many turns, and has an `else`. */
  noteElse(priority: number, turns: number): void {
    if (priority === this.#priority) this.keptForOneTurn ??= (this.met.get(priority) as number) - turns + 1;
  }

  /** In the order in which they went. */
  get made(): Cut[] {
    const inPromptOrder = [...this.#made.values()].flatMap((byArgument) => [...byArgument.values()]);
    return inPromptOrder.reverse().sort((a, b) => a.priority - b.priority);
  }
}

/** A line may hold several tags, and a `Dropped` names only the line. */
const TAGS = /* @__PURE__ */ new WeakMap<Dropped, Range>();

export function toDropped({ kind, frame: { file }, tag, argument, count }: Cut): Dropped {
  const dropped = { kind, file: file.file, line: locate(file, tag.start).line, argument, count };
  TAGS.set(dropped, tag);
  return dropped;
}

/** Undefined for a copy. */
export function tagOfDropped(dropped: Dropped): Range | undefined {
  return TAGS.get(dropped);
}

/** A cut in words, such as "3 turns of `docs`". */
export function describeDropped({ kind, argument, count }: Pick<Dropped, "kind" | "argument" | "count">): string {
  return `${plural(count, UNITS[kind])}${argument === null ? "" : ` of ${quote(argument)}`}`;
}

export function cutWarning(cut: Pick<Dropped, "kind" | "argument" | "count">): Problem {
  return warning("budget_cut", `the budget drops ${describeDropped(cut)}`);
}
