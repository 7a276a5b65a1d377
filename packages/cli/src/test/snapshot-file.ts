import { lstatSync, rmSync } from "node:fs";
import { CuecardError } from "@cuecard/core";
import { readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { replaceFile, unwritable } from "../output/write-file.ts";
import { checkHeader, formatSnapshots, parseSnapshots, type Snapshots } from "./snapshot-format.ts";

/** The stored snapshots of one test file. */
export class SnapshotFile {
  readonly path: string;
  readonly stored: Snapshots = new Map();
  readonly #text: string = "";

  /** With `replacesDamage`, as after a merge conflict, a damaged file counts as empty. */
  constructor(path: string, replacesDamage: boolean) {
    this.path = path;
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    const source = { file: path, text: readText(nodeHost, path, Number.POSITIVE_INFINITY) };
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
      if (text !== this.#text) replaceFile(this.path, text);
      return;
    }
    try {
      rmSync(this.path, { force: true });
    } catch (thrown) {
      throw unwritable(this.path, thrown);
    }
  }
}
