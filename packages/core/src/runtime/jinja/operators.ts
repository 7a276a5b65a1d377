// Jinja's operators, literals and global functions. A program holds each as a filter whose input is its first operand.

import { doubtOfSearch } from "../doubts.ts";
import type { ValueRules } from "../semantics.ts";
import type { Dict } from "../values.ts";
import { add, concatenate, divide, floorDivide, multiply, power, remainder, subtract } from "./arithmetic.ts";
import { dictToChange } from "./changes.ts";
import { isIn } from "./comparing.ts";
import type { Declaration } from "./declaring.ts";
import { put } from "./dicts.ts";
import { MadeDict, marked, Namespace } from "./kinds.ts";
import { attributeOf, itemOf } from "./members.ts";
import { held, needInteger, needNumeric } from "./numbers.ts";
import { checkSize, filterFailed, refusal, unsupported } from "./refusals.ts";
import { fill, madeList, slice } from "./sequences.ts";
import { needText } from "./text.ts";
import { toText } from "./writing.ts";

const STRICT = { needsInput: true, isQuick: true } as const;
const ON_NUMBERS = { takesNumbers: true } as const;

/** `None.x` is undefined, but a step into an undefined value is an error. */
const STEP = { ...STRICT, signature: "key", takesNull: true, takesMissing: true } as const;

function binary(
  name: string,
  summary: string,
  example: string,
  calculate: (left: unknown, right: unknown, rules: ValueRules) => unknown,
  traits?: Partial<Declaration>,
): Declaration {
  return {
    name,
    signature: "other",
    summary,
    example,
    ...STRICT,
    ...traits,
    apply: (left, args, rules) => calculate(left, args[0], rules),
  };
}

export const OPERATORS: readonly Declaration[] = [
  binary("+", "Adds numbers, or joins texts or lists", "xs + [4]", add),
  binary("-", "The difference", "7 - 2", subtract, ON_NUMBERS),
  binary("*", "Multiplies numbers, or repeats a text or a list", '"=" * 3', multiply),
  binary("/", "The quotient, as a float", "6 / 2", divide, ON_NUMBERS),
  binary("//", "The quotient, rounded down", "7 // 2", floorDivide, ON_NUMBERS),
  binary("%", "The remainder, or a pattern with its fields filled", '"%d%%" % 7', remainder),
  binary("**", "The power. The exponent is whole, or 0.5", "2 ** 10", power, ON_NUMBERS),
  binary("~", "Joins two values as text", '"v" ~ 2', (left, right, rules) =>
    concatenate(toText(left, rules), toText(right, rules), rules),
  ),
  {
    name: "in",
    signature: "holder",
    summary: "Whether it is an item of a list, a key of a dict or a part of a text",
    example: "2 in xs",
    takesMissing: true,
    isQuick: true,
    doubt: (sought, [holder]) => doubtOfSearch(sought, holder),
    apply: (sought, args, rules) => isIn(sought, args[0], rules),
  },
  {
    name: "unary -",
    summary: "The opposite",
    example: "-xs[0]",
    ...STRICT,
    ...ON_NUMBERS,
    apply: (value) => held(-needNumeric(value)),
  },
  {
    name: "unary +",
    summary: "The number itself",
    example: "+xs[0]",
    ...STRICT,
    ...ON_NUMBERS,
    apply: (value) => held(needNumeric(value)),
  },
  {
    name: "[:]",
    signature: "start stop step",
    summary: "A slice of a list or a text",
    example: "xs[::-1]",
    needsInput: true,
    takesNullArguments: true,
    keepsKind: true,
    dropsItems: true,
    apply: slice,
  },
  {
    name: "[]",
    summary: "An item",
    example: "(xs + xs)[4]",
    ...STEP,
    apply: (holder, [key], rules) => itemOf(holder, key, rules),
  },
  {
    name: ".",
    summary: "A field",
    example: "(files | last).path",
    ...STEP,
    apply: (holder, [name], rules) => attributeOf(holder, name, rules),
  },
  {
    name: "{}",
    summary: "A dict",
    example: '{"a": 1}',
    ...STRICT,
    apply: (parts, _args, rules) => dictOfParts(parts as unknown[], rules),
  },
  {
    name: "()",
    summary: "A tuple",
    example: "(1, 2)",
    ...STRICT,
    apply: (items, _args, rules) => madeList(marked([...(items as unknown[])], "tuple"), rules),
  },
  {
    name: "float literal",
    summary: "A float",
    example: "2.0",
    ...STRICT,
    apply: (digits) => held(Number(String(digits).replaceAll("_", ""))),
  },
  {
    name: ".=",
    signature: "name value",
    summary: "Sets a field of a namespace",
    example: "namespace(a=1).a",
    ...STRICT,
    takesNullArguments: true,
    apply: (holder, [name, value], rules) => {
      if (!(holder instanceof Namespace))
        throw refusal("a namespace", holder, "make one with `{% set ns = namespace() %}`");
      put(dictToChange(holder.fields, rules), needText(name), value, rules);
      return holder;
    },
  },
];

/** The input of each is the list of its positional arguments. */
export const FUNCTIONS: readonly Declaration[] = [
  {
    name: "range()",
    summary: "The whole numbers from a start, or 0, up to but without a stop, in steps",
    example: "range(1, 7, 2) | list",
    ...STRICT,
    ...ON_NUMBERS,
    apply: (bounds, _args, rules) =>
      range(
        (bounds as unknown[]).map((bound) => needInteger(bound)),
        rules,
      ),
  },
  {
    name: "dict()",
    signature: "**",
    summary: "A dict of the named arguments, on top of a dict or a list of pairs",
    example: "dict(a=1)",
    ...STRICT,
    takesNullArguments: true,
    apply: (sources, _args, rules, named) => dictOf(sources as unknown[], named, rules),
  },
  {
    name: "namespace()",
    signature: "**",
    summary: "A value whose fields `{% set ns.n = … %}` changes, even from inside a loop",
    example: "namespace(n=0).n",
    ...STRICT,
    takesNullArguments: true,
    apply: (sources, _args, rules, named) => new Namespace(dictOf(sources as unknown[], named, rules)),
  },
];

function dictOfParts(parts: readonly unknown[], rules: ValueRules): MadeDict {
  const dict = new MadeDict();
  for (let index = 0; index < parts.length; index += 2) put(dict, parts[index], parts[index + 1], rules);
  return dict;
}

function dictOf(sources: readonly unknown[], named: Dict, rules: ValueRules): MadeDict {
  if (sources.length > 1) throw filterFailed(`it takes at most one argument without a name, not ${sources.length}`);
  return fill(new MadeDict(), sources.length > 0 ? sources[0] : [], named, rules);
}

function range(bounds: readonly number[], rules: ValueRules): unknown[] {
  if (bounds.length < 1 || bounds.length > 3) throw filterFailed(`it takes 1 to 3 arguments, not ${bounds.length}`);
  const [start = 0, stop = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  if (step === 0) throw filterFailed("the step is zero");
  const length = Math.max(Math.ceil((stop - start) / step), 0);
  checkSize(length, rules);
  if (bounds.some((bound) => Math.abs(bound) > 2 ** 51)) throw unsupported("a range of numbers past 2 ** 51");
  const numbers: unknown[] = [];
  for (let index = 0; index < length; index++) numbers.push(start + index * step);
  return madeList(marked(numbers, "range"), rules);
}
