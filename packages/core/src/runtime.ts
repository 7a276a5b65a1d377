// Renders stored programs, such as those that `cuecard generate` writes. It holds no parser and has no dependency.

export type { Diagnostic } from "./diagnostics/diagnostic.ts";
export { CuecardError } from "./diagnostics/error.ts";
export { describeModel, type Llm } from "./runtime/models.ts";
export {
  fromProgram,
  type ProgramOptions,
  type Renderer,
  type RenderOptions,
  type StoredProgram,
  setAmbientLlm,
} from "./runtime/renderer.ts";
export type { Assembly, Explanation, Message } from "./runtime/results.ts";
