import type { Range } from "../source/source.ts";

/** What gives a value. Its range is where it is written. */
export type Expression = Literal | Path | Not | Logic | Comparison | Pipeline | List | Conditional | AllValues;

/** A text, a number, a boolean or null. */
export interface Literal extends Range {
  kind: "literal";
  value: string | number | boolean | null;
}

/** A name, and the steps into its value. */
export interface Path extends Range {
  kind: "path";
  name: string;
  /** Where the name ends, if it is not written as it is. With an empty range it is Handlebars' implied `this`. */
  nameEnd?: number;
  steps: PathStep[];
  /** The context that this reads, where Handlebars puts `{}` in place of a null one. Its fields are then undefined, not null. */
  keptContext?: Path;
  /** After `@`, Handlebars stops at `0`, `false` or an empty text, and gives that. It can then be tested, but not printed. */
  stopsAtFalse?: true;
}

/** All the caller's values, as one dict. */
export interface AllValues extends Range {
  kind: "values";
}

/** `.key`, `[0]` or `[expression]`. */
export interface PathStep {
  key: string | number | Expression;
  /** Where the path ends when it is read up to this step. */
  end: number;
}

/** True if its operand is false. */
export interface Not extends Range {
  kind: "not";
  operand: Expression;
}

/** Gives the operand that settles it. A chain is one flat list, so that a long one costs no stack. */
export interface Logic extends Range {
  kind: "and" | "or";
  operands: Expression[];
}

/** How two values are compared. */
export type Comparator = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** Gives a boolean. */
export interface Comparison extends Range {
  kind: "comparison";
  operator: Comparator;
  left: Expression;
  right: Expression;
}

/** A list that the template makes. */
export interface List extends Range {
  kind: "list";
  items: Expression[];
  /** It holds the arguments of a function, none of which may be undefined. */
  needsItems?: true;
}

/** Evaluates only the operand that its condition chooses. */
export interface Conditional extends Range {
  kind: "conditional";
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

/** A value that goes through filters. Operators, tests, methods and helpers are filters too, whose input is their first operand. */
export interface Pipeline extends Range {
  kind: "pipeline";
  input: Expression;
  filters: FilterCall[];
}

/** One filter of a pipeline. */
export interface FilterCall extends Range {
  name: string;
  arguments: Expression[];
  /** The names of the last arguments, which are passed by name. */
  keywords?: string[];
  /** The app's filter of this name takes the place of the built-in one. */
  isOverridden?: true;
  /** This call gets its input and its arguments as they are, missing or not. */
  takesMissing?: true;
  /** The parser has reported an unknown name or a wrong number of arguments. */
  isBroken?: true;
  /** No filter had this name. That fails a check, but only the renders that reach the call. */
  isUnknown?: true;
}
