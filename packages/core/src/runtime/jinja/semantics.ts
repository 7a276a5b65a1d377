// What values mean in Jinja, which is what they mean in Python.

import { error, Fault } from "../../diagnostics/problem.ts";
import type { Entries, Semantics, ValueRules } from "../semantics.ts";
import { reachedFrom, watch } from "./changes.ts";
import { areEqual, holdsOrder, isTruthy } from "./comparing.ts";
import { type Declaration, declare } from "./declaring.ts";
import { Loop, Method, nounOf, Stream } from "./kinds.ts";
import { LIST_FILTERS } from "./list-filters.ts";
import { CHANGING_METHODS, LIST_METHODS, LOOP_METHODS } from "./list-methods.ts";
import { itemOf } from "./members.ts";
import { NUMBER_FILTERS } from "./number-filters.ts";
import { FUNCTIONS, OPERATORS } from "./operators.ts";
import { plainOf } from "./plain.ts";
import { NO_ROLE } from "./role-line.ts";
import { isIterable, itemsOf } from "./sequences.ts";
import { STREAM_FILTERS } from "./streams.ts";
import { TESTS } from "./tests.ts";
import { TEXT_FILTERS } from "./text-filters.ts";
import { TEXT_METHODS } from "./text-methods.ts";
import { toText } from "./writing.ts";

/** All that a template can call, in the manual's order. */
export const JINJA_DECLARATIONS = {
  operators: OPERATORS,
  functions: FUNCTIONS,
  filters: [...TEXT_FILTERS, ...LIST_FILTERS, ...STREAM_FILTERS, ...NUMBER_FILTERS],
  tests: TESTS,
  methods: [...TEXT_METHODS, ...LIST_METHODS, ...CHANGING_METHODS, ...LOOP_METHODS],
} satisfies Record<string, readonly Declaration[]>;

let filters: Semantics["filters"] | undefined;

export const JINJA_SEMANTICS: Semantics = {
  // Built at the first use, so that the other syntaxes start no slower for it.
  get filters() {
    filters ??= new Map(
      Object.values(JINJA_DECLARATIONS)
        .flat()
        .flatMap(declare)
        .concat(NO_ROLE)
        .map((filter) => [filter.name, filter]),
    );
    return filters;
  },
  isTruthy,
  toText,
  areEqual,
  holdsOrder,
  stepInto: itemOf,
  entriesOf,
  loopOf: (turn, items) => new Loop(turn, items),
  plainOf,
};

function entriesOf(value: unknown, rules: ValueRules): Entries {
  if (Array.isArray(value)) return { keys: null, items: value, checkUnchanged: watch(value, rules) };
  if (!isIterable(value)) {
    const help =
      value instanceof Method
        ? `call it, or write \`["${value.name}"]\` for a key of that name`
        : [{ kind: "value", type: "list" } as const];
    throw new Fault(error("argument_invalid", `a loop cannot go over ${nounOf(value)}`, help));
  }
  const items = itemsOf(value, rules);
  for (const source of reachedFrom(value, rules)) if (source instanceof Stream) source.isLoopedOver = true;
  return { keys: null, items, checkUnchanged: watch(value, rules) };
}
