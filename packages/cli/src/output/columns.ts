// Widths on a terminal, where a character may take two columns or none.

import { columnsOf } from "@cuecard/core/text";

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, columnsOf(text)), 0);
}

/** The spaces that bring a text to a width. */
export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - columnsOf(text)));
}
