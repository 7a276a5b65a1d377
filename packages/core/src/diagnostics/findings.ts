import type { Limits } from "../source/limits.ts";
import { type Diagnostic, diagnosticFor, inSourceOrder } from "./diagnostic.ts";
import { warning } from "./problem.ts";
import { plural } from "./words.ts";

/** Diagnostics as they are found. Those past the limit are only counted. */
export interface Findings {
  kept: Diagnostic[];
  omitted: number;
}

export function noFindings(): Findings {
  return { kept: [], omitted: 0 };
}

/** `build` is called only for a diagnostic that is kept, so it may be costly. */
export function addFinding(findings: Findings, limits: Readonly<Limits>, build: () => Diagnostic): void {
  if (findings.kept.length < limits.diagnostics) findings.kept.push(build());
  else findings.omitted++;
}

/** The findings of several lists in source order, then a count of the rest. Earlier lists get the room first. */
export function toDiagnostics(lists: readonly Findings[], limits: Readonly<Limits>): Diagnostic[] {
  const found = lists.flatMap(({ kept }) => kept);
  const shown = inSourceOrder(found.slice(0, limits.diagnostics));
  const rest = lists.reduce((sum, { omitted }) => sum + omitted, found.length - shown.length);
  if (rest > 0) shown.push(diagnosticFor(warning("diagnostics_omitted", `and ${plural(rest, "more problem")}`)));
  return shown;
}
