// Finds the text that an include or a reference names, among those that a program holds.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { Include, Media } from "../program/instructions.ts";
import type { MediaFile, Program, ProgramFile, UnreadFile } from "../program/program.ts";
import { cached } from "../source/cached.ts";
import { leavesFolder, resolvePath } from "../source/paths.ts";
import { includeKey, includeKeys, keysBelow, pathRulesOf } from "./include-paths.ts";

/** A file, or why there is none. */
export type Found = ProgramFile | UnreadFile;

const indexes = new WeakMap<object, Map<string, { key: string }>>();
const presentKeys = new WeakMap<object, string[]>();

/** Whether the text could be had. */
export function isRead(found: Found): found is ProgramFile {
  return "code" in found;
}

/** The path of an include, when it is known without values. */
export function literalPathOf({ path }: Include): string | null {
  return path.kind === "literal" && typeof path.value === "string" ? path.value : null;
}

/** The file that a `media` tag names. Only a literal can name one, and a literal with a scheme is a URL. */
export function mediaPathOf({ value }: Media): string | null {
  const isPath = value.kind === "literal" && typeof value.value === "string" && !/^[a-z\d]{2,10}:/i.test(value.value);
  return isPath ? String(value.value) : null;
}

/** What an include names, or null if its path is computed. */
export function findIncluded(program: Program, from: ProgramFile, include: Include): Found | null {
  if (include.key !== undefined) return lookUp(program.partials, include.key) as Found;
  const path = literalPathOf(include);
  return path === null ? null : findPartial(program, from, path);
}

export function findPartial(program: Program, from: ProgramFile, path: string): Found {
  const keys = includeKeys(program, from.key, path);
  let absent: Found | undefined;
  for (const key of keys) {
    const found = key === program.root.key ? program.root : lookUp(program.partials, key);
    if (found && (isRead(found) || !isAbsence(found.problem))) return found;
    absent ??= found;
  }
  const key = keys[0] as string;
  const below = keysBelow(program, path, () => presentKeysOf(program.partials));
  if (below.length === 1) return lookUp(program.partials, below[0] as string) as Found;
  if (below.length > 1) return { key, problem: ambiguous(path, below, program.rootFolder) };
  return (
    absent ?? {
      key,
      // A loop may miss a million times, and only the first is reported.
      get problem(): Problem {
        const known = program.partials.filter(isRead).map((partial) => partial.excerptOf ?? partial.key);
        return noSuchPartial(key, known, program);
      },
    }
  );
}

function presentKeysOf(partials: readonly Found[]): string[] {
  const isPresent = (found: Found): boolean => isRead(found) || !isAbsence(found.problem);
  return cached(presentKeys, partials, () => partials.filter(isPresent).map(({ key }) => key));
}

function ambiguous(name: string, keys: readonly string[], rootFolder: string | undefined): Problem {
  const files = listNames(keys.map((key) => shownPath(key, rootFolder)));
  const help = "rename all but one: Genkit would take whichever it read last";
  return error("include_ambiguous", `the partial ${quote(name)} is in several files: ${files}`, help);
}

/** Whether a file could not be had because there is none. Only then does a search go on to the next place. */
export function isAbsence(stored: string | Problem): boolean {
  return typeof stored !== "string" && stored.code === "include_missing";
}

/** The compiler stores each key that a reference names, read or not. */
export function findReferenced(program: Program, key: string): Found {
  return lookUp(program.referenced, key) as Found;
}

/** The compiler stores each path that a `media` tag names, read or not. */
export function findMedia(program: Program, from: ProgramFile, path: string): MediaFile | UnreadFile {
  return lookUp(program.media ?? [], includeKey(from.key, path)) as MediaFile | UnreadFile;
}

export function noSuchPartial(
  key: string,
  known: readonly string[],
  { syntax, rootFolder }: Pick<Program, "syntax" | "rootFolder">,
): Problem {
  if (leavesFolder(key)) {
    return error("file_forbidden", `${quote(key)} lies outside the root`, "move the file inside the root");
  }
  const extended = `${key}.prompt`;
  const suggestion = known.includes(extended) ? `did you mean ${quote(extended)}? ` : didYouMean(key, known);
  return error(
    "include_missing",
    `there is no ${quote(shownPath(key, rootFolder))} to include`,
    suggestion + pathRulesOf(syntax, key),
  );
}

/** How diagnostics and spans name the file of a key. */
export function shownPath(key: string, rootFolder: string | undefined): string {
  return rootFolder === undefined ? key : resolvePath(rootFolder, key);
}

function lookUp<File extends { key: string }>(files: readonly File[], key: string): File | undefined {
  return cached(indexes, files, () => new Map(files.map((file) => [file.key, file]))).get(key) as File | undefined;
}
