import type { Range, Syntax } from "@cuecard/core";
import { outlineOf, type Token, type Tree, tokensOf, treeOf } from "@cuecard/core/syntax";

/** A range that an editor colours. */
export interface Highlight extends Range {
  /** `tag` is a tag's braces and operators; `marker` is `$ARGUMENTS` or a reference. */
  kind: "frontMatter" | "tag" | "keyword" | "name" | "string" | "number" | "filter" | "comment" | "raw" | "marker";
}

/** The options of `highlight`. */
export interface HighlightOptions {
  /** A partial is read in its includer's syntax, whatever its own front matter says. */
  isPartial?: boolean;
  /** The declared arguments, which make `$name` a marker in `agent`. */
  declared?: readonly string[];
}

/** Null is ordinary text. */
const COLOURS: Readonly<Record<Token["kind"], Highlight["kind"] | null>> = {
  text: null,
  trimmed: null,
  invalid: null,
  frontMatter: "frontMatter",
  raw: "raw",
  comment: "comment",
  marker: "marker",
  delimiter: "tag",
  space: "tag",
  symbol: "tag",
  keyword: "keyword",
  name: "name",
  filter: "filter",
  string: "string",
  constant: "number",
};

/** The ranges of a whole file that are not ordinary text, in order. None is empty, and none overlaps another. */
export function highlight(text: string, syntax: Syntax, options: HighlightOptions = {}): Highlight[] {
  return highlightTree(treeOf(text, outlineOf(text, syntax, options.isPartial), options.declared));
}

export function highlightTree(tree: Tree): Highlight[] {
  const found: Highlight[] = [];
  for (const token of tokensOf(tree)) {
    const kind = token.end <= tree.body.start ? "frontMatter" : COLOURS[token.kind];
    const last = found.at(-1);
    if (last?.kind === kind && last.end === token.start) last.end = token.end;
    else if (kind) found.push({ kind, start: token.start, end: token.end });
  }
  return found;
}

/** Of the template's arguments, those that its front matter names. It needs no `yaml`, which a page loads later. */
export function declaredNames(text: string, names: readonly string[], bodyStart: number): string[] {
  const declarations = /^arguments:.*(?:\n(?:[ \t-].*)?)*/m.exec(text.slice(0, bodyStart))?.[0] ?? "";
  const words = new Set(declarations.match(/[\p{ID_Continue}-]+/gu));
  return names.filter((name) => words.has(name));
}
