// Handlebars' blocks to `if`, `for` and `scope`.

import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression } from "../../program/expressions.ts";
import type { Arm, ConditionalArm, If, Instruction } from "../../program/instructions.ts";
import type { Range } from "../../source/source.ts";
import type { Call, Operand } from "./calls.ts";
import { applied, isGivenContext, localsAt, placedAt, whole } from "./contexts.ts";
import { brokenTag, type Lowering, lowerPartial } from "./helper-tags.ts";
import type { Level } from "./scope.ts";
import type { Section, Statement, Tag } from "./statements.ts";
import { BLOCK_HELPERS } from "./tags.ts";

/** A helper's call, and the two texts that it chooses from. Each is lowered once, under the context that it runs in. */
interface Choice {
  tag: Tag;
  call: Call;
  main: Way;
  otherwise: Way | null;
}

interface Way {
  tag: Range;
  lower(): Instruction[];
}

export class Blocks {
  readonly #lowering: Lowering;
  readonly #lowerBody: (body: readonly Statement[]) => Instruction[];

  constructor(lowering: Lowering, lowerBody: (body: readonly Statement[]) => Instruction[]) {
    this.#lowering = lowering;
    this.#lowerBody = lowerBody;
  }

  /** The block of the section at `index`, with those after it as its `else`. */
  lower(sections: readonly Section[], index = 0): Instruction {
    const { tag, body } = sections[index] as Section;
    const next = sections[index + 1];
    const own: Way = { tag, lower: () => this.#lowerBody(body) };
    const other: Way | null = next
      ? { tag: next.tag, lower: () => (next.tag.word ? [this.lower(sections, index + 1)] : this.#lowerBody(next.body)) }
      : null;
    const { start, end } = tag;
    const call = this.#lowering.callOf(tag);
    const ways =
      tag.form === "invertedBlock"
        ? { main: other ?? { tag, lower: () => [] }, otherwise: own }
        : { main: own, otherwise: other };
    const lowered = call && this.#lowerChoice({ tag, call, ...ways });
    if (lowered) return lowered;
    const head = call ? [brokenTag(this.#lowering, tag, call)] : [];
    return { kind: "broken", start, end, body: [...head, ...own.lower(), ...(other?.lower() ?? [])] };
  }

  /** Null once a mistake is reported. */
  #lowerChoice(choice: Choice): Instruction | null {
    const { expressions } = this.#lowering;
    const { tag, call } = choice;
    if (tag.form === "partialBlock") return this.#lowerPartialBlock(choice);
    const helper = expressions.helperOf(call);
    if (!this.#takesParameters(choice, helper)) return null;
    switch (helper) {
      case "if":
      case "unless":
        return expressions.fits(call, 1, ["includeZero"]) ? this.#lowerIf(choice, helper === "unless") : null;
      case "ifEquals":
      case "unlessEquals":
        return expressions.fits(call, 2) ? this.#lowerEquals(choice, helper === "ifEquals" ? "==" : "!=") : null;
      case "each":
        return expressions.fits(call, 1) ? this.#lowerLoop(choice, "each", this.#operandOf(call, 0)) : null;
      case "with":
        return expressions.fits(call, 1) ? this.#lowerWith(choice) : null;
      default:
        if (helper === null && call.end === call.head.end) return this.#lowerSection(choice);
        this.#reportHelper(call, helper);
        return null;
    }
  }

  #lowerIf(choice: Choice, isNegated: boolean): If {
    const { start, end, pairs } = choice.call;
    const value = this.#operandOf(choice.call, 0);
    const zero = pairs.find(({ name }) => name === "includeZero")?.value;
    const test = zero ? applied(value, "is given", choice.call, [this.#lowering.expressions.lower(zero)]) : value;
    return this.#choose(
      choice,
      isNegated ? { kind: "not", start, end, operand: test } : test,
      this.#keeping(choice.main),
    );
  }

  #lowerEquals(choice: Choice, operator: "==" | "!="): If {
    const { call } = choice;
    const [left, right] = [this.#operandOf(call, 0), this.#operandOf(call, 1)];
    for (const operand of [left, right].filter(isJson)) {
      const problem = error(
        "construct_unsupported",
        "in Dotprompt the result of `json` equals nothing",
        "compare the values themselves",
      );
      this.#lowering.builder.report(problem, operand);
    }
    const condition: Expression = { kind: "comparison", start: left.start, end: right.end, operator, left, right };
    return this.#choose(choice, condition, this.#keeping(choice.main));
  }

  #lowerWith(choice: Choice): If {
    const value = this.#operandOf(choice.call, 0);
    const lowered = this.#choose(choice, value, this.#under(value, choice));
    (lowered.arms[0] as ConditionalArm).includesZero = true;
    return lowered;
  }

  /** The main text, with a value as its context. */
  #under(value: Expression, { tag, call, main }: Choice): Instruction[] {
    const { scope } = this.#lowering;
    const { start, end } = tag;
    const current = scope.innermost;
    if (isSame(value, current.context)) return scope.naming(call.parameters.slice(0, 1), current, main.lower);
    if (value.kind === "values" || isGivenContext(value))
      return scope.enter("with", tag, (level) => this.#lowerLevel(level, tag, call, main), value);
    return scope.enter("with", tag, (level) => {
      const bindings = [{ start, end, name: localsAt(level.depth).context, value }];
      return [{ kind: "scope", start, end, bindings, body: this.#lowerLevel(level, tag, call, main) }];
    });
  }

  #lowerLoop({ tag, call, main, otherwise }: Choice, kind: "each" | "either", value: Expression): Instruction {
    const { start, end } = tag;
    const loop = this.#lowering.scope.enter(kind, tag, (level) => {
      const { context, key, turn } = localsAt(level.depth);
      const body = this.#lowerLevel(level, tag, call, main);
      return { start, end, value, key: level.isKeyRead ? key : null, name: context, turn, body };
    });
    return { kind: "for", ...loop, otherwise: this.#armOf(otherwise, kind === "each") };
  }

  /** `{{#name}}` keeps the context for `true`, loops over a list, and makes any other value the context. */
  #lowerSection(choice: Choice): Instruction {
    const { scope } = this.#lowering;
    const { tag, call, otherwise } = choice;
    const value = scope.resolve(call.head);
    if (tag.form === "invertedBlock" && choice.main.tag === tag) {
      const turns = applied(value, "as turns", call, [
        { kind: "literal", start: call.start, end: call.end, value: true },
      ]);
      return this.#choose(
        { ...choice, otherwise: null },
        { kind: "not", start: call.start, end: call.end, operand: turns },
        otherwise?.lower() ?? [],
      );
    }
    return this.#lowerLoop(choice, "either", applied(value, "as turns", call, [whole(scope.contextAt(0, call))]));
  }

  /** The block's text stands in for a partial that does not exist. `bindPartials` keeps one of the two. */
  #lowerPartialBlock(choice: Choice): Instruction | null {
    const { tag, call } = choice;
    const { start, end } = tag;
    const include = lowerPartial(this.#lowering, tag, call);
    if (!include?.bindings[0]) return null;
    const pairs = include.bindings.slice(include.bindings.length - call.pairs.length);
    const { value } = include.bindings[0];
    const names = pairs.map(({ name }) => name);
    const context =
      pairs.length === 0
        ? value
        : applied(
            value,
            "with pairs",
            tag,
            pairs.map((pair) => pair.value),
            names,
          );
    const fallback = this.#lowering.scope.standingIn(() => this.#under(context, choice));
    const body = [{ ...include, isOptional: true as const }, ...fallback];
    return { kind: "scope", start, end, bindings: [], body };
  }

  /** Which blocks Handlebars counts as levels for `../` depends on their values, so a render checks that. */
  #lowerLevel(level: Level, tag: Range, { parameters }: Call, main: Way): Instruction[] {
    const { scope } = this.#lowering;
    const { start, end } = tag;
    const body = scope.naming(parameters, level, main.lower);
    const outer = scope.outerContext(tag);
    // Nothing in the values equals all of them.
    const rivals = level.depth === 1 && outer.kind === "values" ? [] : [outer];
    if (!level.isLeft && !(level.isReached && rivals.length > 0)) return body;
    const value = applied(placedAt(level.context, tag), level.isLeft ? "left level" : "reached level", tag, rivals);
    return [{ kind: "print", start, end, value }, ...body];
  }

  /** An `else if` becomes a further arm. */
  #choose({ tag: { start, end }, call, otherwise }: Choice, condition: Expression, body: Instruction[]): If {
    const label = this.#lowering.builder.text.slice(
      call.head.spelling === "if" ? condition.start : call.start,
      call.end,
    );
    const arm: ConditionalArm = { start, end, condition, label, body };
    const rest = this.#armOf(otherwise, true);
    const [chained] = rest?.body ?? [];
    if (chained?.kind === "if" && chained.start === rest?.start && rest.body.length === 1 && rest.start !== start)
      return { kind: "if", start, end, arms: [arm, ...chained.arms], otherwise: chained.otherwise };
    return { kind: "if", start, end, arms: [arm], otherwise: rest };
  }

  #armOf(way: Way | null, isOfHelper: boolean): Arm | null {
    return way && { start: way.tag.start, end: way.tag.end, body: isOfHelper ? this.#keeping(way) : way.lower() };
  }

  #keeping(way: Way): Instruction[] {
    return this.#lowering.scope.keeping(way.lower);
  }

  #operandOf({ operands }: Call, index: number): Expression {
    return this.#lowering.expressions.lower(operands[index] as Operand);
  }

  #takesParameters({ tag, call }: Choice, helper: string | null): boolean {
    const most = tag.form === "invertedBlock" ? 0 : helper === "each" ? 2 : Number(helper === "with");
    if (call.parameters.length <= most || (helper === null && call.operands.length > 0)) return true;
    const help = "write {{#each list as |item index|}} or {{#with value as |name|}}";
    this.#lowering.builder.report(error("tag_invalid", "this block has no value for a name after `as`", help), tag);
    return false;
  }

  #reportHelper(call: Call, helper: string | null): void {
    const { builder, expressions } = this.#lowering;
    if (helper === "role") {
      const help = `write {{${builder.text.slice(call.start, call.end)}}} with no \`#\`, and remove {{/role}}`;
      builder.report(
        error("tag_invalid", "`role` opens no block: Dotprompt would drop all the text in it", help),
        call,
      );
    } else if (helper === null) {
      expressions.reportUnknown(call, BLOCK_HELPERS);
    } else {
      const help = `a helper only gives a value, which a block can test: {{#if (${helper} …)}}`;
      builder.report(
        error("construct_unsupported", `the helper ${quote(helper)} cannot open a block`, help),
        call.head,
      );
    }
  }
}

function isJson(value: Expression): boolean {
  return value.kind === "pipeline" && value.filters.some(({ name, isOverridden }) => name === "json" && !isOverridden);
}

function isSame(value: Expression, context: Expression): boolean {
  if (value.kind === "path" && context.kind === "path") return value.name === context.name && value.steps.length === 0;
  return value.kind === "values" && context.kind === "values";
}
