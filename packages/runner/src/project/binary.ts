import { closeSync, openSync, readSync } from "node:fs";
import { isBinaryFileSync } from "isbinaryfile";

const BELL = 7;
const sample = Buffer.alloc(8192);

/** Judges a file by its start. Text in an encoding that cannot be read is not binary: reading it names the fault. */
export function isBinary(path: string): boolean {
  const descriptor = openSync(path, "r");
  try {
    const start = sample.subarray(0, readSync(descriptor, sample));
    // Alone, the library would also pass over a coloured log, and text in Windows-1251 or Shift JIS.
    return start.some((byte) => byte < BELL) && isBinaryFileSync(start);
  } finally {
    closeSync(descriptor);
  }
}
