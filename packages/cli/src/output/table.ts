import { columnsOf, showControls } from "@cuecard/core/text";
import { padding } from "./columns.ts";
import type { Paint } from "./streams.ts";

const GAP = "  ";

/** Lines up rows of untrusted text, with the first column strong. The last column is cut to keep a row within `width`. */
export function formatTable(rows: readonly (readonly string[])[], paint: Paint, width = Infinity): string[] {
  const cells = rows.map((row) => row.map((cell) => showControls(cell.replace(/[\n\t]+/g, " "))));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, columnsOf(cell));
  }
  const room = widths.slice(0, -1).reduce((left, used) => left - used - GAP.length, width);
  return cells.map((row) =>
    row
      .map((cell, column) => (column === row.length - 1 ? cut(cell, room) : cell + padding(cell, widths[column] ?? 0)))
      .map((cell, column) => (column === 0 ? paint("strong", cell) : cell))
      .join(GAP)
      .trimEnd(),
  );
}

function cut(text: string, room: number): string {
  // With so little room, a wrapped line says more than a stub.
  if (columnsOf(text) <= room || room < 20) return text;
  let kept = "";
  let used = 0;
  for (const character of text) {
    used += columnsOf(character);
    if (used >= room) break;
    kept += character;
  }
  return `${kept}…`;
}
