import {
  closeSync,
  fchmodSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { scratchName, sweepScratch } from "./node-scratch.ts";

/** How a draft treats what lies at its path, and what it throws. */
export interface WritePolicy {
  /** Whether a link, a device or a named pipe at the path is written through. If not, it is replaced. */
  writesThrough: boolean;
  failure(path: string, thrown: unknown): Error;
}

/** The next content of a file, written piece by piece beside it. The file keeps its permissions. */
export class FileDraft {
  /** Replaces a file whole or not at all. */
  static replace(path: string, content: string | Uint8Array, policy: WritePolicy): void {
    const draft = new FileDraft(path, policy);
    try {
      draft.write(content);
      draft.publish();
    } finally {
      draft.discard();
    }
  }

  /** Undefined for a device or a named pipe that is written through, such as /dev/null. */
  readonly temporaryPath: string | undefined;
  readonly #path: string;
  readonly #policy: WritePolicy;
  #descriptor: number | undefined;

  constructor(path: string, policy: WritePolicy) {
    this.#policy = policy;
    this.#path = path;
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (policy.writesThrough && existing && !existing.isFile()) {
        this.#descriptor = openSync(path, "w");
        return;
      }
      const folder = resolve(dirname(this.#targetOf(path)));
      removeAbandonedDrafts(folder);
      this.temporaryPath = resolve(folder, scratchName("tmp"));
      this.#descriptor = openSync(this.temporaryPath, "wx", existing?.mode);
      if (existing) fchmodSync(this.#descriptor, existing.mode);
    } catch (thrown) {
      if (this.#descriptor !== undefined) this.discard();
      throw this.#policy.failure(path, thrown);
    }
  }

  write(content: string | Uint8Array): void {
    try {
      writeFileSync(this.#descriptor as number, content);
    } catch (thrown) {
      throw this.#policy.failure(this.#path, thrown);
    }
  }

  close(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  /** Puts the content in place, under the draft's own name or another. */
  publish(path: string = this.#path): void {
    try {
      this.close();
      if (this.temporaryPath) renameSync(this.temporaryPath, this.#targetOf(path));
    } catch (thrown) {
      throw this.#policy.failure(path, thrown);
    }
  }

  /** Leaves nothing behind, unless it was published. */
  discard(): void {
    this.close();
    if (this.temporaryPath) rmSync(this.temporaryPath, { force: true });
  }

  #targetOf(path: string): string {
    return this.#policy.writesThrough ? followLinks(path) : path;
  }
}

const SWEEP_INTERVAL_MS = 1000;
const swept = { folders: new Set<string>(), since: 0 };

/** Not before every write of a burst, since listing a folder for each of its files would take quadratic time. */
function removeAbandonedDrafts(folder: string): void {
  if (Date.now() - swept.since > SWEEP_INTERVAL_MS) {
    swept.folders.clear();
    swept.since = Date.now();
  }
  if (swept.folders.has(folder)) return;
  swept.folders.add(folder);
  try {
    sweepScratch(folder, "tmp");
  } catch {
    // A folder that cannot be listed may still take the file. If it does not, the write says why.
  }
}

/** Unlike `realpath`, this reaches a target that does not exist yet. A circular link has already failed `stat`. */
function followLinks(path: string): string {
  try {
    return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
  } catch {
    return path;
  }
}
