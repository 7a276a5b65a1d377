// What is said when a value is missing.

import type { Advice } from "../diagnostics/advice.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean, nearest } from "../diagnostics/suggest.ts";
import { listNames, plural, quote } from "../diagnostics/words.ts";
import type { ArgumentType } from "../program/argument.ts";
import type { Path } from "../program/expressions.ts";
import type { Range } from "../source/source.ts";
import { MODEL_NAME } from "./names.ts";
import { stepInto } from "./operations.ts";
import type { Miss } from "./outcome.ts";
import type { Render } from "./render.ts";
import { isDict, isScalar, kindOf } from "./values.ts";
import { countItems } from "./work.ts";

export function noValue(written: string, cause: string | null, help: string | Advice): Problem {
  return error("argument_missing", `no value for ${quote(written)}${cause ? `: ${cause}` : ""}`, help);
}

/** An expression whose parts all had values, or `nil` itself. */
export function missingResult({ start, end }: Range): Miss {
  return (render) => noValue(render.frame.file.text.slice(start, end), null, render.policy.guardHelp);
}

/** The name that a path starts from. `wanted` is what its tag takes. */
export function missingName(path: Path, isLocal: boolean, wanted: ArgumentType | undefined): Miss {
  const { name, steps } = path;
  return (render) => {
    if (name === MODEL_NAME && render.policy.knowsModel)
      return noValue(name, null, [{ kind: "model" }, ", or test it with {{ if llm }}"]);
    if (isLocal) return noValue(writtenUpTo(render, path, -1), null, render.policy.guardHelp);
    countSearch(render.inputs.given.length, render);
    return missingArgument(render, name, typeof steps[0]?.key === "string" ? "object" : wanted);
  };
}

export function ownNameMissing(name: string): Problem {
  const cause = "without one, Jinja would read its own function of that name";
  return { ...noValue(name, cause, [{ kind: "value", name }, ", or null"]), argument: name };
}

/** A name that the caller did not pass, or passed as null. */
export function missingArgument({ setting, inputs }: Render, name: string, wanted?: ArgumentType): Problem {
  const declared = setting.program.declared.find((argument) => argument.name === name);
  const { type = wanted, choices, description, required = true } = declared ?? {};
  const passedNames = inputs.given.map(({ key }) => key);
  const slip = nearest(name, passedNames);
  const advice: Advice = [
    ...(slip ? [`the nearest name passed is ${quote(slip)}; `] : []),
    { kind: "value", name, ...(type && { type }), ...(choices && { choices }) },
    ...(description ? [` (${description.trim()})`] : []),
    ...(required ? [] : ["; it is optional, so test it or declare a default"]),
  ];
  return { ...noValue(name, inputs.valueOf(name) === null ? "it is null" : null, advice), argument: name };
}

/** The step at `index` of a path found nothing under `key` in `holder`. */
export function missingStep(path: Path, index: number, holder: unknown, key: unknown): Miss {
  return (render) => {
    const reached = writtenUpTo(render, path, index - 1);
    const plain = render.semantics.plainOf?.(holder, render) ?? holder;
    if (isDict(plain)) countSearch(render.memory.countKeys(plain), render);
    const help = helpForStep(reached, plain, key, render.policy.guardHelp);
    return noValue(writtenUpTo(render, path, index), causeOfMiss(reached, plain, key), help);
  };
}

/** Where a miss stops a path, it is put into words in every turn of a loop, so the search for a slip counts as work. */
function countSearch(names: number, render: Render): void {
  if (render.policy.needsHolder && render.report?.hasFailed) countItems(20 * names, render);
}

/** A path up to the step at `index`, or with -1 its name. */
function writtenUpTo({ frame }: Render, { name, nameEnd, start, steps }: Path, index: number): string {
  return frame.file.text.slice(start, steps[index]?.end ?? nameEnd ?? start + name.length) || "this";
}

function causeOfMiss(reached: string, holder: unknown, key: unknown): string {
  if (stepInto(holder, key) === null) return "it is null";
  if (Array.isArray(holder)) return `${quote(reached)} is a list of ${plural(holder.length, "item")}`;
  if (typeof holder !== "object" || holder === null || isScalar(holder))
    return `${quote(reached)} is ${kindOf(holder)}`;
  if (typeof key === "string" && Object.hasOwn(holder, key)) return `${quote(key)} is undefined`;
  return `${quote(reached)} has the keys ${listNames(Object.keys(holder))}`;
}

function helpForStep(reached: string, holder: unknown, key: unknown, guard: string): string {
  if (key === "length") return `write \`${reached} | length\``;
  if (typeof holder !== "object" || holder === null || Array.isArray(holder) || isScalar(holder)) return guard;
  return (typeof key === "string" ? didYouMean(key, Object.keys(holder)) : "a key must be text; ") + guard;
}
