import { type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { EntryKind, Host } from "./load/host.ts";

/** The name of one of our own drafts or locks. That of release 0.1.0 has no `start` and no `place`. */
export const SCRATCH_NAME = /^\.cuecard-(?<pid>\d+)-(?:(?<start>\d+)-(?<place>\w*)-)?[a-z\d]+\.(?<kind>tmp|lock)$/;

/** The file system, less our drafts and locks. Templates are small, and synchronous calls read a folder of them several times as fast. */
export const nodeHost: Host = {
  workingFolder: () => withSlashes(process.cwd()),
  realPath: (path) => withSlashes(realpathSync.native(path)),
  stat: (path) => {
    const stats = statSync(path);
    return { kind: kindOf(stats), bytes: stats.size, mode: stats.mode };
  },
  list: (folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !SCRATCH_NAME.test(name))
      .map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
  read: (path) => readFileSync(path),
  fetch: (url, signal) => fetch(url, { signal, redirect: "manual" }),
};

/** A path or a `file:` URL as a host takes it, which on Windows means with `/`. */
export function withSlashes(path: string | URL): string {
  const text = typeof path === "string" ? path : fileURLToPath(path);
  return process.platform === "win32" ? text.replaceAll("\\", "/") : text;
}

function kindOf(entry: Dirent | Stats): EntryKind {
  return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : "other";
}
