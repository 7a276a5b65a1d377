import type { Role } from "../program/instructions.ts";
import { skipSpace, skipSpaceBack } from "../source/characters.ts";
import type { Range } from "../source/source.ts";
import { flatten, JOINS_PER_FLATTEN } from "./printing.ts";

/** A stretch of a message. */
export type Part = { type: "text"; text: string };

/** What a render gives. Its text, its messages and its spans all come from a list of these. */
export interface RenderedMessage {
  role: Role;
  parts: Part[];
}

/** In the text of a chat, this stands between its messages. */
export const MESSAGE_GAP = "\n\n";

export function textOfMessage({ parts }: RenderedMessage): string {
  let text = "";
  for (const part of parts) text += part.text;
  return text;
}

export function textOfMessages(messages: readonly RenderedMessage[]): string {
  let text: string | undefined;
  for (const message of messages) text = (text === undefined ? "" : text + MESSAGE_GAP) + textOfMessage(message);
  return text ?? "";
}

/** The message, or the body of a section, that is being written. */
export class Output {
  text = "";
  /** How long it may grow, given what is held elsewhere: finished messages, and what precedes a section. */
  readonly room: number;
  /** Null for the body of a section, in which no message can start. */
  readonly role: Role | null;
  #valuesStart = -1;
  #valuesEnd = 0;
  #joinsLeft = JOINS_PER_FLATTEN;

  constructor(room: number, role: Role | null) {
    this.room = room;
    this.role = role;
  }

  get isOverfull(): boolean {
    return this.text.length > this.room;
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

  #flatten(): void {
    flatten(this.text);
    this.#joinsLeft = JOINS_PER_FLATTEN;
  }
}
