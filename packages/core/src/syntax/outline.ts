// How an editor gets from a half-typed text to its tree.

import type { Syntax } from "../program/program.ts";
import { SEMANTICS } from "../runtime/all-semantics.ts";
import { bodyStartOf } from "../source/fences.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { parse } from "./parse.ts";
import { isSyntax, TRAITS } from "./syntaxes.ts";
import type { Tree } from "./tree.ts";

/** How a file divides, and the syntax that its body is read in. */
export interface Outline {
  syntax: Syntax;
  body: Range;
  /** Where the front matter names the syntax, if it does. */
  syntaxName: Range | null;
}

const SYNTAX_LINE = /^["']?syntax["']?[ \t]*:[ \t]+["']?(\w+)["']?[ \t]*(?:#.*)?$/dgm;

/** It reads no YAML, so it finds `syntax:` only on a line of its own. */
export function outlineOf(text: string, given: Syntax, isPartial = false): Outline {
  const bodyStart = TRAITS[given].isVerbatim ? 0 : bodyStartOf(text);
  const body = { start: bodyStart, end: text.length };
  if (bodyStart === 0 || isPartial) return { syntax: given, body, syntaxName: null };
  const line = [...text.slice(0, bodyStart).matchAll(SYNTAX_LINE)].at(-1);
  const [start = 0, end = 0] = line?.indices?.[1] ?? [];
  const named = line?.[1];
  return isSyntax(named)
    ? { syntax: named, body, syntaxName: { start, end } }
    : { syntax: given, body, syntaxName: null };
}

/** Parses a text with the built-in filters and the default limits. `declared` names make `$name` a placeholder in `agent`. */
export function treeOf(
  text: string,
  { syntax, body }: Pick<Outline, "syntax" | "body">,
  declared: readonly string[] = [],
): Tree {
  return parse({ file: "", text }, body, {
    syntax,
    filters: SEMANTICS[syntax].filters,
    declared,
    readsReferences: true,
    limits: DEFAULT_LIMITS,
  });
}
