import { createHash } from "node:crypto";
import { closeSync, constants, openSync, readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { failure } from "@cuecard/core/diagnostics";
import { causeOf } from "@cuecard/core/files";
import { decodeBytes, toCleanText } from "@cuecard/core/text";
import { isDict } from "@cuecard/core/values";
import { PROJECT } from "../request/requests.ts";
import type { PlannedRequest, PlannedTool } from "../results.ts";
import { error } from "./catalogue.ts";

const FORMAT = 1;
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT;
const START_AGAIN = "upgrade cuecard, or run without --resume";

/** All that the model is sent. The branch trace is not, so moving a line in the template changes nothing. */
export function hashOf(request: PlannedRequest, tools: readonly PlannedTool[]): string {
  const { model, temperature, maxOutputTokens, messages, outputSchema, body } = request;
  const sent = JSON.stringify(
    body ? [model, body, outputSchema] : [model, temperature, maxOutputTokens, messages, outputSchema, tools],
  );
  return createHash("sha256").update(sent).digest("hex");
}

/** Git and editors change line ends and the space around a text, and that is nobody's edit. */
export function hashOfReply(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n").trim()).digest("hex");
}

/** A file outside the root keeps its place below the folder, with `_parent` for each `..`. */
export function replyNameOf(file: string): string {
  const parts = file.split("/").map((part) => (part === ".." ? "_parent" : part));
  return `${file === PROJECT ? "project" : parts.join("/")}.md`;
}

/** The hashes of a stored reply and of the request that it answers. Null is for one that is not known. */
export interface ReplyRecord {
  request: string | null;
  reply: string | null;
}

/**
 * Which request each stored reply answers: a line of JSON for each change, of which a file's last counts.
 * Lines are only appended, so a kill can tear the last one and no other.
 */
export class Records {
  readonly #path: string;
  /** By the reply's name, which two files can share: the project, and a file called `project`. */
  readonly #records = new Map<string, ReplyRecord>();
  #isTorn: boolean;

  /** Makes sure of the file, so that a folder which takes nothing is found before anything is paid for. */
  static create(path: string): void {
    append(path, "");
  }

  constructor(path: string, resumes: boolean) {
    this.#path = path;
    const text = read(path);
    this.#isTorn = text !== "" && !text.endsWith("\n");
    for (const record of text.split("\n").map(parseLine)) {
      if (!isDict(record)) continue;
      if (record.format === FORMAT) {
        this.#records.set(replyNameOf(String(record.file)), {
          request: textOrNull(record.request),
          reply: textOrNull(record.reply),
        });
      } else if (resumes && Number(record.format) > FORMAT) {
        const message = `a record has format ${record.format}, and this version reads ${FORMAT}`;
        throw failure(error("resume_unreadable", message, START_AGAIN), path);
      }
    }
  }

  /** Undefined if no run has stored anything in the place of this file's reply. */
  get(file: string): ReplyRecord | undefined {
    return this.#records.get(replyNameOf(file));
  }

  answers(file: string, request: string): boolean {
    return this.get(file)?.request === request;
  }

  set(file: string, record: ReplyRecord): void {
    if (isDeepStrictEqual(this.get(file), record)) return;
    append(this.#path, `${this.#isTorn ? "\n" : ""}${JSON.stringify({ format: FORMAT, file, ...record })}\n`);
    this.#isTorn = false;
    this.#records.set(replyNameOf(file), record);
  }
}

function append(path: string, text: string): void {
  withFile(path, APPEND, (descriptor) => writeFileSync(descriptor, text));
}

function read(path: string): string {
  try {
    const bytes = withFile(path, constants.O_RDONLY, (descriptor) => readFileSync(descriptor));
    const decoded = decodeBytes(bytes);
    // Lines are appended in UTF-8. Any other fault is a torn line, which costs only itself.
    if ("text" in decoded && decoded.encoding !== "utf-8") throw new Error("they were saved as UTF-16, not UTF-8");
    return toCleanText(bytes.toString());
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw failure(error("resume_unreadable", `the records cannot be read: ${causeOf(thrown)}`), path);
  }
}

/** A link is never followed, since it could lead out of the folder. */
function withFile<Result>(path: string, flags: number, work: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags | (constants.O_NOFOLLOW ?? 0));
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function textOrNull(value: unknown): string | null {
  return typeof value === "string" ? value : null;
}

/** A torn line is passed over: its file is sent again. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return null;
  }
}
