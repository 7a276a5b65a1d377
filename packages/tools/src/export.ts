// A project's templates as the commands and skills of coding agents.

export { type ExportResult, exportAll } from "./export/export-all.ts";
export type { ExportedFile, ExportOptions } from "./export/export-target.ts";
export { TARGETS, type TargetName } from "./export/targets/index.ts";
