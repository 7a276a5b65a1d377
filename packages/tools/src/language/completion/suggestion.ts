import type { Word } from "../vocabulary.ts";

/** One thing that may be written. */
export interface Suggestion extends Word {
  kind: "tag" | "filter" | "argument" | "local" | "field" | "file" | "key" | "constant";
  /** Written after the label. */
  suffix?: string;
  /** How many characters after the caret it replaces. */
  replaces?: number;
  /** Lifts it above equally good matches. */
  boost?: number;
}

/** What completion offers. */
export interface Suggestions {
  /** Where the word that is being typed starts. */
  from: number;
  options: Suggestion[];
}

/** The caret, with the text of its line on both sides. */
export interface Caret {
  offset: number;
  before: string;
  after: string;
}

/** How much of a very long line is looked at. */
const REACH = 500;

export function caretIn(text: string, offset: number): Caret {
  const before = text.slice(Math.max(0, offset - REACH), offset);
  const after = text.slice(offset, offset + REACH).split("\n")[0] ?? "";
  return { offset, before: before.slice(before.lastIndexOf("\n") + 1), after };
}

export function offered(
  kind: Suggestion["kind"],
  words: readonly (Word | string)[],
  more?: Partial<Suggestion>,
): Suggestion[] {
  return words.map((word) => ({ ...(typeof word === "string" ? { label: word } : word), kind, ...more }));
}
