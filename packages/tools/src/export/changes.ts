// What has to happen to the files of one export. Everything is checked before anything is changed.

import { posix } from "node:path";
import { error } from "./catalogue.ts";
import type { Conversion } from "./convert.ts";
import { addMark, hashOf, isSameExport, type Mark, readMark } from "./mark.ts";
import { isByProduct } from "./siblings.ts";
import type { TargetFolder } from "./target-folder.ts";

export type Change = { path: string } & (
  | { action: "created" | "updated"; content: Buffer | string; mode?: number }
  | { action: "unchanged" | "removed" }
);

/** Whether a file is executable is all that git keeps of its mode. */
const EXECUTABLE = 0o100;

/** `mayReplace` says whether an export of that other source can give way to this one. */
export function changesToWrite(
  folder: TargetFolder,
  path: string,
  source: string,
  { content, siblings }: Conversion,
  mayReplace: (source: string) => boolean,
): Change[] {
  const stored = folder.read(path);
  const mark = stored && readMark(stored.content);
  if (stored && !mark) throw foreign(folder, path);
  if (mark?.isEdited) throw edited(folder, path);
  if (mark && mark.source !== source && !mayReplace(mark.source)) {
    const message = `\`${folder.shown(path)}\` is the export of ${mark.source}, which has the same name as ${source}`;
    throw folder.refusal(error("export_collision", message, "rename one of the two"), path);
  }

  const hashes = new Map(siblings.map((sibling) => [sibling.path, hashOf(sibling.content)]));
  const copies = siblings.map((sibling): Change => {
    const copyPath = beside(path, sibling.path);
    const copy = folder.read(copyPath);
    if (!copy) return { ...sibling, path: copyPath, action: "created" };
    const [hash, recorded] = [hashOf(copy.content), mark?.siblings.get(sibling.path)];
    // This also takes up the copies of a run that was stopped before it wrote the mark.
    if (hash === hashes.get(sibling.path) && ((copy.mode ^ sibling.mode) & EXECUTABLE) === 0)
      return { path: copyPath, action: "unchanged" };
    if (hash !== recorded) throw (recorded ? edited : foreign)(folder, copyPath);
    return { ...sibling, path: copyPath, action: "updated" };
  });
  const marked = addMark(content, source, hashes);
  const action = !stored ? "created" : isSameExport(stored.content, marked) ? "unchanged" : "updated";
  return [...(mark ? siblingsToRemove(folder, path, mark, hashes) : []), ...copies, { path, action, content: marked }];
}

/** The marked file goes last, so that a run that is stopped leaves no copy without its record. */
export function changesToRemove(folder: TargetFolder, path: string, mark: Mark): Change[] {
  if (mark.isEdited) throw edited(folder, path);
  return [...siblingsToRemove(folder, path, mark, new Map()), { path, action: "removed" }];
}

function siblingsToRemove(folder: TargetFolder, path: string, mark: Mark, kept: ReadonlyMap<string, string>): Change[] {
  return [...mark.siblings].flatMap(([name, hash]): Change[] => {
    const copyPath = beside(path, name);
    const copy = kept.has(name) ? null : folder.read(copyPath);
    // An older mark may list a cache, which running the skill rewrites.
    if (copy && hashOf(copy.content) !== hash && !isByProduct(name)) throw edited(folder, copyPath);
    return copy ? [{ path: copyPath, action: "removed" }] : [];
  });
}

function beside(path: string, name: string): string {
  return `${posix.dirname(path)}/${name}`;
}

function foreign(folder: TargetFolder, path: string): Error {
  const message = `\`${folder.shown(path)}\` has no mark that this version of cuecard wrote`;
  return folder.refusal(error("export_foreign", message, "rename the template, or delete this file first"), path);
}

function edited(folder: TargetFolder, path: string): Error {
  const message = `\`${folder.shown(path)}\` was edited since it was exported`;
  return folder.refusal(error("export_edited", message, "move the edit into the source, then delete this file"), path);
}
