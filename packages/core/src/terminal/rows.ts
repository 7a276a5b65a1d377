// Colour is added after layout. The libraries that wrap coloured strings also normalise them, which changes users' text.

import { charactersOf, columnsOf, startWithin } from "./width.ts";

/** Text that is safe for a terminal and has no line break, and how it looks. */
export interface Styled<Style> {
  text: string;
  styles: readonly Style[];
}

/** What stands on one line of a terminal. */
export type StyledRow<Style> = Styled<Style>[];

/** How many terminal columns the row takes. */
export function widthOf(row: StyledRow<unknown>): number {
  return row.reduce((width, { text }) => width + columnsOf(text), 0);
}

/** Plain spaces. */
export function blank(width: number): Styled<never> {
  return { text: " ".repeat(Math.max(0, width)), styles: [] };
}

/** The row, cut to `width` columns if it is wider, with `…` for the rest. */
export function clip<Style>(row: StyledRow<Style>, width: number): StyledRow<Style> {
  if (widthOf(row) <= width) return row;
  const clipped: StyledRow<Style> = [];
  let room = width - 1;
  for (const { text, styles } of row) {
    const kept = startWithin(text, room);
    if (kept !== text) return [...clipped, { text: `${kept}…`, styles }];
    clipped.push({ text, styles });
    room -= columnsOf(text);
  }
  return clipped;
}

/**
 * Breaks between words, and inside one only when it is wider than a row. Always gives at least one row.
 * Nothing is lost, unless `dropsGaps` lets a word of spaces that does not fit become the break.
 */
export function wrapWords<Style>(
  words: readonly StyledRow<Style>[],
  width: number,
  { dropsGaps = false }: { dropsGaps?: boolean } = {},
): StyledRow<Style>[] {
  let row: StyledRow<Style> = [];
  let used = 0;
  const rows = [row];
  const breakRow = (): void => {
    row = [];
    used = 0;
    rows.push(row);
  };
  const place = (part: StyledRow<Style>, columns: number): void => {
    if (used > 0 && used + columns > width) breakRow();
    for (const { text, styles } of part) {
      const last = row.at(-1);
      if (last?.styles === styles) last.text += text;
      else row.push({ text, styles });
    }
    used += columns;
  };

  for (const word of words) {
    const needed = widthOf(word);
    if (dropsGaps && used + needed > width && word.every(({ text }) => !/[^ ]/.test(text))) breakRow();
    else if (needed <= width) place(word, needed);
    else {
      for (const { text, styles } of word) {
        for (const character of charactersOf(text)) place([{ text: character, styles }], columnsOf(character));
      }
    }
  }
  return rows;
}
