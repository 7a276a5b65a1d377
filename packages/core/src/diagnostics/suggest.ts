import { quote } from "./words.ts";

/** The candidate that `word` is most likely a slip for, if one is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const longestWord = 64;
  if (word.length > longestWord) return undefined;
  let best: string | undefined;
  let bound = Math.min(word.length, Math.round(word.length / 3) + 1);
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= bound) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < bound) {
      best = candidate;
      bound = distance;
    }
  }
  return best;
}

/** "did you mean `x`? ", to put before other help, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const match = nearest(word, candidates);
  return match ? `did you mean ${quote(match)}? ` : "";
}

/** Insertions, deletions, replacements, and swaps of neighbours. */
export function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let previous: number[] = [];
  for (let row = 0; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const swapped = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = row
        ? 1 +
          Math.min(
            previous[column] as number,
            current[column - 1] as number,
            (previous[column - 1] as number) - Number(a[row - 1] === b[column - 1]),
            swapped ? (older[column - 2] as number) : row + column,
          )
        : column;
    }
    older = previous;
    previous = current;
  }
  return previous[b.length] as number;
}
