// What follows `is`.

import type { Ordering, ValueRules } from "../semantics.ts";
import { remainder } from "./arithmetic.ts";
import { areEqual, holdsOrder, isIn } from "./comparing.ts";
import type { Declaration } from "./declaring.ts";
import { isMapping, Loop, Markup, Method, unmarked } from "./kinds.ts";
import { needNumeric, numericOf } from "./numbers.ts";
import { unsupported } from "./refusals.ts";
import { isIterable, isSubscriptable } from "./sequences.ts";
import { isLower, isUpper } from "./text.ts";
import { inputText } from "./writing.ts";

type Holds = (value: unknown, other: unknown, rules: ValueRules) => boolean;

/** `names` are the test's, the usual one first. */
function test(
  names: string,
  summary: string,
  example: string,
  holds: Holds,
  traits?: Partial<Declaration>,
): Declaration {
  const [name = "", ...aliases] = names.split(" ").map((word) => `is ${word}`);
  const meeting = traits?.needsInput ? null : { takesMissing: true as const };
  return {
    name,
    aliases,
    summary,
    example,
    isQuick: true,
    ...meeting,
    ...traits,
    apply: (value, args, rules) => holds(value, args[0], rules),
  };
}

const ON_NUMBERS = { needsInput: true, takesNumbers: true } as const;
const WITH_OTHER = { signature: "other /" };

function ordering(names: string, operator: Ordering): Declaration {
  const holds: Holds = (value, other, rules) => holdsOrder(value, operator, other, rules);
  return test(`${names} ${operator}`, `The same as \`${operator}\``, `1 is ${names.slice(0, 2)} 2`, holds, WITH_OTHER);
}

function leaves(value: unknown, divisor: unknown, rest: number, rules: ValueRules): boolean {
  if (!Number.isSafeInteger(value)) needNumeric(value);
  return areEqual(remainder(value, divisor, rules), rest, rules);
}

/** Whether two equal numbers or texts are one object is up to Python's interpreter. */
function isSame(value: unknown, other: unknown, rules: ValueRules): boolean {
  const isSingular = (operand: unknown): boolean => operand === null || typeof operand === "boolean";
  if (isSingular(value) || isSingular(other)) return value === other;
  if (!areEqual(value, other, rules)) return false;
  throw unsupported("`is sameas` for anything but `true`, `false` and `none`", "use `==`");
}

export const TESTS: readonly Declaration[] = [
  test("defined", "There is a value, if only None", "gone is defined", (value) => value !== undefined),
  test("undefined", "There is no value", "gone is undefined", (value) => value === undefined),
  test("none", "It is None, which is null in JSON", "gone is none", (value) => value === null),
  test("boolean", "It is True or False", "1 is boolean", (value) => typeof value === "boolean"),
  test("true", "It is True itself", "1 is true", (value) => value === true),
  test("false", "It is False itself", "0 is false", (value) => value === false),
  test("number", "It is an integer, a float or a boolean", "1.5 is number", (value) => numericOf(value) !== undefined),
  test(
    "integer",
    "It is an integer",
    "2.0 is integer",
    (value) => typeof value !== "boolean" && typeof numericOf(value) === "bigint",
  ),
  test("float", "It is a float", "2.0 is float", (value) => typeof numericOf(value) === "number"),
  test("string", "It is text", '"a" is string', (value) => typeof unmarked(value) === "string"),
  test("mapping", "It is a dict", "files[0] is mapping", isMapping),
  test("sequence", "It is a list, a dict or text", "xs is sequence", isSubscriptable),
  test("iterable", "A loop can go over it", "1 is iterable", (value) => isIterable(value) || value instanceof Loop),
  test("callable", "It is a method or a function", "xs is callable", isCallable),
  test(
    "escaped",
    "It comes from `escape`, `safe` or `tojson`",
    '"a" | e is escaped',
    (value) => value instanceof Markup,
  ),
  test(
    "lower",
    "Its letters are all small",
    '"a1" is lower',
    (value, _other, rules) => isLower(inputText(value, rules)),
    { isQuick: undefined },
  ),
  test(
    "upper",
    "Its letters are all capitals",
    '"Ab" is upper',
    (value, _other, rules) => isUpper(inputText(value, rules)),
    { isQuick: undefined },
  ),
  test("odd", "Dividing by 2 leaves 1", "3 is odd", (value, _other, rules) => leaves(value, 2, 1, rules), ON_NUMBERS),
  test(
    "even",
    "Dividing by 2 leaves nothing",
    "3 is even",
    (value, _other, rules) => leaves(value, 2, 0, rules),
    ON_NUMBERS,
  ),
  test(
    "divisibleby",
    "Dividing leaves nothing",
    "9 is divisibleby 3",
    (value, divisor, rules) => leaves(value, divisor, 0, rules),
    { ...ON_NUMBERS, signature: "num" },
  ),
  test("in", "The same as `in`", "2 is in xs", isIn, { signature: "seq" }),
  test("sameas", "It is this very `true`, `false` or `none`", "0 is sameas false", isSame, { signature: "other" }),
  test(
    "eq equalto ==",
    "The same as `==`",
    "1 is eq 1.0",
    (value, other, rules) => areEqual(value, other, rules),
    WITH_OTHER,
  ),
  test("ne !=", "The same as `!=`", "1 is ne 2", (value, other, rules) => !areEqual(value, other, rules), WITH_OTHER),
  ordering("lt lessthan", "<"),
  ordering("le", "<="),
  ordering("gt greaterthan", ">"),
  ordering("ge", ">="),
];

/** Jinja's undefined value can be called, though the call fails. */
function isCallable(value: unknown): boolean {
  return value === undefined || value instanceof Method || value instanceof Loop || typeof value === "function";
}
