import { closeSync, existsSync, ftruncateSync, mkdirSync, openSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { CuecardError } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { causeOfWrite } from "@cuecard/core/files";
import { error } from "../jobs/catalogue.ts";
import { lockFolder } from "../jobs/folder-lock.ts";
import { DiskMap } from "./disk-map.ts";
import { type Entry, Journal, parseRowLine } from "./journal.ts";

/**
 * The file of results. A result goes to the journal at once, and from there to the file when the rows before it have
 * theirs. So the file is in row order, holds only what the journal holds, and is written anew by each run.
 */
export class ResultFile {
  readonly #path: string;
  readonly #journal: Journal;
  readonly #descriptor: number;
  /** How many rows have had each request so far. */
  readonly #counts: DiskMap<number>;
  /** In rising order. */
  readonly #unfinished = new Set<number>();
  #begun = 0;
  #written = 0;
  #isEmptied = false;

  /** Lends the file to `work` alone. Throws first if it cannot be written, or holds anything that no run put there. */
  static async whileWriting<Result>(path: string, work: (file: ResultFile) => Promise<Result>): Promise<Result> {
    const folder = join(dirname(path), `.${basename(path)}.cuecard`);
    const closers: (() => void)[] = [];
    const prepare = async (): Promise<ResultFile> => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) throw failure(error("reply_unwritable", "results need an ordinary file"), path);
      if (stats?.size && !existsSync(folder)) throw notOurs(path, "no run wrote it");
      mkdirSync(folder, { recursive: true });
      closers.push(await lockFolder(folder, { place: "this file", flag: "-o", path, way: basename(folder) }));
      const journal = new Journal(folder);
      closers.push(() => journal.close());
      await journal.load();
      const descriptor = openSync(path, "a");
      closers.push(() => closeSync(descriptor));
      await requireOurs(path, journal);
      const counts = new DiskMap<number>(join(folder, "counts"));
      closers.push(() => counts.close());
      return new ResultFile(path, journal, descriptor, counts);
    };
    try {
      return await work(await prepare().catch((thrown: unknown) => Promise.reject(unwritable(thrown, path))));
    } finally {
      for (const close of closers.reverse()) close();
    }
  }

  private constructor(path: string, journal: Journal, descriptor: number, counts: DiskMap<number>) {
    this.#path = path;
    this.#journal = journal;
    this.#descriptor = descriptor;
    this.#counts = counts;
  }

  /** Gives the next row's number, and holds its place. */
  begin(): number {
    this.#unfinished.add(++this.#begun);
    return this.#begun;
  }

  /** Names the next row's request. Rows that repeat one are samples of it, and each has a name and a reply of its own. */
  nameRequest(hash: string): string {
    try {
      const count = (this.#counts.get(hash) ?? 0) + 1;
      this.#counts.set(hash, count);
      return count === 1 ? hash : `${hash} ${count}`;
    } catch (thrown) {
      throw unwritable(thrown, this.#path);
    }
  }

  /** The line with which an earlier run answered this request. */
  find(request: string): string | undefined {
    return this.#journal.answerTo(request)?.line;
  }

  /** Not before the first result or the last row, so that a run which fails to start leaves them in place. */
  dropEarlierResults(): void {
    if (!this.#isEmptied) ftruncateSync(this.#descriptor);
    this.#isEmptied = true;
  }

  finish(entry: Entry): void {
    try {
      this.dropEarlierResults();
      const stored = this.#journal.get(entry.row);
      if (stored?.line !== entry.line || stored.request !== entry.request) this.#journal.add(entry);
      this.#unfinished.delete(entry.row);
      const [waitedFor = this.#begun + 1] = this.#unfinished;
      for (; this.#written + 1 < waitedFor; this.#written++)
        writeFileSync(this.#descriptor, `${this.#journal.get(this.#written + 1)?.line}\n`);
    } catch (thrown) {
      throw unwritable(thrown, this.#path);
    }
  }
}

/** Each line must be the journal's for its row, or as a kill leaves it, the start of the next row's. */
async function requireOurs(path: string, journal: Journal): Promise<void> {
  const file = await open(path);
  let [count, lastRow] = [0, 0];
  try {
    for await (const text of file.readLines()) {
      count++;
      // Trimming also takes off a byte-order mark. A character that was cut in two reads as U+FFFD.
      const line = text.trim().replace(/\ufffd$/, "");
      if (line === "") continue;
      lastRow = parseRowLine(line)?.row ?? lastRow + 1;
      if (!journal.get(lastRow)?.line.startsWith(line)) throw notOurs(path, `no run wrote its line ${count}`);
    }
  } finally {
    await file.close();
  }
}

function notOurs(path: string, reason: string): CuecardError {
  const help = "name another file, or move this one away; --resume still has the replies of earlier runs";
  return failure(error("reply_would_overwrite", `the results would overwrite this file, and ${reason}`, help), path);
}

function unwritable(thrown: unknown, path: string): CuecardError {
  if (thrown instanceof CuecardError) return thrown;
  return failure(error("reply_unwritable", `results cannot be stored here: ${causeOfWrite(thrown)}`), path);
}
