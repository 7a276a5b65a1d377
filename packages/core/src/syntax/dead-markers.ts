// What looks like a marker of cuecard's, but is only text in the file's syntax.

import { warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import { codeDetector } from "../source/code-regions.ts";
import type { TreeBuilder } from "./tree-builder.ts";

const OF_OTHER_SYNTAXES =
  /\{\{-?\s*include\s+["'][^\n{}]{0,500}\}\}|(?<=^[ \t]{0,80})>>>[ \t]*(?:file|https?):\/\/\S+(?=[ \t]*$)|\$\{public\.[^\s{}$]{1,500}\}/gm;

/** In `agent`, which brings in no other text. */
export function warnOfDeadLinks(builder: TreeBuilder): void {
  const { text, body } = builder;
  if (!text.includes("include") && !text.includes(">>>") && !text.includes("${public.")) return;
  let isInCode: ((offset: number) => boolean) | undefined;
  for (const { 0: written, index: start } of text.matchAll(OF_OTHER_SYNTAXES)) {
    isInCode ??= codeDetector(text, body);
    if (start < body.start || isInCode(start)) continue;
    const help = "to fill it in, put `syntax: rich` in the front matter; if it is meant as text, put it in backticks";
    const problem = warning("marker_ignored", `${quote(written)} is only text in the \`agent\` syntax`, help);
    builder.report(problem, { start, end: start + written.length });
  }
}
