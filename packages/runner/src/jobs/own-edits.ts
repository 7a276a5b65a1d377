import { statSync } from "node:fs";
import { CuecardError } from "@cuecard/core";
import { realLocation } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import type { Plan, Target } from "../request/plan.ts";
import type { PlannedRequest } from "../results.ts";
import { hashOf } from "./records.ts";
import type { ReplyStore } from "./reply-store.ts";

/** A file whose reply is stored or on its way. */
export interface Watched {
  target: Target;
  /** Of the request that the file gives after the run's own edits. */
  hash: string;
  isStored: boolean;
  stamp: string;
}

/**
 * Tells the run's own changes to its files from anyone else's, so that `--resume` does not send a file again for an edit
 * that the model made. A change is the run's own if it comes while one of its tools is at work.
 */
export class OwnEdits {
  readonly #plan: Plan;
  readonly #store: ReplyStore;
  /** By real path, which links can give to several targets. */
  readonly #watched = new Map<string, Map<Target, Watched>>();
  #knowsEarlierRuns: boolean;
  #atWork = 0;

  constructor(plan: Plan, store: ReplyStore, resumes: boolean) {
    this.#plan = plan;
    this.#store = store;
    this.#knowsEarlierRuns = !resumes;
  }

  /** Builds a file's request, and follows the file from here on. */
  watch(target: Target): { request: PlannedRequest; watched: Watched } {
    const path = target.absolutePath && realLocation(nodeHost, target.absolutePath);
    const stamp = path ? stampOf(path) : "";
    const request = target.build();
    const watched = { target, stamp, hash: hashOf(request, this.#plan.grantedTools), isStored: false };
    if (path) this.#watched.set(path, (this.#watched.get(path) ?? new Map()).set(target, watched));
    return { request, watched };
  }

  /** Runs work that may change the file at `realPath`, or without one, any file. */
  async during<Result>(work: () => Result | Promise<Result>, realPath?: string): Promise<Result> {
    if (!this.#knowsEarlierRuns) this.#watchEarlierRuns();
    this.#settle(realPath);
    this.#atWork++;
    try {
      const result = work();
      // With no pause after a write, no other file's work comes between it and its record.
      return result instanceof Promise ? await result : result;
    } finally {
      try {
        this.#settle(realPath);
      } finally {
        this.#atWork--;
      }
    }
  }

  /** The model may edit a file that an earlier run finished, and that this one has not come to yet. */
  #watchEarlierRuns(): void {
    this.#knowsEarlierRuns = true;
    const known = new Set([...this.#watched.values()].flatMap((targets) => [...targets.keys()]));
    for (const target of this.#plan.targets.filter((target) => !known.has(target))) {
      const watched = unlessBroken(() => this.watch(target).watched);
      if (watched) watched.isStored = this.#store.find(target.file, watched.hash) !== undefined;
    }
  }

  #settle(only: string | undefined): void {
    for (const path of only === undefined ? this.#watched.keys() : [only]) {
      const stamp = stampOf(path);
      const targets = this.#watched.get(path);
      for (const watched of targets?.values() ?? []) {
        if (watched.stamp === stamp) continue;
        const request = unlessBroken(() => watched.target.build());
        const hash = request && hashOf(request, this.#plan.grantedTools);
        // Once someone else has changed it, the file is stale whatever the run does to it later.
        if (!hash || (this.#atWork === 0 && hash !== watched.hash)) targets?.delete(watched.target);
        else {
          Object.assign(watched, { stamp, hash });
          if (watched.isStored) this.#store.reassign(watched.target.file, hash);
        }
      }
    }
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    return "gone";
  }
}

/** A file that no longer renders fails when its turn comes. */
function unlessBroken<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof CuecardError) return undefined;
    throw thrown;
  }
}
