import { TextDecoder } from "node:util";
import { error as coreError, failure } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import { countLineBreaks, failureAt, MAX_ROW_LENGTH } from "./row.ts";

const MARK_LENGTH = 4;
const SAVE_AS_TEXT = 'save it as UTF-8; in a spreadsheet, choose "CSV UTF-8"';
const REFUSED_MARKS: readonly [hex: string, what: string][] = [
  ["fffe0000", "saved as UTF-32"],
  ["0000feff", "saved as UTF-32"],
  ["504b0304", "a workbook (.xlsx, .ods) or a zip archive"],
  ["d0cf11e0", "an Excel workbook (.xls)"],
  ["1f8b", "compressed with gzip"],
];

/** Decodes UTF-8, or UTF-16 with a byte-order mark, into whole lines that end in LF. It never guesses an encoding. */
export class LineDecoder {
  readonly #file: string;
  #decoder: TextDecoder | undefined;
  #head: Buffer = Buffer.alloc(0);
  #unfinished = "";
  #endedInCr = false;
  #line = 1;

  constructor(file: string) {
    this.#file = file;
  }

  decode(bytes: Buffer): string {
    const text = this.#toText(bytes, true);
    const end = text.lastIndexOf("\n") + 1;
    const lines = end === 0 ? "" : this.#unfinished + text.slice(0, end);
    this.#unfinished = end === 0 ? this.#unfinished + text : text.slice(end);
    if (this.#unfinished.length > MAX_ROW_LENGTH) {
      const message = `this line is longer than ${MAX_ROW_LENGTH.toLocaleString("en")} characters`;
      throw failureAt(coreError("limit_exceeded", message, "put each row on its own line"), this.#file, this.#line);
    }
    return lines;
  }

  end(): string {
    const text = this.#unfinished + this.#toText(Buffer.alloc(0), false);
    return text === "" || text.endsWith("\n") ? text : `${text}\n`;
  }

  #toText(next: Buffer, stream: boolean): string {
    let bytes = next;
    if (!this.#decoder) {
      this.#head = bytes = Buffer.concat([this.#head, next]);
      if (stream && bytes.length < MARK_LENGTH) return "";
      this.#decoder = new TextDecoder(this.#encodingOf(bytes), { fatal: true });
    }
    const { encoding } = this.#decoder;
    let decoded: string;
    try {
      decoded = this.#decoder.decode(bytes, { stream });
    } catch {
      // The first character may have begun in the piece before, so it proves nothing.
      const before = /^\ufffd{0,3}([^\ufffd]*)/.exec(new TextDecoder(encoding).decode(bytes))?.[1] ?? "";
      const guess = encoding === "utf-8" ? "; it may be saved as Windows-1252 or another legacy encoding" : "";
      throw this.#refusal(`this line is not valid ${encoding.toUpperCase()}${guess}`, this.#withLf(before));
    }
    const text = this.#withLf(decoded);
    const nul = text.indexOf("\0");
    if (nul !== -1) {
      throw this.#refusal(
        "it holds NUL bytes, so it is binary, or UTF-16 without a byte-order mark",
        text.slice(0, nul),
      );
    }
    this.#line += countLineBreaks(text);
    return text;
  }

  #withLf(text: string): string {
    if (text === "") return text;
    const rest = this.#endedInCr && text.startsWith("\n") ? text.slice(1) : text;
    this.#endedInCr = text.endsWith("\r");
    return rest.replace(/\r\n?/g, "\n");
  }

  #encodingOf(bytes: Buffer): string {
    const mark = bytes.toString("hex", 0, MARK_LENGTH);
    const [, what] = REFUSED_MARKS.find(([hex]) => mark.startsWith(hex)) ?? [];
    if (what)
      throw failure(error("rows_invalid", `cannot read the rows: the file is ${what}`, SAVE_AS_TEXT), this.#file);
    return mark.startsWith("fffe") ? "utf-16le" : mark.startsWith("feff") ? "utf-16be" : "utf-8";
  }

  #refusal(cause: string, before: string): Error {
    const problem = error("rows_invalid", `cannot read the rows: ${cause}`, SAVE_AS_TEXT);
    return failureAt(problem, this.#file, this.#line + countLineBreaks(before));
  }
}
