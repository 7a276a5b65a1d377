// A tree as a flat list, for colouring and for whatever must write a file back as it was.

import { skipSpace } from "../source/characters.ts";
import type { Range } from "../source/source.ts";
import { CONSTANTS } from "./rich/expressions.ts";
import { type LexedTag, type Lexeme, lexTag } from "./rich/lexer.ts";
import { findRule } from "./rich/tags.ts";
import { TRAITS } from "./syntaxes.ts";
import type { Block, Leaf, Node, PlaceholderNode, Tree } from "./tree.ts";

/** The smallest piece of a file. `marker` is `$ARGUMENTS` or a reference, and `constant` a number, `true`, `false` or `nil`. */
export interface Token extends Range {
  kind:
    | Leaf["kind"]
    | "marker"
    | "delimiter"
    | "space"
    | "symbol"
    | "keyword"
    | "name"
    | "filter"
    | "string"
    | "constant";
}

/** A tag or a comment with its lexemes, and the name of its declaration if it has one. */
export interface Tag extends LexedTag {
  keyword: string | null;
}

type Add = (kind: Token["kind"], start: number, end: number) => void;

const WORD_OPERATORS = ["and", "or", "not"];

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
  for (const node of leavesOf(tree)) {
    if (node.kind === "tag") yield { ...lexAgain(tree, node), keyword: node.keyword };
    if (node.kind === "comment") yield { ...lexAgain(tree, node), keyword: null };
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
        addTag(add, text, lexAgain(tree, node));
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

/** Keeping each tag's lexemes would triple the size of the tree, and lexing one again is cheap. */
function lexAgain({ source, body, syntax }: Tree, { start }: Range): LexedTag {
  return lexTag(source.text.slice(0, body.end), start, TRAITS[syntax].isVerbatim);
}

function addPlaceholder(add: Add, text: string, { name, start, end }: PlaceholderNode): void {
  const opener = ["${input:", "$", "{{"].find((known) => text.startsWith(known, start)) ?? "";
  const nameStart = skipSpace(text, start + opener.length, end);
  add("delimiter", start, nameStart);
  add("name", nameStart, nameStart + name.length);
  add("delimiter", nameStart + name.length, end);
}

function addTag(add: Add, text: string, tag: LexedTag): void {
  const { lexemes, inside } = tag;
  const picked = findRule(lexemes);
  // An unclosed tag runs on through the prose below it, which is no part of what is being typed.
  const lineBreak = tag.isUnclosed ? text.slice(inside.start, tag.end).indexOf("\n") : -1;
  const readUpTo = lineBreak < 0 ? tag.end : inside.start + lineBreak;
  add("delimiter", tag.start, inside.start);
  let done = inside.start;
  for (const [index, lexeme] of lexemes.entries()) {
    if (lexeme.end > readUpTo) break;
    const isTagName = picked !== null && index < picked.nameLength;
    const innerKeywords = picked && index > picked.nameLength ? picked.rule.innerKeywords : undefined;
    add("space", done, lexeme.start);
    add(isTagName ? "keyword" : kindOf(lexeme, lexemes[index - 1], innerKeywords), lexeme.start, lexeme.end);
    done = lexeme.end;
  }
  if (lineBreak >= 0) {
    add("invalid", done, tag.end);
  } else {
    add("space", done, inside.end);
    add("delimiter", inside.end, tag.end);
  }
}

function kindOf(
  { kind, text }: Lexeme,
  before: Lexeme | undefined,
  innerKeywords: readonly string[] = [],
): Token["kind"] {
  if (kind === "number") return "constant";
  if (kind !== "name") return kind;
  if (before?.text === "|") return "filter";
  if (before?.text === ".") return "name";
  if (CONSTANTS.has(text)) return "constant";
  return WORD_OPERATORS.includes(text) || innerKeywords.includes(text) ? "keyword" : "name";
}
