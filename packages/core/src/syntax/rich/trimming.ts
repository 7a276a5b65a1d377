// How much of the text beside a tag goes away with it.

import type { Range } from "../../source/source.ts";
import { TRAITS } from "../syntaxes.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import type { LexedTag } from "./lexer.ts";
import type { TagRule } from "./tags.ts";

/** The tag's range, widened by its trim dashes or, for a tag that prints nothing and stands alone, to its whole line. */
export function reachOf({ text, body, grammar }: TreeBuilder, tag: LexedTag, rule: TagRule | undefined): Range {
  const { start, end, trimsLeft, trimsRight } = tag;
  const printsNothing = tag.isComment || (rule !== undefined && !rule.keepsLine);
  if (!trimsLeft && !trimsRight && (!printsNothing || TRAITS[grammar.syntax].isVerbatim)) return tag;

  let left = start;
  while (isBlank(text[left - 1])) left--;
  let right = end;
  while (isBlank(text[right])) right++;
  const breakBefore = ["\r\n", "\n"].find((lineBreak) => text.endsWith(lineBreak, left))?.length ?? 0;
  const breakAfter = ["\r\n", "\n"].find((lineBreak) => text.startsWith(lineBreak, right))?.length ?? 0;
  if (trimsLeft || trimsRight) {
    return { start: trimsLeft ? left - breakBefore : start, end: trimsRight ? right + breakAfter : end };
  }
  const standsAlone = (breakBefore > 0 || left <= body.start) && (breakAfter > 0 || right === body.end);
  if (!standsAlone) return tag;
  // A section's own text ends without a line break, so the one after its closing tag stays.
  return { start: left, end: rule?.name === "endsection" ? right : right + breakAfter };
}

function isBlank(character: string | undefined): boolean {
  return character === " " || character === "\t";
}
