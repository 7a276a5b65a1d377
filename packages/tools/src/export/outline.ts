// A prompt as literal text and markers, before any target spells them.

import type { Argument, Diagnostic, Problem, Template } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { diagnosticAt, diagnosticFor } from "@cuecard/core/diagnostics";

/** An argument, and its place among the words that the user types, from 0. */
export interface Input extends Argument {
  position: number;
}

/** Puts a problem at the source of a part, or of `length` of its characters from `offset`. */
export type Locate = (problem: Problem, offset?: number, length?: number) => Diagnostic;

/** `shellStart` and `shellEnd` stand around a command that is meant to run. A marker's `text` is its source's. */
export type Part = { text: string; locate: Locate } & (
  | { kind: "text" | "freeText" | "shellStart" | "shellEnd" }
  | { kind: "input"; input: Input }
);

export interface Outline {
  template: Template;
  parts: Part[];
  /** In order of position. */
  inputs: Input[];
  /** What was found so far. The target adds its own. */
  diagnostics: Diagnostic[];
}

/** A problem at a front-matter key, or with the whole file if it has no such key. */
export function atKey(problem: Problem, template: Template, key: string): Diagnostic {
  const { source, frontMatter } = fileOf(template);
  const entry = frontMatter.entries.get(key);
  return entry ? diagnosticAt(problem, source, entry.keyRange) : diagnosticFor(problem, template.path);
}

export function atDeclaration(problem: Problem, template: Template, name: string): Diagnostic {
  const range = fileOf(template).heading.declarations.get(name);
  return range ? diagnosticAt(problem, fileOf(template).source, range) : atKey(problem, template, "arguments");
}
