import {
  type Diagnostic,
  diagnosticAt,
  diagnosticFor,
  type Place,
  type Problem,
  placeOf,
} from "../diagnostics/diagnostic.ts";
import { addFinding, type Findings } from "../diagnostics/findings.ts";
import { error, limitExceeded } from "../diagnostics/problem.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import type { Limits } from "../source/limits.ts";
import type { Range } from "../source/source.ts";

/** A file that is being rendered or checked, and the way there. */
export interface Frame {
  readonly file: ProgramFile;
  readonly parent: Frame | null;
  /** The tag in the parent's file that brought this one in. */
  readonly tag: Range;
}

export function rootFrameOf({ root }: Program): Frame {
  return { file: root, parent: null, tag: root.body };
}

/** Why a file cannot be entered from a frame: that would go round in a circle, or too deep. Null if it can. */
export function refusalToEnter(from: Frame, file: ProgramFile, limits: Readonly<Limits>): Problem | null {
  const way: ProgramFile[] = [];
  for (let frame: Frame | null = from; frame; frame = frame.parent) way.unshift(frame.file);
  if (!way.includes(file)) return way.length > limits.includeDepth ? limitExceeded("includeDepth", limits) : null;
  const circle = [...way.slice(way.indexOf(file)), file].map((member) => member.file).join(" -> ");
  return error(
    "include_cycle",
    `this include goes round in a circle: ${circle}`,
    "move what they share into another file",
  );
}

/** The include tags that led to a frame, outermost first. */
function placesOf({ parent, tag }: Frame): Place[] {
  return parent ? [...placesOf(parent), placeOf(parent.file, tag)] : [];
}

/** A problem at a range of a frame's file, or with that file as a whole. */
export function diagnosticIn(frame: Frame, problem: Problem, range?: Range): Diagnostic {
  return range ? diagnosticAt(problem, frame.file, range, placesOf(frame)) : diagnosticFor(problem, frame.file.file);
}

/** Passes on what was found when a frame's file was compiled, with the way there. */
export function addStoredFindings(
  findings: Findings,
  stored: Findings | undefined,
  frame: Frame,
  limits: Readonly<Limits>,
): void {
  if (!stored) return;
  for (const found of stored.kept) addFinding(findings, limits, () => ({ ...found, via: placesOf(frame) }));
  findings.omitted += stored.omitted;
}
