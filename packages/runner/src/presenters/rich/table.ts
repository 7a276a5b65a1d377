import { type Alignment, COLUMN_GAP, columnWidths, lineUp } from "@cuecard/core/terminal";
import { hang, type Row, span, wrap } from "./spans.ts";

const NARROWEST_COLUMN = 8;

/** Columns whose widths are settled by the rows known so far. Cells wrap, and nothing is cut off. */
export class Table {
  readonly #header: Row[];
  readonly #alignments: readonly Alignment[];
  readonly #width: number;
  /** Null when the columns cannot stand side by side, so each cell gets a line. */
  readonly #columns: number[] | null;

  constructor(header: Row[], body: Row[][], width: number, alignments: readonly Alignment[] = []) {
    this.#header = header.map((cell) => cell.map(({ text, styles }) => ({ text, styles: [...styles, "bold"] })));
    this.#alignments = alignments;
    this.#width = width;
    const wanted = columnWidths([header, ...body]).map((widest) => Math.max(widest, 1));
    this.#columns = fit(wanted, width - COLUMN_GAP * (wanted.length - 1));
  }

  head(): Row[] {
    if (!this.#columns) return [];
    const rule = this.#columns.map((width) => "─".repeat(width)).join(" ".repeat(COLUMN_GAP));
    return [...this.row(this.#header), [span(rule, "dim")]];
  }

  row(cells: Row[]): Row[] {
    const columns = this.#columns;
    if (!columns || cells.length > columns.length) return this.#stack(cells);
    const wrapped = columns.map((width, column) => wrap(cells[column] ?? [], width));
    return Array.from({ length: Math.max(...wrapped.map((rows) => rows.length)) }, (_, line) =>
      lineUp(
        wrapped.map((rows) => rows[line] ?? []),
        columns,
        this.#alignments,
      ),
    );
  }

  #stack(cells: Row[]): Row[] {
    const rows = cells.flatMap((cell, column) =>
      hang([...(this.#header[column] ?? []), span(": ")], cell, this.#width),
    );
    return [...rows, []];
  }
}

/** Narrows the widest columns until all fit. */
function fit(wanted: number[], room: number): number[] | null {
  for (let most = Math.max(room, NARROWEST_COLUMN); most >= NARROWEST_COLUMN; most--) {
    const widths = wanted.map((width) => Math.min(width, most));
    if (widths.reduce((sum, width) => sum + width, 0) <= room) return widths;
  }
  return null;
}

export function drawTable(header: string[], body: Row[][], width: number): Row[] {
  const titles = header.map((title) => [span(title)]);
  const table = new Table(titles, body, width);
  return [...table.head(), ...body.flatMap((cells) => table.row(cells))];
}
