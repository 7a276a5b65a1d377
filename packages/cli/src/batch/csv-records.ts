import type { Problem } from "@cuecard/core";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { error } from "./catalogue.ts";
import { countLineBreaks, MAX_ROW_LENGTH } from "./row.ts";

export type CsvRecord = { line: number; cells: string[] } | { line: number; problem: Problem };

const QUOTE = 0x22;
const BROKEN_QUOTE = error(
  "row_invalid",
  "a quote in this row is not closed at the end of its cell",
  'close the quote, and write "" for a quote inside a quoted cell',
);

/**
 * Splits CSV into records that know their lines. After an unclosed quote, csv-parse cannot go back: with
 * `skip_records_with_error` it drops the good rows up to the next quote, and with `relax_quotes` it joins them into one
 * cell. So it is given a piece at a time, and is started again on the line after the one that the broken record began on.
 */
export class CsvRecords {
  readonly #options: Options & { delimiter: string };
  #line = 1;
  #pending = "";
  /** A cell that is still open is parsed again only when the text has doubled, which keeps the time linear. */
  #retryAt = 0;

  constructor(delimiter: string, skipsIndent: boolean) {
    this.#options = {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      ltrim: skipsIndent && delimiter !== "\t",
    };
  }

  *read(text: string, isLast: boolean): Iterable<CsvRecord> {
    this.#pending += text;
    if (!isLast && this.#pending.length < this.#retryAt) return;
    this.#retryAt = 0;
    let bytes = Buffer.from(this.#pending);
    while (bytes.length > 0) {
      const { records, fault } = this.#parse(bytes);
      const firstLine = this.#line;
      for (const cells of records) {
        yield { line: this.#line++, cells };
        for (const cell of cells) this.#line += countLineBreaks(cell);
      }
      if (records.length === 0) {
        if (fault === "CSV_QUOTE_NOT_CLOSED" && !isLast && bytes.length < MAX_ROW_LENGTH) {
          this.#retryAt = 2 * bytes.length;
          break;
        }
        yield { line: this.#line++, problem: BROKEN_QUOTE };
      }
      bytes = bytes.subarray(fault === undefined ? bytes.length : endOfLines(bytes, this.#line - firstLine));
    }
    this.#pending = bytes.toString();
  }

  /** The records up to the first fault. */
  #parse(bytes: Buffer): { records: string[][]; fault?: string } {
    const { delimiter, ltrim } = this.#options;
    if (!ltrim && !bytes.includes(QUOTE)) {
      // With no quote there is nothing to parse, and splitting is several times as fast.
      const lines = bytes.toString().split("\n").slice(0, -1);
      return { records: lines.map((line) => line.split(delimiter)) };
    }
    const whole = attempt(bytes, this.#options);
    if (!(whole instanceof CsvError)) return { records: whole };
    const good = Number(whole.records);
    if (good > 0) return { records: parse(bytes, { ...this.#options, to: good }), fault: whole.code };
    if (whole.code !== "INVALID_OPENING_QUOTE") return { records: [], fault: whole.code };
    // A quote inside an unquoted cell, as in `5" disk`, is text. Relaxing every record would hide unclosed quotes.
    const relaxed = attempt(bytes, { ...this.#options, relax_quotes: true, to: 1 });
    return relaxed instanceof CsvError ? { records: [], fault: relaxed.code } : { records: relaxed, fault: whole.code };
  }
}

function attempt(bytes: Buffer, options: Options): string[][] | CsvError {
  try {
    return parse(bytes, options);
  } catch (thrown) {
    if (thrown instanceof CsvError) return thrown;
    throw thrown;
  }
}

function endOfLines(bytes: Buffer, count: number): number {
  let end = 0;
  for (let line = 0; line < count; line++) end = bytes.indexOf(0x0a, end) + 1 || bytes.length;
  return end;
}

export function isBlank(cell: string): boolean {
  return cell.trim() === "";
}
