import type { Diagnostic } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
import type { Project } from "@cuecard/core/node";
import { embed } from "./embed.ts";
import { installedName } from "./installed-name.ts";
import { writeModule } from "./module.ts";
import { requireSound } from "./require-sound.ts";

/** The options of `generateModule`. */
export interface GenerateOptions {
  /** The package that the code imports. By default the name under which the project's package.json has the library. */
  importFrom?: string;
  /** Where the code will be saved. The package.json nearest to it, and what it imports now, help to find that name. */
  outputFile?: string;
}

/** A TypeScript file, and the warnings of the templates in it. */
export interface GeneratedModule {
  code: string;
  warnings: Diagnostic[];
}

/** A typed module that renders the project's templates with no files. Throws every error of theirs at once. */
export function generateModule(project: Project, { importFrom, outputFile }: GenerateOptions = {}): GeneratedModule {
  const { host, root, templates, templatesFolder } = project;
  const warnings = requireSound(templates, templates.diagnostics);
  if (templates.isEmpty) {
    const message = `\`${templatesFolder}\` holds no templates`;
    throw failure(error("templates_missing", message));
  }
  const embedded = [...templates].map((template) => embed(template, templatesFolder));
  return { code: writeModule(embedded, importFrom ?? installedName(host, root, outputFile, warnings)), warnings };
}
