// The parts of a file, for an outline and for folding.

import type { Range } from "@cuecard/core";
import { type Block, leavesOf, type Node } from "@cuecard/core/syntax";
import type { Document } from "./document.ts";
import { keysOfTemplate } from "./names/declarations.ts";

/** A stretch of a file that has a name. A message runs up to the next, and each branch of a block is a part of its own. */
export interface Part extends Range {
  kind: "argument" | "message" | "section" | "block" | "include";
  label: string;
  /** The tag that starts it. */
  head: Range;
  children: Part[];
}

/** Lines that can be hidden. The range starts in the first line, which stays, and ends in the last that goes. */
export interface Fold extends Range {
  kind: "comment" | "region";
}

const LONGEST_LABEL = 60;
const INCLUDES = ["include", "extends", ">"];

export function partsOf(document: Document): Part[] {
  const { text, tree, path, owners } = document;
  const own = owners.find((owner) => owner.path === path);
  const keys = own ? keysOfTemplate(own) : [];
  const declared = [...new Map(keys.toReversed().map((key) => [key.name, key])).values()].sort(
    (a, b) => a.start - b.start,
  );
  // Prompty's role lines are text in the tree.
  const roleLines =
    own?.program.root.code.filter(({ kind, start, end }) => kind === "role" && start < end && text[start] !== "{") ??
    [];
  const parts = [...partsIn(tree.nodes, text), ...roleLines.map((line) => partAt("message", line, text))];
  return [
    ...declared.map((key) => partAt("argument", key, text)),
    ...inMessages(
      parts.sort((a, b) => a.start - b.start),
      text.length,
    ),
  ];
}

export function foldsOf(document: Document): Fold[] {
  const { text, tree } = document;
  const folds: Fold[] = [];
  const add = (kind: Fold["kind"], start: number, end: number): void => {
    if (text.slice(start, end).includes("\n")) folds.push({ kind, start, end });
  };
  const addPart = ({ head, end, children }: Part): void => {
    // The line of the tag that ends it stays in sight.
    const whole = text.slice(head.start, end);
    const lines = end === text.length ? whole : whole.slice(0, whole.lastIndexOf("\n") + 1);
    add("region", head.start, head.start + lines.trimEnd().length);
    children.forEach(addPart);
  };
  for (const { kind, start, end } of leavesOf(tree)) {
    if (kind === "comment" || kind === "frontMatter") add(kind === "comment" ? kind : "region", start, end);
  }
  partsOf(document).forEach(addPart);
  return folds.sort((a, b) => a.start - b.start);
}

function partsIn(nodes: readonly Node[], text: string): Part[] {
  return nodes.flatMap((node) => {
    if (node.kind === "block") return partsOfBlock(node, text);
    if (node.kind !== "tag") return [];
    if (node.keyword === "role") return partAt("message", node, text);
    return INCLUDES.includes(node.keyword ?? "") ? partAt("include", node, text) : [];
  });
}

function partsOfBlock({ branches, closer, end: blockEnd }: Block, text: string): Part[] {
  return branches.map(({ tag, body }, index) => {
    const end = Math.max(tag.end, (branches[index + 1]?.tag ?? closer)?.start ?? blockEnd);
    const kind = tag.keyword === "section" || tag.keyword === "block" ? "section" : "block";
    return { ...partAt(kind, tag, text), end, children: inMessages(partsIn(body, text), end) };
  });
}

/** Puts what follows each role under it. */
function inMessages(parts: readonly Part[], end: number): Part[] {
  const outer: Part[] = [];
  let message: Part | undefined;
  for (const part of parts) {
    if (part.kind !== "message") {
      (message?.children ?? outer).push(part);
      continue;
    }
    if (message) message.end = Math.max(part.start, message.children.at(-1)?.end ?? 0);
    message = { ...part, end };
    outer.push(message);
  }
  return outer;
}

function partAt(kind: Part["kind"], { start, end }: Range, text: string): Part {
  const inside = text.slice(start, end).replace(/^\{[{%][-+~]?|[-+~]?[%}]\}$/g, "");
  const label = [...inside.trim().replace(/\s+/g, " ")].slice(0, LONGEST_LABEL).join("");
  return { kind, label: label || kind, start, end, head: { start, end }, children: [] };
}
