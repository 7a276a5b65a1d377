/** The most characters that one call gives back, apart from the note that says it was cut. */
export const MAX_OUTPUT = 50_000;

/** Lines of output, up to a count and up to `MAX_OUTPUT`. */
export class BoundedLines {
  readonly lines: string[] = [];
  isCut = false;
  readonly #maxLines: number;
  #room = MAX_OUTPUT;

  constructor(maxLines: number) {
    this.#maxLines = maxLines;
  }

  /** False when there was no room for it. */
  add(line: string): boolean {
    this.#room -= line.length + 1;
    this.isCut ||= this.#room < 0 || this.lines.length >= this.#maxLines;
    if (!this.isCut) this.lines.push(line);
    return !this.isCut;
  }
}
