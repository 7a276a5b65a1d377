import { closeSync, constants, openSync, readSync, rmSync, writeSync } from "node:fs";
import { crc32 } from "node:zlib";

const BUCKETS = 2 ** 18;
const FIELD_BYTES = 6;
const BUCKET_BYTES = 2 * FIELD_BYTES;
const { O_RDWR, O_CREAT, O_TRUNC, O_NOFOLLOW = 0 } = constants;

/** Some bytes of a file. */
export interface Extent {
  start: number;
  length: number;
}

interface Link<Value> {
  key: string;
  value: Value;
  next: Extent;
}

/**
 * A map of JSON values in a scratch file, so that memory does not grow with it. The file begins with the extent of each
 * bucket's newest link, and the links follow.
 */
export class DiskMap<Value> {
  readonly #path: string;
  readonly #descriptor: number;
  #size = BUCKETS * BUCKET_BYTES;

  constructor(path: string) {
    this.#path = path;
    this.#descriptor = openSync(path, O_RDWR | O_CREAT | O_TRUNC | O_NOFOLLOW);
  }

  get(key: string): Value | undefined {
    for (let extent = this.#newestIn(bucketOf(key)); extent.length > 0; ) {
      const link: Link<Value> = JSON.parse(readExtent(this.#descriptor, extent).toString());
      if (link.key === key) return link.value;
      extent = link.next;
    }
    return undefined;
  }

  set(key: string, value: Value): void {
    const bucket = bucketOf(key);
    const link: Link<Value> = { key, value, next: this.#newestIn(bucket) };
    const bytes = Buffer.from(JSON.stringify(link));
    const newest = Buffer.alloc(BUCKET_BYTES);
    newest.writeUIntLE(this.#size, 0, FIELD_BYTES);
    newest.writeUIntLE(bytes.length, FIELD_BYTES, FIELD_BYTES);
    this.#write(bytes, this.#size);
    this.#write(newest, bucket.start);
    this.#size += bytes.length;
  }

  close(): void {
    closeSync(this.#descriptor);
    rmSync(this.#path, { force: true });
  }

  #newestIn(bucket: Extent): Extent {
    const bytes = readExtent(this.#descriptor, bucket);
    return { start: bytes.readUIntLE(0, FIELD_BYTES), length: bytes.readUIntLE(FIELD_BYTES, FIELD_BYTES) };
  }

  /** A disk that is filling up takes a part, and refuses the rest. */
  #write(bytes: Buffer, start: number): void {
    for (let done = 0; done < bytes.length; )
      done += writeSync(this.#descriptor, bytes, done, bytes.length - done, start + done);
  }
}

/** What lies past the end of the file reads as zeros. */
export function readExtent(descriptor: number, { start, length }: Extent): Buffer {
  const bytes = Buffer.alloc(length);
  readSync(descriptor, bytes, 0, length, start);
  return bytes;
}

function bucketOf(key: string): Extent {
  return { start: (crc32(key) % BUCKETS) * BUCKET_BYTES, length: BUCKET_BYTES };
}
