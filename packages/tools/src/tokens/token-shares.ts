import type { Explanation, Span } from "@cuecard/core";
import { isLeaf } from "@cuecard/core/analysis";
import { skipSpace } from "@cuecard/core/text";

/** The tokens of one file, section or argument. `name` is null for those outside every section, or every argument. */
export interface TokenShare {
  name: string | null;
  tokens: number;
}

/** Three ways to divide one total. Each list adds up to it, and has the largest share first. */
export interface TokenShares {
  total: number;
  /** A value counts for the file that holds its tag. */
  files: TokenShare[];
  /** By the innermost section. */
  sections: TokenShare[];
  arguments: TokenShare[];
}

type Tally = Map<string | null, number>;

/**
 * Divides a render's tokens, given as the rising offsets at which they start. A token that crosses spans goes to the one
 * with its first visible character, since tokenizers join a word to the space before it.
 */
export function tokenShares(
  { text, spans }: Pick<Explanation, "text" | "spans">,
  starts: readonly number[],
): TokenShares {
  const files: Tally = new Map();
  const sections: Tally = new Map();
  const names: Tally = new Map();
  const sectionOf: (string | null)[] = [];
  let next = 0;
  const takeTokens = ({ end }: Span): number => {
    const first = next;
    while (next < starts.length && anchorOf(text, starts[next] as number, starts[next + 1] ?? text.length) < end)
      next++;
    return next - first;
  };

  for (const span of spans) {
    const outer = span.parent === null ? null : sectionOf[span.parent];
    const section = (span.kind === "section" ? span.name : outer) ?? null;
    sectionOf.push(section);
    if (!isLeaf(span)) continue;
    const tokens = takeTokens(span);
    add(files, span.source.file, tokens);
    add(sections, section, tokens);
    add(names, span.argument ?? null, tokens);
  }
  return { total: starts.length, files: ranked(files), sections: ranked(sections), arguments: ranked(names) };
}

function anchorOf(text: string, start: number, end: number): number {
  const visible = skipSpace(text, start, end);
  return visible < end ? visible : start;
}

function add(tally: Tally, name: string | null, tokens: number): void {
  tally.set(name, (tally.get(name) ?? 0) + tokens);
}

function ranked(tally: Tally): TokenShare[] {
  return [...tally].map(([name, tokens]) => ({ name, tokens })).sort((a, b) => b.tokens - a.tokens);
}
