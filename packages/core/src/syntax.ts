// The lossless tree of a template's text, and what the language declares, for editors.

export { FILTER_DECLARATIONS } from "./runtime/filters.ts";
export type { FilterDeclaration, FilterParameter } from "./runtime/semantics.ts";
export { signatureOf } from "./syntax/filter-calls.ts";
export { looksForeign, looksLikeLogic } from "./syntax/flat/plain.ts";
export type { TagDeclaration } from "./syntax/front-end.ts";
export { isIdentifier } from "./syntax/names.ts";
export { type Outline, outlineOf, treeOf, vocabularyOf } from "./syntax/outline.ts";
export type { LexedTag, Lexeme } from "./syntax/rich/lexer.ts";
export { ROLES } from "./syntax/rich/operands.ts";
export { TAGS } from "./syntax/rich/tags.ts";
export { hasLogic, isSyntax, SYNTAXES } from "./syntax/syntaxes.ts";
export { leavesOf, type Tag, tagsOf, tokensOf } from "./syntax/tokens.ts";
export type { Block, Branch, Leaf, Marker, Node, TagNode, Token, Tree } from "./syntax/tree.ts";
