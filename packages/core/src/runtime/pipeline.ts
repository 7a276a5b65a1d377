import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Expression, FilterCall, Pipeline } from "../program/expressions.ts";
import type { Range } from "../source/source.ts";
import { NO_NAMED } from "./app-filters.ts";
import { unknownCall } from "./call-names.ts";
import type { Linker } from "./linker.ts";
import { mayBeLarge } from "./memory.ts";
import { missingResult } from "./missing.ts";
import { argumentOf, type Evaluate, type Miss, type Outcome, reportMiss, requireValue } from "./outcome.ts";
import { checkLength } from "./printing.ts";
import { ALREADY_REPORTED, type Render } from "./render.ts";
import type { Origin } from "./scope.ts";
import type { Filter } from "./semantics.ts";
import { type Dict, isMissing } from "./values.ts";

/** What a render asks of a filter. */
type Traits = Pick<
  Filter,
  | "apply"
  | "doubt"
  | "isCustom"
  | "needsInput"
  | "readsMissingAsEmpty"
  | "replacesMissing"
  | "takesMissing"
  | "takesNull"
  | "takesNullArguments"
>;

interface Call {
  filter: Traits;
  arguments: Evaluate[];
  /** The arguments' values, if they are all literals. */
  constants: unknown[] | null;
  keywords: readonly string[] | undefined;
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
    const { name, isBroken, isUnknown } = unusable;
    return (render) => {
      if (!isBroken) render.fail(tag, () => (isUnknown ? unknownCall(name, linker.filters.keys()) : notSupplied(name)));
      throw ALREADY_REPORTED;
    };
  }

  const input = linkOperand(pipeline.input);
  const filters = pipeline.filters.map((call) => traitsOf(linker.filters.get(call.name) as Filter, call));
  const lastGuard = filters.findLastIndex((filter) => filter.replacesMissing);
  const calls = pipeline.filters.map((call, index): Call => {
    const constants = call.arguments.map((argument) => (argument.kind === "literal" ? argument.value : null));
    return {
      filter: filters[index] as Traits,
      arguments: call.arguments.map(linkOperand),
      constants: constants.includes(null) || call.keywords ? null : constants,
      keywords: call.keywords,
      isGuarded: index < lastGuard,
    };
  });

  const applyAll = (render: Render, first: Outcome): Outcome => {
    let outcome = first;
    for (let index = 0; index < calls.length; index++) {
      const call = calls[index] as Call;
      const isPlain = call.constants && !outcome.miss && !call.filter.doubt;
      outcome = isPlain
        ? applyPlainly(render, pipeline, call, outcome)
        : applyCall(render, tag, pipeline, call, outcome);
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

/** Filters differ in which keys they have. Objects that all have the same are read several times as fast. */
function traitsOf(filter: Filter, call: FilterCall): Traits {
  const { apply, doubt, isCustom, needsInput, readsMissingAsEmpty, replacesMissing, takesNull, takesNullArguments } =
    filter;
  const takesMissing = call.takesMissing ?? filter.takesMissing;
  return {
    apply,
    doubt,
    isCustom,
    needsInput,
    readsMissingAsEmpty,
    replacesMissing,
    takesMissing,
    takesNull,
    takesNullArguments,
  };
}

/** The usual call: its input is there, and its arguments are literals. */
function applyPlainly(render: Render, pipeline: Pipeline, { filter, constants }: Call, input: Outcome): Outcome {
  const value = filter.apply(input.value, constants as unknown[], render, NO_NAMED);
  if (typeof value === "string") checkLength(value.length, render);
  return { value, origin: input.origin, miss: isMissing(value) ? missingResult(pipeline) : null };
}

function applyCall(render: Render, tag: Range, pipeline: Pipeline, call: Call, input: Outcome): Outcome {
  const { filter, constants, keywords } = call;
  if (input.miss && refusesInput(filter, input.value)) requireValue(render, tag, input.miss);
  const given = constants ? null : evaluateArguments(render, tag, call);
  if (input.miss && !takesInput(filter, input.value)) {
    // The miss passes the filter by, to be replaced or reported further on.
    if (render.policy.whenMissing === "error") return input;
    if (!call.isGuarded) reportMiss(render, tag, input.miss);
  }

  const args = constants ?? (given ?? []).map(({ value }) => value);
  const named = keywords ? takeNamed(args, keywords) : NO_NAMED;
  const doubt = render.wantsWarnings && filter.doubt?.(input.value, args);
  if (doubt) render.warn(tag, () => doubt);
  const value = filter.apply(
    filter.takesMissing || filter.readsMissingAsEmpty ? input.value : (input.value ?? null),
    args,
    render,
    named,
  );
  if (typeof value === "string") checkLength(value.length, render);
  const miss = isMissing(value)
    ? (input.miss ?? given?.find(({ miss }) => miss)?.miss ?? missingResult(pipeline))
    : inheritedMiss(filter, value, input, args, given);
  return { value, origin: given ? originOf(filter, value, input, given) : input.origin, miss };
}

/** What was made of an undefined value stays unprintable, also where a filter such as `default` hands it on. */
function inheritedMiss(
  filter: Traits,
  value: unknown,
  input: Outcome,
  args: readonly unknown[],
  given: readonly Outcome[] | null,
): Miss | null {
  if (filter.readsMissingAsEmpty) return input.miss;
  if (!filter.takesMissing) return null;
  if (given)
    return (given.find((argument) => argument.value === value) ?? (value === input.value ? input : null))?.miss ?? null;
  return value === input.value && !args.includes(value) ? input.miss : null;
}

/** A result comes from the input, unless a fallback replaced that, or only an argument read a name. */
function originOf(filter: Traits, value: unknown, input: Outcome, given: readonly Outcome[]): Origin | null {
  const [fallback] = given;
  if (fallback && filter.replacesMissing && value !== input.value)
    return { argument: argumentOf(fallback), isFound: true };
  return input.origin ?? given.find(({ origin }) => origin)?.origin ?? null;
}

function evaluateArguments(render: Render, tag: Range, { filter, arguments: evaluators }: Call): Outcome[] {
  const given = evaluators.map((evaluate) => evaluate(render));
  const takesNull = filter.takesNull || filter.takesNullArguments;
  for (const { value, miss } of given) {
    if (miss && !filter.takesMissing && !(takesNull && value === null)) requireValue(render, tag, miss);
  }
  return given;
}

/** Takes the last arguments out of the list. */
function takeNamed(args: unknown[], keywords: readonly string[]): Dict {
  const values = args.splice(args.length - keywords.length);
  return Object.fromEntries(keywords.map((keyword, index) => [keyword, values[index]]));
}

function refusesInput({ needsInput, readsMissingAsEmpty, takesNull }: Traits, value: unknown): boolean {
  return Boolean(value === null ? !takesNull && (needsInput || readsMissingAsEmpty) : needsInput);
}

function takesInput(filter: Traits, value: unknown): boolean {
  if (filter.readsMissingAsEmpty) return true;
  return Boolean(filter.takesMissing || filter.replacesMissing || (filter.takesNull && value === null));
}

/** Only a stored program can name a filter that its runtime lacks. */
function notSupplied(name: string): Problem {
  return error("filter_unknown", `there is no filter ${quote(name)}`, "supply it in the option `filters`");
}
