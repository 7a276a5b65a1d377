// Python's kinds of value. Undefined is `undefined`, None is null, and text, lists and dicts are JavaScript's. The rest are here.

import type { Turn } from "../semantics.ts";
import { type Dict, isDict, kindOf } from "../values.ts";

/** A value that only a Jinja template makes. No step finds its fields. */
export abstract class Special {
  /** What it is called in a message. */
  abstract get noun(): string;
}

/** What `tojson`, `escape` and `safe` give: text that escapes the text that is added to it. */
export class Markup extends Special {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  get noun(): string {
    return "escaped text";
  }
}

/** What `map`, `select` and their kin give. It is always true, has no length, and gives each item once. */
export class Stream extends Special {
  readonly source: Iterator<unknown>;
  /** A loop takes all the items at its start, where Jinja's takes them turn by turn. */
  isLoopedOver = false;
  /** The values that it reads as it goes. */
  readonly operands: readonly unknown[];

  constructor(source: Iterator<unknown>, operands: readonly unknown[]) {
    super();
    this.source = source;
    this.operands = operands;
  }

  get noun(): string {
    return "a generator";
  }
}

export interface Entry {
  readonly key: unknown;
  readonly value: unknown;
}

/** A dict that the template made. Its keys need not be text, so each entry stands under its key's hash. */
export class MadeDict extends Special {
  readonly entries = new Map<string, Entry>();

  get noun(): string {
    return "a dict";
  }
}

export type Mapping = Dict | MadeDict;

/** What a dict's `keys()`, `values()` and `items()` give. It follows the dict's changes. */
export class View extends Special {
  readonly dict: Mapping;
  readonly part: "keys" | "values" | "items";

  constructor(dict: Mapping, part: View["part"]) {
    super();
    this.dict = dict;
    this.part = part;
  }

  get noun(): string {
    return `a dict's ${this.part}`;
  }
}

export class Namespace extends Special {
  readonly fields: MadeDict;

  constructor(fields: MadeDict) {
    super();
    this.fields = fields;
  }

  get noun(): string {
    return "a namespace";
  }
}

/** The value of `loop`. */
export class Loop extends Special {
  readonly turn: Readonly<Turn>;
  readonly items: readonly unknown[];
  /** What `loop.changed` was last given. */
  lastSeen: readonly unknown[] | null = null;

  constructor(turn: Turn, items: readonly unknown[]) {
    super();
    this.turn = turn;
    this.items = items;
  }

  get noun(): string {
    return "the loop";
  }
}

/** A method that is named but not called, as in `text.title`. It is defined and true, and good for nothing else. */
export class Method extends Special {
  readonly name: string;

  constructor(name: string) {
    super();
    this.name = name;
  }

  get noun(): string {
    return `the method \`${this.name}\``;
  }
}

/** Tuples and ranges are arrays with a mark. A group is the tuple that `groupby` gives, whose two items have names. */
const MARK = Symbol("kind of sequence");

type Mark = "tuple" | "group" | "range";
type Marked = readonly unknown[] & { [MARK]?: Mark };

export function marked(items: unknown[], mark: Mark): unknown[] {
  (items as Marked)[MARK] = mark;
  return items;
}

export function isGroup(items: readonly unknown[]): boolean {
  return (items as Marked)[MARK] === "group";
}

export function sequenceKind(items: readonly unknown[]): "list" | "tuple" | "range" {
  const mark = (items as Marked)[MARK];
  return mark === "group" ? "tuple" : (mark ?? "list");
}

export function isTuple(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && sequenceKind(value) === "tuple";
}

export function isMapping(value: unknown): value is Mapping {
  return value instanceof MadeDict || isDict(value);
}

/** Markup as its text, and any other value as it is. */
export function unmarked(value: unknown): unknown {
  return value instanceof Markup ? value.text : value;
}

/** A text that was made from `source` is markup if that was. */
export function textLike(source: unknown, text: string): string | Markup {
  return source instanceof Markup ? new Markup(text) : text;
}

/** What a value is, for a message. */
export function nounOf(value: unknown): string {
  if (value === undefined) return "an undefined value";
  if (value === null) return "None";
  if (value instanceof Special) return value.noun;
  return Array.isArray(value) ? `a ${sequenceKind(value)}` : kindOf(value);
}
