import type { Range } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";
import type { View } from "../worker/protocol.ts";

/** A run of the result with one origin. */
export interface Part {
  start: number;
  text: string;
  /** The index of its leaf among the view's spans; null past the traced part. */
  span: number | null;
}

const BLOCK_LENGTH = 4000;

/** Groups a range of the result into blocks of whole lines, so that the browser can skip those that are out of sight. */
export function blocksOf({ text, spans, tracedLength }: View, range: Range): Part[][] {
  const runs = [
    ...spans.flatMap((leaf, span) => (isLeaf(leaf) ? [{ end: leaf.end, span }] : [])),
    ...(tracedLength < text.length ? [{ end: text.length, span: null }] : []),
  ];
  const blocks: Part[][] = [];
  let [start, blockEnd] = [range.start, range.start];
  for (const run of runs) {
    while (start < Math.min(run.end, range.end)) {
      if (start === blockEnd) {
        blocks.push([]);
        blockEnd = breakAfter(text, start + BLOCK_LENGTH);
      }
      const end = Math.min(run.end, range.end, blockEnd);
      blocks.at(-1)?.push({ start, text: text.slice(start, end), span: run.span });
      start = end;
    }
  }
  return blocks;
}

/** Only a line of thousands of characters is broken before its end. */
function breakAfter(text: string, from: number): number {
  const ahead = text.slice(from, from + BLOCK_LENGTH);
  const gap = ahead.indexOf("\n") + 1 || ahead.lastIndexOf(" ") + 1;
  const end = from + (gap || BLOCK_LENGTH);
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
}
