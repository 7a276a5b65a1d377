import { cached } from "./cached.ts";
import { characterStart, shortened } from "./characters.ts";

/** A text, and the file name that diagnostics and spans give for it. */
export interface Source {
  readonly file: string;
  readonly text: string;
}

/** Offsets count UTF-16 units, so that strings and editors can use them unconverted. */
export interface Range {
  start: number;
  end: number;
}

/** Part of one line, with the marked range inside it. */
export interface Excerpt extends Range {
  text: string;
}

interface LineIndex {
  breaks: number[];
  /** Where the characters are that take two units but one column. */
  widePoints: number[];
}

const indexes = new WeakMap<Source, LineIndex>();

function indexOf(source: Source): LineIndex {
  const offsetsOf = (pattern: RegExp): number[] => Array.from(source.text.matchAll(pattern), ({ index }) => index);
  return cached(indexes, source, () => ({
    breaks: offsetsOf(/\n/g),
    widePoints: offsetsOf(/[\ud800-\udbff][\udc00-\udfff]/g),
  }));
}

/** How many items at the start of a sorted list satisfy `isBefore`, by binary search. */
export function countBefore<Item>(sorted: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function locate(source: Source, offset: number): { line: number; column: number } {
  const { breaks, widePoints } = indexOf(source);
  const line = countBefore(breaks, (at) => at < offset);
  const lineStart = (breaks[line - 1] ?? -1) + 1;
  const wide = countBefore(widePoints, (at) => at < offset) - countBefore(widePoints, (at) => at < lineStart);
  return { line: line + 1, column: offset - lineStart - wide + 1 };
}

/** The line on which a range starts. A long one is cut around the range, with `…` at each cut. */
export function excerptAt(source: Source, { start, end }: Range): Excerpt {
  const columns = 200;
  const lead = 60;
  const { text } = source;
  const { breaks } = indexOf(source);
  const line = countBefore(breaks, (at) => at < start);
  const lineStart = (breaks[line - 1] ?? -1) + 1;
  let lineEnd = breaks[line] ?? text.length;
  if (lineEnd > start && text[lineEnd - 1] === "\r") lineEnd--;

  const isCut = lineEnd - lineStart > columns && start - lineStart > lead;
  const from = isCut ? characterStart(text, start - lead) : lineStart;
  const shown = shortened((isCut ? "…" : "") + text.slice(from, Math.min(lineEnd, from + columns)), columns - 1);
  const shift = from - Number(isCut);
  return { text: shown, start: start - shift, end: Math.min(end - shift, shown.length) };
}
