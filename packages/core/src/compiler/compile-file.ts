// One text to one file of a program: parse, then lower.

import { diagnosticFor } from "../diagnostics/diagnostic.ts";
import { problemOf } from "../diagnostics/problem.ts";
import type { ProgramFile } from "../program/program.ts";
import type { Range, Source } from "../source/source.ts";
import { endOfLastLine, partialBodyOf } from "../syntax/body.ts";
import { frontEndOf } from "../syntax/front-ends.ts";
import { parse, parseReferenced } from "../syntax/parse.ts";
import { isUrl, type References } from "../syntax/references.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Grammar } from "../syntax/tree-builder.ts";

/** What all the texts of one template are compiled with. */
export interface FileContext {
  grammar: Grammar;
  references: References | null;
}

export function compileBody(key: string, source: Source, body: Range, context: FileContext): ProgramFile {
  return toFile(key, parse(source, body, context.grammar), context);
}

export function compilePartial(key: string, source: Source, context: FileContext): ProgramFile {
  const grammar = { ...context.grammar, isPartial: true };
  return compileBody(key, source, partialBodyOf(source, grammar.syntax), { ...context, grammar });
}

export function compileReferenced(key: string, source: Source, context: FileContext): ProgramFile {
  return toFile(key, parseReferenced(source, { start: 0, end: endOfLastLine(source.text) }, context.grammar), context);
}

/** Its `reads` are filled in once the texts that it includes are compiled too. */
function toFile(key: string, tree: Tree, { references }: FileContext): ProgramFile {
  const { source, body, errors, warnings } = tree;
  const file: ProgramFile = { key, file: source.file, text: source.text, body, code: [], reads: [] };
  try {
    file.code = frontEndOf(tree.syntax).lower(tree, { references, isRemote: isUrl(key) });
  } catch (thrown) {
    errors.kept.unshift(diagnosticFor(problemOf(thrown), source.file));
  }
  if (errors.kept.length > 0) file.errors = errors;
  if (warnings.kept.length > 0) file.warnings = warnings;
  return file;
}
