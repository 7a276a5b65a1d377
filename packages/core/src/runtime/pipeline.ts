import { error, Fault } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Expression, Pipeline } from "../program/expressions.ts";
import type { Range } from "../source/source.ts";
import type { Filter } from "./filters.ts";
import type { Linker } from "./linker.ts";
import { mayBeLarge } from "./memory.ts";
import { missingResult } from "./missing.ts";
import { argumentOf, type Evaluate, need, type Outcome, reportMiss } from "./outcome.ts";
import { checkLength } from "./printing.ts";
import { ALREADY_REPORTED, type Render } from "./render.ts";
import { isMissing } from "./values.ts";

interface Call {
  filter: Filter;
  arguments: Evaluate[];
  /** The arguments' values, if they are all literals. */
  constants: unknown[] | null;
  /** Whether a later filter will replace a missing value. */
  isGuarded: boolean;
}

export function linkPipeline(
  pipeline: Pipeline,
  tag: Range,
  linker: Linker,
  linkOperand: (operand: Expression) => Evaluate,
): Evaluate {
  const unusable = pipeline.filters.find(({ name, isBroken }) => isBroken || !linker.filters.has(name));
  if (unusable) {
    return () => {
      throw unusable.isBroken ? ALREADY_REPORTED : notSupplied(unusable.name);
    };
  }

  const input = linkOperand(pipeline.input);
  const filterOf = ({ name }: { name: string }): Filter => linker.filters.get(name) as Filter;
  const lastGuard = pipeline.filters.findLastIndex((call) => filterOf(call).replacesMissing);
  const calls = pipeline.filters.map((call, index): Call => {
    const constants = call.arguments.map((argument) => (argument.kind === "literal" ? argument.value : null));
    return {
      filter: filterOf(call),
      arguments: call.arguments.map(linkOperand),
      constants: constants.includes(null) ? null : constants,
      isGuarded: index < lastGuard,
    };
  });

  const applyAll = (render: Render, first: Outcome): Outcome => {
    let outcome = first;
    for (let index = 0; index < calls.length; index++) {
      outcome = applyCall(render, tag, pipeline, calls[index] as Call, outcome);
    }
    return outcome;
  };
  const dependsOnInputAlone = calls.every(({ filter, constants }) => constants && !filter.isCustom);

  return (render) => {
    const first = input(render);
    if (!dependsOnInputAlone || !mayBeLarge(first.value) || !render.memory.isLarge(first.value))
      return applyAll(render, first);
    const known = render.memory.recall(pipeline, first.value);
    if (known !== undefined) return { ...first, value: known };
    const outcome = applyAll(render, first);
    render.memory.remember(pipeline, first.value, outcome.value);
    return outcome;
  };
}

function applyCall(render: Render, tag: Range, pipeline: Pipeline, call: Call, input: Outcome): Outcome {
  const { filter, constants } = call;
  const given = constants ? null : evaluateArguments(render, tag, call);
  if (input.miss && !takesMissing(filter, input.value)) {
    // The miss passes the filter by, to be replaced or reported further on.
    if (render.policy.whenMissing === "error") return input;
    if (!call.isGuarded) reportMiss(render, tag, input.miss);
  }

  const value = filter.apply(input.value ?? null, constants ?? valuesOf(given ?? []), render);
  if (typeof value === "string") checkLength(value.length, render);
  const replacement = given && filter.replacesMissing && value !== input.value ? given.at(-1) : undefined;
  return {
    value,
    origin: replacement ? { argument: argumentOf(replacement), isFound: true } : input.origin,
    miss: isMissing(value) ? (input.miss ?? missingResult(pipeline)) : null,
  };
}

function evaluateArguments(render: Render, tag: Range, call: Call): Outcome[] {
  const given = call.arguments.map((argument) => need(render, tag, argument));
  if (render.policy.whenMissing === "error" && given.some(({ miss }) => miss)) throw ALREADY_REPORTED;
  return given;
}

function valuesOf(outcomes: readonly Outcome[]): unknown[] {
  return outcomes.map(({ value }) => value);
}

function takesMissing(filter: Filter, value: unknown): boolean {
  return filter.replacesMissing === true || (filter.takesNull === true && value === null);
}

/** Only a stored program can name a filter that its runtime lacks. */
function notSupplied(name: string): Fault {
  return new Fault(error("filter_unknown", `there is no filter ${quote(name)}`, "supply it in the option `filters`"));
}
