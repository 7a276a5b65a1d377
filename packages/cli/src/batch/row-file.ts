import { createReadStream, fstatSync, statSync } from "node:fs";
import { CuecardError } from "@cuecard/core";
import { error, failure } from "@cuecard/core/diagnostics";
import { causeOf, usageError } from "../failure.ts";
import { nameOfInput, STDIN } from "../input/inputs.ts";
import { LineDecoder } from "./line-decoder.ts";

/** The file of rows, or standard input, as a stream of whole lines. */
export class RowFile {
  readonly name: string;
  readonly #path: string;
  #size = 0;
  #bytesRead = 0;

  constructor(path: string) {
    if (path === STDIN && process.stdin.isTTY) {
      throw usageError("`--each -` reads standard input, which is a terminal", "pipe the rows in, or name a file");
    }
    this.name = nameOfInput(path);
    this.#path = path;
  }

  /** From 0 to 1, or undefined for a pipe. */
  get shareRead(): number | undefined {
    return this.#size > 0 ? Math.min(1, this.#bytesRead / this.#size) : undefined;
  }

  async *texts(): AsyncGenerator<string> {
    const decoder = new LineDecoder(this.name);
    try {
      const stats = this.#path === STDIN ? fstatSync(0) : statSync(this.#path);
      this.#size = stats.isFile() ? stats.size : 0;
      for await (const bytes of this.#path === STDIN ? process.stdin : createReadStream(this.#path)) {
        this.#bytesRead += bytes.length;
        yield decoder.decode(bytes);
      }
    } catch (thrown) {
      if (thrown instanceof CuecardError) throw thrown;
      throw failure(error("file_unreadable", `cannot read \`${this.name}\`: ${causeOf(thrown)}`), this.name);
    }
    yield decoder.end();
  }
}
