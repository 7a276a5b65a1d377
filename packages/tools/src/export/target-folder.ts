// All that export does to the disk. It looks at the disk itself, because what lies there is what a write would destroy.
// Paths are from the project's root.

import { chmodSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, type Stats } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import type { CuecardError, Problem } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { type Host, isSideFile } from "@cuecard/core/files";
import { compareText } from "@cuecard/core/text";
import { replaceFileOf, unwritable } from "../output/write-file.ts";
import { error } from "./catalogue.ts";

export interface StoredFile {
  content: Buffer;
  mode: number;
}

/** One target's folder. It follows no link, so nothing that it does can land elsewhere. */
export class TargetFolder {
  readonly #host: Host;
  readonly #root: string;
  readonly #folder: string;

  constructor(host: Host, root: string, folder: string) {
    this.#host = host;
    this.#root = root;
    this.#folder = folder;
  }

  /** The path as the user would type it. */
  shown(path: string): string {
    return relative(this.#host.workingFolder(), join(this.#root, path)).replaceAll("\\", "/");
  }

  refusal(problem: Problem, path: string): CuecardError {
    return failure(problem, this.shown(path));
  }

  /** Every file whose path ends so. */
  list(suffix: string, folder: string = this.#folder): string[] {
    if (!this.#stat(folder)) return [];
    const entries = this.#attempt(folder, (full) => readdirSync(full, { withFileTypes: true }));
    return entries
      .filter(({ name }) => !isSideFile(name))
      .sort((a, b) => compareText(a.name, b.name))
      .flatMap((entry) => {
        const path = `${folder}/${entry.name}`;
        if (entry.isDirectory()) return entry.name === "node_modules" ? [] : this.list(suffix, path);
        return entry.isFile() && path.endsWith(suffix) ? [path] : [];
      });
  }

  read(path: string): StoredFile | null {
    const stats = this.#stat(path);
    if (!stats) return null;
    if (!stats.isFile())
      throw this.refusal(error("export_foreign", `\`${this.shown(path)}\` is not a file`, "move it away"), path);
    return { content: this.#attempt(path, (full) => readFileSync(full)), mode: stats.mode };
  }

  write(path: string, content: Buffer | string, mode?: number): void {
    this.#stat(path);
    this.#attempt(path, (full) => mkdirSync(dirname(full), { recursive: true }));
    replaceFileOf(this.#host, this.shown(path), content);
    if (mode !== undefined) this.#attempt(path, (full) => chmodSync(full, mode));
  }

  /** Also removes the folders that this leaves empty. */
  remove(path: string): void {
    this.#stat(path);
    this.#attempt(path, (full) => rmSync(full));
    for (let folder = posix.dirname(path); folder !== this.#folder; folder = posix.dirname(folder)) {
      if (this.#attempt(folder, (full) => readdirSync(full)).length > 0) return;
      this.#attempt(folder, rmdirSync);
    }
  }

  /** Looks at each step of the way, and refuses one that could lead out. */
  #stat(path: string): Stats | undefined {
    const steps = path.split("/");
    if (!`${path}/`.startsWith(`${this.#folder}/`) || path.split(/[/\\]/).some((step) => /^\.{0,2}$/.test(step))) {
      throw this.refusal(
        error("export_misplaced", `\`${path}\` is not a plain path below ${this.#folder}`),
        this.#folder,
      );
    }
    let stats: Stats | undefined;
    for (let count = 1; count <= steps.length; count++) {
      const way = steps.slice(0, count).join("/");
      stats = this.#attempt(way, (full) => lstatSync(full, { throwIfNoEntry: false }));
      if (!stats) return undefined;
      if (stats.isSymbolicLink()) {
        const problem = error(
          "export_misplaced",
          `\`${this.shown(way)}\` is a link, and export follows none`,
          "remove the link, or leave this target out",
        );
        throw this.refusal(problem, way);
      }
    }
    return stats;
  }

  #attempt<Result>(path: string, action: (full: string) => Result): Result {
    try {
      return action(join(this.#root, path));
    } catch (thrown) {
      throw unwritable(this.shown(path), thrown);
    }
  }
}

/** A broken link or a file that cannot be read is still there. */
export function isGone(path: string): boolean {
  try {
    lstatSync(path);
    return false;
  } catch (thrown) {
    const { code } = thrown as NodeJS.ErrnoException;
    return code === "ENOENT" || code === "ENOTDIR";
  }
}
