// Help for an editor, on text that may be half typed. It runs in a browser too.

export type { Action } from "./language/actions.ts";
export type { Suggestion, Suggestions } from "./language/completion/suggestion.ts";
export { suggestKeys } from "./language/completion/value-keys.ts";
export type { Edit, FileRange, Finding } from "./language/findings.ts";
export { declaredNames, type Highlight, type HighlightOptions, highlight } from "./language/highlight.ts";
export { highlightValues } from "./language/highlight-values.ts";
export type { Hover } from "./language/hover.ts";
export type { CaseName, Cases, Preview } from "./language/preview.ts";
export type {
  CasesParams,
  CasesResult,
  CuecardRequests,
  LspLocation,
  LspProblem,
  RenderParams,
  RenderResult,
} from "./language/protocol.ts";
export type { Refusal } from "./language/rename.ts";
export { LanguageService, type LanguageServiceOptions } from "./language/service.ts";
export type { Fold, Part } from "./language/structure.ts";
export { traitsOf } from "./language/traits.ts";
export { scanValues, type ValuesLayout, writeKey, writeText } from "./language/values-text.ts";
export type { Word } from "./language/vocabulary.ts";
