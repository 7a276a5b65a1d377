import type { Diagnostic, Problem } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";
import { countBefore } from "@cuecard/core/text";
import { error } from "./catalogue.ts";
import type { Part } from "./outline.ts";

/** A match in the spelled text, and the part in which it starts. */
export interface Hit {
  text: string;
  index: number;
  part: Part;
  /** How far into the part it starts. */
  offset: number;
  /** Whether it is that whole part and no more. */
  isWhole: boolean;
  before: Part | undefined;
}

/** Parts as a target writes them. Hazards are sought in the joined text, since one may begin in one part and end in the next. */
export class Spelling {
  readonly text: string;
  readonly #parts: readonly Part[];
  readonly #starts: number[] = [];

  constructor(parts: readonly Part[], spell: (part: Part, next: Part | undefined) => string) {
    let text = "";
    for (const [index, part] of parts.entries()) {
      this.#starts.push(text.length);
      text += spell(part, parts[index + 1]);
    }
    this.text = text;
    this.#parts = parts;
  }

  find(pattern: RegExp): Hit[] {
    return [...this.text.matchAll(pattern)].map(({ 0: text, index }) => {
      const at = countBefore(this.#starts, (start) => start <= index) - 1;
      const offset = index - (this.#starts[at] as number);
      const isWhole = offset === 0 && index + text.length === (this.#starts[at + 1] ?? this.text.length);
      return { text, index, part: this.#parts[at] as Part, offset, isWhole, before: this.#parts[at - 1] };
    });
  }
}

/** The text when every argument is empty, which can bring the two halves of a shell marker together. */
export function withoutArguments(parts: readonly Part[]): Spelling {
  return new Spelling(parts, ({ kind, text }) => (kind === "input" || kind === "freeText" ? "" : text));
}

export function atHit(problem: Problem, { part, offset, text }: Hit): Diagnostic {
  return part.locate(problem, offset, text.length);
}

/** `effect` completes "the agent would …", with `%` for the text. */
export function inexpressible(hit: Hit, effect: string, help: string): Diagnostic {
  return atHit(
    error("export_inexpressible", `the agent would ${effect.replace("%", () => quote(hit.text))}`, help),
    hit,
  );
}
