// The tags that can start at the caret. Each snippet writes the rest of its tag, and the tag that closes its block.

import type { Syntax } from "@cuecard/core";
import { type TagDeclaration, vocabularyOf } from "@cuecard/core/syntax";
import { field, tagWord } from "../vocabulary.ts";
import { keywordOf, type OpenTag } from "./open-tag.ts";
import type { Caret, Suggestion } from "./suggestion.ts";

/** The rest of a word, and the braces that an editor may have closed by itself. */
export const CLOSER_AFTER = /^\p{ID_Continue}*[ \t]*[%}]\}/u;

export function suggestTags(syntax: Syntax, { blocks, inside }: OpenTag, { before, after }: Caret): Suggestion[] {
  const { tags } = vocabularyOf(syntax);
  const closerAfter = CLOSER_AFTER.exec(after)?.[0] ?? (syntax === "jinja" && after.startsWith("}") ? "}" : "");
  // A keyword is offered only where it can write the whole tag.
  if (!closerAfter && /^(?:(?!\{[{%]).)*[%}]\}/.test(after)) return [];

  const innermost = keywordOf(blocks.at(-1));
  const closers = new Set(tags.map(({ closer }) => closer));
  const inSection = blocks.some((block) => keywordOf(block) === "section");
  const opening = tags.filter(
    ({ name, continues, startsMessage }) =>
      innermost !== "raw" &&
      !continues &&
      !closers.has(name) &&
      !name.startsWith("end") &&
      !(inSection && startsMessage),
  );
  const continuing = tags.filter(({ continues }) => continues?.includes(innermost)).reverse();
  const standsAlone = /^\s*\{[{%][-+~]? *\S*$/.test(before) && after.slice(closerAfter.length).trim() === "";
  const space = syntax === "dotprompt" || /^\s/.test(inside) ? "" : " ";
  return [...closerOf(innermost, tags), ...continuing, ...opening].map((tag) => ({
    ...tagWord(tag),
    kind: "tag",
    snippet: space + snippetOf(tag, syntax, standsAlone),
    replaces: closerAfter.length,
  }));
}

function closerOf(block: string, tags: readonly TagDeclaration[]): TagDeclaration[] {
  if (block.startsWith("#")) return [{ name: `/${block.slice(1)}`, operands: "", summary: "Closes the block" }];
  const closer = tags.find(({ name }) => name === block)?.closer ?? `end${block}`;
  return block === "" ? [] : tags.filter(({ name }) => name === closer);
}

function snippetOf({ name, operands, closer }: TagDeclaration, syntax: Syntax, standsAlone: boolean): string {
  const [open, close] = syntax === "dotprompt" ? ["{{", "}}"] : syntax === "jinja" ? ["{% ", " %}"] : ["{{ ", " }}"];
  let count = 0;
  // A field whose values are known stays empty, so that they are offered next.
  const fields = operands.replace(/<(\w+)>/g, (_whole, sample: string) =>
    field(++count, sample === "path" || sample === "role" || name === ">" ? "" : sample),
  );
  const gap = standsAlone ? "\n" : "";
  const rest = closer ? `${gap}${field(count + 1)}${gap}${open}${closer}${close}` : operands && field(count + 1);
  return `${name}${fields && ` ${fields}`}${close}${rest}`;
}
