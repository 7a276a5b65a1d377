// What is inside a tag of Dotprompt, for colouring.

import { cached } from "../../source/cached.ts";
import type { TagNode, Token, Tree } from "../tree.ts";
import { type LexedTag, type Lexeme, Lexer } from "./lexer.ts";
import { BLOCK_HELPERS, TAG_HELPERS } from "./tags.ts";

const lexers = new WeakMap<Tree, Lexer>();

export function tokensOfDotpromptTag(tree: Tree, node: TagNode): Token[] {
  const { text } = tree.source;
  const lexer = cached(lexers, tree, () => new Lexer(text.slice(0, tree.body.end)));
  const tag = lexer.tagAt(node.start);
  const { inside, lexemes } = tag;
  const tokens: Token[] = [];
  let done = node.start;
  const addUpTo = (kind: Token["kind"], end: number): void => {
    tokens.push({ kind, start: done, end });
    done = end;
  };

  const hasElse = text.endsWith("else", inside.start);
  addUpTo("delimiter", hasElse ? inside.start - "else".length : inside.start);
  addUpTo("keyword", inside.start);
  // An unclosed tag runs on through the prose below it, which is no part of what is being typed.
  const lineBreak = tag.isUnclosed ? text.slice(inside.start, tag.end).indexOf("\n") : -1;
  for (const [index, lexeme] of lexemes.entries()) {
    if (lineBreak >= 0 && lexeme.end > inside.start + lineBreak) break;
    addUpTo("space", lexeme.start);
    addUpTo(kindOf(tag, index), lexeme.end);
  }
  addUpTo(text.slice(done, inside.end).trim() === "" ? "space" : "invalid", inside.end);
  addUpTo("delimiter", tag.end);
  addUpTo("invalid", node.end);
  return tokens;
}

function kindOf({ form, lexemes }: LexedTag, index: number): Token["kind"] {
  const { kind, text } = lexemes[index] as Lexeme;
  if (kind === "symbol") return text.startsWith("as") ? "keyword" : kind;
  if (kind !== "name") return kind;
  if (text === "this") return "keyword";
  if (lexemes[index - 1]?.text === "(") return "filter";
  if (index > 0) return "name";
  if (form === "partial" || form === "partialBlock") return "string";
  const next = lexemes[1];
  if (next?.kind === "symbol" && "./".includes(next.text)) return "name";
  if (BLOCK_HELPERS.includes(text) || TAG_HELPERS.includes(text)) return "keyword";
  return next ? "filter" : "name";
}
