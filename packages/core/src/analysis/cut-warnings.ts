import { type Diagnostic, diagnosticAt, diagnosticFor } from "../diagnostics/diagnostic.ts";
import type { Program } from "../program/program.ts";
import { cutWarning } from "../runtime/cuts.ts";
import type { Assembly } from "../runtime/results.ts";
import { locate } from "../source/source.ts";
import { walk } from "./clauses.ts";
import { filesOf } from "./includes.ts";

/** A result's warnings, and one for each cut, for where only the prompt itself is shown. */
export function warningsWithCuts(program: Program, result: Pick<Assembly, "warnings" | "dropped">): Diagnostic[] {
  const cuts = (result.dropped ?? []).map((cut) => {
    const source = filesOf(program).find(({ file }) => file === cut.file);
    let found = diagnosticFor(cutWarning(cut), cut.file);
    if (!source) return found;
    walk(source.code, (tag) => {
      const hasPriority = "priority" in tag || "clip" in tag;
      if (hasPriority && locate(source, tag.start).line === cut.line)
        found = diagnosticAt(cutWarning(cut), source, tag);
    });
    return found;
  });
  return [...result.warnings, ...cuts];
}
