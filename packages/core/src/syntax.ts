// The tree of a template's text, for editors.

export { flatNodesOf, type Highlight, highlight, type Outline, outlineOf, tagsOf } from "./syntax/highlight.ts";
export type { Tag } from "./syntax/lexer.ts";
export { isIdentifier } from "./syntax/names.ts";
export { looksForeign, looksLikeLogic } from "./syntax/scanner.ts";
export { hasLogic, isSyntax, SYNTAXES } from "./syntax/tree.ts";
