import { type Explanation, type LocatedSpan, spanAt } from "@cuecard/core";
import { plural, quote } from "@cuecard/core/diagnostics";
import { usageError } from "../failure.ts";

/** A place in the output. Both count from 1, and columns count characters. */
export interface Position {
  line: number;
  column: number;
}

export interface Answer extends Position {
  offset: number;
  span: LocatedSpan;
}

export function parsePosition(text: string): Position {
  const [, line, column] = /^([1-9]\d*):([1-9]\d*)$/.exec(text) ?? [];
  if (line === undefined) {
    throw usageError(`--at needs LINE:COL, but got ${quote(text)}`, "both count from 1, as in --at 12:5");
  }
  return { line: Number(line), column: Number(column) };
}

/** What made the character at a position. A line's break is its last column. */
export function answerAt(explanation: Explanation, { line, column }: Position): Answer {
  const lines = explanation.text.split(/(?<=\n)/).filter((text) => text !== "");
  const outside = (why: string): Error =>
    usageError(`--at ${line}:${column} is outside the prompt: ${why}`, "leave out --at to see its numbered lines");
  const text = lines[line - 1];
  if (text === undefined) throw outside(`it has ${plural(lines.length, "line")}`);

  const characters = [...text];
  const before = [...lines.slice(0, line - 1), ...characters.slice(0, column - 1)];
  const offset = before.reduce((sum, { length }) => sum + length, 0);
  const span = column <= characters.length ? spanAt(explanation, offset) : undefined;
  if (span) return { line, column, offset, span };
  throw outside(`line ${line} has ${plural(characters.length - Number(text.endsWith("\n")), "character")}`);
}
