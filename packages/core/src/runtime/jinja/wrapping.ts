// Breaks a line where Python's `textwrap` does.

import type { ValueRules } from "../semantics.ts";
import { countParts } from "../work.ts";
import { checkSize, filterFailed } from "./refusals.ts";
import { offsetOf, strip, textLength } from "./text.ts";

export interface Wrapping {
  width: number;
  breaksLongWords: boolean;
  breaksAtHyphens: boolean;
}

const GAP = "[\\t-\\r ]";
const LETTER = "[\\p{L}\\p{Nl}\\p{No}_]";
const WORD = "[\\p{L}\\p{N}_]";
const WORD_END = `[\\p{L}\\p{N}_!"'&.,?]`;

const AT_GAPS = `(?<=${GAP})(?!${GAP})|(?<!${GAP})(?=${GAP})`;
const AFTER_HYPHEN = `(?<=${LETTER}-?${LETTER}-)(?=${LETTER}-?${LETTER})`;
const AROUND_DASH = `(?<=${WORD_END})(?=--+${WORD})|(?=${WORD})(?<=${WORD_END}--+)`;

const BREAKS = /* @__PURE__ */ new RegExp(AT_GAPS, "u");
const BREAKS_WITH_HYPHENS = /* @__PURE__ */ new RegExp(`${AT_GAPS}|${AFTER_HYPHEN}|${AROUND_DASH}`, "u");

export function wrap(
  paragraph: string,
  { width, breaksLongWords, breaksAtHyphens }: Wrapping,
  rules: ValueRules,
): string[] {
  if (width <= 0) throw filterFailed("the width must be positive");
  countParts(4 * paragraph.length, rules);
  const texts = paragraph.split(
    breaksAtHyphens ? BREAKS_WITH_HYPHENS : BREAKS,
    Math.min(rules.limits.steps + 1, 2 ** 31),
  );
  checkSize(texts.length, rules);
  // The next piece is the last. `inked` is where its trailing white space starts: a long piece is measured only once.
  const waiting = texts
    .reverse()
    .map((text) => ({ text, length: textLength(text), inked: strip(text, null, rules, "end").length }));
  const lines: string[] = [];
  while (waiting.length > 0) {
    if (lines.length > 0 && (waiting.at(-1)?.inked ?? 0) <= 0) waiting.pop();
    const line: string[] = [];
    let room = width;
    let next = waiting.at(-1);
    for (; next && next.length <= room; next = waiting.at(-1)) {
      line.push(next.text);
      room -= next.length;
      waiting.pop();
    }
    if (next && next.length > width && breaksLongWords) {
      const head = headOf(next.text, room, breaksAtHyphens);
      line.push(head);
      next.text = next.text.slice(head.length);
      next.length -= textLength(head);
      next.inked -= head.length;
    } else if (next && next.length > width && line.length === 0) {
      line.push(next.text);
      waiting.pop();
    }
    if (strip(line.at(-1) ?? "", null, rules) === "") line.pop();
    if (line.length > 0) checkSize(lines.push(line.join("")), rules);
  }
  return lines;
}

/** What fits of a long word, up to its last hyphen if it has one after something else. */
function headOf(word: string, room: number, breaksAtHyphens: boolean): string {
  const head = word.slice(0, offsetOf(word, room));
  const hyphenated = head.slice(0, head.lastIndexOf("-") + 1);
  return breaksAtHyphens && /[^-]/.test(hyphenated) ? hyphenated : head;
}
