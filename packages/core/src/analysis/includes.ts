// The one graph of which text brings in which.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { isOverflow } from "../diagnostics/problem.ts";
import type { Include, Instruction, Reference } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import { type Found, findIncluded, findReferenced, isRead, literalPathOf, mediaPathOf } from "../runtime/files.ts";
import { type Frame, refusalToEnter, rootFrameOf } from "../runtime/frame.ts";
import { includeKey } from "../runtime/include-paths.ts";
import { limitsFrom } from "../source/limits.ts";
import { walk } from "./clauses.ts";

/** An instruction that leads into another text. */
export type Link = Include | Reference;

/** The links of one file, in order. */
export function linksOf(code: readonly Instruction[]): Link[] {
  return findAll(code, isLink);
}

/** The paths from the root that the `media` tags of one file name. */
export function mediaKeysOf({ key, code, text }: ProgramFile): string[] {
  const tags = text.includes("media") ? findAll(code, (found) => found.kind === "media") : [];
  return tags.flatMap((tag) => mediaPathOf(tag) ?? []).map((path) => includeKey(key, path));
}

/** It looks under broken tags too. */
function findAll<Wanted extends Instruction>(
  code: readonly Instruction[],
  isWanted: (instruction: Instruction) => instruction is Wanted,
): Wanted[] {
  const found: Wanted[] = [];
  const visit = (instruction: Instruction): void => {
    if (isWanted(instruction)) found.push(instruction);
    else if (instruction.kind === "broken") walk(instruction.body, visit);
  };
  try {
    walk(code, visit);
  } catch (thrown) {
    // A file that nests too deep to be walked is too deep to be rendered too.
    if (!isOverflow(thrown)) throw thrown;
  }
  return found;
}

function isLink(instruction: Instruction): instruction is Link {
  return instruction.kind === "include" || instruction.kind === "reference";
}

/** Where a link leads, or null if its path is computed. */
export function targetOf(program: Program, from: ProgramFile, link: Link): Found | null {
  return link.kind === "reference" ? findReferenced(program, link.key) : findIncluded(program, from, link);
}

/** The frame that a link leads into, or why it cannot be entered. Null if its path is computed. */
export function follow(program: Program, from: Frame, link: Link): Frame | Problem | null {
  const found = targetOf(program, from.file, link);
  if (!found) return null;
  if (!isRead(found)) return found.problem;
  return refusalToEnter(from, found, limitsFrom(program.limits)) ?? { file: found, parent: from, tag: link };
}

export function isFrame(followed: Frame | Problem): followed is Frame {
  return "parent" in followed;
}

/** What `visitFiles` tells of. */
export interface FileVisitor {
  file?(frame: Frame): void;
  instruction?(instruction: Instruction, frame: Frame): void;
  deadEnd?(problem: Problem, link: Link, frame: Frame): void;
}

/** Goes through the template and, once each, every text that it names in any branch. Gives their frames. */
export function visitFiles(program: Program, visitor: FileVisitor = {}): Frame[] {
  const frames = new Map<ProgramFile, Frame>();
  const visit = (frame: Frame): void => {
    frames.set(frame.file, frame);
    visitor.file?.(frame);
    walk(frame.file.code, (instruction) => {
      visitor.instruction?.(instruction, frame);
      if (!isLink(instruction)) return;
      const followed = follow(program, frame, instruction);
      if (followed && !isFrame(followed)) visitor.deadEnd?.(followed, instruction, frame);
      else if (followed && !frames.has(followed.file)) visit(followed);
    });
  };
  visit(rootFrameOf(program));
  return [...frames.values()];
}

/** Every instruction of a template and of the texts that it names. */
export function instructionsOf(program: Program): Instruction[] {
  const found: Instruction[] = [];
  visitFiles(program, { instruction: (instruction) => found.push(instruction) });
  return found;
}

/** Every text that a program holds: with a computed include, that is all that it could name. */
export function filesOf({ root, partials, referenced }: Program): ProgramFile[] {
  return [root, ...partials.filter(isRead), ...referenced.filter(isRead)];
}

/** Whether the path of some include is known only once there are values. */
export function computesPaths(program: Program): boolean {
  return instructionsOf(program).some((found) => found.kind === "include" && literalPathOf(found) === null);
}
