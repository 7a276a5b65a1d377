// Another tool's front matter in cuecard's own keys, so that all that reads those needs to know no other tool.

import { readForeignArgument } from "../../compiler/declarations.ts";
import { diagnosticAt, type Problem, type Severity } from "../../diagnostics/diagnostic.ts";
import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import { type Dict, isDict, isMissing } from "../../runtime/values.ts";
import { cached } from "../../source/cached.ts";
import type { Range, Source } from "../../source/source.ts";
import type { FrontMatter } from "../front-matter.ts";

/** The keys that lead to a value, from the top of the front matter. */
export type KeyPath = readonly [string, ...string[]];

/** A key at any depth, or the name in a list of `{ name, … }`. */
const KEY = /(?<![\w-])[\w-]+(?=["']?[?(:])|(?<=name: )[\w-]+/g;
const TAG = /\{[{%][^{}]*/g;
const WORD = /\w+/g;
const BRINGS_IN = /\{\{[~#]*>|\{%[-+]?\s*(?:include|extends)\b/;

export class Translation {
  /** Its `values` stay as they are written. */
  readonly result: Required<FrontMatter>;
  readonly #written: FrontMatter;
  readonly #source: Source;
  #offsets: Map<string, number[]> | undefined;
  /** Null for a body whose partials may read any name. */
  #words: Set<string> | null | undefined;

  constructor(written: FrontMatter, source: Source) {
    this.#written = written;
    this.#source = source;
    const { entries, diagnostics } = written;
    this.result = { ...written, entries: new Map(entries), diagnostics: [...diagnostics], declared: [], unsent: [] };
  }

  /** What the file has under a key. */
  read(key: string): unknown {
    return this.#written.entries.get(key)?.value;
  }

  /** Takes a key that is to hold a dict away from cuecard's own readers. */
  takeDict(key: string): Dict {
    const value = this.read(key);
    this.result.entries.delete(key);
    if (value === undefined || isDict(value)) return value ?? {};
    this.leaveOut(`${quote(key)} is not \`key: value\` lines, so it is not applied`, "correct its YAML", [key]);
    return {};
  }

  /** Gives one of cuecard's keys a value, unless the file has that key itself. */
  set(key: string, value: unknown, from: KeyPath): void {
    const isBlank = isMissing(value) || (typeof value === "string" && value.trim() === "");
    if (isBlank || this.result.entries.has(key)) return;
    const range = this.rangeOf(from);
    const places = { keyRange: range, valueRange: range, itemRanges: [] };
    this.result.entries.set(key, { key, value, strictValue: value, flaw: null, ...places });
  }

  /** The settings that cuecard has no key for go to the provider as they are. */
  handOn(options: Dict, provider: string | undefined, from: KeyPath): void {
    const keys = Object.keys(options);
    if (keys.length === 0) return;
    if (provider !== undefined && !this.result.entries.has("providerOptions")) {
      this.set("providerOptions", { [provider]: options }, from);
      return;
    }
    const help = provider ? "move it into `providerOptions`" : "name the model's provider, whose option it is";
    for (const key of keys) this.leaveOut(`${quote(key)} is not sent`, help, [...from, key]);
  }

  /** `details` are those of a declaration under `arguments`. */
  declare(name: string, details: Dict, from: KeyPath): void {
    // The original engines render without a value that nothing reads.
    const argument = readForeignArgument(name, this.#mayRead(name) ? details : { ...details, required: false }, true);
    if ("name" in argument) this.result.declared.push({ argument, range: this.rangeOf(from) });
  }

  /** For what concerns a text too. */
  report(problem: Problem, at: KeyPath): void {
    this.result.diagnostics.push(diagnosticAt(problem, this.#source, this.rangeOf(at)));
  }

  /** For what a request lacks. As an error it fails the request, and never a text. */
  leaveOut(message: string, help: string, at: KeyPath, severity: Severity = "warning"): void {
    const problem = { ...warning("setting_invalid", message, help), severity };
    this.result.unsent.push({ problem, range: this.rangeOf(at) });
  }

  /** Only top-level keys have known places. Each one below is searched for after its parent, which stands in if that fails. */
  rangeOf([top, ...below]: KeyPath): Range {
    const entry = this.#written.entries.get(top);
    if (!entry) return { start: 0, end: 0 };
    let { start, end } = entry.keyRange;
    for (const key of below) {
      const found = this.#offsetsOf(key).find((offset) => offset >= end && offset < entry.valueRange.end);
      if (found !== undefined) [start, end] = [found, found + key.length];
    }
    return { start, end };
  }

  #offsetsOf(key: string): readonly number[] {
    if (!this.#offsets) {
      this.#offsets = new Map();
      for (const { 0: word, index } of this.#source.text.slice(0, this.#written.bodyStart).matchAll(KEY))
        cached(this.#offsets, word, (): number[] => []).push(index);
    }
    return this.#offsets.get(key) ?? [];
  }

  /** By the words in its tags, since the body is not parsed yet. */
  #mayRead(name: string): boolean {
    if (this.#words === undefined) {
      const body = this.#source.text.slice(this.#written.bodyStart);
      this.#words = BRINGS_IN.test(body) ? null : new Set(body.match(TAG)?.join(" ").match(WORD));
    }
    const words = this.#words;
    return words === null || (name.match(WORD) ?? []).every((word) => words.has(word));
  }
}
