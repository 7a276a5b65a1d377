// What is inside a tag of `rich` or `harn`, for colouring.

import type { Range } from "../../source/source.ts";
import { TRAITS } from "../syntaxes.ts";
import type { TagNode, Token, Tree } from "../tree.ts";
import { CONSTANTS } from "./expressions.ts";
import { type LexedTag, type Lexeme, lexTag } from "./lexer.ts";
import { findRule } from "./tags.ts";

const WORD_OPERATORS = ["and", "or", "not", "in"];

/** Keeping each tag's lexemes would triple the size of the tree, and lexing one again is cheap. */
export function lexAgain({ source, body, syntax }: Tree, { start }: Range): LexedTag {
  return lexTag(source.text.slice(0, body.end), start, TRAITS[syntax].isVerbatim);
}

export function tokensOfRichTag(tree: Tree, node: TagNode): Token[] {
  const tag = lexAgain(tree, node);
  const picked = findRule(tag.lexemes);
  return tokensOfLexemes(tree.source.text, tag, (lexeme, index) => {
    if (picked && index < picked.nameLength) return "keyword";
    const innerKeywords = picked && index > picked.nameLength ? picked.rule.innerKeywords : undefined;
    return kindOf(lexeme, tag.lexemes[index - 1], innerKeywords);
  });
}

export function tokensOfLexemes(
  text: string,
  tag: LexedTag,
  kindAt: (lexeme: Lexeme, index: number) => Token["kind"],
): Token[] {
  const tokens: Token[] = [];
  const add = (kind: Token["kind"], start: number, end: number): unknown => tokens.push({ kind, start, end });
  const { lexemes, inside } = tag;
  // An unclosed tag runs on through the prose below it, which is no part of what is being typed.
  const lineBreak = tag.isUnclosed ? text.slice(inside.start, tag.end).indexOf("\n") : -1;
  const readUpTo = lineBreak < 0 ? tag.end : inside.start + lineBreak;
  add("delimiter", tag.start, inside.start);
  let done = inside.start;
  for (const [index, lexeme] of lexemes.entries()) {
    if (lexeme.end > readUpTo) break;
    add("space", done, lexeme.start);
    add(kindAt(lexeme, index), lexeme.start, lexeme.end);
    done = lexeme.end;
  }
  if (lineBreak >= 0) {
    add("invalid", done, tag.end);
  } else {
    add("space", done, inside.end);
    add("delimiter", inside.end, tag.end);
  }
  return tokens;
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
