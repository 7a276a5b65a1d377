// Handlebars reads each name from a context. Here it becomes an ordinary read, so no analysis needs to know of contexts:
//
// - At the top of a template, `name` is the caller's value.
// - A block keeps its context in a local, so `name` becomes `this.1` with the step `name`.
// - At the top of a partial, `name`, `this`, `@index` and `@root.name` are free names, which each include binds.

import type { Expression, Path } from "../../program/expressions.ts";
import type { Range } from "../../source/source.ts";
import type { Step } from "./calls.ts";

/** The context that a partial is given. */
export const GIVEN_CONTEXT = "this";

/** In a partial, this and a name read the caller's value, whatever the partial's context hides. */
export const ROOT_PREFIX = "@root.";

/** The locals of the block at a depth. No name in a tag holds a dot, so they hide none. */
export function localsAt(depth: number): { context: string; key: string; turn: string } {
  return { context: `this.${depth}`, key: `key.${depth}`, turn: `turn.${depth}` };
}

/** A read of a name that the template spells otherwise, at `written`. */
export function aliasOf(name: string, { start, end }: Range): Path {
  return { kind: "path", start, end, name, nameEnd: end, steps: [] };
}

/** The same value as a context or a block parameter, where a tag writes it. */
export function placedAt(value: Expression, written: Range): Expression {
  return value.kind === "path" ? aliasOf(value.name, written) : { ...value, start: written.start, end: written.end };
}

/** What is under these steps of a value. */
export function stepsInto(holder: Expression, steps: readonly Step[], isPartial: boolean): Expression {
  const [first] = steps;
  if (!first) return holder;
  const { start } = holder;
  const { end, key: lastKey } = steps.at(-1) as Step;
  if (holder.kind === "values" || (isPartial && isGivenContext(holder))) {
    const name = holder.kind === "values" && isPartial ? ROOT_PREFIX + first.key : first.key;
    return stepsFrom(aliasOf(name, { start, end: first.end }), steps.slice(1));
  }
  return stepsFrom(holder, steps);

  function stepsFrom(from: Expression, rest: readonly Step[]): Expression {
    // A list and a text have a length too, so it says nothing of a value's shape.
    if (rest.length > 0 && lastKey === "length")
      return applied(fieldsOf(from, rest.slice(0, -1)), ".length", { start, end });
    return fieldsOf(from, rest);
  }
}

function fieldsOf(holder: Expression, steps: readonly Step[]): Expression {
  const last = steps.at(-1);
  if (!last) return holder;
  if (holder.kind === "path") {
    const added = steps.map(({ key, end }) => ({ key: /^(?:0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key, end }));
    return { ...holder, end: last.end, steps: [...holder.steps, ...added] };
  }
  const keys = steps.map(({ start, end, key }): Expression => ({ kind: "literal", start, end, value: key }));
  return applied(holder, ".", { start: holder.start, end: last.end }, keys);
}

export function isGivenContext(expression: Expression): boolean {
  return expression.kind === "path" && expression.name === GIVEN_CONTEXT && expression.steps.length === 0;
}

/** A call of one of the filters that Dotprompt's constructs lower to. */
export function applied(
  input: Expression,
  name: string,
  { start, end }: Range,
  operands: Expression[] = [],
  keywords?: string[],
): Expression {
  const call = { start, end, name, arguments: operands };
  return { kind: "pipeline", start, end, input, filters: [keywords?.length ? { ...call, keywords } : call] };
}

export function undefinedAt(range: Range): Expression {
  return applied({ kind: "literal", start: range.start, end: range.end, value: null }, "undefined literal", range);
}
