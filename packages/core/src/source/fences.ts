import type { Range } from "./source.ts";

const FENCES =
  /^(?<lead>\s*\n|\ufeff)?(?<opener>---[ \t]*\r?\n)(?<yaml>.*?)(?:(?<=\n)(?<closer>---[ \t]*(?:\r?\n|$))|$)/s;
const KEY_LINE = /^[ \t]*(?:"[^"\n]*"|'[^'\n]*'|[\p{L}\p{N}_$@][^\s:]*)[ \t]*:(?:\s|$)/mu;
const HEADER_LINE = /(?:#[^\n]*|[ \t\r]*)\n/gy;
const CONTENT_LINE = /^[ \t]*[^\s#]/m;

/** Where the front matter of a file stands. */
export interface Fences {
  /** The offset of the opening `---`. */
  opening: number;
  yaml: Range;
  /** Null when no line closes it. The YAML then runs to the end, and the whole file is body. */
  bodyStart: number | null;
}

/** Finds the front matter of a file without reading it. Two rules around prose are not front matter. */
export function findFences(text: string): Fences | null {
  const { lead = "", opener, yaml = "", closer } = FENCES.exec(text)?.groups ?? {};
  if (opener === undefined) return null;
  const holdsNothing = closer !== undefined && !CONTENT_LINE.test(yaml);
  if (!KEY_LINE.test(yaml) && !holdsNothing) return null;
  const start = lead.length + opener.length;
  const end = start + yaml.length;
  return { opening: lead.length, yaml: { start, end }, bodyStart: closer === undefined ? null : end + closer.length };
}

/** Dotprompt lets `#` lines, such as a licence, stand above the front matter. */
export function findFencesUnderHeader(text: string): Fences | null {
  let skipped = 0;
  for (const [line] of text.matchAll(HEADER_LINE)) skipped += line.length;
  const fences = findFences(text.slice(skipped));
  // A heading above a rule that nothing closes is prose.
  if (!fences || fences.bodyStart === null) return findFences(text);
  const { opening, yaml, bodyStart } = fences;
  return {
    opening: opening + skipped,
    yaml: { start: yaml.start + skipped, end: yaml.end + skipped },
    bodyStart: bodyStart + skipped,
  };
}

export function bodyStartOf(text: string): number {
  return findFences(text)?.bodyStart ?? 0;
}
