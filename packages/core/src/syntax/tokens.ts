// A tree as a flat list, for colouring and for whatever must write a file back as it was.

import { skipSpace } from "../source/characters.ts";
import { frontEndOf } from "./front-ends.ts";
import type { LexedTag } from "./rich/lexer.ts";
import { lexAgain } from "./rich/tokens.ts";
import type { Block, Node, PlaceholderNode, Token, Tree } from "./tree.ts";

/** A tag or a comment with its lexemes, and the name of its declaration if it has one. */
export interface Tag extends LexedTag {
  keyword: string | null;
}

type Add = (kind: Token["kind"], start: number, end: number) => void;

/** The nodes of a tree that are no blocks, in order. A block's own tags are among them. */
export function leavesOf({ nodes }: Tree): Exclude<Node, Block>[] {
  const leaves: Exclude<Node, Block>[] = [];
  const visit = (node: Node): void => {
    if (node.kind !== "block") {
      leaves.push(node);
      return;
    }
    for (const { tag, body } of node.branches) {
      leaves.push(tag);
      body.forEach(visit);
    }
    if (node.closer) leaves.push(node.closer);
  };
  nodes.forEach(visit);
  return leaves;
}

/** The tags and comments of a tree, in order. */
export function* tagsOf(tree: Tree): Generator<Tag> {
  const lex = frontEndOf(tree.syntax).lexAgain ?? lexAgain;
  for (const node of leavesOf(tree)) {
    if (node.kind === "tag") yield { ...lex(tree, node), keyword: node.keyword };
    if (node.kind === "comment") yield { ...lex(tree, node), keyword: null };
  }
}

/** The tokens of a file, in order. None is empty, and together they cover it exactly. */
export function tokensOf(tree: Tree): Token[] {
  const { text } = tree.source;
  const tokens: Token[] = [];
  const add: Add = (kind, start, end) => {
    if (start < end) tokens.push({ kind, start, end });
  };
  for (const node of leavesOf(tree)) {
    switch (node.kind) {
      case "tag":
        for (const { kind, start, end } of frontEndOf(tree.syntax).tokensOfTag(tree, node)) add(kind, start, end);
        break;
      case "placeholder":
        addPlaceholder(add, text, node);
        break;
      case "freeText":
      case "public":
      case "reference":
        add("marker", node.start, node.end);
        break;
      default:
        add(node.kind, node.start, node.end);
    }
  }
  return tokens;
}

function addPlaceholder(add: Add, text: string, { name, start, end }: PlaceholderNode): void {
  const opener = ["${input:", "$", "{{"].find((known) => text.startsWith(known, start)) ?? "";
  const nameStart = skipSpace(text, start + opener.length, end);
  add("delimiter", start, nameStart);
  add("name", nameStart, nameStart + name.length);
  add("delimiter", nameStart + name.length, end);
}
