// A template as a reviewer reads it: tags as they are written, and no comments.

import type { Syntax } from "@cuecard/core";
import { clausesOf, type Instruction, type ProgramFile, walk } from "@cuecard/core/analysis";
import { type Block, hasLogic, leavesOf, type Node, treeOf } from "@cuecard/core/syntax";
import type { Range } from "@cuecard/core/text";
import type { Expansion } from "./expansion.ts";

/** `readable` keeps each block tag on its own line. `exact` drops all the white space that a render drops. */
export type Spacing = "readable" | "exact";

/** A range that is shown. */
interface Piece extends Range {
  isTag: boolean;
  /** What stands in its place. */
  text?: string;
}

/** One file, whole. */
export function writtenText(file: ProgramFile, syntax: Syntax, spacing: Spacing): string {
  const { text, body } = file;
  if (!hasLogic(syntax) || file.errors) return text.slice(body.start, body.end);
  const pieces = leavesOf(treeOf(text, { syntax, body }))
    .filter(({ kind }) => kind !== "comment" && kind !== "trimmed" && kind !== "frontMatter")
    .map(({ kind, start, end }) => ({ start, end, isTag: kind === "tag" }));
  return join(file, pieces, spacing);
}

/**
 * What takes effect of a file, with partials, references and shared values in the place of their tags. It goes by the program,
 * in which a Jinja block that another replaces has no part.
 */
export function resolvedText(file: ProgramFile, syntax: Syntax, spacing: Spacing, expansion: Expansion): string {
  if (file.errors) return writtenText(file, syntax, spacing);
  const resolve = (tag: Instruction): string | null => {
    if (tag.kind === "constant") return tag.text;
    const included = expansion.enter(file, tag, (next) => resolvedText(next, syntax, spacing, expansion));
    const saysMore = included !== null && tag.kind === "include" && tag.bindings.length > 0;
    return saysMore ? `${file.text.slice(tag.start, tag.end)}\n${included}` : included;
  };
  // One tag may have become several instructions.
  const pieces = new Map<number, Piece>();
  const openers = new Set<number>();
  walk(file.code, (instruction) => {
    const { kind, start, end } = instruction;
    const text = resolve(instruction);
    if (text !== null) pieces.set(start, { start, end, isTag: false, text });
    else if (start < end && !pieces.has(start)) pieces.set(start, { start, end, isTag: kind !== "text" });
    if ("body" in instruction || clausesOf(instruction).some(({ guard }) => guard)) openers.add(start);
  });
  // A program has no closing tags.
  const blocks = openers.size > 0 ? blocksIn(treeOf(file.text, { syntax, body: file.body }).nodes) : [];
  const isShown = ({ start }: Block): boolean => openers.has(start) && pieces.get(start)?.text === undefined;
  for (const { branches, closer } of blocks.filter(isShown)) {
    const tags = [...branches.map(({ tag }) => tag), ...(closer ? [closer] : [])];
    for (const { start, end } of tags) if (!pieces.has(start)) pieces.set(start, { start, end, isTag: true });
  }
  return join(
    file,
    [...pieces.values()].sort((a, b) => a.start - b.start),
    spacing,
  );
}

function blocksIn(nodes: readonly Node[]): Block[] {
  return nodes.flatMap((node) =>
    node.kind === "block" ? [node, ...node.branches.flatMap(({ body }) => blocksIn(body))] : [],
  );
}

function join({ text: source }: ProgramFile, pieces: readonly Piece[], spacing: Spacing): string {
  const texts = pieces.map(({ start, end, text }) => text ?? source.slice(start, end));
  const lostLineBreak = (next: Piece, index: number): boolean => {
    const last = pieces[index - 1];
    if (!last || !(last.isTag || next.isTag) || !source.slice(last.end, next.start).includes("\n")) return false;
    return last.isTag || !/\n[ \t]*$/.test(texts[index - 1] ?? "");
  };
  return pieces
    .map((piece, index) => (spacing === "readable" && lostLineBreak(piece, index) ? "\n" : "") + texts[index])
    .join("");
}
