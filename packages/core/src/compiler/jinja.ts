import { filesOf } from "../analysis/includes.ts";
import { diagnosticFor } from "../diagnostics/diagnostic.ts";
import { problemOf } from "../diagnostics/problem.ts";
import type { Program } from "../program/program.ts";
import { isPrompty } from "../source/paths.ts";
import { withRoleLines } from "../syntax/jinja/role-lines.ts";
import { resolveInheritance } from "./inheritance.ts";
import { type Anywhere, matchLoops, namesChangedIn } from "./jinja-loops.ts";
import { matchScopes } from "./jinja-scopes.ts";

/** The part of lowering Jinja that needs an analysis, or more than one file. */
export function finishJinja(program: Program): void {
  const { root } = program;
  const files = filesOf(program);
  let changed: Set<string> | undefined;
  let readsNeighbours: boolean | undefined;
  const anywhere: Anywhere = {
    changed() {
      changed ??= namesChangedIn(files.flatMap(({ code }) => code));
      return changed;
    },
    readsNeighbours() {
      readsNeighbours ??= files.some(({ text }) => /previtem|nextitem/.test(text));
      return readsNeighbours;
    },
  };
  try {
    for (const file of files) {
      if (isPrompty(root.file)) file.code = withRoleLines(file, file === root);
      file.code = matchLoops(matchScopes(file.code), anywhere);
    }
    resolveInheritance(program);
  } catch (thrown) {
    root.code = [];
    root.errors = { kept: [diagnosticFor(problemOf(thrown), root.file)], omitted: 0 };
  }
}
