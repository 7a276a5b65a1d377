// Expressions to closures.

import { error } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { ArgumentType } from "../program/argument.ts";
import type { Comparator, Comparison, Expression, List, Logic } from "../program/expressions.ts";
import type { Range } from "../source/source.ts";
import { doubtOfComparison, doubtOfTest } from "./doubts.ts";
import { writtenByLaterRelease } from "./later-release.ts";
import type { Linker } from "./linker.ts";
import { missingResult } from "./missing.ts";
import { type Evaluate, laterOrigin, type Outcome, requireValue } from "./outcome.ts";
import { linkPath } from "./path.ts";
import { linkPipeline } from "./pipeline.ts";
import { needsOperands } from "./policy.ts";
import type { Render } from "./render.ts";
import type { Origin } from "./scope.ts";
import { isMissing, kindOf } from "./values.ts";

/** Problems are reported at `tag`. `wanted` is the type that the tag takes, for the help when the value is missing. */
export function linkExpression(expression: Expression, tag: Range, linker: Linker, wanted?: ArgumentType): Evaluate {
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      const outcome: Outcome = { value, origin: null, miss: value === null ? missingResult(expression) : null };
      return () => outcome;
    }
    case "path":
      return linkPath(expression, linker, (key) => linkExpression(key, tag, linker), wanted);
    case "values":
      return (render) => {
        render.noteRead("this");
        return { value: render.inputs.whole(render.setting), origin: null, miss: null };
      };
    case "not": {
      const operand = linkExpression(expression.operand, tag, linker);
      return (render) => {
        const { value, origin } = operand(render);
        return { value: !test(render, tag, value), origin, miss: null };
      };
    }
    case "and":
    case "or":
      return linkLogic(expression, tag, linker);
    case "comparison":
      return linkComparison(expression, tag, linker);
    case "pipeline":
      return linkPipeline(expression, tag, linker, (inner) => linkExpression(inner, tag, linker));
    case "list":
      return linkList(expression, tag, linker);
    case "conditional": {
      const condition = linkExpression(expression.condition, tag, linker);
      const whenTrue = linkExpression(expression.whenTrue, tag, linker, wanted);
      const whenFalse = linkExpression(expression.whenFalse, tag, linker, wanted);
      return (render) => (test(render, tag, condition(render).value) ? whenTrue : whenFalse)(render);
    }
    default:
      throw writtenByLaterRelease(expression satisfies never);
  }
}

export function test(render: Render, tag: Range, value: unknown): boolean {
  const doubt = render.wantsWarnings && doubtOfTest(value);
  if (doubt) render.warn(tag, () => doubt);
  return render.semantics.isTruthy(value, render);
}

/** An item may be null. It must be there, unless the language knows undefined. */
function linkList({ items, needsItems }: List, tag: Range, linker: Linker): Evaluate {
  const evaluators = items.map((item) => linkExpression(item, tag, linker));
  return (render) => {
    let origin: Origin | null = null;
    const list = evaluators.map((evaluate) => {
      const { value, miss, origin: own } = evaluate(render);
      if (miss && (needsItems || !mayBeHeld(value, render))) requireValue(render, tag, miss);
      origin ??= own;
      return asItem(value, render);
    });
    return { value: render.memory.made(list), origin, miss: null };
  };
}

function mayBeHeld(value: unknown, { policy }: Render): boolean {
  return value === null || (value === undefined && policy.knowsUndefined);
}

export function asItem(value: unknown, { policy }: Render): unknown {
  return value === undefined && !policy.knowsUndefined && !policy.keepsNull ? null : value;
}

function linkLogic({ kind, operands }: Logic, tag: Range, linker: Linker): Evaluate {
  const evaluators = operands.map((operand) => linkExpression(operand, tag, linker));
  const settlesOn = kind === "or";
  return (render) => {
    let origin: Origin | null = null;
    for (let index = 0; ; index++) {
      const { value, miss, origin: own } = (evaluators[index] as Evaluate)(render);
      origin = laterOrigin(origin, own);
      if (index === evaluators.length - 1 || test(render, tag, value) === settlesOn) return { value, origin, miss };
    }
  };
}

function linkComparison(comparison: Comparison, tag: Range, linker: Linker): Evaluate {
  const { operator, left, right } = comparison;
  const evaluateLeft = linkExpression(left, tag, linker);
  const evaluateRight = linkExpression(right, tag, linker);
  const areNeeded = needsOperands(comparison, linker.setting.policy);
  return (render) => {
    const a = evaluateLeft(render);
    const b = evaluateRight(render);
    const miss = areNeeded && (isMissing(a.value) ? a.miss : isMissing(b.value) && b.miss);
    if (miss) requireValue(render, tag, miss);
    return {
      value: compare(render, tag, a.value, operator, b.value),
      origin: laterOrigin(a.origin, b.origin),
      miss: null,
    };
  };
}

function compare(render: Render, tag: Range, left: unknown, operator: Comparator, right: unknown): boolean {
  const doubt = render.wantsWarnings && doubtOfComparison(left, operator, right);
  if (doubt) render.warn(tag, () => doubt);
  if (operator === "==") return render.semantics.areEqual(left, right, render);
  if (operator === "!=") return !render.semantics.areEqual(left, right, render);
  const holds = render.semantics.holdsOrder(left, operator, right, render);
  if (holds === null && render.policy.whenUnordered === "error" && !isMissing(left) && !isMissing(right)) {
    render.fail(tag, () =>
      error("argument_invalid", `${quote(operator)} cannot compare ${kindOf(left)} with ${kindOf(right)}`, [
        { kind: "typedValue", type: "number" },
        ", or declare `type: number`",
      ]),
    );
  }
  return holds ?? false;
}
