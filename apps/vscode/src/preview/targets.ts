import type { LspLocation } from "@cuecard/tools/language";

/** The places that one view leads to. */
export class Targets {
  readonly #targets: { location: LspLocation; text: string | undefined }[] = [];

  /** `text` is given if the place holds those very characters. */
  add(location: LspLocation, text?: string): number {
    return this.#targets.push({ location, text }) - 1;
  }

  /** The character that was clicked, or the whole tag that printed it. */
  locate(index: number, offset: number): LspLocation | null {
    const target = this.#targets[index];
    if (target?.text === undefined) return target?.location ?? null;
    const { uri, range } = target.location;
    const before = target.text.slice(0, offset);
    const lineStart = before.lastIndexOf("\n") + 1;
    const caret = {
      line: range.start.line + before.split("\n").length - 1,
      character: before.length - lineStart + (lineStart === 0 ? range.start.character : 0),
    };
    return { uri, range: { start: caret, end: caret } };
  }
}
