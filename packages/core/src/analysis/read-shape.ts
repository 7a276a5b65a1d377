// What a template reads of one value, and what a value must therefore be if the render is to succeed.

import type { Literal } from "../program/expressions.ts";
import type { Frame } from "../runtime/frame.ts";
import type { Range } from "../source/source.ts";

/** An `object` is read by its fields, and a `dict` by any key. A `collection` is a list or a dict, and a `sequence` a list or a text. */
export type ValueKind = "object" | "dict" | "text" | "collection" | "sequence" | "list" | "media" | "number";

/** Where a value is read. */
export interface ReadSite {
  frame: Frame;
  /** The expression that gives the value which is stepped into. */
  holder: Range;
  /** From the start of that expression to the end of the step. */
  range: Range;
}

/** A value that a template reads. Each demand holds only as far as every render would fail without it. */
export interface ReadShape {
  readonly parent: ReadShape | null;
  readonly depth: number;
  /** What its parent must hold: with `key`, null will do. */
  need: "nothing" | "key" | "value";
  /** The kinds that it must be of. With `unlessFalse`, a value that fails a test will do too. */
  readonly kinds: Map<ValueKind, "always" | "unlessFalse">;
  readonly fields: Map<string, ReadShape>;
  /** Each item, as a loop reads it. */
  each: ReadShape | null;
  /** Some item, as an index reads it. Its demands say nothing of the other items. */
  some: ReadShape | null;
  /** The steps that lead to it from its parent. */
  readonly sites: ReadSite[];
  /** Where it is tested for being a certain text. */
  readonly comparisons: { frame: Frame; literal: Literal }[];
}

/** When a place in a template is sure to run: for each value of `shape`, or for each that is true. Null if that is not known. */
export type Certainty = { shape: ReadShape; onlyIfTrue: boolean } | null;

export function newShape(parent: ReadShape | null): ReadShape {
  const depth = parent ? parent.depth + 1 : 0;
  return {
    parent,
    depth,
    need: "nothing",
    kinds: new Map(),
    fields: new Map(),
    each: null,
    some: null,
    sites: [],
    comparisons: [],
  };
}

/** The certainty of a place that runs if `shape` is true, inside one that has `outer`. */
export function ifTrue(outer: Certainty, shape: ReadShape | null): Certainty {
  if (!outer || !shape) return null;
  if (isWithin(shape, outer.shape)) return { shape, onlyIfTrue: true };
  // What holds something is true.
  return isWithin(outer.shape, shape) ? outer : null;
}

/** The certainty of a loop's body. A second loop over a list that is being looped over is about another item, so it has none. */
export function forEach(outer: Certainty, item: ReadShape | null): Certainty {
  return outer && item?.parent && isWithin(item.parent, outer.shape) ? { shape: item, onlyIfTrue: false } : null;
}

/** Notes that a place fails without the value, and so without each value on the way to it. */
export function demandPresence(certainty: Certainty, shape: ReadShape, need: "key" | "value"): void {
  if (!certainty || !isWithin(shape, certainty.shape)) return;
  const isTested = shape === certainty.shape && certainty.onlyIfTrue;
  if (!isTested && shape.need !== "value") shape.need = need;
  const { parent } = shape;
  if (!parent || shape === certainty.shape) return;
  if (shape !== parent.some) demandKind(certainty, parent, "object", true);
  demandPresence(certainty, parent, "value");
}

/** Notes that a place fails for a value of another kind. */
export function demandKind(certainty: Certainty, shape: ReadShape, kind: ValueKind, isNeeded: boolean): void {
  if (!certainty || !isWithin(shape, certainty.shape) || shape.kinds.get(kind) === "always") return;
  const isTested = shape === certainty.shape && certainty.onlyIfTrue;
  shape.kinds.set(kind, isNeeded && !isTested ? "always" : "unlessFalse");
}

function isWithin(shape: ReadShape, outer: ReadShape): boolean {
  let reached: ReadShape | null = shape;
  while (reached && reached.depth > outer.depth) reached = reached.parent;
  return reached === outer;
}
