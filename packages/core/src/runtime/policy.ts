import type { Syntax } from "../program/program.ts";
import type { Limits } from "../source/limits.ts";
import type { Memory } from "./memory.ts";

/** All that a render does differently from one syntax to another. */
export interface Policy {
  /** What it is to need a value that is missing. With `warning`, the value reads as null. */
  whenMissing: "error" | "warning";
  /** What it is to order two values of different kinds. */
  whenUnordered: "error" | "false";
  /** What `default` replaces. `false` takes in `0` and `false` too. */
  defaultReplaces: "empty" | "false";
  keyOrder: "given" | "sorted";
  /** What becomes of free values. With `byPosition`, declared names that were not passed take them first. */
  freeValues: "text" | "byPosition" | "none";
  /** Whether `llm` is the name of the model. */
  knowsModel: boolean;
}

const STRICT: Policy = {
  whenMissing: "error",
  whenUnordered: "error",
  defaultReplaces: "empty",
  keyOrder: "given",
  freeValues: "text",
  knowsModel: false,
};

export const POLICIES: Readonly<Record<Syntax, Policy>> = {
  plain: STRICT,
  agent: { ...STRICT, freeValues: "byPosition" },
  rich: { ...STRICT, knowsModel: true },
  harn: {
    whenMissing: "warning",
    whenUnordered: "false",
    defaultReplaces: "false",
    keyOrder: "sorted",
    freeValues: "none",
    knowsModel: true,
  },
};

/** What printing, comparing and filtering a value depend on. */
export interface ValueRules {
  readonly policy: Policy;
  readonly limits: Readonly<Limits>;
  readonly memory: Memory;
}
