// The helpers that give a value, and what Handlebars' other constructs lower to. No tag can name one with a space or a dot.

import { error, Fault } from "../../diagnostics/problem.ts";
import { NO_OPERAND } from "../app-filters.ts";
import { asNumber } from "../numeral.ts";
import { toIndentedJson } from "../printing.ts";
import type { Filter } from "../semantics.ts";
import { isMissing } from "../values.ts";
import { countItems } from "../work.ts";
import { checkLeftLevel, checkReachedLevel, NO_CONTEXT } from "./levels.ts";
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

/** A step hands on its holder's miss, as one in a path does. */
const STEP = { readsMissingAsEmpty: true, takesNull: true } as const;

const CONSTRUCTS: Record<string, Omit<Filter, "name" | "summary" | "example">> = {
  ".": { ...STEP, apply: (holder, keys) => keys.reduce(fieldOf, holder) },
  ".length": { ...STEP, apply: (holder) => fieldOf(holder, "length") },
  "@.length": { apply: (holder) => holder && stepInto(holder, "length") },
  "undefined literal": { takesMissing: true, apply: () => undefined },
  "or empty dict": { takesMissing: true, keepsKind: true, apply: (context) => context ?? NO_CONTEXT },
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
  "left level": { takesMissing: true, apply: checkLeftLevel },
  "reached level": { takesMissing: true, apply: checkReachedLevel },
};

export const DOTPROMPT_FILTERS: ReadonlyMap<string, Filter> = new Map(
  [
    ...HELPERS,
    ...Object.entries(CONSTRUCTS).map(([name, filter]) => ({ name, summary: "", example: "", ...filter })),
  ].map((filter) => [filter.name, filter]),
);

function fieldOf(holder: unknown, key: unknown): unknown {
  return isMissing(holder) ? holder : stepInto(holder, key);
}

/** As `JSON.stringify` takes it. */
function indentOf(given: unknown): string | null {
  if (typeof given === "string") return given.slice(0, WIDEST_INDENT) || null;
  return typeof given === "number" && given >= 1 ? " ".repeat(Math.min(given, WIDEST_INDENT)) : null;
}
