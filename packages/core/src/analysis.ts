// What can be known about a prompt without values.

export type { Use } from "./arguments/usage.ts";
export { isInCode } from "./render/program.ts";
export { compileDataOf, programOf } from "./render/prompt.ts";
export { listArguments, usageOf } from "./render/prompt-arguments.ts";
export { isLeaf } from "./render/results.ts";
export { filesOf } from "./render/validate.ts";
export { PUBLIC } from "./syntax/references.ts";
export { type Arm, type Expression, literalPathOf, type Node, walk } from "./syntax/tree.ts";
export { isUnit, type Unit } from "./syntax/unit.ts";
export { findPartial, targetOfNode } from "./syntax/units.ts";
export { fileOf } from "./template/template.ts";
