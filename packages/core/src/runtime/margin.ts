import type { Range } from "../source/source.ts";
import type { Frame } from "./frame.ts";
import type { Policy } from "./policy.ts";

/** What one include puts in front of the lines that it prints. */
export interface Indent {
  readonly indent: string;
  readonly frame: Frame;
  readonly tag: Range;
}

const NONE: readonly Indent[] = [];

/** The indents of the includes that are open, outermost first. */
export class Margin {
  readonly #open: Indent[] = [];
  readonly #indentsEveryLine: boolean;
  /** How many of them the line that is being written has had. */
  #done = 0;

  constructor({ indents }: Policy) {
    this.#indentsEveryLine = indents === "every";
  }

  open(indent: Indent): void {
    // Elsewhere the tag's own indent stands in front of the first line.
    if (!this.#indentsEveryLine && this.#done === this.#open.length) this.#done++;
    this.#open.push(indent);
  }

  close(): void {
    this.#open.pop();
    this.#done = Math.min(this.#done, this.#open.length);
  }

  /** The indents to write before a piece of a line, which holds no line break but at its end. */
  before(piece: string): readonly Indent[] {
    const isEmptyLine = !this.#indentsEveryLine && (piece === "\n" || piece === "\r\n");
    const due = isEmptyLine ? NONE : this.#open.slice(this.#done);
    this.#done = piece.endsWith("\n") ? 0 : this.#open.length;
    return due;
  }
}
