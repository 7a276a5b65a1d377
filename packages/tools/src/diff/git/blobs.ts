import { extname } from "node:path";
import { gitFailed, runGit } from "./run-git.ts";

/** How much longer each batch is than the last. A thousand files take five. */
const GROWTH = 8;

/** The files with one extension, in the order of their paths. */
interface Queue {
  unread: string[];
  batchSize: number;
}

/**
 * The contents of one repository's files. A host is asked for one file at a time, and a process for each would be slow, so
 * each read takes ever more of the like files that follow. Reading them all would pull in a whole monorepo.
 */
export class Blobs {
  readonly #repository: string;
  readonly #queues = new Map<string, Queue>();
  readonly #contents = new Map<string, Buffer>();

  constructor(repository: string) {
    this.#repository = repository;
  }

  /** Gives the function that reads this file. */
  add(path: string, id: string): () => Buffer {
    const queue = this.#queues.get(extname(path)) ?? { unread: [], batchSize: 1 };
    this.#queues.set(extname(path), queue);
    queue.unread.push(id);
    return () => {
      if (!this.#contents.has(id)) {
        this.#readBatch(queue.unread.splice(queue.unread.indexOf(id), queue.batchSize));
        queue.batchSize *= GROWTH;
      }
      const content = this.#contents.get(id);
      if (!content) throw gitFailed(`the repository lacks the content of ${path}`);
      return content;
    };
  }

  /** Each answer is `ID blob SIZE`, the content and a line break, or else `ID missing`. */
  #readBatch(ids: readonly string[]): void {
    const output = runGit(this.#repository, ["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`);
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf("\n", at) + 1;
      const size = output.toString("latin1", at, start - 1).split(" ")[2];
      if (size !== undefined) this.#contents.set(id, output.subarray(start, start + Number(size)));
      at = size === undefined ? start : start + Number(size) + 1;
    }
  }
}
