// Follows each read of a template back to the caller's value, through loops, includes and `with`.

import type { Comparison, Expression, FilterCall, Path, Pipeline } from "../program/expressions.ts";
import type { For, Include, Instruction } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import { type Frame, rootFrameOf } from "../runtime/frame.ts";
import { needsOperands, POLICIES } from "../runtime/policy.ts";
import { assignedBy, assignedIn } from "../runtime/targets.ts";
import { cached } from "../source/cached.ts";
import type { Range } from "../source/source.ts";
import { type Clause, clausesOf, type Read } from "./clauses.ts";
import { follow, isFrame } from "./includes.ts";
import { type KnownFilter, knownFilter, needsInput } from "./known-filters.ts";
import {
  type Certainty,
  demandKind,
  demandPresence,
  forEach,
  ifTrue,
  newShape,
  type ReadShape,
  type ValueKind,
} from "./read-shape.ts";

// These keep the time linear. What lies beyond them is not followed, so nothing is demanded of it.
const MOST_VISITS_OF_A_PARTIAL = 100;
const MOST_CHARACTERS_REREAD = 1_000_000;
const DEEPEST = 32;

const KINDS: Partial<Record<Read["purpose"], ValueKind>> = { loop: "collection", history: "list", media: "media" };

/** The part of the caller's values that an expression gives. */
interface Referent {
  shape: ReadShape;
  /** A fallback may have taken its place, or only some of its items are left, so a later read demands nothing of it. */
  mayBeReplaced: boolean;
}

/** What the template and its static includes read of each of the caller's names. The app's own filters may take any value. */
export function inferShapes(program: Program): ReadonlyMap<string, ReadShape> {
  const inference = new Inference(program);
  inference.visit(program.root.code, { shape: inference.values, onlyIfTrue: false });
  return inference.values.fields;
}

class Inference {
  readonly values = newShape(null);
  readonly #program: Program;
  readonly #failsWhenMissing: boolean;
  readonly #visits = new Map<ProgramFile, number>();
  /** Null for a local that is no part of the caller's values. */
  readonly #locals = new Map<string, Referent | null>();
  #frame: Frame;

  constructor(program: Program) {
    this.#program = program;
    this.#failsWhenMissing = POLICIES[program.syntax].whenMissing === "error";
    this.#frame = rootFrameOf(program);
  }

  visit(code: readonly Instruction[], certainty: Certainty): void {
    this.#restoring(assignedIn(code).maybe, () => {
      for (const instruction of code) this.#visitInstruction(instruction, certainty);
    });
  }

  #visitInstruction(instruction: Instruction, certainty: Certainty): void {
    if (instruction.kind === "set" && typeof instruction.target === "string") {
      this.#locals.set(instruction.target, this.#read(instruction.value, certainty, false));
      return;
    }
    let remaining = certainty;
    for (const clause of clausesOf(instruction)) {
      this.#visitClause(clause, instruction, remaining);
      if (clause.guard) remaining = this.#assuming(clause.guard, false, remaining);
    }
    for (const name of assignedBy(instruction).maybe) this.#locals.set(name, null);
  }

  #visitClause({ reads, guard, locals, body }: Clause, instruction: Instruction, certainty: Certainty): void {
    const bound = new Map<string, Referent | null>(locals.map((name) => [name, null]));
    let inside = certainty;
    for (const { expression, purpose, isNeeded, binds } of reads) {
      const referent = this.#read(expression, certainty, isNeeded && this.#failsWhenMissing, KINDS[purpose]);
      if (binds !== undefined) bound.set(binds, referent);
      if (instruction.kind === "for") inside = this.#enterLoop(instruction, referent, bound, certainty);
      else if (expression === guard) inside = this.#assuming(guard, true, certainty);
    }
    this.#restoring(bound.keys(), () => {
      for (const [name, referent] of bound) this.#locals.set(name, referent);
      if (instruction.kind === "include") this.#visitPartial(instruction, certainty);
      this.visit(body, inside);
    });
  }

  #enterLoop(loop: For, list: Referent | null, bound: Map<string, Referent | null>, certainty: Certainty): Certainty {
    const { value, name, unpack } = loop;
    const entries = entriesRead(this.#program, value);
    const item = this.#step(entries ? this.#follow(entries.dict) : list, "each", value, value);
    const itemName = entries?.gives === "pairs" ? unpack?.[1] : name;
    if (typeof itemName === "string") bound.set(itemName, item);
    return forEach(certainty, exactly(item));
  }

  #visitPartial(include: Include, certainty: Certainty): void {
    const outer = this.#frame;
    const inner = follow(this.#program, outer, include);
    if (!inner || !isFrame(inner)) return;
    const visits = this.#visits.get(inner.file) ?? 0;
    if (visits === MOST_VISITS_OF_A_PARTIAL || visits * inner.file.text.length > MOST_CHARACTERS_REREAD) return;
    this.#visits.set(inner.file, visits + 1);
    this.#frame = inner;
    this.visit(inner.file.code, certainty);
    this.#frame = outer;
  }

  /** Runs `body`, and then gives these names the meaning that they had before. */
  #restoring(names: Iterable<string>, body: () => void): void {
    const outer = new Map([...names].map((name) => [name, this.#locals.get(name)]));
    body();
    for (const [name, referent] of outer) {
      if (referent === undefined) this.#locals.delete(name);
      else this.#locals.set(name, referent);
    }
  }

  /** The certainty of what runs when a condition has this outcome. */
  #assuming(condition: Expression, outcome: boolean, certainty: Certainty): Certainty {
    if (condition.kind === "not") return this.#assuming(condition.operand, !outcome, certainty);
    if (condition.kind === "and" || condition.kind === "or") {
      // If every operand has this outcome, so has the whole.
      return condition.operands.reduce((known, operand) => this.#assuming(operand, outcome, known), certainty);
    }
    const tested = testedPath(condition, outcome);
    return tested && ifTrue(certainty, exactly(this.#follow(tested)));
  }

  #read(expression: Expression, certainty: Certainty, isNeeded: boolean, kind?: ValueKind): Referent | null {
    switch (expression.kind) {
      case "literal":
      case "values":
        return null;
      case "path":
        return this.#readPath(expression, certainty, isNeeded, kind);
      case "pipeline":
        return this.#readPipeline(expression, certainty, isNeeded, kind);
      case "not":
        this.#read(expression.operand, certainty, false);
        return null;
      case "comparison":
        this.#readComparison(expression, certainty);
        return null;
      case "and":
      case "or":
        for (const [index, operand] of expression.operands.entries())
          this.#read(operand, index ? null : certainty, false);
        return null;
      case "list":
        for (const item of expression.items) this.#read(item, certainty, false);
        return null;
      case "conditional": {
        const { condition, whenTrue, whenFalse } = expression;
        this.#read(condition, certainty, false);
        this.#read(whenTrue, this.#assuming(condition, true, certainty), isNeeded, kind);
        this.#read(whenFalse, this.#assuming(condition, false, certainty), isNeeded, kind);
        return null;
      }
    }
  }

  #readComparison(comparison: Comparison, certainty: Certainty): void {
    const { left, operator, right } = comparison;
    const areNeeded = needsOperands(comparison, POLICIES[this.#program.syntax]);
    for (const operand of [left, right]) {
      const isPath = operand.kind === "path";
      const shape = exactly(this.#read(operand, certainty, areNeeded && isPath));
      const other = operand === left ? right : left;
      if (isPath && ["==", "!="].includes(operator) && other.kind === "literal" && typeof other.value === "string")
        shape?.comparisons.push({ frame: this.#frame, literal: other });
    }
  }

  #readPath(
    path: Path,
    certainty: Certainty,
    isNeeded: boolean,
    kind?: ValueKind,
    need: "key" | "value" = "value",
  ): Referent | null {
    for (const { key } of path.steps) if (typeof key === "object") this.#read(key, certainty, isNeeded);
    const referent = this.#follow(path);
    const shape = exactly(referent);
    if (shape && isNeeded) demandPresence(certainty, shape, need);
    else if (shape?.parent && path.steps.length > 0 && POLICIES[this.#program.syntax].needsHolder)
      demandPresence(certainty, shape.parent, "key");
    if (shape && kind) demandKind(certainty, shape, kind, isNeeded);
    return referent;
  }

  #readPipeline(pipeline: Pipeline, certainty: Certainty, isNeeded: boolean, kind?: ValueKind): Referent | null {
    const { input, filters: calls } = pipeline;
    const filters = calls.map((call) => knownFilter(this.#program.syntax, call));
    const isInputNeeded = this.#failsWhenMissing && needsInput(filters, isNeeded);
    const decisive = filters.find((filter) => filter.takesNull || filter.needsInput || filter.readsMissingAsEmpty);
    const need = decisive?.takesNull ? "key" : "value";
    // The arguments of `range(…)` are a list that is its input.
    if (input.kind === "list" && filters[0]?.takesNumbers)
      for (const item of input.items) this.#read(item, certainty, true, "number");
    let referent =
      input.kind === "path"
        ? this.#readPath(input, certainty, isInputNeeded, kindOfInput(filters, kind), need)
        : this.#read(input, certainty, isInputNeeded && need === "value");
    for (const [index, call] of calls.entries()) {
      const filter = filters[index] as KnownFilter;
      const isStrict = this.#failsWhenMissing && !filter.takesMissing && !filter.takesNull;
      for (const argument of call.arguments) this.#read(argument, certainty, isStrict, filter.takesNumbers && "number");
      if (filter.readsField) this.#readField(referent, call.arguments[0], filter.dropsItems ? null : certainty, input);
      if (filter.fieldParameter)
        this.#readField(referent, argumentFor(filter.fieldParameter, filter, call), null, input);
      if (filter.picksItem) referent = this.#step(referent, "some", input, pipeline);
      else if (!filter.keepsKind) referent = null;
      else if (filter.replacesMissing || filter.dropsItems) referent &&= { ...referent, mayBeReplaced: true };
    }
    return referent;
  }

  /** What `| map: "name"` reads of each item. */
  #readField(list: Referent | null, name: Expression | undefined, certainty: Certainty, written: Range): void {
    if (name?.kind !== "literal" || typeof name.value !== "string" || /[.,]|^\d+$/.test(name.value)) return;
    const item = this.#step(list, "each", written, written);
    const field = exactly(this.#step(item, { field: name.value }, written, name));
    if (field) demandPresence(forEach(certainty, exactly(item)), field, "value");
  }

  #follow({ name, nameEnd, start, steps }: Path): Referent | null {
    let referent = this.#locals.get(name);
    if (referent === undefined) referent = { shape: fieldOf(this.values, name), mayBeReplaced: false };
    let holder = { start, end: nameEnd ?? start + name.length };
    for (const { key, end } of steps) {
      const range = { start, end };
      referent = this.#step(referent, typeof key === "string" ? { field: key } : "some", holder, range);
      holder = range;
    }
    return referent;
  }

  #step(
    from: Referent | null,
    step: { field: string } | "each" | "some",
    holder: Range,
    range: Range,
  ): Referent | null {
    if (!from || from.shape.depth === DEEPEST) return null;
    const parent = from.shape;
    if (typeof step === "string") parent[step] ??= newShape(parent);
    const shape = typeof step === "string" ? (parent[step] as ReadShape) : fieldOf(parent, step.field);
    shape.sites.push({ frame: this.#frame, holder, range });
    return { ...from, shape };
  }
}

/** `wanted` is what the tag makes of the result. */
function kindOfInput(filters: readonly KnownFilter[], wanted: ValueKind | undefined): ValueKind | undefined {
  const [first] = filters;
  if (first?.inputKind) return first.inputKind;
  if (first?.takesNumbers) return "number";
  if (first?.inputShape) return first.readsField ? "list" : "sequence";
  return filters.every((filter) => filter.keepsKind && !filter.replacesMissing) ? wanted : undefined;
}

/** The argument that a call gives for a parameter, by name or by position. */
function argumentFor(name: string, { parameters = [] }: KnownFilter, call: FilterCall): Expression | undefined {
  const { arguments: given, keywords = [] } = call;
  const positional = given.slice(0, given.length - keywords.length);
  if (keywords.includes(name)) return given[positional.length + keywords.indexOf(name)];
  return positional[parameters.findIndex((parameter) => parameter.name === name)];
}

/** The dict whose values a loop goes over, as in `for key, value in dict.items()`. */
function entriesRead({ syntax }: Program, value: Expression): { dict: Path; gives: "values" | "pairs" } | null {
  if (value.kind !== "pipeline" || value.input.kind !== "path" || value.filters.length !== 1) return null;
  const gives = knownFilter(syntax, value.filters[0] as FilterCall).givesEntries;
  return gives ? { dict: value.input, gives } : null;
}

function fieldOf(holder: ReadShape, name: string): ReadShape {
  return cached(holder.fields, name, () => newShape(holder));
}

function exactly(referent: Referent | null): ReadShape | null {
  return referent && !referent.mayBeReplaced ? referent.shape : null;
}

/** The path whose being true gives a condition this outcome, as in `x`, `x != nil` and `(x | length) > 0`. */
function testedPath(condition: Expression, outcome: boolean): Path | null {
  if (condition.kind !== "comparison")
    return outcome ? (condition.kind === "path" ? condition : countedPath(condition)) : null;
  const { left, operator, right } = condition;
  const holdsForTrue = outcome ? operator === "!=" || operator === ">" : operator === "==";
  if (right.kind !== "literal" || !holdsForTrue) return null;
  if (right.value === 0) return countedPath(left);
  return right.value === null && operator !== ">" && left.kind === "path" ? left : null;
}

function countedPath(expression: Expression): Path | null {
  if (expression.kind !== "pipeline" || expression.input.kind !== "path") return null;
  const [only, ...others] = expression.filters;
  return (only?.name === "length" || only?.name === ".length") && others.length === 0 ? expression.input : null;
}
