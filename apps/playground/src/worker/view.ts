import type { Explanation, Span } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";
import type { View } from "./protocol.ts";

const MAX_CHARACTERS = 400_000;
const MAX_SPANS = 4000;
const MAX_ROWS = 300;
const MESSAGE_GAP = "\n\n".length;

/** Cuts a render down to what a page can draw between two keystrokes. */
export function viewOf({ text: whole, spans: all, messages: allMessages, decisions, varying }: Explanation): View {
  const splitsPair = (whole.codePointAt(MAX_CHARACTERS - 1) ?? 0) > 0xffff;
  const text = whole.slice(0, splitsPair ? MAX_CHARACTERS - 1 : MAX_CHARACTERS);
  const spans = all
    .slice(0, MAX_SPANS)
    .filter(({ start, end }) => start < text.length || end === start)
    .map((span) => ({ ...span, end: Math.min(span.end, text.length) }));

  const messages: View["messages"] = [];
  let start = 0;
  for (const { role, content } of allMessages.slice(0, MAX_ROWS)) {
    if (start >= text.length) break;
    messages.push({ role, start, end: Math.min(start + content.length, text.length) });
    start += content.length + MESSAGE_GAP;
  }
  return {
    text,
    length: whole.length,
    spans: text.split("\n", MAX_SPANS).length + spans.length < MAX_SPANS ? splitByLine(spans, text) : spans,
    tracedLength: spans.findLast(isLeaf)?.end ?? 0,
    messages,
    messageCount: allMessages.length,
    prefixEnd: varying?.[0]?.start ?? null,
    decisions: decisions.slice(0, MAX_ROWS),
    decisionCount: decisions.length,
  };
}

/** Pointing at literal text should light one line of it, not every paragraph up to the next tag. */
function splitByLine(spans: Span[], text: string): Span[] {
  const split: Span[] = [];
  const newIndexes: number[] = [];
  for (const span of spans) {
    newIndexes.push(split.length);
    const parent = span.parent === null ? null : (newIndexes[span.parent] ?? null);
    if (span.kind !== "text") {
      split.push({ ...span, parent });
      continue;
    }
    const shift = span.source.start - span.start;
    let { line, column } = span.source;
    let { start } = span;
    for (const piece of text.slice(start, span.end).split(/(?<=\n)/)) {
      const end = start + piece.length;
      const source = { file: span.source.file, start: start + shift, end: end + shift, line, column };
      split.push({ ...span, parent, start, end, source });
      [start, line, column] = [end, line + 1, 1];
    }
  }
  return split;
}
