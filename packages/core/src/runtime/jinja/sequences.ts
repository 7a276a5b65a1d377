// Going over a value, its length, and its slices.

import type { ValueRules } from "../semantics.ts";
import { inChunks } from "../text-filters.ts";
import type { Dict } from "../values.ts";
import { countItems, countParts } from "../work.ts";
import { watch } from "./changes.ts";
import { entriesIn, put, sizeOf } from "./dicts.ts";
import { isMapping, MadeDict, marked, Stream, sequenceKind, textLike, unmarked, View } from "./kinds.ts";
import { needInteger } from "./numbers.ts";
import { checkSize, filterFailed, refusal, unsupported } from "./refusals.ts";
import { backwards, countedLength, offsetOf, textLength } from "./text.ts";

/** Making and noting a list takes as long as looking at this many items. */
const NEW_LIST_COST = 25;

export function isIterable(value: unknown): boolean {
  return hasLength(value) || value instanceof Stream;
}

function hasLength(value: unknown): boolean {
  return isSubscriptable(value) || value instanceof View;
}

/** An undefined value passes for an empty one. */
export function isSubscriptable(value: unknown): boolean {
  return Array.isArray(value) || typeof unmarked(value) === "string" || isMapping(value) || value === undefined;
}

/** A dict gives its keys, and a text its characters. */
export function iterate(given: unknown, rules: ValueRules): Iterable<unknown> {
  if (Array.isArray(given)) {
    countItems(given.length, rules);
    return given;
  }
  const value = unmarked(given);
  if (value === undefined) return [];
  if (typeof value === "string") {
    if (value.length > rules.limits.steps) checkSize(textLength(value), rules);
    countItems(value.length, rules);
    return value;
  }
  if (value instanceof Stream) {
    if (value.isLoopedOver)
      throw unsupported("using a generator that a loop has used up", "add `| list` where it is set");
    return { [Symbol.iterator]: () => value.source };
  }
  if (isMapping(value)) return entriesIn(value, rules).map(({ key }) => key);
  if (!(value instanceof View)) throw refusal("a list, a dict or text", value);
  const entries = entriesIn(value.dict, rules);
  if (value.part === "items") return entries.map((entry) => marked([entry.key, entry.value], "tuple"));
  return entries.map((entry) => (value.part === "keys" ? entry.key : entry.value));
}

export function itemsOf(value: unknown, rules: ValueRules): readonly unknown[] {
  const items = iterate(value, rules);
  return Array.isArray(items) ? items : [...items];
}

/** Marks a new sequence as the template's own. If it is a list, `append` may change it. */
export function madeList(items: unknown[], rules: ValueRules): unknown[] {
  checkSize(items.length, rules);
  countParts(items.length + NEW_LIST_COST, rules);
  return rules.memory.made(items);
}

/** A generator of these items. The first of its `operands` is its input. */
export function madeStream(items: Iterator<unknown>, operands: readonly unknown[], rules: ValueRules): Stream {
  const [input] = operands;
  // A dict's items are taken all at once, where Python's follow its changes.
  const checkUnchanged = input instanceof MadeDict || input instanceof View ? watch(input, rules, "a generator") : null;
  let isRunning = false;
  const next = (): IteratorResult<unknown> => {
    if (isRunning) throw filterFailed("a generator is among its own items");
    checkUnchanged?.();
    isRunning = true;
    try {
      return items.next();
    } finally {
      isRunning = false;
    }
  };
  // With no `return`, a reader that stops early leaves the rest for the next one.
  return new Stream({ next }, operands);
}

/** New items as the kind of sequence that `source` is. */
export function sequenceLike(source: readonly unknown[], items: unknown[], rules: ValueRules): unknown[] {
  const kind = sequenceKind(source);
  return madeList(kind === "list" ? items : marked(items, kind), rules);
}

export function lengthOf(given: unknown, rules: ValueRules): number {
  if (Array.isArray(given)) return given.length;
  const value = given instanceof View ? given.dict : unmarked(given);
  if (typeof value === "string") return countedLength(value, rules);
  if (value === undefined) return 0;
  if (!isMapping(value)) throw refusal("a list, a dict or text", value);
  return sizeOf(value, rules);
}

/** Python's `reversed`, which takes no generator. */
export function reversed(value: unknown, rules: ValueRules): Iterator<unknown> {
  if (!hasLength(value)) throw refusal("a list, a dict or text", value);
  const items = itemsOf(value, rules);
  let index = items.length;
  return {
    next: () => (index > 0 && index <= items.length ? { value: items[--index] } : { done: true, value: undefined }),
  };
}

export function needPair(item: unknown, rules: ValueRules): readonly unknown[] {
  const pair = itemsOf(item, rules);
  if (pair.length !== 2) throw filterFailed(`it takes pairs, and one has the length ${pair.length}`);
  return pair;
}

/** Python's `update`: `source` is a dict, or a list of pairs. */
export function fill(dict: MadeDict, source: unknown, named: Dict, rules: ValueRules): MadeDict {
  if (source === undefined) throw refusal("a dict or a list of pairs", source);
  if (isMapping(source)) {
    for (const { key, value } of entriesIn(source, rules)) put(dict, key, value, rules);
  } else {
    for (const item of iterate(source, rules)) {
      const [key, value] = needPair(item, rules);
      put(dict, key, value, rules);
    }
  }
  for (const [key, value] of Object.entries(named)) put(dict, key, value, rules);
  return dict;
}

/** `value[start:stop:step]`, in which a null is a bound that was left out. */
export function slice(value: unknown, bounds: readonly unknown[], rules: ValueRules): unknown {
  const [start, stop, step = 1] = bounds.map((bound) => (bound === null ? undefined : needInteger(bound)));
  if (step === 0) throw filterFailed("the step is zero");
  const text = unmarked(value);
  if (typeof text === "string") return textLike(value, sliceText(text, start, stop, step, rules));
  if (!Array.isArray(value)) throw refusal("a list or text", value);
  const run = step > 0 ? value.slice(start, stop) : value.slice(after(stop, 0), after(start, Infinity)).reverse();
  countItems(run.length, rules);
  return sequenceLike(value, step === 1 ? run : run.filter((_item, index) => index % step === 0), rules);
}

/** Going backwards, a slice covers what lies after its stop, up to and with its start. */
function after(index: number | undefined, otherwise: number): number {
  return index === undefined ? otherwise : index === -1 ? Infinity : index + 1;
}

function sliceText(
  text: string,
  start: number | undefined,
  stop: number | undefined,
  step: number,
  rules: ValueRules,
): string {
  const cut = (from: number, to: number): string =>
    text.slice(offsetOf(text, from), to === Infinity ? undefined : offsetOf(text, to));
  const run =
    step > 0 ? cut(start ?? 0, stop ?? Infinity) : backwards(cut(after(stop, 0), after(start, Infinity)), rules);
  if (step !== 1) countItems(run.length, rules);
  if (Math.abs(step) === 1) return run;
  let index = 0;
  return inChunks(run, rules, (chunk) => [...chunk].filter(() => index++ % step === 0).join("")).join("");
}
