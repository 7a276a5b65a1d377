// The names that a template calculates with.

import type { Expression, Pipeline } from "../program/expressions.ts";
import type { Program } from "../program/program.ts";
import { expressionsOf, operandsOf } from "./clauses.ts";
import { instructionsOf } from "./includes.ts";
import { knownFilter } from "./known-filters.ts";

/** These work on texts and lists too. */
const OVERLOADED = ["+", "*", "%"];

/** For Jinja, whose files declare no types. */
export function numberNamesOf(program: Program): Set<string> {
  const names = new Set<string>();
  for (const expression of instructionsOf(program).flatMap(expressionsOf)) {
    for (const operand of numbersIn(program, expression)) {
      if (operand.kind === "path" && operand.steps.length === 0) names.add(operand.name);
    }
  }
  return names;
}

function numbersIn(program: Program, expression: Expression): readonly Expression[] {
  if (expression.kind === "pipeline") return numbersInPipeline(program, expression);
  if (expression.kind !== "comparison") return [];
  const sides = [expression.left, expression.right];
  return sides.some((side) => isNumber(side) || isLength(side)) ? sides : [];
}

function numbersInPipeline({ syntax }: Program, { input, filters }: Pipeline): Expression[] {
  return filters.flatMap((call, index) => {
    const operands = index === 0 ? [input, ...call.arguments] : call.arguments;
    if (call.name === "range()") return operandsOf(input);
    if (call.name === "[:]") return call.arguments;
    const isCalculation = OVERLOADED.includes(call.name)
      ? operands.some((operand) => isNumber(operand) || (call.name === "*" && operand.kind === "literal"))
      : knownFilter(syntax, call).takesNumbers;
    return isCalculation ? operands : [];
  });
}

function isNumber(expression: Expression): boolean {
  if (expression.kind === "pipeline") return expression.filters.at(-1)?.name === "float literal";
  return expression.kind === "literal" && typeof expression.value === "number";
}

function isLength(expression: Expression): boolean {
  return expression.kind === "pipeline" && expression.filters.at(-1)?.name === "length";
}
