import { readFileSync, statSync } from "node:fs";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { causeOf } from "@cuecard/core/files";
import { decodeBytes, type Encoding, encodeText } from "@cuecard/core/text";
import type { Entry } from "../project/tree.ts";
import { failed } from "./catalogue.ts";

/** A file as it was saved. */
export interface TextFile {
  /** With its own line ends, and without the byte-order mark. */
  text: string;
  hasMark: boolean;
  encoding: Encoding;
}

const BYTE_ORDER_MARK = "\ufeff";

/** Null when nothing is there. */
export function readTextFile({ path, realPath }: Entry): TextFile | null {
  try {
    const stats = statSync(realPath, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a folder" : "it is not a regular file");
    if (stats.size > DEFAULT_LIMITS.fileBytes) throw new Error(`it is larger than ${DEFAULT_LIMITS.fileBytes} bytes`);
    const decoded = decodeBytes(readFileSync(realPath));
    if ("fault" in decoded) throw new Error(decoded.fault);
    const hasMark = decoded.text.startsWith(BYTE_ORDER_MARK);
    return { text: decoded.text.slice(hasMark ? 1 : 0), hasMark, encoding: decoded.encoding };
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ENOTDIR") return null;
    throw failed(`cannot read ${path}: ${causeOf(thrown)}`);
  }
}

export function encode({ text, hasMark, encoding }: TextFile): Uint8Array {
  return encodeText(hasMark ? BYTE_ORDER_MARK + text : text, encoding);
}

export function lineEndOf(text: string): string | undefined {
  return /\r\n?|\n/.exec(text)?.[0];
}

export function withLineEnds(text: string, lineEnd: string): string {
  return text.replace(/\r\n?|\n/g, lineEnd);
}

export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
