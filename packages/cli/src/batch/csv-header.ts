import type { Problem } from "@cuecard/core";
import { listNames, nearest, quote } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import type { Column, ColumnFinder } from "./columns.ts";
import { CsvRecords, isBlank } from "./csv-records.ts";

/** How far down the header may stand. */
export const HEADER_LINES = 100;

/** A row that may be the header, when the file is split at `delimiter`. */
export interface Header {
  delimiter: string;
  line: number;
  cells: string[];
  columns: Column[];
  missing: string[];
}

/**
 * The best header in the top of a file: the first row that holds every required name, else the one that comes closest.
 * Trying each delimiter on the names is surer than counting characters, which a title or prose would upset.
 */
export function findHeader(text: string, delimiters: readonly string[], finder: ColumnFinder): Header | undefined {
  // The margin is for cells that span lines.
  const top = `${text.split("\n", 2 * HEADER_LINES).join("\n")}\n`;
  const candidates: Header[] = [];
  for (const delimiter of delimiters) {
    for (const record of new CsvRecords(delimiter, true).read(top, true)) {
      if (record.line > HEADER_LINES) break;
      if (!("cells" in record) || record.cells.every(isBlank)) continue;
      const columns = finder.find(record.cells);
      candidates.push({ ...record, delimiter, columns, missing: finder.missingFrom(columns) });
    }
  }
  const namesNothing = ({ columns }: Header): number => Number(columns.length === 0);
  return candidates.sort(
    (a, b) =>
      a.missing.length - b.missing.length ||
      namesNothing(a) - namesNothing(b) ||
      a.line - b.line ||
      b.columns.length - a.columns.length ||
      b.cells.length - a.cells.length,
  )[0];
}

/** In a file typed as `a, b, c`, the space belongs to the delimiter and not to the cell. */
export function isSpaced(text: string, { line, delimiter }: Header): boolean {
  const [first = "", ...rest] = (text.split("\n", line).at(-1) ?? "").split(delimiter);
  return rest.length > 0 && first === first.trim() && rest.every((cell) => cell === ` ${cell.trim()}`);
}

export function missingHeader({ cells, columns, missing }: Header): Problem {
  const headings = cells.map((cell) => cell.trim());
  const unused = headings.filter((_, at) => !columns.some(({ index }) => index === at));
  const [name = ""] = missing;
  const slip = nearest(name, unused);
  const message = `no header has a column for ${listNames(missing)}; the closest row holds ${listNames(headings)}`;
  const repair = slip === undefined ? "add the column" : `rename ${quote(slip)} to ${quote(name)}`;
  return error("header_missing", message, `${repair}, or pass ${name}=VALUE for every row`);
}
