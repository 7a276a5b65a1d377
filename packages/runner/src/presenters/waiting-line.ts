import { canRedraw, paintFor } from "@cuecard/core/terminal";
import { type OutputStream, type TerminalOptions, writeMessage } from "./streams.ts";

const TEXT = "Waiting...";

/** The console presenter's one transient line. It is drawn only on a terminal that can erase it again. */
export class WaitingLine {
  readonly #stream: OutputStream;
  readonly #text: string;
  readonly #canDraw: boolean;
  #isDrawn = false;

  constructor(stream: OutputStream, { quiet, color }: TerminalOptions) {
    this.#stream = stream;
    this.#text = paintFor(stream, color)(TEXT, "dim");
    this.#canDraw = canRedraw(stream) && !quiet;
  }

  draw(): void {
    // Of a line that wraps, only the last row would be erased.
    if (!this.#canDraw || this.#isDrawn || (this.#stream.columns || 80) <= TEXT.length) return;
    this.#isDrawn = true;
    writeMessage(this.#stream, this.#text);
  }

  erase(): void {
    if (this.#isDrawn) writeMessage(this.#stream, "\r\x1b[K");
    this.#isDrawn = false;
  }
}
