export type { Argument, ArgumentType, Declarations } from "./arguments/declarations.ts";
export type { Pairs, Values } from "./arguments/values.ts";
export { type LintOptions, lint } from "./check/lint.ts";
export { type FormatOptions, formatDiagnostics, type Paint } from "./diagnostics/code-frame.ts";
export type { Diagnostic, Fix, Location, Place, Problem, RelatedPlace, Severity } from "./diagnostics/diagnostic.ts";
export { CuecardError } from "./diagnostics/error.ts";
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
export type { CustomFilter } from "./render/filters.ts";
export { type Capabilities, describeModel, type Llm, MODEL_FAMILIES, type ModelFamily } from "./render/models.ts";
export type { CompileOptions, RenderOptions } from "./render/options.ts";
export { compile, type NamesIn, type Prompt } from "./render/prompt.ts";
export { type LocatedSpan, type Spanned, spanAt, spansFrom } from "./render/provenance.ts";
export { RenderLog } from "./render/render-log.ts";
export type { Assembly, ContainerKind, Decision, Explanation, LeafKind, Message, Span } from "./render/results.ts";
export { type Limits, MAX_TEMPLATES } from "./source/limits.ts";
export type { Excerpt, Range } from "./source/source.ts";
export type { References, Stored } from "./syntax/references.ts";
export type { Role, Syntax } from "./syntax/tree.ts";
export type { Origin, UnitInputs } from "./syntax/units.ts";
export { parseTemplate, type Template, type TemplateOptions } from "./template/template.ts";
export { Templates, type TemplatesOptions } from "./template/templates.ts";
export { parseValues } from "./template/values.ts";
