// The operators of `rich` that are no comparison. A program holds each as a filter whose input is the left operand.

import { type ArithmeticOperator, calculate } from "./arithmetic.ts";
import { doubtOfSearch } from "./doubts.ts";
import { contains } from "./list-filters.ts";
import type { Filter } from "./semantics.ts";

/** No identifier, so that no filter of the app's takes its place. */
export const IS_IN = "is in";

function arithmetic(operator: ArithmeticOperator, summary: string): Filter {
  return {
    name: operator,
    summary,
    example: `7 ${operator} 2`,
    needsInput: true,
    takesNumbers: true,
    apply: (left, [right]) => calculate(left, operator, right),
  };
}

export const OPERATORS: readonly Filter[] = [
  arithmetic("+", "The sum"),
  arithmetic("-", "The difference"),
  arithmetic("*", "The product"),
  arithmetic("/", "The quotient"),
  arithmetic("%", "The remainder"),
  {
    name: IS_IN,
    summary: "Whether it is an item of a list, a key of a dict or a part of a text",
    example: "2 in xs",
    takesMissing: true,
    doubt: (sought, [collection]) => doubtOfSearch(sought, collection),
    apply: (sought, [collection], rules) => contains(collection, sought, rules),
  },
];
