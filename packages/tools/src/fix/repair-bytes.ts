// Repairs are ranges of the clean text, which has no byte-order mark and only LF. This carries them to the saved bytes.

import type { Fix } from "@cuecard/core";
import { countBefore, type Encoding, encodeText } from "@cuecard/core/text";

const LINE_END = /\r\n?|\n/g;

/** `saved` is the decoded file with its mark and line ends. The fixes are in order, and do not overlap. */
export function repairBytes(saved: string, encoding: Encoding, fixes: readonly Fix[]): Uint8Array {
  const toSaved = offsetMapper(saved);
  const usualEnd = saved.match(LINE_END)?.[0] ?? "\n";
  let repaired = "";
  let copied = 0;
  for (const fix of fixes) {
    const [start, end] = [toSaved(fix.start), toSaved(fix.end)];
    // A repair that spans lines gives each line the end that it had.
    const ends = saved.slice(start, end).match(LINE_END) ?? [];
    let line = 0;
    repaired += saved.slice(copied, start) + fix.text.replaceAll("\n", () => ends[line++] ?? usualEnd);
    copied = end;
  }
  return encodeText(repaired + saved.slice(copied), encoding);
}

function offsetMapper(saved: string): (offset: number) => number {
  const marks = /^\ufeff*/.exec(saved)?.[0].length ?? 0;
  const pairs = Array.from(saved.matchAll(/\r\n/g), ({ index }, before) => index - marks - before);
  return (offset) => offset + marks + countBefore(pairs, (at) => at < offset);
}
