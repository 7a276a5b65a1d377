import { closeSync, constants, fstatSync, openSync, readSync, writeFileSync, writeSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { failure } from "@cuecard/core/diagnostics";
import { isDict } from "@cuecard/core/values";
import { error } from "../jobs/catalogue.ts";

const FORMAT = 1;
const FIELD_BYTES = 6;
const SLOT_BYTES = 2 * FIELD_BYTES;
const { O_RDWR, O_CREAT, O_APPEND, O_TRUNC, O_NOFOLLOW = 0 } = constants;

export interface Entry {
  row: number;
  /** The hash of the request that `line` answers; null for a failure. */
  request: string | null;
  line: string;
}

/**
 * Every result in the order in which it came, of which a row's last counts. Entries are only appended, so a kill can
 * tear the last one and no other. Where each row's entry stands is kept in a second file, so that memory holds nothing.
 */
export class Journal {
  readonly #path: string;
  readonly #entries: number;
  readonly #index: number;
  #size = 0;

  constructor(folder: string) {
    this.#path = join(folder, "journal.jsonl");
    this.#entries = openSync(this.#path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW);
    this.#index = openSync(join(folder, "index"), O_RDWR | O_CREAT | O_TRUNC | O_NOFOLLOW);
  }

  /** Finds the entries of earlier runs. */
  async load(): Promise<void> {
    const file = await open(this.#path);
    try {
      // In Latin-1 a character is a byte, also where a kill has cut one of UTF-8 in two.
      for await (const text of file.readLines({ encoding: "latin1" })) {
        const entry = this.#parse(text);
        if (entry) this.#point(entry.row, text.length);
        this.#size += text.length + 1;
      }
    } finally {
      await file.close();
    }
    if (this.#size > fstatSync(this.#entries).size) writeFileSync(this.#entries, "\n");
    this.#size = fstatSync(this.#entries).size;
  }

  get(row: number): Entry | undefined {
    const slot = read(this.#index, row * SLOT_BYTES, SLOT_BYTES);
    const length = slot.readUIntLE(FIELD_BYTES, FIELD_BYTES);
    if (length === 0) return undefined;
    const entry = this.#parse(read(this.#entries, slot.readUIntLE(0, FIELD_BYTES), length).toString());
    return entry?.row === row ? entry : undefined;
  }

  add(entry: Entry): void {
    const bytes = Buffer.from(`${JSON.stringify({ format: FORMAT, ...entry })}\n`);
    writeFileSync(this.#entries, bytes);
    this.#point(entry.row, bytes.length - 1);
    this.#size += bytes.length;
  }

  close(): void {
    closeSync(this.#entries);
    closeSync(this.#index);
  }

  #point(row: number, length: number): void {
    const slot = Buffer.alloc(SLOT_BYTES);
    slot.writeUIntLE(this.#size, 0, FIELD_BYTES);
    slot.writeUIntLE(length, FIELD_BYTES, FIELD_BYTES);
    writeSync(this.#index, slot, 0, SLOT_BYTES, row * SLOT_BYTES);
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

/** What lies past the end of the file reads as zeros. */
function read(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, position);
  return bytes;
}
