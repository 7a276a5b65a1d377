import { type Diagnostic, diagnosticAt, diagnosticFor } from "../diagnostics/diagnostic.ts";
import type { Program } from "../program/program.ts";
import { cutWarning, tagOfDropped } from "../runtime/cuts.ts";
import type { Assembly } from "../runtime/results.ts";
import { filesOf } from "./includes.ts";

/** A result's warnings, and one for each cut, for where only the prompt itself is shown. */
export function warningsWithCuts(program: Program, result: Pick<Assembly, "warnings" | "dropped">): Diagnostic[] {
  const cuts = (result.dropped ?? []).map((cut) => {
    const source = filesOf(program).find(({ file }) => file === cut.file);
    const tag = tagOfDropped(cut);
    return source && tag ? diagnosticAt(cutWarning(cut), source, tag) : diagnosticFor(cutWarning(cut), cut.file);
  });
  return [...result.warnings, ...cuts];
}
