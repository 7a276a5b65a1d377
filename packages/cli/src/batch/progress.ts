import { canRedraw } from "@cuecard/core/terminal";
import { writeStderr } from "../output/streams.ts";

const REDRAW_MS = 100;
const BAR_COLUMNS = 24;
const CLEAR_LINE = "\r\x1b[K";

/** One line on a terminal, redrawn in place. */
export class Progress {
  readonly #isShown: boolean;
  readonly #start = performance.now();
  #drawnAt: number | undefined;

  constructor(wanted: boolean) {
    this.#isShown = wanted && canRedraw(process.stderr);
  }

  /** `share` is how much of the input was read, if its size is known. */
  update(rows: number, failed: number, share: number | undefined): void {
    const now = performance.now();
    if (!this.#isShown || (this.#drawnAt !== undefined && now - this.#drawnAt < REDRAW_MS)) return;
    this.#drawnAt = now;
    const parts = [
      share !== undefined && `${"█".repeat(share * BAR_COLUMNS).padEnd(BAR_COLUMNS, "░")} ${Math.floor(share * 100)}%`,
      countOf(rows, "row"),
      `${Math.round((rows * 1000) / (now - this.#start)).toLocaleString("en")}/s`,
      failed > 0 && `${failed.toLocaleString("en")} failed`,
    ];
    const line = parts.filter(Boolean).join("  ");
    writeStderr(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.#drawnAt !== undefined) writeStderr(CLEAR_LINE);
    this.#drawnAt = undefined;
  }
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
