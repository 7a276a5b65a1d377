import { constants, copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CuecardError } from "@cuecard/core";
import { failure, plural } from "@cuecard/core/diagnostics";
import { causeOfWrite, isWithin, kindAt, realLocation } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { decodeBytes } from "@cuecard/core/text";
import { makeFolderFor, writeAtomically } from "../write-atomically.ts";
import { error } from "./catalogue.ts";
import { lockFolder } from "./folder-lock.ts";
import { hashOfReply, Records, replyNameOf } from "./records.ts";

const RECORDS_FILE = ".cuecard-resume.jsonl";
const PARTIAL = ".partial";
const NOT_OURS = "a reply would overwrite this file, which no run stored";

export interface Saved {
  path: string;
  /** Where the reply before it is kept, if someone had edited that one. */
  editedPath: string | undefined;
}

/** The `--out-dir`. */
export class ReplyStore {
  readonly #folder: string;
  readonly #realFolder: string;
  readonly #records: Records;

  /** Lends the folder to `work` alone. Throws first if a reply to any of `files` could not be stored. */
  static async whileWriting<Result>(
    folder: string,
    files: readonly string[],
    resumes: boolean,
    work: (store: ReplyStore) => Promise<Result>,
  ): Promise<Result> {
    let unlock: (() => void) | undefined;
    let store: ReplyStore;
    try {
      makeFolderFor(join(folder, RECORDS_FILE));
      unlock = await lockFolder(folder);
      store = ReplyStore.forReading(folder, files, resumes);
      Records.create(join(folder, RECORDS_FILE));
    } catch (thrown) {
      unlock?.();
      throw unwritable(thrown, folder);
    }
    return work(store).finally(unlock);
  }

  /** Changes nothing, and does not need the folder to exist. Throws if something is in the way of a reply. */
  static forReading(folder: string, files: readonly string[], resumes: boolean): ReplyStore {
    const store = new ReplyStore(folder, resumes);
    for (const file of files) store.#confine(store.pathOf(file));
    const [first, ...others] = files.filter((file) => store.#isTaken(file));
    if (first === undefined) return store;
    const more = others.length > 0 ? `, and ${plural(others.length, "other")} like it` : "";
    const problem = error("reply_would_overwrite", NOT_OURS + more, "move or delete it, or choose another --out-dir");
    throw failure(problem, store.pathOf(first));
  }

  private constructor(folder: string, resumes: boolean) {
    this.#folder = folder;
    this.#realFolder = realLocation(nodeHost, folder);
    this.#records = new Records(join(folder, RECORDS_FILE), resumes);
  }

  pathOf(file: string): string {
    return join(this.#folder, replyNameOf(file));
  }

  /** The stored reply to this very request, if there is one. It may have been edited since. */
  find(file: string, request: string): string | undefined {
    if (!this.#records.answers(file, request)) return undefined;
    try {
      const bytes = readFileSync(this.pathOf(file));
      const decoded = decodeBytes(bytes);
      // A reply that cannot be decoded is still paid for, and must not be asked for again.
      return "text" in decoded ? decoded.text.replace(/^\ufeff/, "") : bytes.toString();
    } catch {
      return undefined;
    }
  }

  /** With a null `request`, `--resume` sends the file again. */
  save(file: string, request: string | null, text: string): Saved {
    const path = this.pathOf(file);
    try {
      this.#confine(path);
      if (this.#isTaken(file)) {
        const help = `the reply is in ${this.savePartial(file, text)}`;
        throw failure(error("reply_would_overwrite", NOT_OURS, help), path);
      }
      const editedPath = this.#setEditAside(file);
      // In this order, no kill leaves a reply that has no record, or a record that vouches for another request's reply.
      if (request === null || !this.#records.answers(file, request))
        this.#records.set(file, { request: null, reply: null });
      writeAtomically(path, text);
      this.#records.set(file, { request, reply: hashOfReply(text) });
      if (existsSync(path + PARTIAL)) rmSync(path + PARTIAL);
      return { path, editedPath };
    } catch (thrown) {
      throw unwritable(thrown, path);
    }
  }

  /** Lets the stored reply stand for another request. */
  reassign(file: string, request: string): void {
    try {
      this.#records.set(file, { request, reply: this.#records.get(file)?.reply ?? null });
    } catch (thrown) {
      throw unwritable(thrown, this.pathOf(file));
    }
  }

  /** Keeps what was received of a reply that failed, under a name that no whole reply has. */
  savePartial(file: string, text: string): string {
    const path = this.pathOf(file) + PARTIAL;
    try {
      this.#confine(path);
      writeAtomically(path, text);
      return path;
    } catch (thrown) {
      throw unwritable(thrown, path);
    }
  }

  #isTaken(file: string): boolean {
    return this.#records.get(file) === undefined && kindAt(nodeHost, this.pathOf(file)) !== null;
  }

  #setEditAside(file: string): string | undefined {
    const path = this.pathOf(file);
    const stored = this.#records.get(file)?.reply;
    if (!stored || kindAt(nodeHost, path) !== "file" || hashOfReply(readFileSync(path, "utf8")) === stored)
      return undefined;
    let copy = `${path}.edited`;
    for (let count = 2; existsSync(copy); count++) copy = `${path}.edited-${count}`;
    copyFileSync(path, copy, constants.COPYFILE_EXCL);
    return copy;
  }

  #confine(path: string): void {
    if (!isWithin(this.#realFolder, realLocation(nodeHost, path))) {
      const message = "a link would lead this reply out of its folder";
      throw failure(error("reply_unwritable", message, "remove the link, or choose another --out-dir"), path);
    }
    if (kindAt(nodeHost, path) === "folder") {
      throw failure(error("reply_unwritable", "a folder stands where this reply belongs"), path);
    }
  }
}

function unwritable(thrown: unknown, path: string): CuecardError {
  if (thrown instanceof CuecardError) {
    const recoded = thrown.diagnostics.map((found) =>
      found.code === "file_unwritable" ? { ...found, code: "reply_unwritable" } : found,
    );
    return new CuecardError(recoded);
  }
  return failure(error("reply_unwritable", `replies cannot be stored here: ${causeOfWrite(thrown)}`), path);
}
