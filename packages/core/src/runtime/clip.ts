// `clip`: a value that a budget may shorten, line by line.

import type { Clipping, Print } from "../program/instructions.ts";
import type { Render } from "./render.ts";

/** It has no words, so it suits a prompt in any language. */
const MARK = "[…]";

export function writeClipped(
  render: Render,
  tag: Print,
  { priority, keep }: Clipping,
  text: string,
  argument: string | null,
): void {
  // To cut so short a text would gain nothing.
  const starts = render.cuts && text.length > MARK.length ? lineStartsOf(text) : [];
  const kept = render.cuts?.take({ kind: "text", frame: render.frame, tag, priority, argument }, starts.length) ?? 0;
  if (kept === starts.length) {
    render.writeValue(text, tag, argument);
  } else if (keep === "end" && kept > 0) {
    render.writeGenerated(`${MARK}\n`, tag);
    render.writeValue(text.slice(starts.at(-kept)), tag, argument);
  } else {
    render.writeValue(text.slice(0, starts[kept]), tag, argument);
    render.writeGenerated(text.endsWith("\n") ? `${MARK}\n` : MARK, tag);
  }
}

function lineStartsOf(text: string): number[] {
  const starts: number[] = [];
  for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1 || text.length) starts.push(start);
  return starts;
}
