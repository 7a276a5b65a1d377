// A typed TypeScript module from a project's templates.

export { type GeneratedModule, type GenerateOptions, generateModule } from "./generate/generate-module.ts";
export { checkGenerated, writeGenerated } from "./generate/output-file.ts";
