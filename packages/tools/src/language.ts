// Help for an editor, on text that may be half typed. It runs in a browser too.

export { type Highlight, type HighlightOptions, highlight } from "./language/highlight.ts";
export { highlightValues } from "./language/highlight-values.ts";
export { declaredNames, type Language, type TemplateLanguage, type ValuesLanguage } from "./language/language.ts";
export { type Suggestion, type Suggestions, suggest } from "./language/suggest.ts";
export { traitsOf } from "./language/traits.ts";
export { scanValues, type ValuesLayout, writeKey, writeText } from "./language/values-text.ts";
export { FILTERS, type Word } from "./language/vocabulary.ts";
