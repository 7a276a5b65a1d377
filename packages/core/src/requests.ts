// What it takes to write a request in an SDK's shape, and to check a reply. It holds no parser and has no dependency.

export type { Catalogue } from "./diagnostics/catalogue.ts";
export type { Diagnostic, Problem } from "./diagnostics/diagnostic.ts";
export { CuecardError } from "./diagnostics/error.ts";
export { type Problems, problemOf, problemsOf } from "./diagnostics/problem.ts";
export { didYouMean } from "./diagnostics/suggest.ts";
export { listNames, plural, quote } from "./diagnostics/words.ts";
export type { CacheLifetime, Role } from "./program/instructions.ts";
export type { JsonSchema, RequestSettings, RequestTool } from "./program/request.ts";
export type { PromptIdentity } from "./runtime/identity.ts";
export { mediaTypeOfPath } from "./runtime/media-types.ts";
export { splitModelId } from "./runtime/models.ts";
export type { FilePart, HistoryMessage, ModelRequest, TemplateMessage, TextPart } from "./runtime/request.ts";
export { locateCacheMark, locateInRequest } from "./runtime/request.ts";
export { conform, Misfit, resolvePointer } from "./runtime/shape-check.ts";
