import { COLUMN_GAP, clip, columnWidths, lineUp, type StyledRow } from "@cuecard/core/terminal";
import { showControls } from "@cuecard/core/text";
import { type Paint, type PaintRole, paintRow } from "./streams.ts";

/** With less room than this, a line that the terminal wraps says more than a stub. */
const LEAST_ROOM = 20;

/** Lines up rows of untrusted text, with the first column strong. The last column is cut to keep a row within `width`. */
export function formatTable(rows: readonly (readonly string[])[], paint: Paint, width = Infinity): string[] {
  const table = rows.map((row) => row.map(cellOf));
  const widths = columnWidths(table);
  const room = widths.slice(0, -1).reduce((left, used) => left - used - COLUMN_GAP, width);
  return table.map((cells) => {
    const fitted = room < LEAST_ROOM ? cells : cells.with(-1, clip(cells.at(-1) ?? [], room));
    return paintRow(lineUp(fitted, widths), paint).trimEnd();
  });
}

function cellOf(text: string, column: number): StyledRow<PaintRole> {
  return [{ text: showControls(text.replace(/[\n\t]+/g, " ")), styles: column === 0 ? ["strong"] : [] }];
}
