// What `~`, and a tag that is alone on its line, take from the text beside them.

import { matchAt, skipSpace, skipSpaceBack } from "../../source/characters.ts";
import type { Nest, Section, Statement, Tag } from "./statements.ts";

const REST_OF_LINE = /[ \t]*\r?\n?/y;

/** Narrows each content's `kept`, and notes the indent of each partial. */
export function trimStatements(text: string, statements: readonly Statement[]): void {
  new Trimmer(text).trimBody(statements, true);
}

type Neighbour = Statement | undefined;

class Trimmer {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** The ends of a file count as line breaks. Those of a block do not. */
  trimBody(body: readonly Statement[], isFile: boolean): void {
    for (let index = 0; index < body.length; index++) {
      const statement = body[index] as Statement;
      if (statement.kind === "content") continue;
      const before = body[index - 1];
      const after = body[index + 1];
      const { trimsLeft } = statement.kind === "tag" ? statement : statement.sections[0].tag;
      if (trimsLeft) this.#dropTrailingSpace(before);
      if ((statement.kind === "tag" ? statement : statement.closer)?.trimsRight) this.#dropLeadingSpace(after);
      if (statement.kind === "tag" && statement.form !== "partial" && statement.form !== "comment") continue;

      const startsLine = this.#endsInBreak(before, isFile && index <= 1);
      const endsLine = this.#startsWithBreak(after, isFile && index >= body.length - 2);
      if (statement.kind === "nest") {
        this.#trimNest(statement, startsLine ? { before } : null, endsLine ? { after } : null);
      } else if (startsLine && endsLine) {
        statement.indent = this.#dropIndent(before);
        this.#dropRestOfLine(after);
      }
    }
  }

  /** `opening` is null unless the block starts a line, and `closing` unless it ends one. */
  #trimNest(nest: Nest, opening: { before: Neighbour } | null, closing: { after: Neighbour } | null): void {
    for (const { body } of nest.sections) this.trimBody(body, false);
    const sections = inRunningOrder(nest);
    for (const [index, section] of sections.entries()) this.#trimSection(section, sections[index + 1]);
    this.#trimBeforeCloser(sections, nest.closer);

    const [first, second] = sections as [Section, Section?];
    if (opening && this.#startsWithBreak(first.body[0], false)) {
      this.#dropIndent(opening.before);
      this.#dropRestOfLine(first.body[0]);
    }
    // After an `else if`, Handlebars judges the closing tag by the end of that section, and leaves its indent.
    const last = (second ?? first).body.at(-1);
    if (closing && this.#endsInBreak(last, false)) {
      if (!second || !isChained(second)) this.#dropIndent(last);
      this.#dropRestOfLine(closing.after);
    }
  }

  #trimSection({ tag, body }: Section, next: Section | undefined): void {
    if (tag.trimsRight) this.#dropLeadingSpace(body[0]);
    if (!next) return;
    if (next.tag.trimsLeft) this.#dropTrailingSpace(body.at(-1));
    if (this.#endsInBreak(body.at(-1), false) && this.#startsWithBreak(next.body[0], false)) {
      this.#dropIndent(body.at(-1));
      this.#dropRestOfLine(next.body[0]);
    }
  }

  /**
   * To Handlebars each `else if` is a block of its own. The opening tag's block and the first of these end with the closing
   * tag, and each later one with its own tag. A `~` there trims the section after that block's first, if there is one.
   */
  #trimBeforeCloser(sections: readonly Section[], closer: Tag | null): void {
    for (const [index, section] of sections.entries()) {
      const ending = index === 0 ? closer : !isChained(section) ? null : index === 1 ? closer : section.tag;
      if (ending?.trimsLeft) this.#dropTrailingSpace((sections[index + 1] ?? section).body.at(-1));
    }
  }

  #endsInBreak(statement: Neighbour, isAtEdge: boolean): boolean {
    if (statement?.kind !== "content") return !statement && isAtEdge;
    const start = skipSpaceBack(this.#text, statement.start, statement.end);
    return (isAtEdge && start === statement.start) || this.#text.slice(start, statement.end).includes("\n");
  }

  #startsWithBreak(statement: Neighbour, isAtEdge: boolean): boolean {
    if (statement?.kind !== "content") return !statement && isAtEdge;
    const end = skipSpace(this.#text, statement.start, statement.end);
    return (isAtEdge && end === statement.end) || this.#text.slice(statement.start, end).includes("\n");
  }

  #dropLeadingSpace(statement: Neighbour): void {
    if (statement?.kind === "content") statement.kept.start = skipSpace(this.#text, statement.start, statement.end);
  }

  #dropTrailingSpace(statement: Neighbour): void {
    if (statement?.kind === "content") statement.kept.end = skipSpaceBack(this.#text, statement.start, statement.end);
  }

  #dropRestOfLine(statement: Neighbour): void {
    if (statement?.kind !== "content") return;
    matchAt(REST_OF_LINE, this.#text, statement.start);
    statement.kept.start = Math.max(statement.kept.start, REST_OF_LINE.lastIndex);
  }

  /** Gives the indent, unless a `~` had taken it already. */
  #dropIndent(statement: Neighbour): string {
    if (statement?.kind !== "content") return "";
    const { kept, end } = statement;
    let start = end;
    while (start > statement.start && (this.#text[start - 1] === " " || this.#text[start - 1] === "\t")) start--;
    const indent = kept.end === end && kept.start < end ? this.#text.slice(start, end) : "";
    kept.end = Math.min(kept.end, start);
    return indent;
  }
}

function isChained({ tag }: Section): boolean {
  return tag.word !== "";
}

/** Handlebars swaps the two bodies of `{{^a}} … {{else}} … {{/a}}` before it trims them. */
function inRunningOrder({ sections }: Nest): readonly Section[] {
  const [first, second] = sections;
  if (first.tag.form !== "invertedBlock" || !second) return sections;
  return [
    { tag: first.tag, body: second.body },
    { tag: second.tag, body: first.body },
  ];
}
