// The one place that knows what each instruction reads, what it binds and what it leads into. Every analysis goes by it.

import type { Expression } from "../program/expressions.ts";
import type { Arm, Binding, For, Instruction } from "../program/instructions.ts";
import { LOOP_NAME } from "../runtime/names.ts";
import { attachmentOf } from "../runtime/section-layout.ts";
import { namesOf } from "../runtime/targets.ts";
import type { Range } from "../source/source.ts";

/** An expression that a tag evaluates. */
export interface Read {
  expression: Expression;
  /** What the tag does with the value. */
  purpose: "print" | "test" | "loop" | "history" | "media" | "mediaType" | "path" | "binding" | "set" | "section";
  /** Whether it is a mistake for the value to be missing. For a binding, that is up to the partial. */
  isNeeded: boolean;
  /** What the value must be, where the tag settles that. */
  shape?: "list" | null;
  /** For a binding: the name that the partial or the body knows it by. */
  binds?: string;
}

/** One tag of an instruction: what it reads, and then what it runs. */
export interface Clause {
  tag: Range;
  reads: readonly Read[];
  body: readonly Instruction[];
  /** The names that hide the caller's in the body. */
  locals: readonly string[];
  /** The body runs only if this is true, and later clauses only if it is false. */
  guard: Expression | null;
  /** Whether the body counts as running whenever its instruction does. A loop's does. */
  isCertain: boolean;
}

const NOTHING: readonly never[] = [];

/** The names that a loop binds in its body. */
function localsOf({ key, name, unpack = [], turn = LOOP_NAME }: For): string[] {
  return [...(key === null ? [] : [key]), name, ...namesOf(unpack), turn];
}

/** The clauses of an instruction, in the order of their tags. What stood under a broken tag is in none. */
export function clausesOf(instruction: Instruction): readonly Clause[] {
  switch (instruction.kind) {
    case "text":
    case "freeText":
    case "constant":
    case "reference":
    case "role":
    case "cache":
    case "shell":
    case "fail":
    case "broken":
      return NOTHING;
    case "placeholder": {
      const { name, start, end, whenMissing } = instruction;
      const expression: Expression = { kind: "path", start, end, name, steps: [] };
      return [reading(instruction, [{ expression, purpose: "print", isNeeded: whenMissing === "fail" }])];
    }
    case "print":
      return [reading(instruction, [{ expression: instruction.value, purpose: "print", isNeeded: true }])];
    case "messages":
      return [
        reading(instruction, [{ expression: instruction.value, purpose: "history", isNeeded: true, shape: "list" }]),
      ];
    case "media": {
      const reads: Read[] = [{ expression: instruction.value, purpose: "media", isNeeded: true }];
      if (instruction.type)
        reads.push({ expression: instruction.type, purpose: "mediaType", isNeeded: !instruction.isTypeOptional });
      return [reading(instruction, reads)];
    }
    case "include": {
      const path: Read = { expression: instruction.path, purpose: "path", isNeeded: true };
      return [reading(instruction, [path, ...instruction.bindings.map(readOfBinding)])];
    }
    case "set":
      return [reading(instruction, [{ expression: instruction.value, purpose: "set", isNeeded: false }])];
    case "capture":
      return [{ ...reading(instruction, NOTHING), body: instruction.body }];
    case "scope": {
      const { bindings, body } = instruction;
      return [{ ...reading(instruction, bindings.map(readOfBinding)), body, locals: bindings.map(({ name }) => name) }];
    }
    case "section": {
      const attachment = attachmentOf(instruction.name);
      const reads = instruction.bindings.map(({ name, value }): Read => {
        const shape = name === attachment?.argument ? attachment.shape : null;
        return { expression: value, purpose: "section", isNeeded: true, shape };
      });
      return [{ ...reading(instruction, reads), body: instruction.body }];
    }
    case "if": {
      const arms = instruction.arms.map((arm): Clause => {
        const read: Read = { expression: arm.condition, purpose: "test", isNeeded: false };
        return { ...branch(arm), reads: [read], guard: arm.condition };
      });
      return withOtherwise(arms, instruction.otherwise);
    }
    case "for": {
      const { value, key, otherwise } = instruction;
      const read: Read = { expression: value, purpose: "loop", isNeeded: !otherwise, shape: key ? null : "list" };
      const body = turnOf(instruction);
      const turns = { ...reading(instruction, [read]), body, locals: localsOf(instruction), guard: value };
      return withOtherwise([turns], otherwise);
    }
  }
}

/** Calls `visit` for each instruction of one file, parents first. */
export function walk(code: readonly Instruction[], visit: (instruction: Instruction) => void): void {
  for (const instruction of code) {
    visit(instruction);
    for (const { body } of clausesOf(instruction)) walk(body, visit);
  }
}

/** The expressions directly inside one. */
export function operandsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "literal":
    case "values":
      return NOTHING;
    case "path":
      return expression.steps.map(({ key }) => key).filter((key) => typeof key === "object");
    case "not":
      return [expression.operand];
    case "and":
    case "or":
      return expression.operands;
    case "comparison":
      return [expression.left, expression.right];
    case "list":
      return expression.items;
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "pipeline":
      return [expression.input, ...expression.filters.flatMap((filter) => filter.arguments)];
  }
}

/** Every expression in an instruction's own tags, at any depth. */
export function expressionsOf(instruction: Instruction): Expression[] {
  const found: Expression[] = [];
  for (const { reads } of clausesOf(instruction)) for (const { expression } of reads) found.push(expression);
  return withOperands(found);
}

/** Adds to a list of expressions all that are inside them. */
export function withOperands(expressions: Expression[]): Expression[] {
  for (const expression of expressions) for (const operand of operandsOf(expression)) expressions.push(operand);
  return expressions;
}

/** To an analysis, a loop's filter is an `if` around its body. */
function turnOf({ start, end, filter, body }: For): readonly Instruction[] {
  if (!filter) return body;
  return [{ kind: "if", start, end, arms: [{ start, end, condition: filter, label: "", body }], otherwise: null }];
}

function readOfBinding({ name, value }: Binding): Read {
  return { expression: value, purpose: "binding", isNeeded: false, binds: name };
}

function reading(tag: Range, reads: readonly Read[]): Clause {
  return { tag, reads, body: NOTHING, locals: NOTHING, guard: null, isCertain: true };
}

function branch(arm: Arm): Clause {
  return { tag: arm, reads: NOTHING, body: arm.body, locals: NOTHING, guard: null, isCertain: false };
}

function withOtherwise(clauses: Clause[], otherwise: Arm | null): Clause[] {
  return otherwise ? [...clauses, branch(otherwise)] : clauses;
}
