import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { CuecardError } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { FileDraft } from "@cuecard/core/disk";
import { causeOfWrite } from "@cuecard/core/files";
import { error } from "./project/catalogue.ts";

/**
 * Replaces a file whole or not at all, making its folders and keeping its mode. A link at `path` is replaced, never
 * written through. The calls are synchronous, so that no other task runs between a caller's checks and the write.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  makeFolderFor(path);
  FileDraft.replace(path, content, { writesThrough: false, failure: unwritable });
}

export function makeFolderFor(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (thrown) {
    throw unwritable(path, thrown);
  }
}

function unwritable(path: string, thrown: unknown): CuecardError {
  return failure(error("file_unwritable", `this file cannot be written: ${causeOfWrite(thrown)}`), path);
}
