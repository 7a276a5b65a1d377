import { columnsOf } from "@cuecard/core/text";

/** Visible text, and how to colour any part of it. */
export interface Run {
  text: string;
  paint?: (text: string) => string;
  /** Breaks only if it is wider than a whole line. */
  keepsTogether?: boolean;
}

/** Breaks runs into painted lines of at most `width` columns, between words where it can. No character is dropped. */
export function wrap(runs: readonly Run[], width: number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  for (const { text, paint, keepsTogether } of runs) {
    let pending = "";
    const flush = (): void => {
      if (pending !== "") line += paint ? paint(pending) : pending;
      pending = "";
    };
    const put = (part: string, columns: number): void => {
      if (used > 0 && used + columns > width) {
        flush();
        lines.push(line);
        [line, used] = ["", 0];
      }
      pending += part;
      used += columns;
    };
    for (const word of keepsTogether ? [text] : text.split(/(?<= )/)) {
      const columns = columnsOf(word);
      if (columns <= width) put(word, columns);
      else for (const character of word) put(character, columnsOf(character));
    }
    flush();
  }
  return [...lines, line];
}
