import { canRedraw, clip, type Painter, paintFor } from "@cuecard/core/terminal";
import { type OutputStream, writeMessage } from "../streams.ts";
import { paintRow, type Row } from "./spans.ts";

// Erases from the second column: tmux copies the screen to the scroll-back when it is erased from the top left corner.
const ERASE_BELOW = "\r\x1b[2K\x1b[C\x1b[J\r";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const FRAME_MILLISECONDS = 80;
const SHORTEST_FRAME_MILLISECONDS = 16;
const NARROW = 40;

/**
 * Rows that are printed for good, and under them a live region that is redrawn.
 * The cursor rests in the margin of the region's first row, so erasing needs no count of rows, which a resize would
 * spoil. It is hidden only within one write, so not even a kill can leave it hidden.
 */
export class Screen {
  readonly #stderr: OutputStream;
  readonly #color: boolean | undefined;
  readonly #paint: Painter;
  readonly #liveRows: () => Row[];
  #timer: NodeJS.Timeout | null = null;
  #drawn = "";
  #drawnAt = 0;
  #endsInBlankRow = true;

  constructor(stderr: OutputStream, color: boolean | undefined, liveRows: () => Row[]) {
    this.#stderr = stderr;
    this.#color = color;
    this.#paint = paintFor(stderr, color);
    this.#liveRows = liveRows;
  }

  /** The room for text. The last column stays free, since terminals differ on when a full row wraps. */
  get width(): number {
    return Math.max(2, this.#columns - this.#margin.length - 1);
  }

  get endsInBlankRow(): boolean {
    return this.#endsInBlankRow;
  }

  get #columns(): number {
    return this.#stderr.columns || 80;
  }

  get #margin(): string {
    return this.#columns < NARROW ? "" : "  ";
  }

  /** Prints to stderr, or to `stdout` when that is given. Call `refresh` afterwards. */
  print(rows: Row[], stdout?: OutputStream): void {
    const last = rows.at(-1);
    if (!last) return;
    this.#endsInBlankRow = isBlank(last);
    const paint = stdout ? paintFor(stdout, this.#color) : this.#paint;
    const text = rows.map((row) => (isBlank(row) ? "\n" : `${this.#margin}${paintRow(row, paint)}\n`)).join("");
    if (!stdout) {
      writeMessage(this.#stderr, this.#takeErasure() + text);
      return;
    }
    this.#erase();
    stdout.write(text);
  }

  /** One blank row, unless there is one already. */
  separate(): void {
    if (!this.#endsInBlankRow) this.print([[]]);
  }

  /** Keeps the live region up to date until `close`. */
  refresh(): void {
    if (!canRedraw(this.#stderr)) return;
    if (!this.#timer) {
      this.#timer = setInterval(() => this.#draw(), FRAME_MILLISECONDS).unref();
      process.on("exit", this.#erase);
    }
    if (!this.#drawn || performance.now() - this.#drawnAt >= SHORTEST_FRAME_MILLISECONDS) this.#draw();
  }

  /** Makes the next `refresh` draw, however recent the last frame is. */
  expire(): void {
    this.#drawnAt = Number.NEGATIVE_INFINITY;
  }

  close(): void {
    if (this.#timer) clearInterval(this.#timer);
    this.#timer = null;
    process.off("exit", this.#erase);
    this.#erase();
  }

  #draw(): void {
    const tallest = Math.max(1, (this.#stderr.rows || 24) - 1);
    const rows = this.#liveRows().slice(-tallest);
    const text = rows.map((row) => this.#margin + paintRow(clip(row, this.width), this.#paint)).join("\r\n");
    this.#drawnAt = performance.now();
    if (text === this.#drawn) return;
    this.#drawn = text;
    const up = rows.length > 1 ? `\x1b[${rows.length - 1}A` : "";
    writeMessage(this.#stderr, `${HIDE_CURSOR}${ERASE_BELOW}${text}\r${up}${SHOW_CURSOR}`);
  }

  readonly #erase = (): void => {
    if (this.#drawn) writeMessage(this.#stderr, this.#takeErasure());
  };

  #takeErasure(): string {
    const erasure = this.#drawn ? ERASE_BELOW : "";
    this.#drawn = "";
    return erasure;
  }
}

function isBlank(row: Row): boolean {
  return row.every(({ text }) => text.trim() === "");
}
