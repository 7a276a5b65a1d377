import { hasLogic } from "@cuecard/core/syntax";
import type { Document } from "../document.ts";
import { valuesAt } from "../names/values.ts";
import { FREE_TEXT } from "../vocabulary.ts";
import { isInFrontMatter, suggestInFrontMatter } from "./front-matter.ts";
import { asSuggestions, isWritable, suggestInTag, withoutRepeats } from "./in-tag.ts";
import { openTagAt } from "./open-tag.ts";
import { type Caret, caretIn, offered, type Suggestions } from "./suggestion.ts";

/** Null where nothing helps. `given` are further names to offer as arguments. */
export function complete(document: Document, offset: number, given: readonly string[]): Suggestions | null {
  const caret = caretIn(document.text, offset);
  // The caller may have taken the half-typed word for a name.
  const typed = /[\p{ID_Continue}-]*$/u.exec(caret.before)?.[0];
  const found = suggest(
    document,
    caret,
    given.filter((name) => name !== typed && isWritable(name, document.tree.syntax)),
  );
  return found?.options.length ? found : null;
}

function suggest(document: Document, caret: Caret, given: readonly string[]): Suggestions | null {
  if (isInFrontMatter(document, caret.offset)) return suggestInFrontMatter(document, caret);
  if (!hasLogic(document.tree.syntax))
    return suggestMarkers(document, caret) ?? suggestPlaceholders(document, caret, given);
  const tag = openTagAt(document, caret.offset);
  return tag === "prose" ? suggestMarkers(document, caret) : tag && suggestInTag(document, tag, caret, given);
}

function suggestMarkers({ tree: { syntax }, owners }: Document, { offset, before, after }: Caret): Suggestions | null {
  const typed = /(?<![\p{ID_Continue}$])\$\p{ID_Continue}*$/u.exec(before)?.[0];
  if (typed === undefined || (hasLogic(syntax) && syntax !== "rich")) return null;
  const declared = syntax === "agent" ? owners.flatMap(({ program }) => program.declared) : [];
  const words = [FREE_TEXT, ...declared.map(({ name, description }) => ({ label: `$${name}`, info: description }))];
  const replaces = /^\p{ID_Continue}*/u.exec(after)?.[0].length;
  return { from: offset - typed.length, options: offered("argument", words, { replaces }) };
}

function suggestPlaceholders(
  document: Document,
  { offset, before, after }: Caret,
  given: readonly string[],
): Suggestions | null {
  const [opened = "", dollar, space, typed] = /(\$?)\{\{( *)([\p{ID_Continue}.-]*)$/u.exec(before) ?? [];
  if (typed === undefined || (dollar && document.tree.syntax === "agent")) return null;
  const rest = /^([\p{ID_Continue}.-]*)[ \t]*\}\}/u.exec(after)?.[1];
  // The braces go too, or in `plain` they would run on to the end of the next placeholder.
  const start = offset - opened.length;
  const values = valuesAt(document, { offset: start, typed: { start, end: offset } }, "");
  const ending = rest === undefined ? { suffix: `${space}}}` } : { replaces: rest.length };
  const names = withoutRepeats([...asSuggestions(values, document), ...offered("argument", given)]);
  return { from: offset - typed.length, options: names.map((name) => ({ ...name, ...ending })) };
}
