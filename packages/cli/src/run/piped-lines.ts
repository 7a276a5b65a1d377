import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { error, failure } from "@cuecard/core/diagnostics";
import { ByteDecoder } from "@cuecard/core/text";
import { causeOf, hasCode } from "../failure.ts";
import { nameOfInput, STDIN } from "../input/inputs.ts";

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

async function* textOfStdin(): AsyncGenerator<string> {
  const decoder = new ByteDecoder();
  let line = 1;
  let isAtStart = true;
  const decode = (bytes: Uint8Array, stream: boolean): string => {
    const decoded = decoder.decode(bytes, { stream, line });
    if ("fault" in decoded) throw new Error(decoded.fault);
    const text = isAtStart ? decoded.text.replace(/^\ufeff/, "") : decoded.text;
    isAtStart &&= decoded.text === "";
    line += text.split("\n").length - 1;
    return text;
  };
  try {
    for await (const bytes of process.stdin) yield decode(bytes, true);
    yield decode(new Uint8Array(), false);
  } catch (thrown) {
    if (hasCode(thrown, "ERR_STREAM_PREMATURE_CLOSE")) return;
    const problem = error("file_unreadable", `cannot read standard input: ${causeOf(thrown)}`, "send it as UTF-8");
    throw failure(problem, nameOfInput(STDIN));
  }
}
