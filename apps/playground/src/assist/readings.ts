// How a template reads each of its values, all the way down, so that a stand-in can be made to fit. Core's `inferShapes`
// cannot serve: it says only what every render demands, and a stand-in must also fit the branches that it opens.

import type { ArgumentType } from "@cuecard/core";
import {
  clausesOf,
  type Expression,
  type Instruction,
  isRead,
  type KnownFilter,
  knownFilter,
  operandsOf,
  type Program,
  type ProgramFile,
  targetOf,
} from "@cuecard/core/analysis";

/** With nothing set, any text will do. */
export interface Reading {
  shape?: ArgumentType | "history" | "media" | "mediaType";
  keys?: Map<string, Reading>;
  /** Every item of a list, or every value of an object that is looped over. */
  item?: Reading;
  /** How many items a list needs, for the highest index that is read. Zero where a partial loops into itself. */
  length?: number;
  /** False while it is only tested. */
  isUsed?: boolean;
}

type Scope = Map<string, Reading>;

/** An argument of a filter. */
interface Given {
  parameter: string;
  reading: Reading;
  /** Its value, if it is a literal text. */
  text: string | null;
}

/** Partials that include each other several times over would otherwise take exponential time. */
const MAX_INCLUDES = 500;
/** Core cannot say that these take numbers, since they take text too. */
const LIKELY_NUMBERS = ["*", "int", "float"];
/** The parameters, of any built-in filter, that take a count or a position. */
const NUMBER_PARAMETERS = ["count", "digits", "length", "linecount", "num", "precision", "width"];
const TAKES_POSITIONS = ["slice", "[:]"];
/** The ways into a dict, beside a path. */
const READS_KEY = [".", ".get", "[]", "lookup"];

/** By the name of the argument. */
export function readingsOf(program: Program): Map<string, Reading> {
  const root: Reading = {};
  const entered = new Set([program.root]);
  let includes = 0;

  const read = (expression: Expression, scope: Scope, isTest = false): Reading => {
    const reading = follow(expression, scope, isTest && ["not", "and", "or"].includes(expression.kind));
    reading.isUsed ||= !isTest;
    return reading;
  };

  const follow = (expression: Expression, scope: Scope, testsOperands: boolean): Reading => {
    if (expression.kind === "values") return root;
    if (expression.kind === "path") {
      let reading = scope.get(expression.name) ?? keyOf(root, expression.name);
      for (const { key } of expression.steps) {
        if (typeof key === "number") reading.length = Math.max(reading.length ?? 1, key < 0 ? -key : key + 1);
        if (typeof key === "object") read(key, scope);
        // A computed key will hold its own stand-in.
        reading = typeof key === "number" ? itemOf(reading, "list") : keyOf(reading, nameOf(key));
      }
      return reading;
    }
    const operands = operandsOf(expression).map((operand) => read(operand, scope, testsOperands));
    if (expression.kind === "literal") return typeof expression.value === "number" ? { shape: "number" } : {};
    if (expression.kind === "comparison" && operands.some(({ shape }) => shape === "number")) {
      for (const operand of operands) operand.shape ??= "number";
    }
    let reading = operands[0] ?? {};
    if (expression.kind !== "pipeline") return expression.kind === "or" ? reading : {};
    const { input, filters } = expression;
    // The arguments of `range(…)` are a list that is its input.
    if (input.kind === "list" && filters[0] && knownFilter(program.syntax, filters[0]).takesNumbers)
      for (const item of input.items) read(item, scope).shape ??= "number";
    for (const call of filters) {
      const filter = knownFilter(program.syntax, call);
      const firstNamed = call.arguments.length - (call.keywords?.length ?? 0);
      const given = call.arguments.map((argument, index) => ({
        parameter: call.keywords?.[index - firstNamed] ?? filter.parameters?.[index]?.name ?? "",
        reading: read(argument, scope),
        text: argument.kind === "literal" && typeof argument.value === "string" ? argument.value : null,
      }));
      reading = throughFilter(reading, filter, given);
    }
    return reading;
  };

  const visit = (code: readonly Instruction[], file: ProgramFile, scope: Scope, looped?: Reading): void => {
    for (const instruction of code) {
      for (const { reads, body, locals } of clausesOf(instruction)) {
        const bound = new Map(locals.map((name): [string, Reading] => [name, {}]));
        let innerLooped = looped;
        for (const { expression, purpose, shape, binds } of reads) {
          const reading = read(expression, scope, purpose === "test");
          if (purpose === "loop") innerLooped = reading;
          if (purpose === "history" || purpose === "media" || purpose === "mediaType") reading.shape = purpose;
          else if (binds !== undefined) bound.set(binds, reading);
          else if (instruction.kind === "set") bind(scope, instruction.target, reading);
          else if (instruction.kind === "for")
            bind(bound, instruction.unpack ?? instruction.name, itemOf(reading, shape ?? "object"));
          else if (shape) itemOf(reading, shape);
        }
        if (instruction.kind === "capture") scope.set(instruction.name, {});
        const inner = bound.size === 0 ? scope : new Map([...scope, ...bound]);
        visit(body, file, inner, innerLooped);
        const partial = instruction.kind === "include" ? targetOf(program, file, instruction) : null;
        if (!partial || !isRead(partial) || includes++ >= MAX_INCLUDES) continue;
        if (entered.has(partial)) {
          if (looped) looped.length = 0;
          continue;
        }
        entered.add(partial);
        visit(partial.code, partial, inner, looped);
        entered.delete(partial);
      }
    }
  };

  visit(program.root.code, program.root, new Map());
  return root.keys ?? new Map();
}

/** The reading of a filter's result. */
function throughFilter(input: Reading, filter: KnownFilter, given: readonly Given[]): Reading {
  const { name = "", inputShape, inputKind, picksItem, keepsKind, givesEntries } = filter;
  markNumbers(input, filter, given);
  const key = given[0]?.text ?? null;
  if (READS_KEY.includes(name)) return key === null ? {} : keyOf(input, key);
  const field = filter.readsField ? key : given.find(({ parameter }) => parameter === filter.fieldParameter)?.text;
  const picked = inputShape ? (field?.split(".") ?? []).reduce(keyOf, itemOf(input, inputShape)) : {};
  if (name === "sum") picked.shape ??= "number";
  if (picksItem) return itemOf(input, "list");
  if (name === "map" && field) return { shape: "list", item: picked };
  if (inputKind !== "dict" && name !== "keys") return keepsKind ? input : {};
  const value = itemOf(input, "object");
  return { shape: "list", item: givesEntries === "values" ? value : { shape: "list", item: value } };
}

function markNumbers(input: Reading, { name = "", takesNumbers }: KnownFilter, given: readonly Given[]): void {
  // A text can be added to, and `%` formats one.
  const isArithmetic =
    (name === "+" && input.shape === "number") || (["+", "%"].includes(name) && given[0]?.reading.shape === "number");
  const calculates = takesNumbers || isArithmetic || LIKELY_NUMBERS.includes(name);
  if (calculates) input.shape ??= "number";
  for (const { parameter, reading } of given) {
    if (calculates || TAKES_POSITIONS.includes(name) || NUMBER_PARAMETERS.includes(parameter))
      reading.shape ??= "number";
  }
}

/** Of the names that unpack a list, the last gets its item: in an entry of a dict, that is the value. */
function bind(scope: Scope, target: unknown, reading: Reading): void {
  if (typeof target === "string") scope.set(target, reading);
  if (!Array.isArray(target)) return;
  reading.length = target.length;
  for (const [index, name] of target.entries())
    bind(scope, name, index === target.length - 1 ? itemOf(reading, "list") : {});
}

function nameOf(key: string | Expression): string {
  if (typeof key === "string") return key;
  return key.kind === "path" ? `<${[key.name, ...key.steps.map((step) => step.key)].join(".")}>` : "<key>";
}

function keyOf(reading: Reading, key: string): Reading {
  reading.shape ??= "object";
  reading.keys ??= new Map();
  const inner = reading.keys.get(key) ?? {};
  reading.keys.set(key, inner);
  return inner;
}

function itemOf(reading: Reading, shape: "list" | "object"): Reading {
  reading.shape ??= shape;
  reading.item ??= {};
  return reading.item;
}
