// What a render gives: messages of parts. Its text, its request and its spans all come from these.

import type { CacheLifetime, Role } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import type { Frame } from "./frame.ts";
import type { Dict } from "./values.ts";

/** A tag, and the file that was running. */
export interface Site {
  frame: Frame;
  tag: Range;
}

export type Part = { type: "text"; text: string } | Mark;

/** A part that is no text. Only an instruction can add one, so no value ever can. */
export type Mark = Site &
  (
    | { type: "cache"; lifetime: CacheLifetime }
    | ({ type: "file"; data: string | Uint8Array; mediaType: string } & Labelled)
    /** A part of a message of the history, such as a tool call. */
    | ({ type: "foreign"; given: unknown } & Labelled)
  );

interface Labelled {
  /** What `explain` shows in its place. Empty in any other render. */
  label: string;
  argument: string | null;
}

/** Its site is the tag that started it. */
export interface RenderedMessage extends Site {
  role: Role;
  parts: Part[];
  /** For a request: the message of the history that this is, as the caller gave it. */
  given: Dict | null;
}

/** In the text of a chat, this stands between its messages. */
export const MESSAGE_GAP = "\n\n";

export function textOfMessage({ parts }: RenderedMessage): string {
  let text = "";
  for (const part of parts) text += textOfPart(part);
  return text;
}

export function textOfPart(part: Part): string {
  if (part.type === "text") return part.text;
  return part.type === "cache" ? "" : part.label;
}

export function textOfMessages(messages: readonly RenderedMessage[]): string {
  let text: string | undefined;
  for (const message of messages) text = (text === undefined ? "" : text + MESSAGE_GAP) + textOfMessage(message);
  return text ?? "";
}
