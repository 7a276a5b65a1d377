import { diffLines } from "../test/line-diff.ts";

/** Lines that start with `-`, `+` or a space. */
export interface Hunk {
  title: string;
  lines: string[];
}

/** A prompt's lines are often whole paragraphs, so this is less than git shows. */
const CONTEXT = 2;

/** Null stands for no text at all. */
export function hunksOf(title: string, before: string | null, after: string | null): Hunk[] {
  if (before === after) return [];
  return diffLines(before?.split("\n") ?? [], after?.split("\n") ?? [], CONTEXT).map(({ lines }) => ({ title, lines }));
}

export function changedLines(hunks: readonly Hunk[]): string[] {
  return hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith(" ")));
}

export function formatHunks(hunks: readonly Hunk[]): string {
  return hunks.flatMap(({ title, lines }) => [`@@ ${title.replaceAll("\n", "\\n")} @@`, ...lines]).join("\n");
}
