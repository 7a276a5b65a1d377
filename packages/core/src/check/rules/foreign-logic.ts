import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { ProgramFile, Syntax } from "../../program/program.ts";
import { codeDetector } from "../../source/code-regions.ts";
import { countBefore, type Range } from "../../source/source.ts";
import { looksLikeLogic, USE_RICH } from "../../syntax/flat/plain.ts";
import { treeOf } from "../../syntax/outline.ts";
import { respellStatement } from "../../syntax/rich/habits.ts";
import { hasLogic } from "../../syntax/syntaxes.ts";
import { leavesOf } from "../../syntax/tokens.ts";
import type { Subject } from "../rule.ts";

const FOREIGN_TAG = /\{%[-+~]?\s*[a-z_]{2,30}\b(?:[^%]|%(?!\})){0,500}%\}/g;

/** In an `agent` file, and in text that a reference brought in, all braces are meant as text. */
export function foreignLogic({ program, files, report }: Subject): void {
  const { syntax } = program;
  if (syntax === "agent" || syntax === "jinja") return;
  const referenced = new Set<unknown>(program.referenced);
  for (const frame of files) {
    const { text, body, code } = frame.file;
    for (const tag of code) {
      if (tag.kind !== "placeholder" || !looksLikeLogic(tag)) continue;
      report(warning("logic_foreign", `${quote(tag.name)} is read as the name of an argument`, USE_RICH), frame, tag);
    }
    if (referenced.has(frame.file) || !text.includes("{%")) continue;
    const isInCode = codeDetector(text, body);
    const prose = proseOf(frame.file, syntax);
    for (const { 0: tag, index: start } of text.matchAll(FOREIGN_TAG)) {
      const around = prose[countBefore(prose, (range) => range.start <= start) - 1];
      if (!around || around.end <= start || isInCode(start)) continue;
      const message = `${quote(tag)} is another engine's logic, and would be printed as text`;
      report(warning("logic_foreign", message, helpFor(tag, syntax)), frame, { start, end: start + tag.length });
    }
  }
}

function helpFor(tag: string, syntax: Syntax): string {
  const ours = syntax === "dotprompt" ? null : respellStatement(tag);
  const setting = hasLogic(syntax) ? "" : "put `syntax: rich` in the front matter and ";
  const rewrite = ours ? `${setting}write ${ours}, or ` : "";
  return `${rewrite}read the file as Jinja with \`syntax: jinja\`; if it is meant as text, put it in backticks`;
}

/** The text that is printed as it stands, less raw blocks, in order. */
function proseOf({ text, body }: ProgramFile, syntax: Syntax): Range[] {
  return leavesOf(treeOf(text, { syntax, body })).filter(({ kind }) => kind === "text");
}
