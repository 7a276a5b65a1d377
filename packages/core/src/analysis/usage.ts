// The one answer to "which of the caller's names are read?". The compiler stores it for renders, and tools ask for the rest.

import { isOverflow } from "../diagnostics/problem.ts";
import type { Argument } from "../program/argument.ts";
import type { Expression, Path, Pipeline } from "../program/expressions.ts";
import type { Include, Instruction } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import { isRead } from "../runtime/files.ts";
import { MODEL_NAME } from "../runtime/names.ts";
import { needsOperands, POLICIES } from "../runtime/policy.ts";
import { assignedBy } from "../runtime/targets.ts";
import { cached } from "../source/cached.ts";
import type { Range } from "../source/source.ts";
import { clausesOf, operandsOf, type Read } from "./clauses.ts";
import { filesOf, targetOf } from "./includes.ts";
import { knownFilter, needsInput } from "./known-filters.ts";
import { Locals } from "./locals.ts";

/** The first place that reads a name, and what all such places together ask of it. */
export interface Use {
  name: string;
  /** Some place prints it or loops over it, with no condition or default around that. */
  required: boolean;
  /** Set when the name is looped over, or read by key. */
  shape: "list" | "object" | null;
  file: ProgramFile;
  tag: Range;
}

/** What a file and its static includes read from outside. */
export interface Usage {
  uses: Map<string, Use>;
  /** The names that stand only under a broken tag, which may have been meant to bind them. */
  doubtful: Set<string> | null;
  takesFreeText: boolean;
  /** Some tag reads all the values as one, as Dotprompt's `{{json this}}` does. */
  readsAll: boolean;
}

/** Where the walk is. `always`: every render comes here. `broken`: under a tag with a mistake. */
type Reach = "always" | "sometimes" | "broken";

/** What a place asks of a value. */
interface Demand {
  isNeeded: boolean;
  shape: Use["shape"];
}

/** This keeps a chain of `set` tags linear. A name beyond it counts as optional. */
const MOST_NEEDS = 32;
const ONLY_TESTED: Demand = { isNeeded: false, shape: null };
const NEEDED: Demand = { isNeeded: true, shape: null };

const analysed = new WeakMap<Program, Map<ProgramFile, Usage>>();

/** What a file of a program reads, by default its template. */
export function usageOf(program: Program, file: ProgramFile = program.root): Usage {
  return findUsage(
    program,
    file,
    cached(analysed, program, () => new Map()),
  );
}

/** With `found`, each file is analysed once, however often it is included. */
export function findUsage(program: Program, file: ProgramFile, found: Map<ProgramFile, Usage>): Usage {
  const known = found.get(file);
  if (known) return known;
  const finder = new UsageFinder(program, file, found);
  // Stored before the walk, so that a cycle ends here.
  found.set(file, finder.usage);
  try {
    finder.visit(file.code, "always");
  } catch (thrown) {
    // What was found before the stack ran out is kept. Rendering such a template is refused anyway.
    if (!isOverflow(thrown)) throw thrown;
  }
  return finder.usage;
}

/** Whether a value of any name may reach the output, as in Dotprompt's `{{json this}}`. */
export function readsAllValues(program: Program): boolean {
  return program.syntax === "dotprompt" && filesOf(program).some((file) => usageOf(program, file).readsAll);
}

/** The declared arguments, then the other names that the body and its static includes read. */
export function listArguments(program: Program): Argument[] {
  const { knowsModel, whenMissing } = POLICIES[program.syntax];
  const listed: Argument[] = program.declared.map(({ at: _at, isDefaultNumeral: _isNumeral, ...argument }) => argument);
  const known = new Set(listed.map(({ name }) => name));
  if (knowsModel) known.add(MODEL_NAME);
  for (const { name, required } of usageOf(program).uses.values()) {
    if (!known.has(name)) listed.push({ name, required: required && whenMissing === "error" });
  }
  return listed;
}

class UsageFinder {
  readonly usage: Usage = { uses: new Map(), doubtful: null, takesFreeText: false, readsAll: false };
  readonly #program: Program;
  readonly #file: ProgramFile;
  readonly #found: Map<ProgramFile, Usage>;
  readonly #needsHolder: boolean;
  readonly #locals = new Locals<Use>();
  /** While the value of a `set` is read: what it would need, if it were needed. */
  #needs: Use[] | null = null;
  /** What each partial has yet to add from each kind of place. A repeated include costs only that much. */
  readonly #pending: Partial<Record<Reach, Map<Usage, Use[]>>> = {};
  /** The same, for a partial's doubtful names. */
  #pendingDoubts: Map<Set<string>, string[]> | undefined;

  constructor(program: Program, file: ProgramFile, found: Map<ProgramFile, Usage>) {
    this.#program = program;
    this.#file = file;
    this.#found = found;
    this.#needsHolder = POLICIES[program.syntax].needsHolder;
  }

  visit(code: readonly Instruction[], reach: Reach): void {
    const outer = this.#locals.depth;
    for (const instruction of code) {
      if (instruction.kind === "text") continue;
      if (instruction.kind === "freeText" && reach !== "broken") this.usage.takesFreeText = true;
      if (instruction.kind === "broken") this.visit(instruction.body, "broken");
      if (instruction.kind === "set" && typeof instruction.target === "string") {
        this.#locals.bind(instruction.target, this.#readForLater(instruction.value, instruction, reach));
        continue;
      }
      this.#visitClauses(instruction, reach);
      const { maybe, surely } = assignedBy(instruction);
      for (const name of maybe) this.#locals.mayBind(name);
      for (const name of surely) this.#locals.bind(name);
    }
    this.#locals.unbindTo(outer);
  }

  #visitClauses(instruction: Instruction, reach: Reach): void {
    const partial = instruction.kind === "include" ? this.#usageOfPartial(instruction) : null;
    let clauseReach = reach;
    for (const { tag, reads, body, locals, isCertain } of clausesOf(instruction)) {
      for (const read of reads) this.#read(read.expression, tag, clauseReach, demandOf(read, partial));
      if (body.length > 0) {
        const outer = this.#locals.depth;
        for (const name of locals) this.#locals.bind(name);
        this.visit(body, isCertain ? clauseReach : lessSure(reach));
        this.#locals.unbindTo(outer);
      }
      clauseReach = lessSure(reach);
    }
    if (partial && instruction.kind === "include") this.#addFromPartial(partial, instruction, reach);
  }

  /** Reads a value that may be missing for now. Gives what is required once its name is needed. */
  #readForLater(value: Expression, tag: Range, reach: Reach): Use[] {
    const needs: Use[] = [];
    this.#needs = needs;
    this.#read(value, tag, reach, NEEDED);
    this.#needs = null;
    return needs.slice(0, MOST_NEEDS);
  }

  #read(expression: Expression, tag: Range, reach: Reach, demand: Demand): void {
    if (expression.kind === "path") this.#readPath(expression, tag, reach, demand);
    else if (expression.kind === "pipeline") this.#readPipeline(expression, tag, reach, demand);
    else if (expression.kind === "values") this.usage.readsAll = true;
    else if (expression.kind === "list")
      for (const item of expression.items)
        this.#read(
          item,
          tag,
          reach,
          POLICIES[this.#program.syntax].knowsUndefined ? { ...demand, shape: null } : NEEDED,
        );
    else this.#readTest(expression, tag, reach);
  }

  /** Where a step into a missing value fails even in a test, it matters which operands are sure to be read. */
  #readTest(expression: Expression, tag: Range, reach: Reach): void {
    const isOrdered = expression.kind === "comparison" && needsOperands(expression, POLICIES[this.#program.syntax]);
    for (const [index, operand] of operandsOf(expression).entries()) {
      const isSure = this.#needsHolder && (index === 0 || expression.kind === "comparison");
      const isNeeded = isOrdered && operand.kind === "path";
      this.#read(operand, tag, isSure ? reach : lessSure(reach), isNeeded ? NEEDED : ONLY_TESTED);
    }
  }

  #readPath({ name, steps, keptContext }: Path, tag: Range, reach: Reach, { isNeeded, shape }: Demand): void {
    const [first] = steps;
    const shapeByStep = typeof first?.key === "string" ? "object" : null;
    const required = isNeeded || (first !== undefined && this.#needsHolder);
    this.#add({ name, required, shape: first ? shapeByStep : shape, file: this.#file, tag }, reach);
    if (keptContext) this.#readPath(keptContext, tag, reach, ONLY_TESTED);
    for (const { key } of steps) if (typeof key === "object") this.#read(key, tag, reach, { isNeeded, shape: null });
  }

  #readPipeline({ input, filters: calls }: Pipeline, tag: Range, reach: Reach, { isNeeded }: Demand): void {
    const filters = calls.map((call) => knownFilter(this.#program.syntax, call));
    const shape = filters[0]?.inputKind === "dict" ? "object" : (filters[0]?.inputShape ?? null);
    this.#read(input, tag, reach, { isNeeded: needsInput(filters, isNeeded), shape });
    for (const [index, call] of calls.entries()) {
      const demand = filters[index]?.takesMissing ? ONLY_TESTED : NEEDED;
      for (const argument of call.arguments) this.#read(argument, tag, reach, demand);
    }
  }

  #add(use: Use, reach: Reach): void {
    const local = this.#locals.get(use.name);
    const isNeeded = use.required && reach === "always";
    if (local?.isSure) {
      if (isNeeded) for (const need of local.needs) this.#require(need);
    } else if (reach === "broken") {
      this.#doubt(use.name);
    } else {
      const first = cached(this.usage.uses, use.name, () => ({ ...use, required: false }));
      first.shape ??= use.shape;
      if (isNeeded && !local) this.#require(first);
    }
  }

  #require(use: Use): void {
    if (this.#needs) this.#needs.push(use);
    else use.required = true;
  }

  #usageOfPartial(include: Include): Usage | null {
    const target = targetOf(this.#program, this.#file, include);
    return target && isRead(target) ? findUsage(this.#program, target, this.#found) : null;
  }

  #addFromPartial(partial: Usage, include: Include, reach: Reach): void {
    if (partial === this.usage) return;
    if (reach !== "broken") this.usage.takesFreeText ||= partial.takesFreeText;
    const bound = new Set(include.bindings.map(({ name }) => name));
    const isHidden = (name: string): boolean => bound.has(name) || this.#locals.get(name) !== undefined;
    this.#pending[reach] ??= new Map();
    const waiting = this.#pending[reach];
    const hidden: Use[] = [];
    for (const use of waiting.get(partial) ?? partial.uses.values()) {
      if (isHidden(use.name)) hidden.push(use);
      if (!bound.has(use.name)) this.#add(use, reach);
    }
    waiting.set(partial, hidden);
    if (partial.doubtful) this.#addDoubtful(partial.doubtful, isHidden);
  }

  #addDoubtful(names: Set<string>, isHidden: (name: string) => boolean): void {
    this.#pendingDoubts ??= new Map();
    const hidden: string[] = [];
    for (const name of this.#pendingDoubts.get(names) ?? names) {
      if (isHidden(name)) hidden.push(name);
      else this.#doubt(name);
    }
    this.#pendingDoubts.set(names, hidden);
  }

  #doubt(name: string): void {
    this.usage.doubtful ??= new Set();
    this.usage.doubtful.add(name);
  }
}

function lessSure(reach: Reach): Reach {
  return reach === "always" ? "sometimes" : reach;
}

/** A binding must be what the partial asks of its name. */
function demandOf({ isNeeded, shape = null, binds }: Read, partial: Usage | null): Demand {
  const use = binds === undefined ? undefined : partial?.uses.get(binds);
  return use ? { isNeeded: use.required, shape: use.shape } : { isNeeded, shape };
}
