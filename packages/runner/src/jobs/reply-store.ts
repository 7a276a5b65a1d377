import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CuecardError } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { causeOfWrite, isWithin, kindAt, realLocation } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { decodeBytes } from "@cuecard/core/text";
import { PROJECT } from "../request/plan.ts";
import { makeFolderFor, writeAtomically } from "../write-atomically.ts";
import { error } from "./catalogue.ts";
import { Records } from "./records.ts";

const RECORDS_FILE = ".cuecard-resume.jsonl";
const PARTIAL = ".partial";

/** The `--out-dir`. */
export class ReplyStore {
  readonly #folder: string;
  readonly #realFolder: string;
  readonly #records: Records;

  /** Throws if a reply to any of `files` could not be stored. */
  static forWriting(folder: string, files: readonly string[], resumes: boolean): ReplyStore {
    try {
      makeFolderFor(join(folder, RECORDS_FILE));
      Records.create(join(folder, RECORDS_FILE));
    } catch (thrown) {
      throw unwritable(thrown, folder);
    }
    const store = new ReplyStore(folder, resumes);
    for (const file of files) store.#confine(store.pathOf(file));
    return store;
  }

  /** Changes nothing, and does not need the folder to exist. */
  static forReading(folder: string): ReplyStore {
    return new ReplyStore(folder, true);
  }

  private constructor(folder: string, resumes: boolean) {
    this.#folder = folder;
    this.#realFolder = realLocation(nodeHost, folder);
    this.#records = new Records(join(folder, RECORDS_FILE), resumes);
  }

  /** A file outside the root keeps its place below the folder, with `_parent` for each `..`. */
  pathOf(file: string): string {
    const parts = file.split("/").map((part) => (part === ".." ? "_parent" : part));
    return `${join(this.#folder, ...(file === PROJECT ? ["project"] : parts))}.md`;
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
  save(file: string, request: string | null, text: string): string {
    const path = this.pathOf(file);
    try {
      this.#confine(path);
      // In this order, no kill leaves a record that vouches for the reply to another request.
      if (!this.#records.answers(file, request)) this.#records.set(file, null);
      writeAtomically(path, text);
      this.#records.set(file, request);
      if (existsSync(path + PARTIAL)) rmSync(path + PARTIAL);
      return path;
    } catch (thrown) {
      throw unwritable(thrown, path);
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
