// The helpers that give a value, and what Handlebars' other constructs lower to. No tag can name one with a space or a dot.

import { error, Fault, problemOf } from "../../diagnostics/problem.ts";
import { NO_OPERAND } from "../app-filters.ts";
import { asNumber } from "../numeral.ts";
import { toIndentedJson } from "../printing.ts";
import type { Filter, ValueRules } from "../semantics.ts";
import { isDict, isMissing } from "../values.ts";
import { countItems } from "../work.ts";
import { toMessages } from "./messages.ts";
import { isTruthy, stepInto, toText } from "./values.ts";

const WIDEST_INDENT = 10;

const HELPERS: Filter[] = [
  {
    name: "json",
    summary: "The value as JSON, on several lines with `indent=2`",
    example: "json xs",
    takesNull: true,
    apply: (value, _args, rules, { indent }) => toIndentedJson(value, indentOf(asNumber(indent)), rules),
  },
  {
    name: "lookup",
    parameters: [{ name: "key", sample: 0 }],
    summary: "The item or the field that another value names",
    example: "lookup xs 1",
    takesNull: true,
    picksItem: true,
    apply: (holder, [key], rules) =>
      asNumber(holder) ? stepInto(holder, key === null ? "null" : toText(key, rules)) : holder,
  },
];

const CONSTRUCTS: Record<string, Omit<Filter, "name" | "summary" | "example">> = {
  ".": {
    apply: (holder, keys) => keys.reduce((value, key) => (isMissing(value) ? value : stepInto(value, key)), holder),
  },
  ".length": { apply: (holder) => stepInto(holder, "length") },
  "@.length": { apply: (holder) => holder && stepInto(holder, "length") },
  "undefined literal": { takesMissing: true, apply: () => undefined },
  "or empty dict": { takesNull: true, keepsKind: true, apply: (context) => context ?? {} },
  "no operand": { takesMissing: true, apply: () => NO_OPERAND },
  "is given": {
    takesMissing: true,
    apply: (value, [includesZero]) => isTruthy(value) || (asNumber(value) === 0 && Boolean(asNumber(includesZero))),
  },
  "as messages": { keepsKind: true, apply: toMessages },
  "as turns": {
    takesMissing: true,
    apply: (value, [context]) => {
      if (value === false || isMissing(value)) return [];
      return Array.isArray(value) ? value : [value === true ? context : value];
    },
  },
  "with pairs": {
    takesMissing: true,
    apply: (context, _args, rules, pairs) => {
      const merged = { ...(asNumber(context) as object), ...pairs };
      countItems(Object.keys(merged).length, rules);
      return merged;
    },
  },
  "unknown turn": {
    takesMissing: true,
    apply: () => {
      const message = "this partial reads the turn of a loop, which is not supported in a block that names no helper";
      throw new Fault(error("construct_unsupported", message, "open the block with {{#each …}}"));
    },
  },
  "differs from": { takesMissing: true, apply: (context, [outer], rules) => checkLevel(context, outer, rules) },
};

export const DOTPROMPT_FILTERS: ReadonlyMap<string, Filter> = new Map(
  [
    ...HELPERS,
    ...Object.entries(CONSTRUCTS).map(([name, filter]) => ({ name, summary: "", example: "", ...filter })),
  ].map((filter) => [filter.name, filter]),
);

/** As `JSON.stringify` takes it. */
function indentOf(given: unknown): string | null {
  if (typeof given === "string") return given.slice(0, WIDEST_INDENT) || null;
  return typeof given === "number" && given >= 1 ? " ".repeat(Math.min(given, WIDEST_INDENT)) : null;
}

/** Prints nothing, or refuses a context that Handlebars would not count as a level. */
function checkLevel(context: unknown, outer: unknown, rules: ValueRules): string {
  if (!areLooselyEqual(asNumber(context), asNumber(outer), rules)) return "";
  const message = "this block's context equals the one around it, so Handlebars' `../` would skip a level";
  throw new Fault(
    error("construct_unsupported", message, "name the outer value with `as |name|`, or read it from `@root`"),
  );
}

/** As `==`, without calling a value's own methods. */
function areLooselyEqual(left: unknown, right: unknown, rules: ValueRules): boolean {
  if (isMissing(left) || isMissing(right)) return isMissing(left) && isMissing(right);
  if (typeof left === typeof right) return left === right;
  const [a, b] = [primitiveOf(left, rules), primitiveOf(right, rules)];
  return typeof a === typeof b ? a === b : Number(a) === Number(b);
}

/** What cannot be printed equals nothing. */
function primitiveOf(value: unknown, rules: ValueRules): unknown {
  if (typeof value !== "object") return value;
  if (isDict(value)) return Number.NaN;
  try {
    return toText(value, rules);
  } catch (thrown) {
    if (problemOf(thrown).code === "limit_exceeded") throw thrown;
    return Number.NaN;
  }
}
