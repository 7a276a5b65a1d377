import { CuecardError } from "@cuecard/core";
import type { Tokenizer } from "../tokens/tokenizer.ts";
import type { PromptChange } from "./comparison.ts";
import type { Both, Render } from "./renders.ts";
import type { Version } from "./version.ts";

type Count = (text: string) => number;

/** No token of the encoding runs from a line break into the word after it. */
const LINE_START = /\n[^\s\x85/]/g;

/** Two versions of a prompt, and all that include a partial, share most lines. Each is counted once. */
export function countingLinesOnce(tokenizer: Tokenizer): Count {
  const counts = new Map<string, number>();
  return (text) => {
    const ends = [...Array.from(text.matchAll(LINE_START), ({ index }) => index + 1), text.length];
    return ends.reduce((sum, end, index) => {
      const line = text.slice(ends[index - 1] ?? 0, end);
      const count = counts.get(line) ?? tokenizer.count(line);
      counts.set(line, count);
      return sum + count;
    }, 0);
  };
}

/** Counts the case that changes most. If the template's text changes and no case shows that, it counts the template. */
export function tokenChangeOf(
  { before, after }: Both<Version | null>,
  renders: readonly Render[],
  count: Count,
): Pick<PromptChange, "tokens" | "countedCase"> {
  const tokensOf = (version: Version | null, rendered?: string): number | null => {
    if (!version) return null;
    const { tools, outputSchema } = version.program.request ?? {};
    const data = [tools, outputSchema].flatMap((part) => (part ? JSON.stringify(part) : []));
    return [rendered ?? version.text("exact"), ...data].reduce((sum, text) => sum + count(text), 0);
  };
  const counted = renders.flatMap(({ name, before: old, after: now }) => {
    if (now instanceof CuecardError || (old?.text === now?.text && before?.meaning !== after?.meaning)) return [];
    return { tokens: { before: tokensOf(before, old?.text), after: tokensOf(after, now?.text) }, countedCase: name };
  });
  const size = ({ tokens }: (typeof counted)[number]): number => Math.abs((tokens.after ?? 0) - (tokens.before ?? 0));
  const [largest] = counted.sort((a, b) => size(b) - size(a));
  return largest ?? { tokens: { before: tokensOf(before), after: tokensOf(after) }, countedCase: null };
}
