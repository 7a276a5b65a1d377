// Filters, tests, methods, functions and operators all become filter calls, under the names that runtime/jinja gives them.

import type { Expression, FilterCall, Pipeline } from "../../program/expressions.ts";
import { type CallKind, callName, findCall } from "../../runtime/call-names.ts";
import type { Filter } from "../../runtime/semantics.ts";
import type { Range } from "../../source/source.ts";

/** A call's arguments, as they are written. */
export type Arguments = Pick<FilterCall, "arguments" | "keywords">;

/** The calls that change their input. */
export const CHANGING_CALLS: ReadonlySet<string> = new Set(
  "= append clear extend insert pop popitem remove reverse setdefault sort update".split(" ").map((name) => `.${name}`),
);

/** `range` is that of the whole. A pipeline grows in place, so that a long chain costs no stack. */
export function piped(input: Expression, { start, end }: Range, call: FilterCall): Pipeline {
  if (input.kind !== "pipeline") return { kind: "pipeline", start, end, input, filters: [call] };
  input.filters.push(call);
  input.start = start;
  input.end = end;
  return input;
}

/** For an operator, which every runtime of Jinja has. */
export function applied(input: Expression, range: Range, name: string, args: Expression[] = []): Pipeline {
  return piped(input, range, { name, start: range.start, end: range.end, arguments: args });
}

/**
 * The call of a name, Jinja's or the app's. As in Jinja, an unknown one fails only the renders that reach
 * it, since templates often guard the calls that only some callers support.
 */
export function callOf(
  filters: ReadonlyMap<string, Filter>,
  kind: CallKind,
  name: string,
  { start, end }: Range,
  given: Arguments,
): FilterCall {
  const filter = findCall(filters, kind, name);
  const call: FilterCall = { name: filter?.name ?? callName(kind, name), start, end, arguments: given.arguments };
  if (given.keywords) call.keywords = given.keywords;
  if (!filter) call.isUnknown = true;
  else if (filter.isOverride) call.isOverridden = true;
  return call;
}
