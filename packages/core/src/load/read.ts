import type { Problem } from "../diagnostics/diagnostic.ts";
import { failure } from "../diagnostics/error.ts";
import { error, limitExceeded, messageOf } from "../diagnostics/problem.ts";
import { toCleanText } from "../source/clean-text.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import { baseName, folderOf } from "../source/paths.ts";
import type { Stored } from "../syntax/references.ts";
import { decodeBytes } from "./decode.ts";
import type { EntryKind, Host } from "./host.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "it does not exist",
  ENOTDIR: "it does not exist",
  ELOOP: "its links go round in a circle",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENAMETOOLONG: "its name is too long",
  ERR_INVALID_ARG_VALUE: "it is not a valid path",
};

/** Why a call to the host failed, in words. */
export function causeOf(thrown: unknown): string {
  return CAUSES[String((thrown as { code?: unknown } | null)?.code)] ?? messageOf(thrown);
}

/** Why a write failed. Making a folder where a file lies gives either of two codes. */
export function causeOfWrite(thrown: unknown): string {
  const code = (thrown as { code?: unknown } | null)?.code;
  return code === "EEXIST" || code === "ENOTDIR" ? "a file stands where its folder should be" : causeOf(thrown);
}

/** What lies at a path, links followed, or null when nothing can be found there. */
export function kindAt(host: Host, path: string): EntryKind | null {
  try {
    return host.stat(path).kind;
  } catch {
    return null;
  }
}

function decode(bytes: Uint8Array, file: string): Stored {
  const decoded = decodeBytes(bytes);
  if ("text" in decoded) return toCleanText(decoded.text);
  return error("file_encoding", `cannot read ${file}: ${decoded.fault}`, "save it as UTF-8");
}

/** A file's text, without a byte-order mark and with LF line ends. Throws for any other encoding than UTF-8 or UTF-16. */
export function decodeFile(bytes: Uint8Array, file: string): string {
  return orThrow(decode(bytes, file), file);
}

/** A file's text, or why there is none. */
export function tryReadText(host: Host, path: string, maxBytes: number, shownAs: string = path): Stored {
  const bytes = tryReadBytes(host, path, "fileBytes", maxBytes, shownAs);
  return "code" in bytes ? bytes : decode(bytes, shownAs);
}

/** A file's bytes, or why there are none. `limit` names the option that `maxBytes` comes from. */
export function tryReadBytes(
  host: Host,
  path: string,
  limit: "fileBytes" | "mediaBytes",
  maxBytes: number,
  shownAs: string = path,
): Uint8Array | Problem {
  const unreadable = (cause: string): Problem => error("file_unreadable", `cannot read ${shownAs}: ${cause}`);
  try {
    const { kind, bytes } = host.stat(path);
    if (kind !== "file") return unreadable(kind === "folder" ? "it is a folder" : "it is not a regular file");
    if (bytes > maxBytes) return limitExceeded(limit, { ...DEFAULT_LIMITS, [limit]: maxBytes });
    return host.read(path);
  } catch (thrown) {
    const cause = causeOf(thrown);
    return unreadable(cause === CAUSES.ENOENT && isLink(host, path) ? "it is a link to nothing" : cause);
  }
}

/** A file's text, as `decodeFile` gives it. Throws when it cannot be read, or is too large. */
export function readText(host: Host, path: string, maxBytes: number = DEFAULT_LIMITS.fileBytes): string {
  return orThrow(tryReadText(host, path, maxBytes), path);
}

function orThrow(stored: Stored, file: string): string {
  if (typeof stored !== "string") throw failure(stored, file);
  return stored;
}

function isLink(host: Host, path: string): boolean {
  try {
    return host.list(folderOf(path)).some(({ name, kind }) => kind === "link" && name === baseName(path));
  } catch {
    return false;
  }
}
