import { columnsOf } from "@cuecard/core/text";
import type { Paint, Style } from "../style.ts";
import { oneLine } from "../words.ts";

/** Text that is safe for a terminal and has no line break, and how it looks. */
export interface Span {
  text: string;
  styles: Style[];
}

export type Row = Span[];

const ASCII = /^[ -~]*$/;
const WORDS_AND_GAPS = / +|[^ ]+/g;

// Core's estimate serves until the first turn has loaded the exact measure, which is slow to import.
let measure: (text: string) => number = columnsOf;
let segmenter: Intl.Segmenter | undefined;
/** Chinese and Japanese wrap a character at a time, and measuring one is slow. */
const characterWidths = new Map<string, number>();

export async function loadExactWidths(): Promise<void> {
  measure = (await import("string-width")).default;
  characterWidths.clear();
}

/** All text enters a row through here, so none of it can steer the terminal. */
export function span(text: string, ...styles: Style[]): Span {
  return { text: oneLine(text.replaceAll("\t", "    ")), styles };
}

function columnsIn(text: string): number {
  if (ASCII.test(text)) return text.length;
  if (text.length > 1) return measure(text);
  const width = characterWidths.get(text) ?? measure(text);
  characterWidths.set(text, width);
  return width;
}

export function widthOf(row: Row): number {
  return row.reduce((width, { text }) => width + columnsIn(text), 0);
}

export function blank(width: number): Span {
  return span(" ".repeat(Math.max(0, width)));
}

export function paintRow(row: Row, paint: Paint): string {
  return row.map(({ text, styles }) => paint(text, ...styles)).join("");
}

function charactersOf(text: string): string[] {
  if (ASCII.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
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

/** Breaks between words, and inside one only when it is wider than a row. Always gives at least one row. */
export function wrap(spans: Row, width: number): Row[] {
  let row: Row = [];
  let used = 0;
  const rows = [row];
  const breakRow = (): void => {
    row = [];
    used = 0;
    rows.push(row);
  };
  const add = ({ text, styles }: Span): void => {
    const last = row.at(-1);
    if (last?.styles === styles) last.text += text;
    else row.push({ text, styles });
    used += columnsIn(text);
  };

  for (const word of wordsOf(spans)) {
    const needed = widthOf(word);
    if (used + needed <= width) word.forEach(add);
    else if (word[0]?.text.startsWith(" ")) breakRow();
    else if (needed <= width) {
      breakRow();
      word.forEach(add);
    } else {
      for (const { text, styles } of word) {
        for (const character of charactersOf(text)) {
          if (used > 0 && used + columnsIn(character) > width) breakRow();
          add({ text: character, styles });
        }
      }
    }
  }
  return rows;
}

/** Wraps `body` beside `lead`, under which the later rows are indented. */
export function hang(lead: Row, body: Row, width: number): Row[] {
  const indent = widthOf(lead);
  if (indent > width / 2) return wrap([...lead, ...body], width);
  return wrap(body, width - indent).map((row, index) => [...(index === 0 ? lead : [blank(indent)]), ...row]);
}

export function clip(row: Row, width: number): Row {
  if (widthOf(row) <= width) return row;
  const clipped: Row = [];
  let room = width - 1;
  for (const { text, styles } of row) {
    let kept = "";
    for (const character of charactersOf(text)) {
      room -= columnsIn(character);
      if (room < 0) return [...clipped, { text: `${kept}…`, styles }];
      kept += character;
    }
    clipped.push({ text: kept, styles });
  }
  return clipped;
}
