import { error } from "../diagnostics/problem.ts";
import { nearest } from "../diagnostics/suggest.ts";
import { listNames, plural, quote } from "../diagnostics/words.ts";
import type { FilterCall } from "../program/expressions.ts";
import type { FilterDeclaration } from "../runtime/semantics.ts";
import { isIdentifier } from "./names.ts";
import type { TreeBuilder } from "./tree-builder.ts";

/** How a filter is written, with its optional arguments in brackets: `indent: width, [first]`. */
export function signatureOf({ name, parameters = [] }: FilterDeclaration): string {
  const names = parameters.map((parameter) =>
    parameter.sample === undefined ? `[${parameter.name}]` : parameter.name,
  );
  return names.length === 0 ? name : `${name}: ${names.join(", ")}`;
}

/** Holds a call against the filter's declaration. One that does not fit is reported, and comes back marked. */
export function checkFilterCall(builder: TreeBuilder, call: FilterCall): FilterCall {
  const filter = builder.grammar.filters.get(call.name);
  if (!filter) {
    reportUnknown(builder, call);
    return { ...call, isBroken: true };
  }
  if (filter.isOverride) return { ...call, isOverridden: true };
  const { parameters = [], isCustom, isVariadic } = filter;
  const most = parameters.length;
  const fewest = parameters.filter(({ sample }) => sample !== undefined).length;
  const count = call.arguments.length;
  if (isCustom || (count >= fewest && (count <= most || isVariadic))) return call;
  const wanted = (fewest === most ? "" : `${fewest} or `) + plural(most, "argument");
  const message = `${quote(call.name)} takes ${wanted}, not ${count}`;
  builder.report(error("filter_arguments", message, `write ${quote(signatureOf(filter))}`), call);
  return { ...call, isBroken: true };
}

function reportUnknown(builder: TreeBuilder, { name, start }: FilterCall): void {
  const range = { start, end: start + name.length };
  builder.report(error("filter_unknown", `there is no filter ${quote(name)}`), range, () => {
    const names = [...builder.grammar.filters.keys()].filter(isIdentifier);
    const text = nearest(name, names);
    if (text === undefined) return { help: `the filters are ${listNames(names, 40)}` };
    // Only a guess: `list` is one letter from `last`, and the name may be a filter of the user's own program.
    return { help: `did you mean ${quote(text)}?`, suggestion: { ...range, text } };
  });
}
