import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { TextDecoder } from "node:util";
import { error, failure } from "@cuecard/core/diagnostics";
import { hasCode } from "../failure.ts";
import { nameOfInput, STDIN } from "../input/inputs.ts";

const ENCODINGS: Record<number, string> = { 255: "utf-16le", 254: "utf-16be" };

/** Standard input, line by line as it arrives, so that a program can answer each reply. */
export function pipedLines(): { readLine(): Promise<string | null>; close(): void } {
  let lines: AsyncIterator<string, undefined> | undefined;
  return {
    async readLine() {
      lines ??= createInterface({ input: Readable.from(textOfStdin()), crlfDelay: Infinity })[Symbol.asyncIterator]();
      return (await lines.next()).value ?? null;
    },
    // A writer that keeps its end open would keep the process alive.
    close: () => void process.stdin.destroy(),
  };
}

/** The first byte tells a UTF-16 mark from UTF-8. Waiting for more would hold back a line as short as `.`. */
async function* textOfStdin(): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of process.stdin) {
      decoder ??= new TextDecoder(ENCODINGS[bytes[0]], { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
    decoder?.decode();
  } catch (thrown) {
    if (hasCode(thrown, "ERR_STREAM_PREMATURE_CLOSE")) return;
    throw failure(error("file_unreadable", "standard input cannot be read as UTF-8 or UTF-16"), nameOfInput(STDIN));
  }
}
