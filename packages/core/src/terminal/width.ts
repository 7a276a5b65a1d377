// string-width takes about 40 ms to load, which every import of core would pay. The tests compare with it.

import { eastAsianWidth } from "get-east-asian-width";
import { splitGraphemes } from "unicode-segmenter/grapheme";

const PRINTABLE_ASCII = /^[ -~]*$/;
/** Several code points that are drawn as one picture, such as a family, a keycap or a hand with a skin tone. */
const EMOJI_SEQUENCE = /^\p{Emoji}(?:\ufe0f|\u20e3|\p{Emoji_Modifier}|\u200d\p{Emoji})/u;
/** Accents, invisible characters, and the Hangul vowels and finals that join the letter before them. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;

/** What a reader sees as single characters, so that no cut parts a letter from its accent. */
export function charactersOf(text: string): Iterable<string> {
  // `Intl.Segmenter` takes quadratic time on Node 20.
  return PRINTABLE_ASCII.test(text) ? text : splitGraphemes(text);
}

/** How many terminal columns the text takes. It must hold no control characters: see `showControls`. */
export function columnsOf(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  let columns = 0;
  for (const character of splitGraphemes(text)) columns += columnsOfCharacter(character);
  return columns;
}

function columnsOfCharacter(character: string): number {
  if (character.length > 1 && EMOJI_SEQUENCE.test(character)) return 2;
  let columns = 0;
  for (const point of character) columns += ZERO_WIDTH.test(point) ? 0 : eastAsianWidth(point.codePointAt(0) ?? 0);
  return columns;
}

/** As much of the start of the text as fits in `room` columns. */
export function startWithin(text: string, room: number): string {
  let kept = "";
  let used = 0;
  for (const character of charactersOf(text)) {
    used += columnsOf(character);
    if (used > room) break;
    kept += character;
  }
  return kept;
}

/** The columns that the widest of the texts takes. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, columnsOf(text)), 0);
}

/** The spaces that bring a text to a width. */
export function padding(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - columnsOf(text)));
}
