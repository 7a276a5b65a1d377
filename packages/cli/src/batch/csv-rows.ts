import { error } from "./catalogue.ts";
import type { ColumnFinder } from "./columns.ts";
import { findHeader, HEADER_LINES, isSpaced } from "./csv-header.ts";
import { CsvRecords, isBlank } from "./csv-records.ts";
import { DELIMITERS } from "./csv-shape.ts";
import { CsvTable } from "./csv-table.ts";
import { countLineBreaks, failureAt, MAX_ROW_LENGTH, type Row, type RowReader } from "./row.ts";

const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;
const OPENING_FENCE = /^\s*(`{3,})[\w ]*\n/;

/** Reads CSV as spreadsheets save it. */
export class CsvRows implements RowReader {
  readonly #file: string;
  readonly #finder: ColumnFinder;
  /** The text so far, while the header is not known. */
  #top = "";
  #body: { table: CsvTable; records: CsvRecords; fence: string | undefined; headerLine: number } | undefined;

  constructor(file: string, finder: ColumnFinder) {
    this.#file = file;
    this.#finder = finder;
  }

  read(text: string): Iterable<Row> {
    return this.#rows(text, false);
  }

  end(): Iterable<Row> {
    return this.#rows("", true);
  }

  *#rows(next: string, isLast: boolean): Iterable<Row> {
    const hadHeader = this.#body !== undefined;
    const text = hadHeader ? next : this.#seekHeader(next, isLast);
    if (!this.#body) return;
    const { table, records, fence, headerLine } = this.#body;
    if (!hadHeader) yield* table.start();
    for (const record of records.read(text, isLast)) {
      if (record.line <= headerLine) continue;
      if ("cells" in record && (record.cells.every(isBlank) || closesFence(record.cells, fence))) continue;
      yield* table.add(record);
    }
    if (isLast) yield* table.end();
  }

  /** Gives all the text so far, with a `sep=` line left blank. */
  #seekHeader(next: string, isLast: boolean): string {
    this.#top += next;
    const stated = SEP_LINE.exec(this.#top);
    const text = this.#top.slice(stated?.[0].length ?? 0);
    const likely = /\.(tsv|tab)$/i.test(this.#file) ? [...new Set(["\t", ...DELIMITERS])] : DELIMITERS;
    const choice = findHeader(text, stated?.[1] ? [stated[1]] : likely, this.#finder);
    const mayCome = !isLast && countLineBreaks(text) < HEADER_LINES && text.length < MAX_ROW_LENGTH;
    if (!choice?.isSettled && mayCome) return "";
    if (choice === undefined) {
      if (isLast && isBlank(text)) return "";
      const message = `the first ${HEADER_LINES} lines hold no row that could be a header`;
      throw failureAt(error("header_missing", message, "name the columns on the first line"), this.#file, 1);
    }
    const { header } = choice;
    if (header.hasBrokenQuote) {
      const problem = error("header_missing", "a quote in the header is not closed at the end of its cell", "close it");
      throw failureAt(problem, this.#file, header.line);
    }
    const table = new CsvTable(this.#file, this.#finder, choice);
    const records = new CsvRecords(header.delimiter, isSpaced(text, header));
    this.#body = { table, records, headerLine: header.line, fence: OPENING_FENCE.exec(text)?.[1] };
    this.#top = "";
    return text;
  }
}

function closesFence(cells: readonly string[], fence: string | undefined): boolean {
  return fence !== undefined && cells.length === 1 && cells[0]?.trim() === fence;
}
