// What a loaded template needs in order to render somewhere else.

import { relative, sep } from "node:path";
import type { Template } from "@cuecard/core";
import {
  compileDataOf,
  computesPaths,
  filesOf,
  inferShapes,
  literalPathOf,
  mediaPathOf,
  type Program,
  programOf,
  readsAllValues,
  recompile,
  usageOf,
  walk,
} from "@cuecard/core/analysis";
import { hasLogic } from "@cuecard/core/syntax";
import { appFiltersOf } from "./app-filters.ts";
import type { ShapedArgument } from "./argument-types.ts";

export interface Embedded {
  template: Template;
  /** Its paths do not depend on where the project lies, or on the working folder. */
  program: Program;
  arguments: ShapedArgument[];
  takesFreeText: boolean;
  /** It reads values of any name, so none may be left out. */
  readsAll: boolean;
  /** The names of the app's filters that it calls. */
  filters: string[];
}

export function embed(template: Template, folder: string): Embedded {
  const program = relocated(template, folder);
  const reachable = computesPaths(program) ? filesOf(program) : [program.root];
  const filters = appFiltersOf(template);
  return {
    template,
    program,
    arguments: argumentsOf(
      template,
      reachable.flatMap(({ reads }) => reads),
    ),
    takesFreeText: reachable.some((file) => usageOf(program, file).takesFreeText),
    readsAll: readsAllValues(program),
    filters,
  };
}

function relocated(template: Template, folder: string): Program {
  const { options } = compileDataOf(template);
  const fromFolder = relative(folder, template.path).replaceAll(sep, "/");
  const key = options.origin?.path ?? fromFolder;
  // Without a cuecard.yaml the root is the working folder. So a template that needs no root is named from its own folder.
  const prefix = key.endsWith(fromFolder) ? key.slice(0, -fromFolder.length) : "";
  const cut = needsRoot(programOf(template), prefix) ? 0 : prefix.length;
  const path = key.slice(cut);
  const moved = <File>(files: Readonly<Record<string, File>> = {}): Record<string, File> =>
    Object.fromEntries(Object.entries(files).map(([from, stored]) => [from.slice(cut), stored]));
  const origin = {
    root: ".",
    path,
    folder: cut > 0 ? "." : options.origin?.folder,
    assetRoots: options.origin?.assetRoots,
  };
  return programOf(recompile(template, { path, origin, files: moved(options.files), media: moved(options.media) }));
}

/** Whether some include may lead out of the folder that has this path from the root. */
function needsRoot(program: Program, prefix: string): boolean {
  let needs = [...program.partials, ...(program.media ?? [])].some(({ key }) => !key.startsWith(prefix));
  for (const { code } of filesOf(program)) {
    walk(code, (instruction) => {
      if (instruction.kind === "include") needs ||= literalPathOf(instruction)?.startsWith("@") ?? true;
      if (instruction.kind === "media") needs ||= mediaPathOf(instruction)?.startsWith("@/") ?? false;
    });
  }
  return needs;
}

/** `possible` takes in the names that a partial with a computed path may read. */
function argumentsOf(template: Template, possible: readonly string[]): ShapedArgument[] {
  const { uses } = usageOf(programOf(template));
  const reads = inferShapes(programOf(template));
  const known = new Set(template.arguments.map(({ name }) => name));
  if (hasLogic(template.syntax)) known.add("loop");
  if (template.syntax === "rich" || template.syntax === "harn") known.add("llm");
  return [
    ...template.arguments.map((argument) => ({
      ...argument,
      shape: uses.get(argument.name)?.shape ?? null,
      read: reads.get(argument.name),
    })),
    ...[...new Set(possible)]
      .filter((name) => !known.has(name))
      .map((name) => ({ name, required: false, shape: null })),
  ];
}
