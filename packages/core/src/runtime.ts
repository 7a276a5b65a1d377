// Renders stored programs, such as those that `cuecard generate` writes. It holds no parser and has no dependency.

export type { Diagnostic } from "./diagnostics/diagnostic.ts";
export { CuecardError } from "./diagnostics/error.ts";
export type { CacheLifetime } from "./program/instructions.ts";
export type { JsonSchema, Llm, RequestSettings, RequestTool } from "./program/request.ts";
export type { CustomFilter } from "./runtime/app-filters.ts";
export type { PromptIdentity } from "./runtime/identity.ts";
export { jinjaSupport } from "./runtime/jinja-support.ts";
export { describeModel } from "./runtime/models.ts";
export {
  fromProgram,
  type JinjaSupport,
  type ProgramOptions,
  type Renderer,
  type RenderOptions,
  type StoredProgram,
  setAmbientLlm,
} from "./runtime/renderer.ts";
export type { FilePart, HistoryMessage, ModelRequest, TemplateMessage, TextPart } from "./runtime/request.ts";
export type { Assembly, Budget, Dropped, Explanation, Message } from "./runtime/results.ts";
