import type { Syntax } from "@cuecard/core";
import { filesOf, type Program, type ProgramFile } from "@cuecard/core/analysis";
import { type Hunk, hunksOf } from "./hunks.ts";
import { meaningOf } from "./meaning.ts";
import { type Spacing, writtenText } from "./written-text.ts";

/** A file as one prompt uses it. */
export interface UsedFile {
  whole: ProgramFile;
  syntax: Syntax;
  /** Those that the template's tags lead to. Of a Jinja file that is extended, these are excerpts. */
  parts: ProgramFile[];
}

/** Every file of a program, by its path as it is shown. */
export function usedFilesOf(program: Program, entered: ReadonlySet<ProgramFile>): Map<string, UsedFile> {
  const files = new Map<string, UsedFile>();
  for (const file of filesOf(program)) {
    // What a reference brings in is no template, whatever it looks like.
    const syntax = program.referenced.includes(file) ? "plain" : program.syntax;
    const used = files.get(file.file) ?? { whole: file, syntax, parts: [] };
    if (entered.has(file)) used.parts.push(file);
    files.set(file.file, used);
  }
  return files;
}

/** Whether it was edited in a way that can reach this prompt. */
export function isEdited(before: UsedFile, after: UsedFile): boolean {
  if (before.whole.text === after.whole.text) return false;
  const meaning = ({ whole, parts }: UsedFile): string =>
    (parts.length > 0 ? parts : [whole]).map((part) => meaningOf(part)).join("\0");
  return meaning(before) !== meaning(after);
}

/** Of the file alone, with its includes as they are written. */
export function hunksOfFile(title: string, before?: UsedFile, after?: UsedFile): Hunk[] {
  const textOf = (file: UsedFile | undefined, spacing: Spacing): string | null =>
    file ? writtenText(file.whole, file.syntax, spacing) : null;
  return inEitherSpacing((spacing) => hunksOf(title, textOf(before, spacing), textOf(after, spacing)));
}

/** A setting such as Jinja's `trimBlocks` changes what is printed, and nothing that is written. */
export function inEitherSpacing(compare: (spacing: Spacing) => Hunk[]): Hunk[] {
  const readable = compare("readable");
  return readable.length > 0 ? readable : compare("exact");
}
