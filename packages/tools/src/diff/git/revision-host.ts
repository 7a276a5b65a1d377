import { createHash } from "node:crypto";
import { CuecardError } from "@cuecard/core";
import {
  absolute,
  folderOf,
  isWithin,
  joinPath,
  kindAt,
  realLocation,
  relativePath,
  resolvePath,
} from "@cuecard/core/files";
import type { FolderEntry, Host } from "@cuecard/core/node";
import { type Entry, type Folder, readTree } from "./tree.ts";

/** As many as Linux follows. */
const MOST_LINKS = 40;
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w+)\n/;
const LFS_POINTER_BYTES = 200;

/** A path with its links resolved, and what the commit has there. Without an entry, the disk answers. */
interface Place {
  path: string;
  entry?: Exclude<Entry, { kind: "ignored" }>;
}

/** The disk as it would be with a commit checked out. Nothing is written. */
export class RevisionHost implements Host {
  readonly #disk: Host;
  readonly #repository: string;
  readonly #top: Folder;
  readonly #places = new Map<string, Place>();
  #failure: CuecardError | undefined;

  constructor(disk: Host, repository: string, commit: string | null) {
    this.#disk = disk;
    this.#repository = realLocation(disk, repository);
    this.#top = readTree(this.#repository, commit);
  }

  workingFolder(): string {
    return this.#disk.workingFolder();
  }

  fetch(url: string, signal: AbortSignal): Promise<Response> {
    return this.#disk.fetch(url, signal);
  }

  realPath(written: string): string {
    const { path, entry } = this.#find(written);
    return entry ? path : this.#disk.realPath(path);
  }

  stat(written: string): ReturnType<Host["stat"]> {
    const { path, entry } = this.#find(written);
    if (!entry) return this.#disk.stat(path);
    const size = (): number => (entry.kind === "folder" ? 0 : this.read(path).length);
    return {
      kind: entry.kind,
      // Most callers ask only what lies there, and git has a size only where it has the content.
      get bytes() {
        return size();
      },
    };
  }

  list(written: string): FolderEntry[] {
    const { path, entry } = this.#find(written);
    if (!entry) return this.#disk.list(path);
    if (entry.kind !== "folder") throw systemError("ENOTDIR", path);
    let onDisk: Map<string, FolderEntry> | undefined;
    return [...this.#fromGit(entry.entries)].flatMap(([name, { kind }]) => {
      if (kind !== "ignored") return { name, kind };
      onDisk ??= new Map(this.#disk.list(path).map((found) => [found.name, found]));
      return onDisk.get(name) ?? [];
    });
  }

  read(written: string): Uint8Array {
    const { path, entry } = this.#find(written);
    if (!entry) return this.#disk.read(path);
    if (entry.kind === "folder") throw systemError("EISDIR", path);
    const stored = this.#fromGit(entry.read);
    // Git LFS stores a pointer, which names the file's hash.
    const hash = LFS_POINTER.exec(stored.toString("latin1", 0, LFS_POINTER_BYTES))?.[1];
    const checkedOut = hash && kindAt(this.#disk, path) === "file" && this.#disk.read(path);
    return checkedOut && createHash("sha256").update(checkedOut).digest("hex") === hash ? checkedOut : stored;
  }

  /** Whether git knows nothing of this path: it is ignored, or lies outside the repository. */
  lacksHistory(path: string): boolean {
    return kindAt(this, path) !== null && !this.#find(path).entry;
  }

  /** A loader takes any failure for a file that cannot be read, so one of git itself is kept for this. */
  throwIfGitFailed(): void {
    if (this.#failure) throw this.#failure;
  }

  #fromGit<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (thrown) {
      if (thrown instanceof CuecardError) this.#failure ??= thrown;
      throw thrown;
    }
  }

  #find(written: string, linksFollowed = 0): Place {
    const path = absolute(this, written);
    const place = this.#places.get(path) ?? this.#step(path, linksFollowed);
    this.#places.set(path, place);
    return place;
  }

  /** From a path's folder to the path. */
  #step(written: string, linksFollowed: number): Place {
    if (written === this.#repository) return { path: written, entry: this.#top };
    const folder = folderOf(written);
    if (folder === written) return { path: written };
    const parent = this.#find(folder, linksFollowed);
    const name = relativePath(folder, written);
    const path = joinPath(parent.path, name);
    if (parent.entry && parent.entry.kind !== "folder") throw systemError("ENOTDIR", path);
    const entry = parent.entry ? this.#fromGit(parent.entry.entries).get(name) : ({ kind: "ignored" } as const);
    if (!entry) throw systemError("ENOENT", path);
    if (entry.kind === "ignored") {
      // A link on the disk may lead back into the repository.
      const real = realLocation(this.#disk, path);
      const leadsIn = real !== written && isWithin(this.#repository, real);
      return leadsIn ? this.#follow(real, linksFollowed) : { path: real };
    }
    if (entry.kind !== "link") return { path, entry };
    return this.#follow(resolvePath(parent.path, this.#fromGit(entry.read).toString()), linksFollowed);
  }

  #follow(target: string, linksFollowed: number): Place {
    if (linksFollowed === MOST_LINKS) throw systemError("ELOOP", target);
    return this.#find(target, linksFollowed + 1);
  }
}

function systemError(code: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${path}`), { code });
}
