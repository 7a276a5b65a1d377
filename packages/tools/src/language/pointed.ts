// What stands at an offset of a document.

import type { Range } from "@cuecard/core";
import { type Link, linksOf, type ProgramFile, targetOf } from "@cuecard/core/analysis";
import { leavesOf, type Token, tokensOf } from "@cuecard/core/syntax";
import type { Document } from "./document.ts";
import { type Value, valuesAt } from "./names/values.ts";
import type { Loaded } from "./workspace/loaded.ts";

/** A tag or a `>>>` line that names another file, and that file. */
export interface Followed {
  link: Link;
  path: string;
  /** Null if it could not be read. */
  file: ProgramFile | null;
}

const NAME = String.raw`[\p{ID_Continue}-]+`;
const HOLDER = new RegExp(String.raw`(?<![\p{ID_Continue}.)\]])(?:\.{1,2}/)*(?:@?${NAME}(?:\[[^[\]]*\])*\.)*$`, "u");
/** Inheritance turns Jinja's blocks into includes too. */
const NAMES_FILE = /^(?:\{[{%][-+~]?\s*(?:include|extends|#?>)|\s*>>>)/;

/** The node that holds the character at an offset. */
export function leafAt({ tree }: Document, offset: number): ReturnType<typeof leavesOf>[number] | undefined {
  return leavesOf(tree).find(({ start, end }) => start <= offset && offset < end);
}

/** The word under the caret, or just before it. */
export function wordAt({ tree }: Document, offset: number): Token | undefined {
  const touching = tokensOf(tree).filter(({ start, end }) => start <= offset && offset <= end);
  return touching.findLast(({ kind }) => ["name", "keyword", "filter", "marker"].includes(kind));
}

/** The steps at the end of a text that lead up to a name: `item.` of `{{ item.`, or Handlebars' `../`. Null after another kind of value. */
export function holderIn(before: string): string | null {
  const holder = HOLDER.exec(before.slice(-500))?.[0];
  // A trim mark or a minus is no part of a name.
  return holder?.replace(/^-+/, "") ?? (before.endsWith(".") ? null : "");
}

/** The value that a name stands for. With `isBinding`, the tag gives it that value. */
export function valueOfName(document: Document, name: Range, isBinding: boolean): Value | undefined {
  const tag = leafAt(document, name.start);
  const holder = tag && holderIn(document.text.slice(tag.start, name.start));
  if (!tag || typeof holder !== "string") return undefined;
  const path = `${holder}${document.text.slice(name.start, name.end)}.`;
  const values = valuesAt(document, { offset: isBinding ? tag.end : tag.start }, path);
  // A file that is a template and a partial too may have its declarations in an includer.
  return (
    values.find(({ owner, steps }) => owner.program.declared.some((argument) => argument.name === steps[0])) ??
    values[0]
  );
}

/** The links of one file of a template whose paths are written out. */
export function linksIn(loaded: Loaded, file: ProgramFile): Followed[] {
  return linksOf(file.code).flatMap((link) => {
    const target = NAMES_FILE.test(file.text.slice(link.start, link.end)) && targetOf(loaded.program, file, link);
    if (!target || /^https?:/.test(target.key)) return [];
    return { link, path: loaded.pathOf(target), file: "code" in target ? target : null };
  });
}

export function linkAt({ owners, path }: Document, offset: number): Followed | undefined {
  const links = owners.flatMap((owner) => owner.filesAt(path).flatMap((file) => linksIn(owner, file)));
  return links.find(({ link }) => link.start <= offset && offset < link.end);
}
