// Building diagnostics, and the words in them.

export { byFileAndLine } from "./check/lint.ts";
export { reworded, type Wording, wordRemedy } from "./diagnostics/advice.ts";
export type { Catalogue } from "./diagnostics/catalogue.ts";
export { diagnosticAt, diagnosticFor, inSourceOrder, isError, placeOf } from "./diagnostics/diagnostic.ts";
export { failure, positionOf } from "./diagnostics/error.ts";
export { error, messageOf, type Problems, problemsOf, warning } from "./diagnostics/problem.ts";
export { type RuleSwitches, withoutSilenced, withStrictness } from "./diagnostics/strictness.ts";
export { didYouMean, nearest } from "./diagnostics/suggest.ts";
export { listNames, plural, quote } from "./diagnostics/words.ts";
