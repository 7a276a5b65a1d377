// Which part of a file is its template, in each syntax.

import type { Syntax } from "../program/program.ts";
import { skipSpace, skipSpaceBack } from "../source/characters.ts";
import { bodyStartOf, type Fences, findFences, findFencesUnderHeader } from "../source/fences.ts";
import { isPrompty } from "../source/paths.ts";
import type { Range, Source } from "../source/source.ts";
import { isSyntax } from "./syntaxes.ts";

const SYNTAX_LINE = /^["']?syntax["']?[ \t]*:[ \t]+["']?(\w+)["']?[ \t]*(?:#.*)?$/dgm;

/** It reads no YAML, so it finds `syntax:` only on a line of its own. */
export function statedSyntaxOf(text: string, bodyStart: number): { syntax: Syntax; range: Range } | null {
  const line = [...text.slice(0, bodyStart).matchAll(SYNTAX_LINE)].at(-1);
  const [start = 0, end = 0] = line?.indices?.[1] ?? [];
  return isSyntax(line?.[1]) ? { syntax: line[1], range: { start, end } } : null;
}

/** The front matter of a file that is taken for this syntax until its front matter says otherwise. */
export function fencesOf({ file, text }: Source, syntax: Syntax): Fences | null {
  if (syntax === "harn") return null;
  if (syntax === "dotprompt") return findFencesUnderHeader(text);
  const fences = findFences(text);
  // To Jinja, front matter is text, and a template may well print some.
  const isText = syntax === "jinja" && !isPrompty(file) && !statedSyntaxOf(text, fences?.bodyStart ?? 0);
  return isText ? null : fences;
}

/** The body of a template, whose front matter ends at `bodyStart`. */
export function bodyOf({ file, text }: Source, syntax: Syntax, bodyStart: number): Range {
  const keepsEnds = syntax === "jinja" || (bodyStart === 0 && (syntax === "harn" || syntax === "dotprompt"));
  const start = keepsEnds && !isPrompty(file) ? bodyStart : skipSpace(text, bodyStart, text.length);
  return { start, end: keepsEnds ? text.length : skipSpaceBack(text, start, text.length) };
}

/** A partial loses its front matter and its last line break, except where the syntax's own engine keeps them. */
export function partialBodyOf(source: Source, syntax: Syntax): Range {
  const { text } = source;
  if (syntax === "harn" || syntax === "dotprompt") return { start: 0, end: text.length };
  if (syntax === "jinja") return bodyOf(source, syntax, fencesOf(source, syntax)?.bodyStart ?? 0);
  const start = bodyStartOf(text);
  return { start, end: Math.max(start, endOfLastLine(text)) };
}

export function endOfLastLine(text: string): number {
  if (text.endsWith("\r\n")) return text.length - 2;
  return text.endsWith("\n") ? text.length - 1 : text.length;
}
