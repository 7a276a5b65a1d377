import type { Role } from "../program/instructions.ts";
import { skipSpace, skipSpaceBack } from "../source/characters.ts";
import type { Range } from "../source/source.ts";
import type { Mark, Part, Site } from "./parts.ts";
import { flatten, JOINS_PER_FLATTEN } from "./printing.ts";
import type { Trace } from "./trace.ts";
import type { Dict } from "./values.ts";

interface PlacedMark {
  mark: Mark;
  /** How much text comes before it. */
  offset: number;
  /** Its piece in the trace, which stays empty until its label is known. */
  piece: number;
}

/** The message, or the body of a section, that is being written. */
export class Output {
  text = "";
  /** How long it may grow, given what is held elsewhere: finished messages, and what precedes a section. */
  readonly room: number;
  /** Null for the body of a section, in which no message can start. */
  readonly role: Role | null;
  readonly site: Site;
  /** See `RenderedMessage`. */
  given: Dict | null = null;
  #marks: PlacedMark[] | null = null;
  #valuesStart = -1;
  #valuesEnd = 0;
  #joinsLeft = JOINS_PER_FLATTEN;

  constructor(room: number, role: Role | null, site: Site) {
    this.room = room;
    this.role = role;
    this.site = site;
  }

  get isOverfull(): boolean {
    return this.text.length > this.room;
  }

  /** Whether it holds a part that the model will see and that is no text. */
  get hasMedia(): boolean {
    return this.#marks?.some(({ mark }) => mark.type !== "cache") ?? false;
  }

  /** Whether its last line holds only blanks. */
  get isAtLineStart(): boolean {
    let end = this.text.length;
    while (this.text[end - 1] === " " || this.text[end - 1] === "\t") end--;
    return end === 0 || this.text[end - 1] === "\n";
  }

  append(text: string): void {
    this.text += text;
    if (--this.#joinsLeft === 0) this.#flatten();
  }

  appendValue(text: string): void {
    const start = this.text.length;
    if (this.#valuesStart < 0) this.#valuesStart = start;
    this.#valuesEnd = start + text.length;
    this.append(text);
  }

  appendMark(mark: Mark, piece: number): void {
    // Like a value, it ends the white space that is trimmed from a message.
    if (mark.type !== "cache") this.appendValue("");
    this.#marks ??= [];
    this.#marks.push({ mark, offset: this.text.length, piece });
  }

  /** Appends a range of another output, with all its marks. */
  appendFrom(other: Output, kept: Range): void {
    for (const part of other.#cut(kept)) {
      if (typeof part === "string") this.append(part);
      else this.appendMark(part.mark, part.piece);
    }
  }

  /** What is left without the white space at its ends. */
  trimmed(): Range {
    const start = skipSpace(this.text, 0, this.text.length);
    return { start, end: skipSpaceBack(this.text, start, this.text.length) };
  }

  /** Like `trimmed`, but a value keeps its own white space. */
  trimmedToValues(): Range {
    const { text } = this;
    const start = skipSpace(text, 0, this.#valuesStart < 0 ? text.length : this.#valuesStart);
    return { start, end: skipSpaceBack(text, Math.max(start, this.#valuesEnd), text.length) };
  }

  /** The parts of a range of the text, or of all of it. With a trace, each label gets a line of its own, and its span. */
  toParts(kept: Range | null, trace: Trace | null): Part[] {
    if (!this.#marks) return [{ type: "text", text: kept ? this.text.slice(kept.start, kept.end) : this.text }];
    const pieces = this.#cut(kept ?? { start: 0, end: this.text.length });
    const shown = pieces.filter((piece) => typeof piece === "string" || piece.mark.type !== "cache");
    shown.forEach((piece, index) => {
      if (!trace || typeof piece === "string" || piece.mark.type === "cache") return;
      const [before, after] = [shown[index - 1], shown[index + 1]];
      const startsLine = before === undefined || (typeof before === "string" && before.endsWith("\n"));
      const endsLine = typeof after !== "string" || /^\r?\n/.test(after);
      piece.mark.label = `${startsLine ? "" : "\n"}${piece.mark.label}${endsLine ? "" : "\n"}`;
      trace.fill(piece.piece, piece.mark.label.length);
    });
    return pieces.map((piece) => (typeof piece === "string" ? { type: "text", text: piece } : piece.mark));
  }

  /** A mark outside the range moves to its nearer end. No text is empty. */
  #cut({ start, end }: Range): (string | PlacedMark)[] {
    const pieces: (string | PlacedMark)[] = [];
    let done = start;
    const takeTextUpTo = (offset: number): void => {
      if (offset > done) pieces.push(this.text.slice(done, offset));
      done = Math.max(done, offset);
    };
    for (const placed of this.#marks ?? []) {
      takeTextUpTo(Math.min(placed.offset, end));
      pieces.push(placed);
    }
    takeTextUpTo(end);
    return pieces;
  }

  #flatten(): void {
    flatten(this.text);
    this.#joinsLeft = JOINS_PER_FLATTEN;
  }
}
