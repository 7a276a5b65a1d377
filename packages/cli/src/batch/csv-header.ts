// A cell of data or a title may spell one of the template's names. So the names only propose a header, and the shape of
// the rows around it has to agree.

import type { Problem } from "@cuecard/core";
import { listNames, nearest, quote } from "@cuecard/core/diagnostics";
import { error, warning } from "./catalogue.ts";
import type { Column, ColumnFinder } from "./columns.ts";
import { CsvRecords, isBlank } from "./csv-records.ts";
import { countFilled, isLabel, isNumeric, nameLines, reachOf, TITLE_LINES } from "./csv-shape.ts";
import { FENCE } from "./row.ts";

/** How far down the header may stand. */
export const HEADER_LINES = 100;

/** A row, as it would be if it were the header. */
export interface Header {
  line: number;
  cells: string[];
  columns: Column[];
  missing: string[];
}

/** A row near the top of the file, when the file is split at `delimiter`. */
export interface Candidate extends Header {
  delimiter: string;
  hasBrokenQuote: boolean;
}

export interface Choice {
  header: Candidate;
  /** The rows above it, which are skipped. */
  titles: Candidate[];
  /** The first rows below it. */
  rows: Candidate[];
  /** The row that holds more of the names, and was judged to be data or a title. */
  passedOver: Candidate | undefined;
  /** No later line can change the choice. */
  isSettled: boolean;
}

export function headerOf(line: number, cells: string[], finder: ColumnFinder): Header {
  const columns = finder.find(cells);
  return { line, cells, columns, missing: finder.missingFrom(columns) };
}

export function findHeader(text: string, delimiters: readonly string[], finder: ColumnFinder): Choice | undefined {
  const top = new Top(text, delimiters, finder);
  const named = top.bestNamed();
  if (named === undefined) return undefined;
  const proposed = top.belowTitle(named) ?? named;
  const header = top.headerOver(proposed) ?? proposed;
  const titles = top.above(header);
  const rows = top.below(header);
  const [next] = rows;
  const isPlain = header === named && titles.length === 0 && countFilled(header.cells) > 1 && holdsNames(header);
  return {
    header,
    titles,
    rows,
    passedOver: header.missing.length > named.missing.length ? named : undefined,
    isSettled: isPlain && next !== undefined && !next.hasBrokenQuote && reachOf(next.cells) <= reachOf(header.cells),
  };
}

/** The rows of the first lines that are not blank, once for each delimiter. */
class Top {
  readonly #rows: Candidate[] = [];
  readonly #lines: string[];

  constructor(text: string, delimiters: readonly string[], finder: ColumnFinder) {
    // The margin is for cells that span lines.
    this.#lines = text.split("\n", 2 * HEADER_LINES);
    const top = `${this.#lines.join("\n")}\n`;
    for (const delimiter of delimiters) {
      for (const record of new CsvRecords(delimiter, true).read(top, true)) {
        if (record.line > HEADER_LINES) break;
        const written = this.#lines[record.line - 1] ?? "";
        const hasBrokenQuote = !("cells" in record);
        const cells = "cells" in record ? record.cells : written.split(delimiter);
        if (cells.every(isBlank) || FENCE.test(written)) continue;
        this.#rows.push({ ...headerOf(record.line, cells, finder), delimiter, hasBrokenQuote });
      }
    }
    this.#rows.sort(
      (a, b) => a.line - b.line || b.columns.length - a.columns.length || b.cells.length - a.cells.length,
    );
  }

  above({ line, delimiter }: Candidate): Candidate[] {
    return this.#rows.filter((row) => row.delimiter === delimiter && row.line < line);
  }

  below({ line, delimiter }: Candidate): Candidate[] {
    return this.#rows.filter((row) => row.delimiter === delimiter && row.line > line);
  }

  /** The first row that holds every required name, else the one that comes closest, else the first of a table. */
  bestNamed(): Candidate | undefined {
    const named = this.#rows.filter(({ columns }) => columns.length > 0);
    const [best] = named.sort((a, b) => a.missing.length - b.missing.length);
    return best ?? this.#rows.find((row) => this.#startsTable(row)) ?? this.#rows[0];
  }

  /** The header below `row`, if `row` is a title that happens to spell a name. */
  belowTitle(row: Candidate): Candidate | undefined {
    const near = this.#rows.filter((other) => {
      if (other.line <= row.line || countFilled(other.cells) < 2) return false;
      const between = this.above(other).filter(({ line }) => line > row.line);
      if (!isLone(row)) return between.length === 0 && other.delimiter === row.delimiter;
      return between.length < TITLE_LINES && between.every(isLone);
    });
    const wider = near.filter(({ cells }) => reachOf(cells) > reachOf(row.cells));
    // A stray comma makes a row of data wider too.
    const mayBeData = (other: Candidate): boolean => !isLone(row) && holdsNames(row) && isNumeric(other.cells[0] ?? "");
    const named = wider.find((other) => holdsNames(other) && !this.#isInOneColumn(other) && !mayBeData(other));
    if (named || !isLone(row)) return named;
    return wider.find((other) => {
      const rows = this.below(other);
      const isRegular = rows.length > 0 && rows.every(({ cells }) => cells.length === other.cells.length);
      return isRegular && !this.#isProse(other) && mayBeHeadings(other);
    });
  }

  /** The header above `row`, if `row` may be one of its rows of data. */
  headerOver(row: Candidate): Candidate | undefined {
    const rivals = this.#rows.filter(
      (other) => other.line < row.line && (this.#startsTable(other) || (isWideAs(other, row) && !isLone(row))),
    );
    const [rival] = rivals;
    if (rival) {
      const [next] = this.below(row);
      const isOverNumbers = row.cells.every(isLabel) && next?.cells.some(isNumeric) === true;
      const isContested = rivals.some((other) => other.cells.every(isLabel) && !this.#isProse(other));
      const looksLikeHeader = (isOverNumbers && !isContested) || (row.columns.length > 1 && !row.cells.some(isNumeric));
      const isClear = looksLikeHeader && this.above(row).length <= TITLE_LINES;
      return isClear && rivals.every((other) => this.#standsApart(other, row)) ? undefined : rival;
    }
    if (!this.#isInOneColumn(row)) return undefined;
    return isLone(row) && this.#followsGap(row) ? undefined : this.above(row)[0];
  }

  /** The next row and most of the others have as many cells as this one. */
  #startsTable(row: Candidate): boolean {
    const { cells } = row;
    if (reachOf(cells) < 2) return false;
    const rows = this.below(row);
    const fits = (other: Candidate): boolean =>
      other.cells.length === cells.length && reachOf(other.cells) <= reachOf(cells);
    const isPadded = reachOf(cells) < cells.length;
    if (isPadded) return rows.length > 0 && rows.every(fits);
    return (rows[0]?.cells.length ?? 0) > 1 && 2 * rows.filter(fits).length > rows.length;
  }

  #isInOneColumn(row: Candidate): boolean {
    const rows = this.below(row);
    const single = rows.filter(({ cells }) => cells.length === 1);
    return isLone(row) || 2 * single.length > rows.length;
  }

  /** A caption that is no row of the table: it is set off by a blank line, is prose, or spans columns. */
  #standsApart(caption: Candidate, row: Candidate): boolean {
    if (caption.columns.length > 0) return false;
    const spans = caption.delimiter === row.delimiter && countFilled(caption.cells) < countFilled(row.cells);
    return this.#followsGap(row) || (this.#isProse(caption) && !this.#isProse(row)) || spans;
  }

  /** In a file with a blank line after every row, a gap says nothing. */
  #followsGap(row: Candidate): boolean {
    const above = this.above(row);
    const isAfterBlank = isBlank((this.#lines[row.line - 2] ?? "").replaceAll(row.delimiter, ""));
    return isAfterBlank && above.length <= TITLE_LINES && this.below(row)[0]?.line === row.line + 1;
  }

  #isProse({ line, delimiter }: Candidate): boolean {
    return this.#lines[line - 1]?.includes(`${delimiter} `) === true;
  }
}

function holdsNames({ columns, missing }: Header): boolean {
  return columns.length > 0 && missing.length === 0;
}

function isLone({ cells }: Header): boolean {
  return countFilled(cells) === 1;
}

function mayBeHeadings({ cells }: Header): boolean {
  const [first = ""] = cells;
  return (
    !isNumeric(first) && cells.slice(0, reachOf(cells)).every((cell) => /^\S.{0,39}$/.test(cell) && !/[.!]$/.test(cell))
  );
}

function isWideAs(upper: Candidate, lower: Candidate): boolean {
  return upper.delimiter === lower.delimiter && reachOf(upper.cells) >= reachOf(lower.cells);
}

/** In a file typed as `a, b, c`, the space belongs to the delimiter and not to the cell. */
export function isSpaced(text: string, { line, delimiter }: Candidate): boolean {
  const [first = "", ...rest] = (text.split("\n", line).at(-1) ?? "").split(delimiter);
  return rest.length > 0 && first === first.trim() && rest.every((cell) => cell === ` ${cell.trim()}`);
}

/** Only a short title, with one cell on each line, is skipped without a word. */
export function doubtAbout({ header, titles, rows }: Choice): Problem | undefined {
  const [first] = titles;
  const mayBeRows = titles.length > TITLE_LINES || isLone(header) || titles.slice(0, -1).some(holdsNames);
  if (first && (mayBeRows || !titles.every(isLone))) {
    const skipped = nameLines(first.line, titles.at(-1)?.line ?? first.line);
    const message = `line ${header.line} is read as the header, and ${skipped} skipped as a title`;
    return warning("header_unsure", message, "remove the title; if the real header is up there, rename its columns");
  }
  const [next, afterNext] = rows;
  if (next && header.columns.length === 1 && mayBeHeadings(next)) {
    const isWider = reachOf(next.cells) > reachOf(header.cells) && next.cells.length === header.cells.length;
    const isSetOff = header.cells.length === 1 && next.line > header.line + 1 && afterNext?.line === next.line + 1;
    if (isWider || isSetOff) {
      const message = `line ${header.line} is read as the header, but could be a title over line ${next.line}`;
      return warning("header_unsure", message, "remove a title; name every column, and leave no blank line below them");
    }
  }
  const [cell = ""] = header.cells;
  if (!header.columns.some(({ index }) => index > 0) || !isNumeric(cell)) return undefined;
  const message = `line ${header.line} is read as the header, but starts with the number ${cell.trim()}`;
  return warning("header_unsure", message, "if it is a row of data, add a header above it");
}

export function missingHeader({ line, cells, columns, missing }: Header, passedOver?: Header): Problem {
  const headings = cells.map((cell) => cell.trim());
  const unused = headings.filter((_, at) => !columns.some(({ index }) => index === at));
  const [name = ""] = missing;
  const slip = nearest(name, unused);
  const holder = passedOver ? "the table's first row" : "the closest row";
  const message = `no header has a column for ${listNames(missing)}; ${holder} holds ${listNames(headings)}`;
  const repair = slip === undefined ? "add the column" : `rename ${quote(slip)} to ${quote(name)}`;
  const help = `${repair}, or pass ${name}=VALUE for every row`;
  if (passedOver === undefined) return error("header_missing", message, help);
  const otherwise =
    passedOver.line > line ? "remove the lines above it" : "name every column, or put `sep=,` above a single one";
  return error("header_missing", message, `${help}; if line ${passedOver.line} is the header, ${otherwise}`);
}
