import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { CuecardError } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { FileDraft, type WritePolicy } from "@cuecard/core/node";
import { error } from "../catalogue.ts";
import { causeOf, hasCode } from "../failure.ts";

/** The user chose the path, so a link there stays a link. */
const POLICY: WritePolicy = { writesThrough: true, failure: unwritable };

/** Replaces a file whole or not at all. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  FileDraft.replace(path, content, POLICY);
}

/** The same for content that comes piece by piece. */
export class Draft extends FileDraft {
  constructor(path: string) {
    super(path, POLICY);
  }
}

export function unwritable(path: string, thrown: unknown): CuecardError {
  const lacksFolder = hasCode(thrown, "ENOENT");
  const cause = lacksFolder ? "its folder does not exist" : causeOf(thrown);
  const help = lacksFolder ? `create the folder \`${dirname(path)}\` first` : undefined;
  return failure(error("output_unwritable", `cannot write \`${path}\`: ${cause}`, help), path);
}

export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync(a) === realpathSync(b);
  } catch {
    return false;
  }
}
