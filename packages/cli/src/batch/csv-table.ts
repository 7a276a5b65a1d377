import { CuecardError, type Problem } from "@cuecard/core";
import { plural } from "@cuecard/core/diagnostics";
import { error, warning } from "./catalogue.ts";
import { type ColumnFinder, findClash, type KeptColumn, keptOf } from "./columns.ts";
import { type Choice, doubtAbout, type Header, headerOf, missingHeader } from "./csv-header.ts";
import { Headings } from "./csv-headings.ts";
import { type CsvRecord, isBlank } from "./csv-records.ts";
import { countFilled, DELIMITERS, isLabel, nameLines, reachOf, TITLE_LINES } from "./csv-shape.ts";
import { failureAt, type Row } from "./row.ts";

type Cells = Extract<CsvRecord, { cells: string[] }>;

const ONE_AT_A_TIME = "render each file by itself";

/** Turns the records below a header into rows. Where files were joined, each header rules the rows below it. */
export class CsvTable {
  readonly #file: string;
  readonly #finder: ColumnFinder;
  readonly #choice: Choice;
  #header: Header;
  #headings: Headings;
  #kept: KeptColumn[];
  /** The last rows, while they could be the title of a header that is still to come. */
  readonly #held: Cells[] = [];

  constructor(file: string, finder: ColumnFinder, choice: Choice) {
    this.#file = file;
    this.#finder = finder;
    this.#choice = choice;
    this.#header = this.#checked(choice.header, choice.passedOver);
    this.#headings = new Headings(choice.header.cells);
    this.#kept = this.#keptIn(choice.header);
  }

  start(): Row[] {
    const doubt = doubtAbout(this.#choice);
    return this.#warnings(doubt ? [doubt] : []);
  }

  add(record: CsvRecord): Row[] {
    if (!("cells" in record)) return [...this.end(), record];
    const { line, cells } = record;
    if (this.#isRule(record)) return [];
    this.#refuseBadJoin(record);
    const likeness = this.#headings.likenessOf(cells);
    if (likeness !== "none") {
      const header = headerOf(line, cells, this.#finder);
      if (likeness === "same" || (likeness === "most" && this.#keepsColumns(header))) return this.#changeTo(header);
      if (likeness === "most") {
        const message = "this line looks like the header of another file, with other columns";
        this.#refuse(line, message, `give the files the same columns, or ${ONE_AT_A_TIME}`);
      }
      if (cells.every((cell) => isLabel(cell.trim()))) {
        const message = `line ${line} is read as a row, but could be the header of another file`;
        const doubt = warning("header_unsure", message, `if it is, ${ONE_AT_A_TIME}`);
        return [...this.end(), { line, warning: doubt }, this.#rowOf(record)];
      }
    }
    if (!this.#mayBeTitle(cells)) {
      return this.#held.length === 0 ? [this.#rowOf(record)] : [...this.end(), this.#rowOf(record)];
    }
    this.#held.push(record);
    const extra = this.#held.length - Math.max(TITLE_LINES, this.#choice.titles.length);
    return this.#held.splice(0, extra).map((held) => this.#rowOf(held));
  }

  /** The rows that were held back. */
  end(): Row[] {
    return this.#held.splice(0).map((held) => this.#rowOf(held));
  }

  #rowOf({ line, cells }: Cells): Row {
    const width = this.#header.cells.length;
    if (cells.length <= width || reachOf(cells) <= width) {
      try {
        return {
          line,
          values: this.#finder.valuesOfCells(this.#header.columns, cells),
          kept: keptOf(this.#kept, cells),
        };
      } catch (thrown) {
        if (!(thrown instanceof CuecardError)) throw thrown;
        return { line, problem: error("row_invalid", thrown.diagnostics[0]?.message ?? thrown.message) };
      }
    }
    const message = `this row has ${plural(cells.length, "cell")}, but the header has ${width}`;
    const { delimiter } = this.#choice.header;
    const help = `put quotes around a cell that holds ${delimiter === "\t" ? "a tab" : `\`${delimiter}\``}`;
    return { line, problem: error("row_invalid", message, help) };
  }

  /** The line of dashes below the header of a Markdown table. */
  #isRule({ line, cells }: Cells): boolean {
    const isInPlace = this.#choice.header.delimiter === "|" && line === this.#header.line + 1;
    return isInPlace && cells.every((cell) => /^\s*(?::?-+:?\s*)?$/.test(cell));
  }

  #mayBeTitle(cells: readonly string[]): boolean {
    const width = this.#header.cells.length;
    const isShort = cells.length < width && this.#choice.titles.length > 0;
    return isShort || (width > 1 && countFilled(cells) === 1) || this.#isFirstTitle(cells);
  }

  #isFirstTitle(cells: readonly string[]): boolean {
    return this.#choice.titles.some((title) => title.cells.every((cell, at) => cell.trim() === cells[at]?.trim()));
  }

  #changeTo(header: Header): Row[] {
    // `Ada,` is as likely a row with an empty cell as a title, so it is kept if it would give a prompt.
    const lastRow = this.#held.findLastIndex(({ cells }) => this.#isWholeRow(cells) && !this.#isFirstTitle(cells));
    const [title] = this.#held.splice(lastRow + 1);
    const rows = this.end();
    const skipped = nameLines(title?.line ?? header.line, header.line);
    const kept = lastRow === -1 || title ? "" : `; line ${rows.at(-1)?.line} is read as a row, not as its title`;
    const message = `skipped ${skipped}: ${title ? "a title and " : ""}another header, as where files are joined${kept}`;
    this.#header = this.#checked(header);
    this.#headings = new Headings(header.cells);
    this.#kept = this.#keptIn(header);
    return [...rows, ...this.#warnings([warning("header_repeated", message, "keep only the first header")])];
  }

  #isWholeRow(cells: readonly string[]): boolean {
    const filled = this.#header.columns.filter(({ index }) => !isBlank(cells[index] ?? ""));
    const suffices = filled.length > 0 && this.#finder.missingFrom(filled).length === 0;
    return suffices && cells.length >= this.#header.cells.length;
  }

  #keepsColumns({ columns }: Header): boolean {
    const places = (list: Header["columns"]): string =>
      list.map(({ index, parents, key }) => [index, ...parents, key].join(".")).join();
    return places(columns) === places(this.#header.columns);
  }

  /** After either of these, the rows below could be read under the wrong headings. */
  #refuseBadJoin({ line, cells }: Cells): void {
    if (this.#headings.endsRow(cells)) {
      const message =
        "a header seems to start in the middle of this line, as when a joined file has no last line break";
      this.#refuse(line, message, `join the files with \`awk 1 a.csv b.csv\`, which adds it, or ${ONE_AT_A_TIME}`);
    }
    if (cells.length > 1 || this.#header.cells.length === 1) return;
    const [only = ""] = cells;
    const isHeaderAt = (delimiter: string): boolean =>
      only.includes(delimiter) && this.#headings.likenessOf(only.split(delimiter)) === "same";
    if (DELIMITERS.some(isHeaderAt)) {
      this.#refuse(line, "this line repeats the header with another delimiter", ONE_AT_A_TIME);
    }
  }

  #refuse(line: number, message: string, help: string): never {
    throw failureAt(error("rows_invalid", message, help), this.#file, line);
  }

  #checked(header: Header, passedOver?: Header): Header {
    const problem = header.missing.length > 0 ? missingHeader(header, passedOver) : findClash(header.columns);
    if (problem) throw failureAt(problem, this.#file, header.line);
    return header;
  }

  #keptIn({ cells, line }: Header): KeptColumn[] {
    const kept = this.#finder.findKept(cells);
    if (!Array.isArray(kept)) throw failureAt(kept, this.#file, line);
    return kept;
  }

  #warnings(doubts: readonly Problem[]): Row[] {
    const { line, cells, columns } = this.#header;
    return [...doubts, ...this.#finder.slipsIn(cells, columns)].map((found) => ({ line, warning: found }));
  }
}
