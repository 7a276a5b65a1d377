import { blank, type StyledRow, widthOf } from "./rows.ts";

/** Where a cell stands in its column. */
export type Alignment = "left" | "center" | "right";

/** The spaces between two columns of a table. */
export const COLUMN_GAP = 2;

/** The width of each column's widest cell. */
export function columnWidths(table: readonly (readonly StyledRow<unknown>[])[]): number[] {
  const widths: number[] = [];
  for (const cells of table) {
    for (const [column, cell] of cells.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  return widths;
}

/** One line of a table. The caller has wrapped or clipped any cell that must not outgrow its column. */
export function lineUp<Style>(
  cells: readonly StyledRow<Style>[],
  widths: readonly number[],
  alignments: readonly Alignment[] = [],
): StyledRow<Style> {
  return cells.flatMap((cell, column) => {
    const spare = (widths[column] ?? 0) - widthOf(cell);
    const before = { left: 0, center: Math.floor(spare / 2), right: spare }[alignments[column] ?? "left"];
    return [blank(before), ...cell, blank(column < cells.length - 1 ? spare - before + COLUMN_GAP : 0)];
  });
}
