import { plural } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import { type ColumnFinder, findClash, valuesOf } from "./columns.ts";
import { findHeader, HEADER_LINES, type Header, isSpaced, missingHeader } from "./csv-header.ts";
import { CsvRecords, isBlank } from "./csv-records.ts";
import { countLineBreaks, failureAt, MAX_ROW_LENGTH, type Row, type RowReader } from "./row.ts";

const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n)/i;
const OPENING_FENCE = /^\s*(`{3,})[\w ]*\n/;

/** Reads CSV as spreadsheets save it. */
export class CsvRows implements RowReader {
  readonly #file: string;
  readonly #finder: ColumnFinder;
  /** The text so far, while the header is not known. */
  #top = "";
  #table: { header: Header; records: CsvRecords; fence: string | undefined } | undefined;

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
    const hadHeader = this.#table !== undefined;
    const text = hadHeader ? next : this.#seekHeader(next, isLast);
    if (!this.#table) return;
    const { header, records, fence } = this.#table;
    if (!hadHeader) {
      for (const warning of this.#finder.slipsIn(header.cells, header.columns)) yield { line: header.line, warning };
    }
    const width = header.cells.length;
    for (const record of records.read(text, isLast)) {
      const { line } = record;
      if (line <= header.line) continue;
      if (!("cells" in record)) {
        yield record;
      } else if (record.cells.length > width && !record.cells.slice(width).every(isBlank)) {
        const message = `this row has ${plural(record.cells.length, "cell")}, but the header has ${width}`;
        const delimiter = header.delimiter === "\t" ? "a tab" : `\`${header.delimiter}\``;
        yield { line, problem: error("row_invalid", message, `put quotes around a cell that holds ${delimiter}`) };
      } else if (!record.cells.every(isBlank) && !closesFence(record.cells, fence)) {
        yield { line, values: valuesOf(header.columns, record.cells, "") };
      }
    }
  }

  /** Gives all the text so far, with a `sep=` line left blank. */
  #seekHeader(next: string, isLast: boolean): string {
    this.#top += next;
    const stated = SEP_LINE.exec(this.#top);
    const text = this.#top.slice(stated?.[0].length ?? 0);
    const likely = /\.(tsv|tab)$/i.test(this.#file) ? ["\t", ",", ";", "|"] : [",", ";", "\t", "|"];
    const header = findHeader(text, stated?.[1] ? [stated[1]] : likely, this.#finder);
    const isSure = header !== undefined && header.missing.length === 0 && header.columns.length > 0;
    const mayCome = !isLast && countLineBreaks(text) < HEADER_LINES && text.length < MAX_ROW_LENGTH;
    if (!isSure && mayCome) return "";
    if (header === undefined) {
      if (isLast && isBlank(text)) return "";
      const message = `the first ${HEADER_LINES} lines hold no row that could be a header`;
      throw failureAt(error("header_missing", message, "name the columns, and close every quote"), this.#file, 1);
    }
    const problem = header.missing.length > 0 ? missingHeader(header) : findClash(header.columns);
    if (problem) throw failureAt(problem, this.#file, header.line);
    const records = new CsvRecords(header.delimiter, isSpaced(text, header));
    this.#table = { header, records, fence: OPENING_FENCE.exec(text)?.[1] };
    this.#top = "";
    return text;
  }
}

/** A table that was copied from a chat or a document often keeps its Markdown fence. */
function closesFence(cells: readonly string[], fence: string | undefined): boolean {
  return fence !== undefined && cells.length === 1 && cells[0]?.trim() === fence;
}
