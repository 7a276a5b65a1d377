import type { ColumnFinder } from "./columns.ts";
import { CsvRows } from "./csv-rows.ts";
import { JsonRows } from "./json-rows.ts";
import { countLineBreaks, type Row, type RowReader } from "./row.ts";

/** The rows of each piece of text. Nothing more is read until the caller asks, which is what keeps memory constant. */
export async function* readRows(
  file: string,
  texts: AsyncIterable<string>,
  finder: ColumnFinder,
): AsyncGenerator<Iterable<Row>> {
  let reader: RowReader | undefined;
  let blankLines = 0;
  for await (const text of texts) {
    if (reader) {
      if (text !== "") yield reader.read(text);
    } else if (text.trim() === "") {
      blankLines += countLineBreaks(text);
    } else {
      reader = isJson(file, text) ? new JsonRows(file, finder) : new CsvRows(file, finder);
      yield reader.read("\n".repeat(blankLines) + text);
    }
  }
  if (reader) yield reader.end();
}

function isJson(file: string, start: string): boolean {
  if (/\.(csv|tsv|tab)$/i.test(file)) return false;
  return /\.(jsonl|ndjson|json)$/i.test(file) || /^\s*(?:`{3,}(?:nd)?json|\{|\[\s*(?:[{\]]|$))/.test(start);
}
