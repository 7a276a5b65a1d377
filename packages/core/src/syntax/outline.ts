// How an editor gets from a half-typed text to its tree.

import type { Syntax } from "../program/program.ts";
import type { FilterDeclaration } from "../runtime/semantics.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { fencesOf, statedSyntaxOf } from "./body.ts";
import type { TagDeclaration } from "./front-end.ts";
import { frontEndOf } from "./front-ends.ts";
import { parse } from "./parse.ts";
import type { Tree } from "./tree.ts";

/** How a file divides, and the syntax that its body is read in. */
export interface Outline {
  syntax: Syntax;
  body: Range;
  /** Where the front matter names the syntax, if it does. */
  syntaxName: Range | null;
}

/** It reads no YAML, so it finds `syntax:` only on a line of its own. Only `path` tells a `.prompty` file. */
export function outlineOf(text: string, given: Syntax, isPartial = false, path = ""): Outline {
  const fences = isPartial && given === "dotprompt" ? null : fencesOf({ file: path, text }, given);
  const body = { start: fences?.bodyStart ?? 0, end: text.length };
  const stated = isPartial ? null : statedSyntaxOf(text, body.start);
  return { syntax: stated?.syntax ?? given, body, syntaxName: stated?.range ?? null };
}

/** Parses a text with the built-in filters and the default limits. `declared` names make `$name` a placeholder in `agent`. */
export function treeOf(
  text: string,
  { syntax, body }: Pick<Outline, "syntax" | "body">,
  declared: readonly string[] = [],
): Tree {
  return parse({ file: "", text }, body, {
    syntax,
    filters: frontEndOf(syntax).semantics.filters,
    declared,
    readsReferences: true,
    limits: DEFAULT_LIMITS,
  });
}

/** What a syntax declares. Among the filters are its operators, `is test`, `.method` and `function()`, named just so. */
export function vocabularyOf(syntax: Syntax): {
  tags: readonly TagDeclaration[];
  filters: ReadonlyMap<string, FilterDeclaration>;
} {
  const { tags, semantics } = frontEndOf(syntax);
  return { tags, filters: semantics.filters };
}
