// Large values are nearly always JSON, which `JSON.parse` reads in a small part of the YAML library's time and memory.

import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import { keepOrder } from "../runtime/key-order.ts";
import { Numeral } from "../runtime/numeral.ts";
import { matchAt } from "../source/characters.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import { duplicateKey, type YamlFault } from "./yaml.ts";

const SCALAR = /-?\d[\d.eE+-]*|true|false|null/y;
const PUNCTUATION = /[\s,:]*/y;
const KEY_END = /"\s*:/g;
/** A number that may not print as it is written, or a key that an object may move to the front. */
const MAY_CHANGE = /(?:^|[:,[])\s*(?:-0|-?\d+[.eE]|-?\d{16})|"\d+"\s*:|\\u003\d/;

/** The levels of a value, and the object that names it. */
const DEEPEST = DEFAULT_LIMITS.depth + 1;

/**
 * Reads JSON by the rules for values from outside: a number keeps its spelling, keys keep their order, and none may stand twice.
 * Throws a `SyntaxError` for a text that is not JSON.
 */
export function readJson(text: string): { value: unknown } | YamlFault {
  const value: unknown = JSON.parse(text);
  // A key that stands twice leaves fewer keys than the text has.
  if (!MAY_CHANGE.test(text) && countKeys(value, 0) === (text.match(KEY_END)?.length ?? 0)) return { value };
  const reader = new ExactReader(text);
  try {
    return { value: reader.readValue(0) };
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    return { problem: thrown.problem, range: { start: reader.start, end: reader.end } };
  }
}

/** Like `readJson`, but null for a text that is no JSON list or object. */
export function readJsonCollection(text: string): { value: unknown } | YamlFault | null {
  try {
    return /^\s*[[{]/.test(text) ? readJson(text) : null;
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return null;
    throw thrown;
  }
}

/** NaN for a value that nests too deep. */
function countKeys(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth >= DEEPEST) return Number.NaN;
  const items = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : items.length;
  for (const item of items) count += countKeys(item, depth + 1);
  return count;
}

/** Reads a text that `JSON.parse` has accepted. */
class ExactReader {
  readonly #text: string;
  /** The token that was read last. */
  start = 0;
  end = 0;

  constructor(text: string) {
    this.#text = text;
  }

  readValue(depth: number): unknown {
    const token = this.#take();
    if (token !== "[" && token !== "{") return /^[-\d]/.test(token) ? Numeral.of(token) : JSON.parse(token);
    if (depth >= DEEPEST) throw new Fault(limitExceeded("depth", DEFAULT_LIMITS));
    return token === "[" ? this.#readList(depth + 1) : this.#readDict(depth + 1);
  }

  #readList(depth: number): unknown[] {
    const list: unknown[] = [];
    while (!this.#takes("]")) list.push(this.readValue(depth));
    return list;
  }

  #readDict(depth: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    while (!this.#takes("}")) {
      const key: string = JSON.parse(this.#take());
      if (entries.has(key)) throw new Fault(duplicateKey(this).problem);
      entries.set(key, this.readValue(depth));
    }
    const dict = Object.fromEntries(entries);
    keepOrder(dict, [...entries.keys()]);
    return dict;
  }

  #takes(closer: string): boolean {
    const isNext = this.#text[this.#nextStart()] === closer;
    if (isNext) this.#take();
    return isNext;
  }

  #take(): string {
    const text = this.#text;
    this.start = this.#nextStart();
    if (text[this.start] === '"') {
      let at = this.start + 1;
      while (text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
      this.end = at + 1;
    } else {
      this.end = this.start + (matchAt(SCALAR, text, this.start)?.[0].length ?? 1);
    }
    return text.slice(this.start, this.end);
  }

  #nextStart(): number {
    return this.end + (matchAt(PUNCTUATION, this.#text, this.end)?.[0].length ?? 0);
  }
}
