import type { FilterCall } from "../program/expressions.ts";
import type { Syntax } from "../program/program.ts";
import { missingTraitsOf } from "../runtime/app-filters.ts";
import type { Filter } from "../runtime/semantics.ts";
import { frontEndOf } from "../syntax/front-ends.ts";

/** What an analysis may assume of a filter. */
export type KnownFilter = Partial<Filter>;

/** Of one of the app's, only how it meets missing values is known. */
export function knownFilter(syntax: Syntax, { name, isOverridden, takesMissing }: FilterCall): KnownFilter {
  if (takesMissing) return { takesMissing };
  const builtIn = frontEndOf(syntax).semantics.filters.get(name) ?? {};
  return isOverridden ? missingTraitsOf(builtIn) : builtIn;
}

/** Whether a pipeline fails without its input. `isNeeded` says whether its own result must be there. */
export function needsInput(filters: readonly KnownFilter[], isNeeded: boolean): boolean {
  const decisive = filters.find((filter) => filter.needsInput || filter.takesMissing || filter.replacesMissing);
  return decisive ? decisive.needsInput === true : isNeeded;
}
