import { visible } from "./words.ts";

/** Half of a surrogate pair or of a CRLF, which means nothing until the next chunk is here. */
const UNFINISHED = /[\r\ud800-\udbff]/;

/** Writes chunks as they come, so that where they were cut makes no difference. */
export class TextStream {
  readonly #write: (text: string) => void;
  #held = "";
  #isLineOpen = false;
  #hasText = false;
  #isStepOver = false;

  constructor(write: (text: string) => void, showsControls: boolean) {
    this.#write = showsControls ? (text): void => write(visible(text)) : write;
  }

  get isLineOpen(): boolean {
    return this.#isLineOpen;
  }

  push(chunk: string): void {
    if (!chunk) return;
    const text = this.#held + (this.#isStepOver ? "\n\n" : "") + chunk;
    this.#isStepOver = false;
    this.#hasText = true;
    this.#held = UNFINISHED.test(text.slice(-1)) ? text.slice(-1) : "";
    this.#isLineOpen = !text.endsWith("\n");
    if (text !== this.#held) this.#write(text.slice(0, text.length - this.#held.length));
  }

  /** If more text follows, it is set apart as it is in a stored reply. */
  endStep(): void {
    this.#isStepOver = this.#hasText;
  }

  endLine(): void {
    this.#isStepOver = false;
    if (this.#isLineOpen) this.push("\n");
    this.#hasText = false;
  }
}
