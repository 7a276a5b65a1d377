import type { Comparison } from "../program/expressions.ts";
import type { Syntax } from "../program/program.ts";

/** What a render does differently from one syntax to another, apart from the `Semantics` of its values. */
export interface Policy {
  /** What it is to need a value that is missing. With `warning`, the value reads as null. */
  whenMissing: "error" | "warning";
  /** What it is to order two values of different kinds. */
  whenUnordered: "error" | "false";
  /** What `default` replaces. `false` takes in `0` and `false` too. */
  defaultReplaces: "empty" | "false";
  /** `javascript` is as given, but with whole numbers first. */
  keyOrder: "given" | "sorted" | "javascript";
  /** What becomes of free values. With `byPosition`, declared names that were not passed take them first. */
  freeValues: "text" | "byPosition" | "none";
  /** Whether `llm` is the name of the model. */
  knowsModel: boolean;
  /** Whether the sections `thinking_scaffold` and `chain_of_thought` have layouts of their own. */
  laysOutReasoning: boolean;
  /** Whether a loop over a value that is declared optional, and is missing, just has no turns. */
  loopsOverOptional: boolean;
  /** Whether a step into a value that is not there is an error at once, even in a condition. */
  needsHolder: boolean;
  /** Whether a step into null finds null, and a loop's item that is undefined stays so, as in JavaScript. */
  keepsNull: boolean;
  /** Whether undefined is a value apart from null. A list may then hold it, and to order either is an error. */
  knowsUndefined: boolean;
  /** Names that the syntax's own engine gives a value when the caller does not. To read one that is not passed is an error. */
  ownNames: readonly string[];
  /** How to make a read safe when its value may be missing. */
  guardHelp: string;
  /** How many steps a unit of work on a large value counts as. To follow Python exactly takes longer. */
  workCost: number;
  /** Which lines of a partial get its `indent`: those after the first that are not empty, or every one. */
  indents: "later" | "every";
}

const STRICT: Policy = {
  whenMissing: "error",
  whenUnordered: "error",
  defaultReplaces: "empty",
  keyOrder: "given",
  freeValues: "text",
  knowsModel: false,
  laysOutReasoning: false,
  loopsOverOptional: false,
  needsHolder: false,
  keepsNull: false,
  knowsUndefined: false,
  ownNames: [],
  guardHelp: 'test it with {{ if … }}, or add `| default: "…"`',
  workCost: 1,
  indents: "later",
};

export const POLICIES: Readonly<Record<Syntax, Policy>> = {
  plain: STRICT,
  agent: { ...STRICT, freeValues: "byPosition" },
  rich: { ...STRICT, knowsModel: true },
  harn: {
    ...STRICT,
    whenMissing: "warning",
    whenUnordered: "false",
    defaultReplaces: "false",
    keyOrder: "sorted",
    freeValues: "none",
    knowsModel: true,
    laysOutReasoning: true,
  },
  dotprompt: {
    ...STRICT,
    freeValues: "none",
    keyOrder: "javascript",
    loopsOverOptional: true,
    keepsNull: true,
    guardHelp: "test it with {{#if …}}",
    indents: "every",
  },
  jinja: {
    ...STRICT,
    freeValues: "none",
    loopsOverOptional: true,
    needsHolder: true,
    knowsUndefined: true,
    workCost: 3,
    ownNames: ["range", "dict", "namespace", "lipsum", "cycler", "joiner", "super"],
    guardHelp: 'test it with {% if … %}, or add `| default("…", true)`',
  },
};

/** Whether a comparison fails for a missing value. */
export function needsOperands({ operator }: Comparison, { knowsUndefined }: Policy): boolean {
  return knowsUndefined && operator !== "==" && operator !== "!=";
}
