import { createReadStream, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, extname, join } from "node:path";
import { failure } from "@cuecard/core/diagnostics";
import { Draft, unwritable } from "@cuecard/tools/output";
import { hasCode } from "../failure.ts";
import { makeFolderFor } from "../output/make-folder.ts";
import { sendToStdout } from "../output/streams.ts";
import { error } from "./catalogue.ts";

/** Where a batch's text goes. */
export interface Sink {
  write(text: string): void;
  /** Resolves when the reader has caught up. */
  drain?(): Promise<void>;
  startNextPart(): void;
  /** Makes the output final, and gives the files that hold it. */
  publish(): Promise<string[]>;
  /** Removes whatever was not published. */
  discard(): void;
}

/** Standard output, as the rows come. */
export function streamSink(): Sink {
  let sent = Promise.resolve();
  return {
    write(text) {
      sent = sendToStdout(text);
    },
    drain: () => sent,
    startNextPart: refuseSplit,
    publish: () => sent.then(() => []),
    discard() {},
  };
}

/** Standard output, once the batch is known to fit: half of one must not reach a command that uploads it. */
export function heldSink(): Sink {
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), "cuecard-"));
  } catch (thrown) {
    throw unwritable(join(tmpdir(), "cuecard-batch"), thrown);
  }
  const path = join(folder, "batch");
  const draft = new Draft(path);
  return {
    write: (text) => draft.write(text),
    startNextPart: refuseSplit,
    async publish() {
      draft.publish();
      for await (const bytes of createReadStream(path)) await sendToStdout(bytes);
      return [];
    },
    discard() {
      draft.discard();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** A file, or numbered parts in its place. With `ownsParts`, those of an earlier run are removed. */
export function fileSink(path: string, ownsParts: boolean): Sink {
  makeFolderFor(path);
  let draft = new Draft(path);
  const drafts = [draft];
  return {
    write: (text) => draft.write(text),
    startNextPart() {
      if (draft.temporaryPath === undefined) refuseSplit();
      draft.close();
      draft = new Draft(partPath(path, drafts.length + 1));
      drafts.push(draft);
    },
    async publish() {
      const paths = drafts.length === 1 ? [path] : drafts.map((_, index) => partPath(path, index + 1));
      for (const [index, part] of drafts.entries()) part.publish(paths[index]);
      const earlier = ownsParts && draft.temporaryPath !== undefined ? [path, ...existingParts(path)] : [];
      for (const stale of earlier.filter((old) => !paths.includes(old))) remove(stale);
      return paths;
    },
    discard() {
      for (const part of drafts) part.discard();
    },
  };
}

/** The numbered parts that a run with `-o path` has left. */
export function existingParts(path: string): string[] {
  let names: string[];
  try {
    names = readdirSync(dirname(path));
  } catch (thrown) {
    if (hasCode(thrown, "ENOENT")) return [];
    throw unwritable(path, thrown);
  }
  return names.flatMap((name) => {
    const part = partPath(path, Number(/^.*\.part(\d+)/.exec(name)?.[1] ?? 0) || 1);
    return basename(part) === name ? [part] : [];
  });
}

function partPath(path: string, number: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}.part${String(number).padStart(3, "0")}${extension}`;
}

function remove(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (thrown) {
    throw unwritable(path, thrown);
  }
}

function refuseSplit(): never {
  const message = "the requests are over the service's limit for one batch, and a stream cannot be split";
  throw failure(error("batch_too_large", message, "pass -o FILE, and they are written to numbered files"));
}
