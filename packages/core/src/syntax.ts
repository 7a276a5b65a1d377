// The tree of a template's text, for editors.

export type { Tag, Token } from "./syntax/lexer.ts";
export { isIdentifier } from "./syntax/names.ts";
export { flatNodesOf, markersIn, type Outline, outlineOf, tagsOf } from "./syntax/outline.ts";
export { looksForeign, looksLikeLogic } from "./syntax/scanner.ts";
export { hasLogic, isSyntax, SYNTAXES } from "./syntax/tree.ts";
