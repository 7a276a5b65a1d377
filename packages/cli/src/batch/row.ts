import { CuecardError, type Diagnostic, type Problem } from "@cuecard/core";
import { diagnosticFor } from "@cuecard/core/diagnostics";

export type Dict = Record<string, unknown>;

/** One row of input, or a warning about the columns, with the line that it starts on. `kept` holds the columns of `--keep`. */
export type Row = { line: number } & (
  | { values: Dict; kept?: Dict | undefined }
  | { problem: Problem }
  | { warning: Problem }
);

/** Turns a file's text into rows. Each piece of text is whole lines, and ends in LF. */
export interface RowReader {
  read(text: string): Iterable<Row>;
  end(): Iterable<Row>;
}

/** Bounds the memory that a file with no line breaks, or with an unclosed quote, can take. */
export const MAX_ROW_LENGTH = 16_000_000;

/** Rows that were copied from a chat or a document often keep their Markdown fence. */
export const FENCE = /^\s*`{3,}[\w ]*$/;

export function atLine(problem: Problem, file: string, line: number): Diagnostic {
  return { ...diagnosticFor(problem, file), line, column: 1 };
}

export function failureAt(problem: Problem, file: string, line: number): CuecardError {
  return new CuecardError([atLine(problem, file, line)]);
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
