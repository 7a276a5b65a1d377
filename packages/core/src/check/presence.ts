// What an expression's outcome proves about optional arguments, without values.

import { knownFilter } from "../analysis/known-filters.ts";
import type { Comparison, Expression, Literal, Logic, Path, Pipeline } from "../program/expressions.ts";
import type { Syntax } from "../program/program.ts";
import { holdsOrder } from "../runtime/operations.ts";
import { needsOperands, POLICIES } from "../runtime/policy.ts";

/** Each list holds facts. A fact is the name of something that is known to be present. */
export interface Outcome {
  /** The optional arguments whose absence makes the value missing. */
  risks: readonly string[];
  ifTrue: readonly string[];
  ifFalse: readonly string[];
  /** What holds whenever the value differs from `fallback`. */
  needs: readonly string[];
  fallback: Literal["value"];
}

export const CERTAIN: Outcome = { risks: [], ifTrue: [], ifFalse: [], needs: [], fallback: null };

/** The facts that hold at one point of a template, and what each name in scope stands for. */
export class Presence {
  private readonly facts = new Set<string>();
  private readonly learned: string[] = [];
  private readonly names = new Map<string, Outcome>();
  private readonly syntax: Syntax;
  private readonly onRisk: (argument: string, at: Expression) => void;

  /** `onRisk` hears of each value that is needed where it may be missing. */
  constructor(optional: readonly string[], syntax: Syntax, onRisk: (argument: string, at: Expression) => void) {
    this.syntax = syntax;
    this.onRisk = onRisk;
    for (const name of optional) this.names.set(name, { ...CERTAIN, risks: [name], ifTrue: [name], needs: [name] });
  }

  /** Runs `body`, then forgets what it assumed. */
  branch<Result>(body: () => Result): Result {
    const before = this.learned.length;
    const result = body();
    for (const fact of this.learned.splice(before)) this.facts.delete(fact);
    return result;
  }

  assume(facts: readonly string[]): void {
    for (const fact of facts) {
      if (!this.facts.has(fact)) this.learned.push(fact);
      this.facts.add(fact);
    }
  }

  /** Runs `body`, and then gives these names the meaning that they had before. */
  restoring(names: Iterable<string>, body: () => void): void {
    const outer = new Map([...names].map((name) => [name, this.names.get(name) ?? CERTAIN]));
    body();
    for (const [name, value] of outer) this.names.set(name, value);
  }

  /** Makes a name a local. A test of it proves something about that name too. */
  bind(name: string, value: Outcome, scope: number): void {
    const own = value.risks.length > 0 ? [`${LOCAL}${scope} ${name}`] : [];
    this.names.set(name, { ...value, ifTrue: union([own, value.ifTrue]), needs: union([own, value.needs]) });
  }

  /** Runs `body` with local names in scope. */
  binding(locals: ReadonlyMap<string, Outcome>, scope: number, body: () => void): void {
    this.restoring(locals.keys(), () => {
      for (const [name, value] of locals) this.bind(name, value, scope);
      body();
    });
  }

  outcomeOfName(name: string): Outcome {
    const outcome = this.names.get(name) ?? CERTAIN;
    if (outcome.risks.length === 0) return outcome;
    const [own] = outcome.needs;
    const isProven = own?.startsWith(LOCAL) && this.facts.has(own);
    return { ...outcome, risks: isProven ? [] : outcome.risks.filter((risk) => !this.facts.has(risk)) };
  }

  /** For a value that must not be missing. */
  require(expression: Expression): Outcome {
    const outcome = this.outcomeOf(expression);
    for (const argument of outcome.risks) this.onRisk(argument, expression);
    return outcome;
  }

  outcomeOf(expression: Expression): Outcome {
    switch (expression.kind) {
      case "literal":
      case "values":
        return CERTAIN;
      case "path":
        return this.ofPath(expression);
      case "not": {
        const { ifTrue, ifFalse } = this.outcomeOf(expression.operand);
        return { ...CERTAIN, ifTrue: ifFalse, ifFalse: ifTrue };
      }
      case "and":
      case "or":
        return this.ofLogic(expression);
      case "comparison":
        return this.ofComparison(expression);
      case "pipeline":
        return this.ofPipeline(expression);
      case "list":
        for (const item of expression.items) this.require(item);
        return CERTAIN;
      case "conditional": {
        const { ifTrue, ifFalse } = this.outcomeOf(expression.condition);
        const risks = [this.risksGiven(ifTrue, expression.whenTrue), this.risksGiven(ifFalse, expression.whenFalse)];
        return { ...CERTAIN, risks: union(risks) };
      }
    }
  }

  private risksGiven(facts: readonly string[], expression: Expression): readonly string[] {
    return this.branch(() => {
      this.assume(facts);
      return this.outcomeOf(expression).risks;
    });
  }

  private ofPath(path: Path): Outcome {
    const { name, steps } = path;
    const base = this.outcomeOfName(name);
    if (steps.length === 0) return base;
    if (POLICIES[this.syntax].needsHolder) for (const argument of base.risks) this.onRisk(argument, path);
    const parts = [base, ...steps.flatMap(({ key }) => (typeof key === "object" ? this.outcomeOf(key) : []))];
    const needs = union(parts.map((part) => part.ifTrue));
    return { ...CERTAIN, risks: union(parts.map((part) => part.risks)), ifTrue: needs, needs };
  }

  private ofLogic({ kind, operands }: Logic): Outcome {
    const outcomes = this.branch(() =>
      operands.map((operand) => {
        const outcome = this.outcomeOf(operand);
        this.assume(kind === "and" ? outcome.ifTrue : outcome.ifFalse);
        return outcome;
      }),
    );
    const all = (key: "risks" | "ifTrue" | "ifFalse"): (readonly string[])[] => outcomes.map((outcome) => outcome[key]);
    if (kind === "and") {
      return { ...CERTAIN, risks: union(all("risks")), ifTrue: union(all("ifTrue")), ifFalse: shared(all("ifFalse")) };
    }
    // `if a or b` proves neither name, but it does guard {{ a or b }}.
    const choices = all("ifTrue").map(String).sort();
    const either = choices.includes("") ? [] : [`${EITHER}${choices.join(" ")}`];
    const risks = either.some((fact) => this.facts.has(fact)) ? [] : (outcomes.at(-1) ?? CERTAIN).risks;
    return { ...CERTAIN, risks, ifTrue: union([shared(all("ifTrue")), either]), ifFalse: union(all("ifFalse")) };
  }

  private ofComparison(comparison: Comparison): Outcome {
    const { operator, left, right } = comparison;
    const areNeeded = needsOperands(comparison, POLICIES[this.syntax]);
    const outcomeOf = (operand: Expression): Outcome =>
      areNeeded && operand.kind === "path" ? this.require(operand) : this.outcomeOf(operand);
    const [a, b] = [outcomeOf(left), outcomeOf(right)];
    const proving = (needs: readonly string[], whenAbsent: boolean): Outcome =>
      whenAbsent ? { ...CERTAIN, ifFalse: needs } : { ...CERTAIN, ifTrue: needs };
    if (right.kind === "literal") return proving(a.needs, compares(a.fallback, operator, right.value));
    if (left.kind === "literal") return proving(b.needs, compares(left.value, operator, b.fallback));
    if (operator === "==" || operator === "!=") return CERTAIN;
    return proving(union([a, b].map(({ needs, fallback }) => (fallback === null ? needs : []))), false);
  }

  private ofPipeline({ input, filters }: Pipeline): Outcome {
    let outcome = this.outcomeOf(input);
    for (const call of filters) {
      const { name, arguments: given } = call;
      const filter = knownFilter(this.syntax, call);
      if (filter.needsInput) for (const argument of outcome.risks) this.onRisk(argument, input);
      const others = given.map((argument) => (filter.takesMissing ? this.outcomeOf(argument) : this.require(argument)));
      const [replacement] = given;
      // A missing value passes through every filter but `default`.
      const needs = outcome.fallback === null ? outcome.needs : [];
      if (filter.takesMissing && !filter.replacesMissing) outcome = ofTest(name, needs, others);
      else if (filter.needsInput) outcome = CERTAIN;
      else if (!filter.replacesMissing) outcome = { ...CERTAIN, risks: outcome.risks, ifTrue: needs, needs };
      else if (replacement?.kind !== "literal") outcome = CERTAIN;
      else outcome = { ...CERTAIN, ifTrue: replacement.value ? [] : needs, needs, fallback: replacement.value };
    }
    return outcome;
  }
}

const TESTS_OF_ABSENCE = ["is undefined", "is none"];

/** A filter that takes missing values tests them: `x is defined`, `x in xs`. Few are true of a value that is not there. */
function ofTest(name: string, needs: readonly string[], others: readonly Outcome[]): Outcome {
  if (TESTS_OF_ABSENCE.includes(name)) return { ...CERTAIN, ifFalse: needs };
  const proven = union([needs, ...others.map((other) => other.needs)]);
  return { ...CERTAIN, ifTrue: proven, needs: proven };
}

/** These facts start with a space, which no argument's name does. */
const LOCAL = " local ";
const EITHER = " either ";

function compares(a: Literal["value"], operator: Comparison["operator"], b: Literal["value"]): boolean {
  if (operator === "==" || operator === "!=") return (a === b) === (operator === "==");
  return holdsOrder(a, operator, b) ?? false;
}

function union(lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())];
}

function shared(lists: readonly (readonly string[])[]): readonly string[] {
  return lists.reduce((common, list) => {
    const facts = new Set(list);
    return common.filter((fact) => facts.has(fact));
  });
}
