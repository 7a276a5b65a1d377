import { realpathSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import type { CuecardError } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
import { FileDraft, type WritePolicy } from "@cuecard/core/disk";
import { causeOfWrite, type Host } from "@cuecard/core/files";

/** The user chose the path, so a link there stays a link. */
const POLICY: WritePolicy = { writesThrough: true, failure: unwritable };

/** Replaces a file whole or not at all. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  FileDraft.replace(path, content, POLICY);
}

/** Where on the disk a host's path is. It is not normalised, because `..` after a link does not undo it. */
export function onDisk(host: Host, path: string): string {
  return isAbsolute(path) ? path : `${host.workingFolder()}/${path}`;
}

/** `replaceFile` for a path as a host spells it. */
export function replaceFileOf(host: Host, path: string, content: string | Uint8Array): void {
  FileDraft.replace(onDisk(host, path), content, { ...POLICY, failure: (_, thrown) => unwritable(path, thrown) });
}

/** `replaceFile` for content that comes piece by piece. */
export class Draft extends FileDraft {
  constructor(path: string) {
    super(path, POLICY);
  }
}

/** The error for a write that failed. */
export function unwritable(path: string, thrown: unknown): CuecardError {
  const lacksFolder = (thrown as NodeJS.ErrnoException | null)?.code === "ENOENT";
  const cause = lacksFolder ? "its folder does not exist" : causeOfWrite(thrown);
  const help = lacksFolder ? `create the folder \`${dirname(path)}\` first` : undefined;
  return failure(error("output_unwritable", `cannot write \`${path}\`: ${cause}`, help), path);
}

/** Whether two paths lead to one existing file. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync(a) === realpathSync(b);
  } catch {
    return false;
  }
}
