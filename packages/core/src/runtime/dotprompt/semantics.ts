import { holdsOrder } from "../operations.ts";
import type { Semantics } from "../semantics.ts";
import { DOTPROMPT_FILTERS } from "./filters.ts";
import { areEqual, entriesOf, isTruthy, stepInto, toText } from "./values.ts";

export const DOTPROMPT_SEMANTICS: Semantics = {
  filters: DOTPROMPT_FILTERS,
  isTruthy,
  toText,
  areEqual,
  holdsOrder,
  stepInto,
  entriesOf,
};
