import type { Syntax } from "../program/program.ts";

/** All that the front ends and the loader do differently from one syntax to another. */
export interface SyntaxTraits {
  /** It has conditions, loops, filters and includes. */
  hasLogic: boolean;
  /** It reads `>>>` lines and `${public.…}`. */
  hasReferences: boolean;
  /** Text is kept as it is written: `$ARGUMENTS`, a block tag's own line, a file's front matter and its ends. */
  isVerbatim: boolean;
}

export const TRAITS: Readonly<Record<Syntax, SyntaxTraits>> = {
  plain: { hasLogic: false, hasReferences: true, isVerbatim: false },
  agent: { hasLogic: false, hasReferences: false, isVerbatim: false },
  rich: { hasLogic: true, hasReferences: true, isVerbatim: false },
  harn: { hasLogic: true, hasReferences: false, isVerbatim: true },
  dotprompt: { hasLogic: true, hasReferences: false, isVerbatim: false },
  jinja: { hasLogic: true, hasReferences: false, isVerbatim: true },
};

/** The names of the syntaxes. */
export const SYNTAXES = Object.keys(TRAITS) as readonly Syntax[];

/** Whether a value names a syntax. */
export function isSyntax(value: unknown): value is Syntax {
  return SYNTAXES.includes(value as Syntax);
}

/** Whether a syntax has conditions, loops, filters and includes. */
export function hasLogic(syntax: Syntax): boolean {
  return TRAITS[syntax].hasLogic;
}

/** Whether it is another engine's language, with a parser and values of its own. */
export function isForeign(syntax: Syntax): syntax is "dotprompt" | "jinja" {
  return syntax === "dotprompt" || syntax === "jinja";
}
