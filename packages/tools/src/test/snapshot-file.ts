import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { CuecardError } from "@cuecard/core";
import { type Host, kindAt, readText } from "@cuecard/core/files";
import { onDisk, replaceFileOf, unwritable } from "../output/write-file.ts";
import { entriesOf } from "./entries.ts";
import { checkHeader, formatSnapshots, parseSnapshots, type Snapshots } from "./snapshot-format.ts";

/** The stored snapshots of one test file. */
export class SnapshotFile {
  readonly path: string;
  readonly stored: Snapshots = new Map();
  readonly #host: Host;
  readonly #text: string = "";

  /** With `replacesDamage`, as after a merge conflict, a damaged file counts as empty. */
  constructor(host: Host, path: string, replacesDamage = false) {
    this.#host = host;
    this.path = path;
    if (!isTaken(host, path)) return;
    const source = { file: path, text: readText(host, path, Number.POSITIVE_INFINITY) };
    this.#text = source.text;
    if (source.text.trim() === "") return;
    checkHeader(source);
    try {
      this.stored = parseSnapshots(source);
    } catch (thrown) {
      if (!replacesDamage || !(thrown instanceof CuecardError)) throw thrown;
    }
  }

  /** A file that would not change is not touched, and one with no snapshots is removed. */
  save(snapshots: Snapshots): void {
    if (snapshots.size > 0) {
      const text = formatSnapshots(snapshots);
      if (text !== this.#text) replaceFileOf(this.#host, this.path, text);
      return;
    }
    try {
      rmSync(onDisk(this.#host, this.path), { force: true });
    } catch (thrown) {
      throw unwritable(this.path, thrown);
    }
  }
}

/** A link to nothing counts, so that it is reported and never written through. */
function isTaken(host: Host, path: string): boolean {
  return kindAt(host, path) !== null || entriesOf(host, dirname(path)).some(({ name }) => name === basename(path));
}
