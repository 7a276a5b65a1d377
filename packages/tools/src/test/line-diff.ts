import { structuredPatch } from "diff";

/** Beyond this many changed lines, finding the shortest diff takes too long to be worth it. */
const MOST_EDITS = 2000;

/** Lines that start with `-`, `+` or a space. */
export interface LineHunk {
  /** Such as `-1,3 +1,4`. */
  place: string;
  lines: string[];
}

export function diffLines(before: readonly string[], after: readonly string[], context: number): LineHunk[] {
  const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
  const isWhole = before.length === 0 || after.length === 0;
  const options = { context, maxEditLength: MOST_EDITS };
  const patch = isWhole ? undefined : structuredPatch("", "", textOf(before), textOf(after), "", "", options);
  if (!patch) {
    const lines = [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
    return [{ place: `-1,${before.length} +1,${after.length}`, lines }];
  }
  return patch.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => ({
    place: `-${oldStart},${oldLines} +${newStart},${newLines}`,
    lines,
  }));
}
