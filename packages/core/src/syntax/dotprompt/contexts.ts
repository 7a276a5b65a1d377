// Handlebars reads each name from a context. Here it becomes an ordinary read, so no analysis needs to know of contexts:
//
// - At the top of a template, `name` is the caller's value.
// - A block keeps its context in a local, so `name` becomes `this.1` with the step `name`.
// - At the top of a partial, `name`, `this`, `@index` and `@root.name` are free names, which each include binds.
// - A helper such as `if` keeps the context, but hands on `{}` for null. So do a partial's pairs. See `kept`.

import type { Expression, Path } from "../../program/expressions.ts";
import type { Range } from "../../source/source.ts";
import type { Step } from "./calls.ts";

/** The context that a partial is given. */
export const GIVEN_CONTEXT = "this";

/** In a partial, it is missing if the given context is. To bind `this` for that would copy the context, or read all values. */
export const HAS_CONTEXT = localsAt(0).context;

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

/** The context, but with no fields if it is null. A path stays a path, for the analyses to follow. */
export function kept(context: Expression): Expression {
  if (context.kind === "values") return context;
  if (context.kind !== "path") return applied(context, "or empty dict", context);
  return { ...context, keptContext: isGivenContext(context) ? aliasOf(HAS_CONTEXT, context) : context };
}

/** A value that is handed on whole, where null can be told from `{}`. */
export function whole(value: Expression): Expression {
  return isKeptContext(value) ? applied(value, "or empty dict", value) : value;
}

/** Whether it is what `kept` gave, and not a field of that. */
export function isKeptContext(value: Expression): boolean {
  if (value.kind !== "path" || !value.keptContext || value.steps.length > 0) return false;
  return value.name === GIVEN_CONTEXT || value.name === value.keptContext.name;
}

/** What is under these steps of a value. */
export function stepsInto(holder: Expression, steps: readonly Step[], isPartial: boolean): Expression {
  const [first] = steps;
  if (!first) return holder;
  const { start } = holder;
  const { end, key: lastKey } = steps.at(-1) as Step;
  if (holder.kind === "values" || (isPartial && isGivenContext(holder))) {
    const name = holder.kind === "values" && isPartial ? ROOT_PREFIX + first.key : first.key;
    const field = aliasOf(name, { start, end: first.end });
    return stepsFrom(holder.kind === "path" ? { ...holder, ...field } : field, steps.slice(1));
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
    const { stopsAtFalse: _onlyOfItsOwnSteps, ...path } = holder;
    return { ...path, end: last.end, steps: [...holder.steps, ...added] };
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
