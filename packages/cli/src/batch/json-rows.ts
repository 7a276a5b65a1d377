import { messageOf, quote } from "@cuecard/core/diagnostics";
import { isDict, kindOf, readJson } from "@cuecard/core/values";
import { error } from "./catalogue.ts";
import { type Column, type ColumnFinder, findClash, type KeptColumn, keptOf, valuesOf } from "./columns.ts";
import { FENCE, failureAt, type Row, type RowReader } from "./row.ts";

const ONE_PER_LINE = 'write one object on each line, as in {"name": "value"}';

function helpFor(json: string): string {
  if (/\}\s*\{/.test(json)) return `${ONE_PER_LINE}; \`awk 1 a.jsonl b.jsonl\` joins files with a line break between`;
  return /[:,[]\s*(?:NaN|-?Infinity)\b/.test(json) ? "JSON has no NaN or Infinity: write null" : ONE_PER_LINE;
}

/** Reads JSON Lines. */
export class JsonRows implements RowReader {
  readonly #file: string;
  readonly #finder: ColumnFinder;
  #line = 0;
  #isFirst = true;
  // Rows nearly always share their keys, so the last row's columns are kept.
  #keys: readonly string[] | undefined;
  #columns: readonly Column[] = [];
  #kept: readonly KeptColumn[] = [];

  constructor(file: string, finder: ColumnFinder) {
    this.#file = file;
    this.#finder = finder;
  }

  *read(text: string): Iterable<Row> {
    for (const written of text.split("\n").slice(0, -1)) {
      this.#line++;
      const json = written.trim();
      if (json === "" || FENCE.test(json)) continue;
      if (this.#isFirst) this.#refuseDocument(json);
      this.#isFirst = false;
      const formerKeys = this.#keys;
      const row = this.#rowOf(json, this.#line);
      if (this.#keys && this.#keys !== formerKeys) {
        for (const warning of this.#finder.slipsIn(this.#keys, this.#columns)) yield { line: row.line, warning };
      }
      yield row;
    }
  }

  end(): Iterable<Row> {
    return [];
  }

  #refuseDocument(json: string): void {
    const isArray = /^\[\s*(?:\{|\]?$)/.test(json);
    if (!isArray && json !== "{") return;
    const message = `this is ${isArray ? "a JSON array" : "JSON that spreads over several lines"}, not JSON Lines`;
    const help = `${ONE_PER_LINE}; \`jq -c '${isArray ? ".[]" : "."}'\` converts it`;
    throw failureAt(error("rows_invalid", message, help), this.#file, this.#line);
  }

  #rowOf(json: string, line: number): Row {
    let parsed: unknown;
    try {
      const read = readJson(json);
      if ("problem" in read) {
        const cause = `${read.problem.message}: ${quote(json.slice(read.range.start, read.range.end))}`;
        return { line, problem: error("row_invalid", `in this row, ${cause}`) };
      }
      parsed = read.value;
    } catch (thrown) {
      return { line, problem: error("row_invalid", `this row is not JSON: ${messageOf(thrown)}`, helpFor(json)) };
    }
    if (!isDict(parsed)) {
      return { line, problem: error("row_invalid", `this row is ${kindOf(parsed)}, not an object`, ONE_PER_LINE) };
    }
    const keys = Object.keys(parsed);
    if (keys.length !== this.#keys?.length || keys.some((key, index) => key !== this.#keys?.[index])) {
      const columns = this.#finder.find(keys);
      const problem = findClash(columns);
      if (problem) return { line, problem };
      const kept = this.#finder.findKept(keys);
      if (!Array.isArray(kept)) return { line, problem: kept };
      [this.#keys, this.#columns, this.#kept] = [keys, columns, kept];
    }
    const cells = Object.values(parsed);
    return { line, values: valuesOf(this.#columns, cells), kept: keptOf(this.#kept, cells) };
  }
}
