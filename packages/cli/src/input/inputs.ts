import { createReadStream, fstatSync } from "node:fs";
import { CuecardError } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
import { decodeFile } from "@cuecard/core/files";
import { causeOf, usageError } from "../failure.ts";

export const STDIN = "-";
const STDIN_NAME = "<stdin>";
const MB = 2 ** 20;
const MAX_INPUT_BYTES = 256 * MB;

/** How a diagnostic names an input. */
export function nameOfInput(path: string): string {
  return path === STDIN ? STDIN_NAME : path;
}

/** Whether one of the paths reads standard input. A redirected file can be opened again through its device, but a pipe cannot. */
export function claimsStdin(paths: readonly string[]): boolean {
  const claims = paths.filter((path) => [STDIN, "/dev/stdin", "/dev/fd/0"].includes(path));
  if (claims.filter((path) => path === STDIN || fstatSync(0).isFIFO()).length > 1)
    throw usageError("standard input can be read only once", "use `-` in one place");
  return claims.length > 0;
}

/** Reads what the user named on the command line: a file, a named pipe such as `<(git diff)`, or `-`. */
export async function readInput(path: string): Promise<string> {
  return decodeFile(await readInputBytes(path, MAX_INPUT_BYTES), nameOfInput(path));
}

export async function readInputBytes(path: string, maxBytes: number): Promise<Buffer> {
  if (path === STDIN && process.stdin.isTTY) {
    throw usageError("`-` reads standard input, which is a terminal", "pipe the text in, or name a file");
  }
  const name = nameOfInput(path);
  try {
    return await readBytes(path === STDIN ? process.stdin : createReadStream(path), name, maxBytes);
  } catch (thrown) {
    if (thrown instanceof CuecardError) throw thrown;
    throw failure(error("file_unreadable", `cannot read \`${name}\`: ${causeOf(thrown)}`), name);
  }
}

/**
 * Whether a shell has piped or redirected something in. A terminal, or a socket inherited from an editor or an agent,
 * may never end, so it is read only on request.
 */
export function isStdinRedirected(): boolean {
  try {
    const stats = fstatSync(0);
    return stats.isFIFO() || stats.isFile();
  } catch {
    return false;
  }
}

async function readBytes(stream: AsyncIterable<Uint8Array>, name: string, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) {
      throw failure(error("limit_exceeded", `\`${name}\` is larger than ${maxBytes / MB} MB`), name);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
