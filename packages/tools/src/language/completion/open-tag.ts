// The tag that is being typed. Only the text before the caret counts, since what follows it may belong to anything.

import { type Block, leavesOf, type Tree, treeOf } from "@cuecard/core/syntax";
import type { Document } from "../document.ts";
import { leafAt } from "../pointed.ts";

export interface OpenTag {
  start: number;
  /** It starts with `{%`. */
  isStatement: boolean;
  /** From after its braces up to the caret. */
  inside: string;
  /** The blocks around it, the innermost last. */
  blocks: Block[];
}

const OPENER = /^\{(?:\{\{?|%)[-+~]?/;
const CLOSED = /[%}]\}$/;

/** `prose` is text between tags, and null is a comment or raw text. */
export function openTagAt(document: Document, offset: number): OpenTag | "prose" | null {
  const { text, tree } = document;
  const treeUpTo = (end: number): Tree =>
    treeOf(text.slice(0, end), { syntax: tree.syntax, body: { start: tree.body.start, end } });
  const last = leavesOf(treeUpTo(offset)).at(-1);
  if (!last || last.end <= tree.body.start) return "prose";
  // In raw text, only the closing tag is one.
  const inRaw = last.kind === "raw" ? /\{[{%][-+]? ?\w*$/.exec(text.slice(last.start, offset)) : null;
  const start = last.start + (inRaw?.index ?? 0);
  const written = text.slice(start, offset);
  if (last.kind !== "tag" && !inRaw) return last.kind === "raw" || last.kind === "comment" ? null : "prose";
  if (CLOSED.test(written)) return "prose";
  // A tag that is never closed runs on through the prose below it.
  const whole = written.includes("\n") ? leafAt(document, start) : undefined;
  if (whole && !CLOSED.test(text.slice(whole.start, whole.end))) return "prose";
  const opener = OPENER.exec(written)?.[0] ?? "";
  // The tag itself must not open or close a block yet.
  return {
    start,
    isStatement: opener[1] === "%",
    inside: written.slice(opener.length),
    blocks: openBlocksOf(treeUpTo(start)),
  };
}

export function keywordOf(block: Block | undefined): string {
  return block?.branches[0]?.tag.keyword ?? "";
}

function openBlocksOf({ nodes }: Tree): Block[] {
  const blocks: Block[] = [];
  for (let last = nodes.at(-1); last?.kind === "block" && !last.closer; last = last.branches.at(-1)?.body.at(-1)) {
    blocks.push(last);
  }
  return blocks;
}
