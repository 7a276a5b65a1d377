import { countBefore } from "../source/source.ts";
import { type LocatedSpan, spanAt, spansFrom } from "./provenance.ts";
import type { Explanation, Span } from "./results.ts";

interface Entry {
  result: Explanation;
  ordinals: number[];
}

/** Keeps the latest explanations under ids, so that a debugger can ask where any recent prompt came from. */
export class RenderLog {
  readonly #entries = new Map<string, Entry>();
  readonly #capacity: number;
  #added = 0;
  #ordinal = 0;

  constructor(capacity = 64) {
    this.#capacity = capacity;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Stores a result, dropping the oldest when the log is full, and returns its id. */
  add(result: Explanation, id = `prompt-${++this.#added}`): string {
    const ordinals = this.#entries.get(id)?.ordinals ?? [];
    this.#entries.delete(id);
    this.#entries.set(id, { result, ordinals });
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size <= this.#capacity) break;
      this.#entries.delete(oldest);
    }
    return id;
  }

  get(id: string): Explanation | undefined {
    return this.#entries.get(id)?.result;
  }

  /** Oldest first. */
  ids(): string[] {
    return [...this.#entries.keys()];
  }

  /**
   * Records that a prompt was used, at an `ordinal` of your own or else at the one after the highest so far, from 1. Returns
   * it, or undefined for an id that is not kept.
   */
  mark(id: string, ordinal: number = this.#ordinal + 1): number | undefined {
    const ordinals = this.#entries.get(id)?.ordinals;
    if (!ordinals) return undefined;
    ordinals.splice(
      countBefore(ordinals, (earlier) => earlier <= ordinal),
      0,
      ordinal,
    );
    this.#ordinal = Math.max(this.#ordinal, ordinal);
    return ordinal;
  }

  /** When a prompt was used, in rising order. */
  ordinals(id: string): number[] {
    return [...(this.#entries.get(id)?.ordinals ?? [])];
  }

  spanAt(id: string, offset: number): LocatedSpan | undefined {
    const result = this.get(id);
    return result && spanAt(result, offset);
  }

  /** What a range of a file produced, in every kept result. */
  spansFrom(file: string, start: number, end?: number): (Span & { id: string })[] {
    return [...this.#entries].flatMap(([id, { result }]) =>
      spansFrom(result, file, start, end).map((span) => ({ ...span, id })),
    );
  }
}
