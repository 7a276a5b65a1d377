import { wrapWords } from "@cuecard/core/terminal";
import { type Paint, type PaintRole, paintRow } from "../output/streams.ts";

/** Visible text, and how it looks. */
export interface Run {
  text: string;
  styles?: PaintRole[];
  /** Breaks only if it is wider than a whole line. */
  keepsTogether?: boolean;
}

/** Painted lines of at most `width` columns. A space is part of the prompt, so it stays with the word before it. */
export function wrap(runs: readonly Run[], width: number, paint: Paint): string[] {
  const words = runs.flatMap(({ text, styles = [], keepsTogether }) =>
    (keepsTogether ? [text] : text.split(/(?<= )/)).map((word) => [{ text: word, styles }]),
  );
  return wrapWords(words, width).map((row) => paintRow(row, paint));
}
