// A prompt's program, and what can be known from it without values.

export { type Clause, clausesOf, operandsOf, type Read, walk } from "./analysis/clauses.ts";
export { warningsWithCuts } from "./analysis/cut-warnings.ts";
export {
  computesPaths,
  filesOf,
  instructionsOf,
  type Link,
  linksOf,
  targetOf,
  visitFiles,
} from "./analysis/includes.ts";
export { inferShapes } from "./analysis/infer.ts";
export { type KnownFilter, knownFilter } from "./analysis/known-filters.ts";
export type { ReadShape, ValueKind } from "./analysis/read-shape.ts";
export { alternativesOf, membersOf } from "./analysis/schemas.ts";
export { assembleIfText } from "./analysis/text-only.ts";
export { listArguments, readsAllValues, type Usage, type Use, usageOf } from "./analysis/usage.ts";
export { compileDataOf, programOf, recompile } from "./compiler/prompt.ts";
export type { Expression } from "./program/expressions.ts";
export type { Instruction } from "./program/instructions.ts";
export type { Program, ProgramFile } from "./program/program.ts";
export { describeDropped } from "./runtime/cuts.ts";
export { isRead, literalPathOf, mediaPathOf } from "./runtime/files.ts";
export { isLeaf } from "./runtime/results.ts";
export { resolvePointer, TYPE_NOUNS } from "./runtime/shape-check.ts";
export { type Assigned, assignedBy } from "./runtime/targets.ts";
export { fileOf } from "./template/template.ts";
