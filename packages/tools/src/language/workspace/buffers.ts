import { baseName, folderOf, type Host, joinPath, resolvePath } from "@cuecard/core/files";

type Disk = Pick<Host, "realPath" | "stat" | "list" | "read">;

const NO_DISK: Disk = { realPath: absent, stat: absent, list: absent, read: absent };

/** An editor's open texts, laid over the disk. One that was never saved exists too, with the folders above it. */
export class Buffers {
  /** By absolute path. */
  readonly texts = new Map<string, string>();
  readonly #disk: Disk;

  constructor(disk: Disk = NO_DISK) {
    this.#disk = disk;
  }

  /** A host that works in `folder`. It fetches nothing, and adds each path that it is asked about to `touched`. */
  hostIn(folder: string, touched?: Set<string>): Host {
    const touch = (path: string): string => {
      const full = resolvePath(folder, path);
      touched?.add(full);
      return full;
    };
    return {
      workingFolder: () => folder,
      realPath: (path) => touch(this.#realPath(resolvePath(folder, path))),
      stat: (path) => this.#stat(touch(path)),
      // With a slash, since a file that comes or goes there changes the list.
      list: (path) => {
        const full = resolvePath(folder, path);
        touched?.add(asPrefix(full));
        return this.#list(full);
      },
      read: (path) => this.#bytesOf(touch(path)) ?? this.#disk.read(touch(path)),
      fetch: () => Promise.reject(new Error("the editor fetches no URL")),
    };
  }

  #bytesOf(path: string): Uint8Array | undefined {
    const text = this.texts.get(path);
    return text === undefined ? undefined : new TextEncoder().encode(text);
  }

  #realPath(path: string): string {
    return this.#orUnsaved(
      path,
      () => this.#disk.realPath(path),
      () => (folderOf(path) === path ? path : joinPath(this.#realPath(folderOf(path)), baseName(path))),
    );
  }

  #stat(path: string): ReturnType<Host["stat"]> {
    const bytes = this.#bytesOf(path);
    if (bytes) return { kind: "file", bytes: bytes.length };
    return this.#orUnsaved(
      path,
      () => this.#disk.stat(path),
      () => ({ kind: "folder", bytes: 0 }),
    );
  }

  #list(folder: string): ReturnType<Host["list"]> {
    const saved = this.#orUnsaved(
      folder,
      () => this.#disk.list(folder),
      () => [],
    );
    const entries = new Map(saved.map((entry) => [entry.name, entry]));
    for (const path of this.#pathsBelow(folder)) {
      const [name = "", deeper] = path.split("/");
      if (!entries.has(name)) entries.set(name, { name, kind: deeper === undefined ? "file" : "folder" });
    }
    return [...entries.values()];
  }

  #orUnsaved<Answer>(path: string, saved: () => Answer, unsaved: () => Answer): Answer {
    try {
      return saved();
    } catch (thrown) {
      if (this.texts.has(path) || this.#pathsBelow(path).length > 0) return unsaved();
      throw thrown;
    }
  }

  #pathsBelow(folder: string): string[] {
    const prefix = asPrefix(folder);
    return [...this.texts.keys()].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  }
}

/** What the paths below a folder start with. */
export function asPrefix(folder: string): string {
  return folder.endsWith("/") ? folder : `${folder}/`;
}

function absent(path: string): never {
  throw Object.assign(new Error(`there is no ${path}`), { code: "ENOENT" });
}
