// The words that completion offers. In a snippet, `#{name}` is a field that Tab moves to.

import { FILTER_DECLARATIONS, signatureOf, TAGS, type TagDeclaration } from "@cuecard/core/syntax";

/** A word of the language, as a list of completions shows it. */
export interface Word {
  label: string;
  /** What follows the label when it is written out. */
  detail?: string;
  info?: string;
  snippet?: string;
}

const FIELD = /<(\w+)>/g;

/** The built-in filters. */
export const FILTERS: readonly Word[] = FILTER_DECLARATIONS.map((filter) => {
  const { name, summary, parameters = [] } = filter;
  const fields = parameters.flatMap(({ sample }, index) => {
    if (sample === undefined) return [];
    // A bare number in a field would be taken for the field's place.
    return typeof sample === "string" ? `"#{${sample}}"` : `#{${index + 1}:${sample}}`;
  });
  const snippet = fields.length === 0 ? name : `${name}: ${fields.join(", ")}`;
  return { label: name, info: summary, detail: signatureOf(filter).slice(name.length), snippet };
});

/** Its snippet starts inside the opening braces, and closes them. */
function wordOf({ name, operands, summary, closer }: TagDeclaration): Word {
  const written = operands && ` ${operands}`;
  // A path stays empty, so that the paths are offered next.
  const fields = written.replace("<path>", "#{}").replace(FIELD, "#{$1}");
  const rest = closer ? `#{}{{ ${closer} }}` : operands && "#{}";
  return {
    label: name,
    detail: written.replace(FIELD, "$1"),
    info: summary,
    snippet: `${name}${fields} }}${rest}`,
  };
}

const CLOSERS = new Set(TAGS.map(({ closer }) => closer));

/** The tags that can stand anywhere. */
export const OPENING_TAGS: readonly Word[] = TAGS.filter(({ name, continues }) => !continues && !CLOSERS.has(name)).map(
  wordOf,
);

/** The tags that cannot stand in a section. */
export const MESSAGE_TAGS: readonly string[] = TAGS.filter(({ startsMessage }) => startsMessage).map(
  ({ name }) => name,
);

/** The tags that close or continue a block, the closing one first. */
export function closingTagsOf(block: string): Word[] {
  const closer = TAGS.find(({ name }) => name === block)?.closer;
  return TAGS.filter(({ name, continues }) => name === closer || continues?.includes(block))
    .reverse()
    .map(wordOf);
}

export const LOOP_KEYS: readonly Word[] = [
  { label: "index", info: "The turn, from 1" },
  { label: "index0", info: "The turn, from 0" },
  { label: "first", info: "True in the first turn" },
  { label: "last", info: "True in the last turn" },
  { label: "length", info: "The number of turns" },
];

export const LLM_KEYS = ["provider", "model", "family", "capabilities"];
export const SECTIONS = ["task", "examples", "system_framing", "tools", "output_format"];
export const FREE_TEXT: Word = { label: "$ARGUMENTS", info: "The free text, and each value that no name claims" };
