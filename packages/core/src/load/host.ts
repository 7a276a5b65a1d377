/** What lies at a path. */
export type EntryKind = "file" | "folder" | "link" | "other";

/** One name in a folder. */
export interface FolderEntry {
  name: string;
  kind: EntryKind;
}

/**
 * The outside world, as loading sees it. Paths use `/` and may be relative to `workingFolder()`.
 * A method that fails throws an error with a Node-style `code`, such as `ENOENT`.
 */
export interface Host {
  /** An absolute path. */
  workingFolder(): string;
  /** The absolute path, with every link resolved. */
  realPath(path: string): string;
  /** Follows links. `mode` holds the permission bits, where the host has any. */
  stat(path: string): { kind: EntryKind; bytes: number; mode?: number };
  /** Does not follow links. */
  list(folder: string): FolderEntry[];
  read(path: string): Uint8Array;
  /** A GET that follows no redirect. */
  fetch(url: string, signal: AbortSignal): Promise<Response>;
}
