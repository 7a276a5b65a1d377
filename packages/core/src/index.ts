export { type LintOptions, lint } from "./check/lint.ts";
export type { Declarations } from "./compiler/declarations.ts";
export type { CompileOptions, Origin, UnitInputs } from "./compiler/options.ts";
export { compile, type NamesIn, type Prompt } from "./compiler/prompt.ts";
export type { Advice, Remedy } from "./diagnostics/advice.ts";
export { type FormatOptions, formatDiagnostics, type Paint } from "./diagnostics/code-frame.ts";
export type { Diagnostic, Fix, Location, Place, Problem, RelatedPlace, Severity } from "./diagnostics/diagnostic.ts";
export { CuecardError } from "./diagnostics/error.ts";
export type { Argument, ArgumentType } from "./program/argument.ts";
export type { CacheLifetime, Role } from "./program/instructions.ts";
export type { Dialect, Syntax } from "./program/program.ts";
export type { Capabilities, JsonSchema, Llm, RequestSettings, RequestTool } from "./program/request.ts";
export { BUILT_IN_STYLES } from "./project/built-in-styles.ts";
export type { Config, ProjectConfig, ProviderSettings, TrustedConfig } from "./project/config-keys.ts";
export type { Environment } from "./project/load-config.ts";
export type { ModelSettings, Prices } from "./project/model-settings.ts";
export type { OutputStyle } from "./project/output-style.ts";
export {
  type ResolveStyleOptions,
  resolveStyle,
  type SystemTextParts,
  systemText,
} from "./project/styles.ts";
export type { CustomFilter } from "./runtime/app-filters.ts";
export type { PromptIdentity } from "./runtime/identity.ts";
export { jinjaSupport } from "./runtime/jinja-support.ts";
export { describeModel, MODEL_FAMILIES, type ModelFamily } from "./runtime/models.ts";
export {
  type LocatedSpan,
  type SharedPrefix,
  type Spanned,
  sharedPrefix,
  spanAt,
  spansFrom,
} from "./runtime/provenance.ts";
export { RenderLog } from "./runtime/render-log.ts";
export { fromProgram, type JinjaSupport, type RenderOptions } from "./runtime/renderer.ts";
export type { FilePart, HistoryMessage, ModelRequest, TemplateMessage, TextPart } from "./runtime/request.ts";
export type {
  Assembly,
  Budget,
  ContainerKind,
  Decision,
  Dropped,
  Explanation,
  LeafKind,
  Message,
  Span,
  Variation,
} from "./runtime/results.ts";
export type { Pairs, Values } from "./runtime/values.ts";
export { type Limits, MAX_TEMPLATES } from "./source/limits.ts";
export type { Excerpt, Range } from "./source/source.ts";
export type { References, Stored } from "./syntax/references.ts";
export type { JinjaOptions } from "./syntax/tree-builder.ts";
export { parseTemplate, type Template, type TemplateOptions } from "./template/template.ts";
export { Templates, type TemplatesOptions } from "./template/templates.ts";
export { parseValues, type ReadValuesOptions, readValues } from "./template/values.ts";
