// What is inside a tag of Jinja, for colouring.

import type { Range } from "../../source/source.ts";
import type { Lexeme } from "../rich/lexer.ts";
import { tokensOfLexemes } from "../rich/tokens.ts";
import type { TagNode, Token, Tree } from "../tree.ts";
import { type JinjaTag, lexTag } from "./lexer.ts";
import { CONSTANTS } from "./literals.ts";

const WORD_OPERATORS = ["and", "or", "not", "in", "is", "if", "else"];
const INNER_KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  include: ["ignore", "missing", "with", "without", "context"],
  block: ["scoped", "required"],
};

export function lexJinjaAgain({ source, body }: Tree, { start }: Range): JinjaTag {
  return lexTag(source.text.slice(0, body.end), start);
}

export function tokensOfJinjaTag(tree: Tree, node: TagNode): Token[] {
  const { keyword } = node;
  const tag = lexJinjaAgain(tree, node);
  const { lexemes } = tag;
  const kindOf = ({ kind, text }: Lexeme, index: number): Token["kind"] => {
    if (kind !== "name") return kind === "number" ? "constant" : kind;
    if (tag.isStatement && index === 0) return "keyword";
    const before = lexemes[index - 1]?.text;
    if (before === ".") return lexemes[index + 1]?.text === "(" ? "filter" : "name";
    if (before === "|" || (keyword === "filter" && index === 1)) return "filter";
    if (WORD_OPERATORS.includes(text) || (index > 1 && INNER_KEYWORDS[keyword ?? ""]?.includes(text))) return "keyword";
    if (CONSTANTS.has(text)) return "constant";
    const isTest = before === "is" || (before === "not" && lexemes[index - 2]?.text === "is");
    return isTest || lexemes[index + 1]?.text === "(" ? "filter" : "name";
  };
  return tokensOfLexemes(tree.source.text, tag, kindOf);
}
