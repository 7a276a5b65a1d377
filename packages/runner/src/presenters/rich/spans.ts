import { blank, type Painter, type Style, type Styled, widthOf, wrapWords } from "@cuecard/core/terminal";
import { oneLine } from "../words.ts";

export type Span = Styled<Style>;

export type Row = Span[];

const WORDS_AND_GAPS = / +|[^ ]+/g;

/** All text enters a row through here, so none of it can steer the terminal. */
export function span(text: string, ...styles: Style[]): Span {
  return { text: oneLine(text.replaceAll("\t", "    ")), styles };
}

export function paintRow(row: Row, paint: Painter): string {
  return row.map(({ text, styles }) => paint(text, ...styles)).join("");
}

/** A word may change its style in the middle, as `code`'s does. */
function wordsOf(row: Row): Row[] {
  const words: Row[] = [];
  let isInWord = false;
  for (const { text, styles } of row) {
    for (const piece of text.match(WORDS_AND_GAPS) ?? []) {
      const isWord = !piece.startsWith(" ");
      if (isWord && isInWord) words.at(-1)?.push({ text: piece, styles });
      else words.push([{ text: piece, styles }]);
      isInWord = isWord;
    }
  }
  return words;
}

/** Prose, in which a break takes the place of a space. Always gives at least one row. */
export function wrap(spans: Row, width: number): Row[] {
  return wrapWords(wordsOf(spans), width, { dropsGaps: true });
}

/** Wraps `body` beside `lead`, under which the later rows are indented. */
export function hang(lead: Row, body: Row, width: number): Row[] {
  const indent = widthOf(lead);
  if (indent > width / 2) return wrap([...lead, ...body], width);
  return wrap(body, width - indent).map((row, index) => [...(index === 0 ? lead : [blank(indent)]), ...row]);
}
