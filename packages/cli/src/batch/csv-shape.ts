// What a row's shape says about it, whatever the template's names are.

import { isBlank } from "./csv-records.ts";

/** Up to this many lines above a header are a title. More may be rows. */
export const TITLE_LINES = 3;
export const DELIMITERS = [",", ";", "\t", "|"];

export function countFilled(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells) if (!isBlank(cell)) count++;
  return count;
}

/** The width without the empty cells that a spreadsheet pads each row with. */
export function reachOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

export function isNumeric(cell: string): boolean {
  return /^[-+]?\d[\d.,:/-]*$/.test(cell.trim());
}

/** A few words, as columns are named. */
export function isLabel(cell: string): boolean {
  return /^\p{L}[\p{L}\p{M}\d_.-]*(?: [\p{L}\p{M}\d_.-]+){0,2}$/u.test(cell);
}

export function nameLines(first: number, last: number): string {
  return first === last ? `line ${first}` : `lines ${first} to ${last}`;
}
