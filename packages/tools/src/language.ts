// Help for an editor, on text that may be half typed. It runs in a browser too.

export type { FileRange, Finding } from "./language/findings.ts";
export { type Highlight, type HighlightOptions, highlight } from "./language/highlight.ts";
export { highlightValues } from "./language/highlight-values.ts";
export { declaredNames, type Language, type TemplateLanguage, type ValuesLanguage } from "./language/language.ts";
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
export { LanguageService, type LanguageServiceOptions } from "./language/service.ts";
export { type Suggestion, type Suggestions, suggest } from "./language/suggest.ts";
export { traitsOf } from "./language/traits.ts";
export { scanValues, type ValuesLayout, writeKey, writeText } from "./language/values-text.ts";
export { FILTERS, type Word } from "./language/vocabulary.ts";
