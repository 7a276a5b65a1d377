// Prompts that call filters which the app supplies.

import type { Template } from "@cuecard/core";
import {
  clausesOf,
  compileDataOf,
  type Expression,
  filesOf,
  operandsOf,
  programOf,
  walk,
} from "@cuecard/core/analysis";
import { objectLiteral, stringLiteral } from "./literals.ts";

export const NEEDS_FILTERS = `export interface NeedsFilters<Names extends string, Prompt> {
  /** The prompt, with the app's filters that it calls. Keep the result: it is prepared anew on each call. */
  withFilters(filters: Readonly<Record<Names, CustomFilter>>): Prompt;
}`;

/** The names of the app's filters that a template calls, itself or in any partial that it may include. */
export function appFiltersOf(template: Template): string[] {
  const called = new Set<string>();
  const visit = (expression: Expression): void => {
    if (expression.kind === "pipeline") for (const { name } of expression.filters) called.add(name);
    operandsOf(expression).forEach(visit);
  };
  for (const { code } of filesOf(programOf(template))) {
    walk(code, (instruction) => {
      for (const { expression } of clausesOf(instruction).flatMap(({ reads }) => reads)) visit(expression);
    });
  }
  return Object.keys(compileDataOf(template).options.filters ?? {})
    .filter((name) => called.has(name))
    .sort();
}

/** Only the named filters are handed on, so that another function of the app's cannot replace a built-in filter. */
export function definitionWithFilters(names: readonly string[], definition: string): string {
  const picked = objectLiteral(names.map((name) => [name, `$filters[${stringLiteral(name)}]`]));
  return `{ withFilters: ($filters) => $define(${definition}, ${picked}) }`;
}
