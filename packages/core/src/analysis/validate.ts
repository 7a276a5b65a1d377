import type { Diagnostic, Problem } from "../diagnostics/diagnostic.ts";
import { addFinding, noFindings, toDiagnostics } from "../diagnostics/findings.ts";
import { problemOf } from "../diagnostics/problem.ts";
import type { Program } from "../program/program.ts";
import { unknownCall } from "../runtime/call-names.ts";
import { findMedia, mediaPathOf } from "../runtime/files.ts";
import { addStoredFindings, diagnosticIn, type Frame, rootFrameOf } from "../runtime/frame.ts";
import { limitsFrom } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { frontEndOf } from "../syntax/front-ends.ts";
import { expressionsOf } from "./clauses.ts";
import { visitFiles } from "./includes.ts";

/** The diagnostics that need no values, from every branch and every text that is named. */
export function validate(program: Program): Diagnostic[] {
  const limits = limitsFrom(program.limits);
  const errors = noFindings();
  const warnings = noFindings();
  const report = (problem: Problem, tag: Range, frame: Frame): void =>
    addFinding(errors, limits, () => diagnosticIn(frame, problem, tag));
  try {
    visitFiles(program, {
      file: (frame) => {
        addStoredFindings(errors, frame.file.errors, frame, limits);
        addStoredFindings(warnings, frame.file.warnings, frame, limits);
      },
      instruction: (instruction, frame) => {
        if (instruction.kind === "fail") report(instruction.problem, instruction, frame);
        for (const expression of expressionsOf(instruction)) {
          if (expression.kind !== "pipeline") continue;
          for (const call of expression.filters.filter(({ isUnknown }) => isUnknown)) {
            const describe = (): Problem => unknownCall(call.name, frontEndOf(program.syntax).semantics.filters.keys());
            addFinding(errors, limits, () => diagnosticIn(frame, describe(), call));
          }
        }
        const path = instruction.kind === "media" ? mediaPathOf(instruction) : null;
        const media = path === null ? null : findMedia(program, frame.file, path);
        if (media && "problem" in media) report(media.problem, instruction, frame);
      },
      deadEnd: report,
    });
  } catch (thrown) {
    errors.kept.unshift(diagnosticIn(rootFrameOf(program), problemOf(thrown)));
  }
  // Errors come first, so that warnings cannot fill the list and make a broken template look sound.
  return toDiagnostics([errors, warnings], limits);
}
