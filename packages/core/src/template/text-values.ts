// A value that can only be written as text: a word of a command line, a cell, an answer on the terminal, an argument over MCP.

import { clausesOf } from "../analysis/clauses.ts";
import { instructionsOf } from "../analysis/includes.ts";
import { inferShapes } from "../analysis/infer.ts";
import { knownFilter } from "../analysis/known-filters.ts";
import { numberNamesOf } from "../analysis/numbers.ts";
import { usageOf } from "../analysis/usage.ts";
import { type Prompt, programOf } from "../compiler/prompt.ts";
import { failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Expression } from "../program/expressions.ts";
import type { Program } from "../program/program.ts";
import { cached } from "../source/cached.ts";
import { readJson, readJsonCollection } from "./json-values.ts";

const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

const collections = new WeakMap<Program, ReadonlySet<string>>();
const walked = new WeakMap<Program, ReadonlySet<string>>();
const numbers = new WeakMap<Program, ReadonlySet<string>>();

/**
 * What a text means as the value of a name. Where the prompt takes a list or an object, JSON is read as one, and so is a
 * number where Jinja calculates. Any other text stays as it is: the render converts it to a declared number or boolean, and says if it does not fit.
 */
export function valueOfText(prompt: Prompt, name: string, text: string): unknown {
  const program = programOf(prompt);
  const takesCollection = cached(collections, program, () => findCollections(program)).has(name);
  const isNumber = cached(numbers, program, () => findNumbers(program)).has(name) && JSON_NUMBER.test(text);
  const read = isNumber ? readJson(text) : takesCollection ? readJsonCollection(text) : null;
  if (read && "problem" in read)
    throw failure({ ...read.problem, message: `in ${quote(name)}, ${read.problem.message}` });
  if (read) return read.value;
  if (takesCollection && /^\s*[[{]/.test(text) && cached(walked, program, () => findWalked(program)).has(name)) {
    const help = 'JSON has double quotes and no comma after the last item, as in [{"a": 1}]';
    throw failure(error("argument_invalid", `${quote(name)} starts like a list or an object, but is not JSON`, help));
  }
  return text;
}

/** The names that Jinja is sure to go through, even as a text. The other syntaxes refuse a text there. */
function findWalked(program: Program): Set<string> {
  const shapes = program.syntax === "jinja" ? [...inferShapes(program)] : [];
  return new Set(shapes.flatMap(([name, { kinds }]) => (kinds.has("collection") || kinds.has("sequence") ? name : [])));
}

function findNumbers(program: Program): Set<string> {
  const names = program.syntax === "jinja" ? numberNamesOf(program) : new Set<string>();
  for (const { name, type } of program.declared) if (type) names.delete(name);
  return names;
}

function findCollections(program: Program): Set<string> {
  const names = new Set<string>();
  for (const { name, shape } of usageOf(program).uses.values()) if (shape) names.add(name);
  // These do not settle which of the two it is: `for key, value in x`, `for item in x | reverse` and `x[0]`.
  for (const { reads } of instructionsOf(program).flatMap(clausesOf)) {
    for (const { expression, purpose } of reads) {
      const name = collectionIn(program, expression, purpose === "loop" || purpose === "section");
      if (name !== null) names.add(name);
    }
  }
  for (const { name, type, default: fallback } of program.declared) {
    if (type === "list" || type === "object" || (!type && typeof fallback === "object")) names.add(name);
    else if (type) names.delete(name);
  }
  return names;
}

/** The name that an expression steps into, or hands on whole to a tag that `takesCollection`. */
function collectionIn(program: Program, expression: Expression, takesCollection: boolean): string | null {
  if (expression.kind === "path") return takesCollection || expression.steps.length > 0 ? expression.name : null;
  if (expression.kind !== "pipeline") return null;
  return collectionIn(
    program,
    expression.input,
    takesCollection && expression.filters.every((call) => knownFilter(program.syntax, call).keepsKind),
  );
}
