// The white space that goes away with a tag.

import { SPACE } from "../../runtime/jinja/text.ts";
import { matchAt } from "../../source/characters.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import type { JinjaTag } from "./lexer.ts";

const IS_SPACE = new RegExp(`[${SPACE}]`);
const SPACES = new RegExp(`[${SPACE}]*`, "y");
const LINE_BREAK = /\r\n?|\n|/y;

/** Where the text ends that runs from `from` towards a tag. */
export function textEndBefore({ text, body, grammar }: TreeBuilder, tag: JinjaTag, from: number): number {
  const stripsIndent = grammar.jinja?.lstripBlocks && !tag.keepsLeft && (tag.isStatement || tag.isComment);
  if (!tag.trimsLeft && !stripsIndent) return tag.start;
  let end = tag.start;
  while (end > from && IS_SPACE.test(text.charAt(end - 1)) && (tag.trimsLeft || !isLineBreak(text[end - 1]))) end--;
  return tag.trimsLeft || end === body.start || isLineBreak(text[end - 1]) ? end : tag.start;
}

/** Where the text starts that follows a tag. `trimBlocks` spares the line break that starts a raw text. */
export function textStartAfter({ text, grammar }: TreeBuilder, tag: JinjaTag, opensRaw: boolean): number {
  const trimsLine = grammar.jinja?.trimBlocks && !tag.keepsRight && !opensRaw && (tag.isStatement || tag.isComment);
  if (!tag.trimsRight && !trimsLine) return tag.end;
  return tag.end + (matchAt(tag.trimsRight ? SPACES : LINE_BREAK, text, tag.end)?.[0].length ?? 0);
}

/** Where the last text of a file ends. */
export function lastTextEnd({ text, grammar }: TreeBuilder): number {
  if (grammar.jinja?.keepTrailingNewline || !isLineBreak(text.at(-1))) return text.length;
  return text.length - (text.endsWith("\r\n") ? 2 : 1);
}

function isLineBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}
