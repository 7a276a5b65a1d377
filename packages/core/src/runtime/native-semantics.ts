import { error, Fault } from "../diagnostics/problem.ts";
import { FILTERS } from "./filters.ts";
import { areEqual, holdsOrder, isTruthy, stepInto } from "./operations.ts";
import { keysOf, toText } from "./printing.ts";
import type { Entries, Semantics, ValueRules } from "./semantics.ts";
import { isDict, kindOf } from "./values.ts";

/** What values mean in cuecard's own syntaxes. */
export const NATIVE_SEMANTICS: Semantics = {
  filters: FILTERS,
  isTruthy,
  toText,
  areEqual,
  holdsOrder,
  stepInto,
  entriesOf,
};

function entriesOf(value: unknown, rules: ValueRules): Entries {
  if (Array.isArray(value)) return { keys: null, items: value };
  if (isDict(value)) {
    const keys = keysOf(value, rules);
    return { keys, items: keys.map((key) => value[key]) };
  }
  const orSplit = typeof value === "string" ? [", or split the text with `| lines`"] : [];
  throw new Fault(
    error("argument_invalid", `a loop cannot go over ${kindOf(value)}`, [{ kind: "value", type: "list" }, ...orSplit]),
  );
}
