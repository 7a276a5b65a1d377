import type { Alignment } from "@cuecard/core/terminal";
import { inline } from "./inline.ts";
import type { Row } from "./spans.ts";
import { Table } from "./table.ts";

/** A longer table takes its widths from these rows, and the rest are drawn as they come. */
const MEASURED_ROWS = 40;

export function isTableRow(line: string): boolean {
  return /^\s*\|/.test(line);
}

function splitCells(line: string): string[] {
  const inner = line.trim().replace(/^\||(?<!\\)\|$/g, "");
  return inner.split(/(?<!\\)\|/).map((cell) => cell.trim().replaceAll("\\|", "|"));
}

function cellsOf(line: string): Row[] {
  return splitCells(line).map((cell) => inline(cell, []));
}

/** A table in a reply, held back until its columns' widths are known. */
export class MarkdownTable {
  readonly #header: Row[];
  readonly #alignments: Alignment[];
  #held: Row[][] = [];
  #settled: Table | null = null;

  /** Null unless `rule` is the line of dashes that makes `header` a table's. */
  static open(header: string, rule: string): MarkdownTable | null {
    const rules = splitCells(rule);
    return isTableRow(rule) && rules.every((cell) => /^:?-+:?$/.test(cell)) ? new MarkdownTable(header, rules) : null;
  }

  private constructor(header: string, rules: string[]) {
    this.#header = cellsOf(header);
    this.#alignments = rules.map((rule) => (!rule.endsWith(":") ? "left" : rule.startsWith(":") ? "center" : "right"));
  }

  /** Gives the rows that are now final. */
  add(line: string, width: number): Row[] {
    if (this.#settled) return this.#settled.row(cellsOf(line));
    this.#held.push(cellsOf(line));
    if (this.#held.length < MEASURED_ROWS) return [];
    const rows = this.heldRows(width);
    this.#settled = this.#measure(width);
    this.#held = [];
    return rows;
  }

  heldRows(width: number): Row[] {
    if (this.#settled) return [];
    const table = this.#measure(width);
    const body = this.#held.length > 0 || table.head().length > 0 ? this.#held : [this.#header.map(() => [])];
    return [...table.head(), ...body.flatMap((cells) => table.row(cells))];
  }

  #measure(width: number): Table {
    return new Table(this.#header, this.#held, width, this.#alignments);
  }
}
