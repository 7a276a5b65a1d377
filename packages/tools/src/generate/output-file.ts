import { failure } from "@cuecard/core/diagnostics";
import { kindAt, readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { replaceFile } from "../output/write-file.ts";
import { error } from "./catalogue.ts";
import { MARKER } from "./module.ts";

/** Writes the file, unless it holds this code already. Says whether it did. */
export function writeGenerated(path: string, code: string): boolean {
  if (readGenerated(path) === code.trimEnd()) return false;
  replaceFile(path, code);
  return true;
}

/** Throws unless the file holds this code. */
export function checkGenerated(path: string, code: string): void {
  const existing = readGenerated(path);
  if (existing === code.trimEnd()) return;
  const message = `\`${path}\` ${existing === null ? "does not exist" : "does not match the templates"}`;
  throw failure(error("generated_stale", message, "run the same command without --check, and commit the file"), path);
}

/** With LF line ends and no blank end, however it was checked out or saved. */
function readGenerated(path: string): string | null {
  if (kindAt(nodeHost, path) !== "file") return null;
  const text = readText(nodeHost, path, Number.POSITIVE_INFINITY).trimEnd();
  if (text === "" || text.startsWith(MARKER)) return text;
  const message = `\`${path}\` was not written by \`cuecard generate\``;
  throw failure(error("generated_foreign", message, "name another file, or delete this one first"), path);
}
