import { filesOf } from "../analysis/includes.ts";
import { diagnosticFor } from "../diagnostics/diagnostic.ts";
import { problemOf } from "../diagnostics/problem.ts";
import type { Program } from "../program/program.ts";
import { isPrompty } from "../source/paths.ts";
import { withRoleLines } from "../syntax/jinja/role-lines.ts";
import { resolveInheritance } from "./inheritance.ts";
import { matchLoops, namesChangedIn } from "./jinja-loops.ts";
import { matchScopes } from "./jinja-scopes.ts";

/** The part of lowering Jinja that needs an analysis, or more than one file. */
export function finishJinja(program: Program): void {
  const { root } = program;
  const files = filesOf(program);
  let changed: Set<string> | undefined;
  const changedAnywhere = (): Set<string> => {
    changed ??= namesChangedIn(files.flatMap(({ code }) => code));
    return changed;
  };
  try {
    for (const file of files) {
      if (isPrompty(root.file)) file.code = withRoleLines(file, file === root);
      file.code = matchLoops(matchScopes(file.code), changedAnywhere);
    }
    resolveInheritance(program);
  } catch (thrown) {
    root.code = [];
    root.errors = { kept: [diagnosticFor(problemOf(thrown), root.file)], omitted: 0 };
  }
}
