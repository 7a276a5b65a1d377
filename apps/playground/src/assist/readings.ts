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

/** Partials that include each other several times over would otherwise take exponential time. */
const MAX_INCLUDES = 500;
/** Core cannot say that these take numbers, since they take text too. */
const LIKELY_NUMBERS = ["*", "int", "float"];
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
    for (const call of expression.filters) {
      const [first] = call.arguments;
      const argument = first ? read(first, scope) : {};
      const key = first?.kind === "literal" && typeof first.value === "string" ? first.value : null;
      reading = throughFilter(reading, knownFilter(program.syntax, call), argument, key);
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

/** The reading of a filter's result. `key` is its first argument, if that is a literal text. */
function throughFilter(input: Reading, filter: KnownFilter, argument: Reading, key: string | null): Reading {
  const { name = "", takesNumbers, inputShape, inputKind, picksItem, keepsKind, givesEntries } = filter;
  const isSum = name === "+" && [input.shape, argument.shape].includes("number");
  const calculates = takesNumbers || isSum || LIKELY_NUMBERS.includes(name);
  if (calculates) input.shape ??= "number";
  if (calculates || name === "indent") argument.shape ??= "number";
  if (inputShape) itemOf(input, inputShape);
  if (READS_KEY.includes(name)) return key === null ? {} : keyOf(input, key);
  if (picksItem) return itemOf(input, "list");
  if (name === "map" && key !== null) return { shape: "list", item: keyOf(itemOf(input, "list"), key) };
  if (inputKind !== "dict" && name !== "keys") return keepsKind ? input : {};
  const value = itemOf(input, "object");
  return { shape: "list", item: givesEntries === "values" ? value : { shape: "list", item: value } };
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
