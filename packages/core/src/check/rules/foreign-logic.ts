import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import { codeDetector } from "../../source/code-regions.ts";
import { countBefore, type Range } from "../../source/source.ts";
import { tagsOf } from "../../syntax/outline.ts";
import { looksLikeLogic, USE_RICH } from "../../syntax/scanner.ts";
import { hasLogic, type Syntax, walk } from "../../syntax/tree.ts";
import type { Unit } from "../../syntax/unit.ts";
import type { Subject } from "../rule.ts";

const FOREIGN_TAG = /\{%[-+~]?\s*[a-z_]{2,30}\b(?:[^%]|%(?!\})){0,500}%\}/g;

/** In an `agent` file, and in text that a reference brought in, all braces are meant as text. */
export function foreignLogic({ program: { syntax }, files, report }: Subject): void {
  if (syntax === "agent") return;
  const rewrite = hasLogic(syntax) ? "write" : "put `syntax: rich` in the front matter and write";
  const help = `${rewrite} {{ if a }} or {{ for x in xs }}, closed by {{ end }}; if it is meant as text, put it in backticks`;
  for (const frame of files) {
    const { text, body, isReferenced } = frame.unit;
    for (const node of syntax === "plain" ? frame.unit.nodes : []) {
      if (node.kind !== "placeholder" || !looksLikeLogic(node)) continue;
      report(warning("logic_foreign", `${quote(node.name)} is read as the name of an argument`, USE_RICH), frame, node);
    }
    if (isReferenced || !text.includes("{%")) continue;
    const isInCode = codeDetector(text, body);
    const prose = proseOf(frame.unit, syntax);
    for (const { 0: tag, index: start } of text.matchAll(FOREIGN_TAG)) {
      const around = prose[countBefore(prose, (range) => range.start <= start) - 1];
      if (!around || around.end <= start || isInCode(start)) continue;
      const message = `${quote(tag)} is another engine's logic, and would be printed as text`;
      report(warning("logic_foreign", message, help), frame, { start, end: start + tag.length });
    }
  }
}

/** The text that is printed as it stands, less raw blocks, in order. */
function proseOf({ text, body, nodes }: Unit, syntax: Syntax): Range[] {
  const tags = hasLogic(syntax) ? [...tagsOf(text, { syntax, body, syntaxName: null })] : [];
  const prose: Range[] = [];
  walk(nodes, (node) => {
    if (node.kind !== "text") return;
    const before = tags[countBefore(tags, (tag) => tag.start < node.start) - 1];
    if (before?.kind !== "raw") prose.push(node);
  });
  return prose;
}
