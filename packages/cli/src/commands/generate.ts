import { plural } from "@cuecard/core/diagnostics";
import type { Project } from "@cuecard/core/node";
import { checkGenerated, generateModule, writeGenerated } from "@cuecard/tools/generate";
import type { Command } from "commander";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { parsePath } from "../flags.ts";
import { watchProject } from "../input/watch.ts";
import { Workspace } from "../input/workspace.ts";
import { makeFolderFor } from "../output/make-folder.ts";
import { formatJson } from "../output/reporter.ts";

interface GenerateFlags {
  output?: string;
  importFrom?: string;
  check?: boolean;
  watch?: boolean;
}

export const examples = [
  "cuecard generate -o src/prompts.ts",
  "cuecard generate -o src/prompts.ts --watch",
  "cuecard generate -o src/prompts.ts --check",
];

export function configure(command: Command): void {
  command
    .option("-o, --output <file>", "write to a file, which a failure leaves untouched", parsePath)
    .option(
      "--import-from <package>",
      "the package that the code imports (default: cuecard, by the name that the project has it under)",
    )
    .option("--check", "write nothing, and fail if the file is stale")
    .option("--watch", "keep running, and write the file again on each change");
}

export async function run(invocation: Invocation<GenerateFlags>): Promise<void> {
  const { output = "-", importFrom, check, watch } = invocation.flags;
  if (watch && check) throw usageError("--watch and --check exclude each other", "pass only one");
  if (watch && output === "-") throw usageError("--watch needs a file to write", "add -o FILE");
  if (check && output === "-") throw usageError("--check needs a file to compare", "add -o FILE");
  if (/\.[cm]?jsx?$/i.test(output)) throw usageError("the generated code is TypeScript", "name a `.ts` file");
  if (importFrom?.trim() === "") throw usageError("--import-from is empty", "name a package, such as cuecard");

  if (watch) return watchProject(invocation, output, (project) => generate(project, invocation));
  generate(await new Workspace(invocation, { fetchesUrls: true }).open(), invocation);
}

function generate(project: Project, { flags, reporter }: Invocation<GenerateFlags>): void {
  const { output = "-", importFrom, check } = flags;
  const { templates } = project;
  const { code, warnings } = generateModule(project, { importFrom, outputFile: output === "-" ? undefined : output });
  if (reporter.wantsJson) reporter.refuseIfStrict(warnings);
  else reporter.warn(warnings);

  const result = { templates: templates.names(), warnings: reporter.unsilenced(warnings) };
  if (output === "-") {
    reporter.print(reporter.wantsJson ? formatJson({ code, ...result }) : code);
    return;
  }

  if (check) checkGenerated(output, code);
  else makeFolderFor(output);
  const written = !check && writeGenerated(output, code);
  if (reporter.wantsJson) reporter.print(formatJson({ file: output, written, ...result }));
  else reporter.note(written ? `wrote ${plural(templates.size, "template")} to ${output}` : `${output} is up to date`);
}
