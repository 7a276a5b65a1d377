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
      const name = `.cuecard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
      this.temporaryPath = resolve(dirname(this.#targetOf(path)), name);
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

/** Unlike `realpath`, this reaches a target that does not exist yet. A circular link has already failed `stat`. */
function followLinks(path: string): string {
  try {
    return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
  } catch {
    return path;
  }
}
