// How a template reads each of its values, all the way down, so that a stand-in can be made to fit.

import type { ArgumentType } from "@cuecard/core";
import {
  clausesOf,
  type Expression,
  type Instruction,
  isRead,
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
}

type Scope = ReadonlyMap<string, Reading>;

/** Partials that include each other several times over would otherwise take exponential time. */
const MAX_INCLUDES = 500;
const PICKS_ITEM = ["first", "last"];
const KEEPS_SHAPE = ["reverse", "default"];

/** By the name of the argument. */
export function readingsOf(program: Program): Map<string, Reading> {
  const root: Reading = {};
  const entered = new Set([program.root]);
  let includes = 0;

  const read = (expression: Expression, scope: Scope): Reading => {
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
    const operands = operandsOf(expression).map((operand) => read(operand, scope));
    if (expression.kind === "literal") return typeof expression.value === "number" ? { shape: "number" } : {};
    if (expression.kind === "comparison" && operands.some(({ shape }) => shape === "number")) {
      for (const operand of operands) operand.shape ??= "number";
    }
    let reading = operands[0] ?? {};
    if (expression.kind !== "pipeline") return expression.kind === "or" ? reading : {};
    for (const {
      name,
      arguments: [width],
    } of expression.filters) {
      if (name === "join") itemOf(reading, "list");
      if (name === "indent" && width) read(width, scope).shape ??= "number";
      if (PICKS_ITEM.includes(name)) reading = itemOf(reading, "list");
      else if (!KEEPS_SHAPE.includes(name)) reading = {};
    }
    return reading;
  };

  const visit = (code: readonly Instruction[], file: ProgramFile, scope: Scope, looped?: Reading): void => {
    for (const instruction of code) {
      for (const { reads, body, locals } of clausesOf(instruction)) {
        const bound = new Map(locals.map((name): [string, Reading] => [name, {}]));
        let innerLooped = looped;
        for (const { expression, purpose, shape, binds } of reads) {
          const reading = read(expression, scope);
          if (purpose === "loop") innerLooped = reading;
          if (purpose === "history" || purpose === "media" || purpose === "mediaType") reading.shape = purpose;
          else if (binds !== undefined) bound.set(binds, reading);
          else if (instruction.kind === "for") bound.set(instruction.name, itemOf(reading, shape ?? "object"));
          else if (shape) itemOf(reading, shape);
        }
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
