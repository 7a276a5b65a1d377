import { closeSync, constants, createReadStream, fstatSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failure } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import { error } from "../jobs/catalogue.ts";
import { DiskMap, type Extent, readExtent } from "./disk-map.ts";

const FORMAT = 1;
/** That of UTF-8, read as Latin-1. */
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const { O_RDWR, O_CREAT, O_APPEND, O_NOFOLLOW = 0 } = constants;

export interface Entry {
  row: number;
  /** The name of the request that `line` answers; null for a failure. */
  request: string | null;
  line: string;
}

/**
 * Every result in the order in which it came. The last for a row counts, and the last for a request. Entries are only
 * appended, so a kill can tear the last one and no other.
 */
export class Journal {
  readonly #path: string;
  readonly #entries: number;
  readonly #index: DiskMap<Extent>;
  #size = 0;

  constructor(folder: string) {
    this.#path = join(folder, "journal.jsonl");
    this.#entries = openSync(this.#path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW);
    this.#index = new DiskMap(join(folder, "index"));
  }

  /** Finds the entries of earlier runs. */
  async load(): Promise<void> {
    let [start, unfinished] = [0, ""];
    const index = (line: string): void => {
      const text = line.replace(BYTE_ORDER_MARK, "");
      const entry = this.#parse(text);
      const extent = { start: start + line.length - text.length, length: text.length };
      if (entry) this.#index.set(`row ${entry.row}`, extent);
      if (entry?.request) this.#index.set(`request ${entry.request}`, extent);
      start += line.length + 1;
    };
    // In Latin-1 a character is a byte, also where a kill has cut one of UTF-8 in two. CRLF ends a line and an empty one.
    for await (const chunk of createReadStream(this.#path, "latin1")) {
      const lines = (unfinished + chunk).split(/[\r\n]/);
      unfinished = lines.pop() ?? "";
      lines.forEach(index);
    }
    if (unfinished !== "") {
      index(unfinished);
      writeFileSync(this.#entries, "\n");
    }
    this.#size = fstatSync(this.#entries).size;
  }

  get(row: number): Entry | undefined {
    return this.#find(`row ${row}`);
  }

  /** From an earlier run, in whichever row it stood. */
  answerTo(request: string): Entry | undefined {
    return this.#find(`request ${request}`);
  }

  add(entry: Entry): void {
    const bytes = Buffer.from(`${JSON.stringify({ format: FORMAT, ...entry })}\n`);
    writeFileSync(this.#entries, bytes);
    this.#index.set(`row ${entry.row}`, { start: this.#size, length: bytes.length - 1 });
    this.#size += bytes.length;
  }

  close(): void {
    closeSync(this.#entries);
    this.#index.close();
  }

  #find(key: string): Entry | undefined {
    const extent = this.#index.get(key);
    return extent && this.#parse(readExtent(this.#entries, extent).toString());
  }

  /** A torn entry is passed over: its row is sent again. */
  #parse(text: string): Entry | undefined {
    const found = parseRowLine(text);
    if (Number(found?.format) > FORMAT) {
      const message = `a record has format ${found?.format}, and this version reads ${FORMAT}`;
      throw failure(error("resume_unreadable", message, "upgrade cuecard, or name another file"), this.#path);
    }
    if (typeof found?.line !== "string") return undefined;
    return { row: found.row, request: typeof found.request === "string" ? found.request : null, line: found.line };
  }
}

/** A line of JSON that names its row. */
export function parseRowLine(text: string): (Record<string, unknown> & { row: number }) | undefined {
  try {
    const found: unknown = JSON.parse(text);
    if (!isDict(found) || typeof found.row !== "number") return undefined;
    return found.row === found.row >>> 0 ? { ...found, row: found.row } : undefined;
  } catch {
    return undefined;
  }
}
