import { error as coreError, failure } from "@cuecard/core/diagnostics";
import { ByteDecoder } from "@cuecard/core/text";
import { error } from "./catalogue.ts";
import { countLineBreaks, failureAt, MAX_ROW_LENGTH } from "./row.ts";

const SAVE_AS_TEXT = 'save it as UTF-8; in a spreadsheet, choose "CSV UTF-8", since plain "CSV" is often Windows-1252';

/** What people pass in place of the rows that it holds. */
const CONTAINERS = [
  { signature: "504b0304", name: "a workbook (.xlsx, .ods) or a zip archive" },
  { signature: "d0cf11e0", name: "an Excel workbook (.xls)" },
  { signature: "1f8b", name: "compressed with gzip" },
];

/** Turns the pieces of a file of rows into whole lines that end in LF. */
export class LineDecoder {
  readonly #file: string;
  readonly #decoder = new ByteDecoder();
  #isAtStart = true;
  #unfinished = "";
  #endedInCr = false;
  #line = 1;

  constructor(file: string) {
    this.#file = file;
  }

  decode(bytes: Buffer): string {
    if (this.#isAtStart) this.#refuseContainer(bytes);
    const text = this.#toText(bytes, true);
    const end = text.lastIndexOf("\n") + 1;
    const lines = end === 0 ? "" : withoutMarks(this.#unfinished + text.slice(0, end));
    this.#unfinished = end === 0 ? this.#unfinished + text : text.slice(end);
    if (this.#unfinished.length > MAX_ROW_LENGTH) {
      const message = `this line is longer than ${MAX_ROW_LENGTH.toLocaleString("en")} characters`;
      throw failureAt(coreError("limit_exceeded", message, "put each row on its own line"), this.#file, this.#line);
    }
    return lines;
  }

  end(): string {
    const text = withoutMarks(this.#unfinished + this.#toText(Buffer.alloc(0), false));
    return text === "" || text.endsWith("\n") ? text : `${text}\n`;
  }

  #toText(bytes: Buffer, stream: boolean): string {
    // The LF of a CRLF that was cut in two has been counted already.
    const line = this.#endedInCr && bytes[0] === 0x0a ? this.#line - 1 : this.#line;
    const decoded = this.#decoder.decode(bytes, { stream, line });
    if ("fault" in decoded) {
      const problem = error("rows_invalid", `cannot read the rows: ${decoded.fault}`, SAVE_AS_TEXT);
      throw failureAt(problem, this.#file, decoded.line);
    }
    const text = this.#clean(decoded.text);
    this.#line += countLineBreaks(text);
    return text;
  }

  /** Turns CRLF and CR into LF. */
  #clean(text: string): string {
    if (text === "") return text;
    const skipsFirst = this.#endedInCr && text.startsWith("\n");
    this.#isAtStart = false;
    this.#endedInCr = text.endsWith("\r");
    return text.slice(skipsFirst ? 1 : 0).replace(/\r\n?/g, "\n");
  }

  #refuseContainer(bytes: Buffer): void {
    const container = CONTAINERS.find(({ signature }) => bytes.toString("hex", 0, 4).startsWith(signature));
    if (!container) return;
    const problem = error("rows_invalid", `cannot read the rows: the file is ${container.name}`, SAVE_AS_TEXT);
    throw failure(problem, this.#file);
  }
}

/** Each of several files that were joined may bring its byte-order mark. */
function withoutMarks(lines: string): string {
  return lines.includes("\ufeff") ? lines.replace(/(?<=^|\n)\ufeff+/g, "") : lines;
}
