// What values mean in one language: ours, Handlebars' or Python's.

import type { Problem } from "../diagnostics/diagnostic.ts";
import type { Comparator } from "../program/expressions.ts";
import type { Limits } from "../source/limits.ts";
import type { Memory } from "./memory.ts";
import type { Policy } from "./policy.ts";
import type { Dict } from "./values.ts";

/** What cannot be done with a value throws a `Fault`. */
export interface Semantics {
  /** With its operators, tests, methods and helpers. */
  readonly filters: ReadonlyMap<string, Filter>;
  isTruthy(value: unknown, rules: ValueRules): boolean;
  /** The printed form. That of a missing value is never used. */
  toText(value: unknown, rules: ValueRules): string;
  areEqual(left: unknown, right: unknown, rules: ValueRules): boolean;
  /** Null for a pair that has no order. */
  holdsOrder(left: unknown, operator: Ordering, right: unknown, rules: ValueRules): boolean | null;
  /** Undefined if there is nothing under the key. */
  stepInto(holder: unknown, key: unknown, rules: ValueRules): unknown;
  /** What a loop goes over, and what is unpacked. The value is not missing. */
  entriesOf(value: unknown, rules: ValueRules): Entries;
  /** What a template reads as `loop`, if not the record itself. */
  loopOf?(turn: Turn, items: readonly unknown[]): unknown;
  /** A value as plain JavaScript, for the app's filters, if the language has kinds of its own. */
  plainOf?(value: unknown, rules: ValueRules): unknown;
}

export type Ordering = Exclude<Comparator, "==" | "!=">;

export interface Entries {
  /** Null where the items are counted. */
  keys: readonly string[] | null;
  items: readonly unknown[];
  /** Called after each turn. It throws if the turn changed what the items were taken from. */
  checkUnchanged?(): void;
}

/** What a template reads as `loop`. */
export interface Turn {
  index: number;
  index0: number;
  first: boolean;
  last: boolean;
  length: number;
}

/** What printing, comparing and filtering a value depend on. */
export interface ValueRules {
  readonly policy: Policy;
  readonly semantics: Semantics;
  /** The language's filters and the app's. */
  readonly filters: ReadonlyMap<string, Filter>;
  readonly limits: Readonly<Limits>;
  readonly memory: Memory;
  /** Counts towards the limit of work, and throws past it. work.ts has the rates. */
  work(units: number): void;
}

/** An argument of a filter. One that has no `sample` for an editor to fill in is optional. */
export interface FilterParameter {
  name: string;
  sample?: string | number;
}

/** What the manual and an editor say about a filter. */
export interface FilterDeclaration {
  name: string;
  /** None, if this is absent. */
  parameters?: readonly FilterParameter[];
  summary: string;
  /** An expression, in which `xs` is `[1, 2, 3]` and each of `files` has a `path` and a `size`. */
  example: string;
}

export interface Filter extends FilterDeclaration {
  /** It takes any number of arguments. */
  isCustom?: true;
  /** It is built in, and takes any number of arguments after its parameters. */
  isVariadic?: true;
  /** It is the app's, and takes the place of a built-in one. */
  isOverride?: true;
  /** It gives its first argument in place of a missing value. In `rich`, such a value passes other filters by. */
  replacesMissing?: true;
  /** It takes a null that is present as a value, in its input and its arguments. */
  takesNull?: true;
  /** Its arguments may be null, but not its input. */
  takesNullArguments?: true;
  /** An undefined input is empty to it. The result may then be tested and compared, but printing it is an error. */
  readsMissingAsEmpty?: true;
  /** It gets its input and its arguments as they are, undefined apart from null. */
  takesMissing?: true;
  /** A missing input is an error at once, even in a condition. With `takesNull`, null is not missing. */
  needsInput?: true;
  /** It gives a list for a list, and a text for a text. */
  keepsKind?: true;
  /** It gives one item of a list. */
  picksItem?: true;
  /** What its input is taken to be, for types. */
  inputShape?: "list";
  /** It fails for any other input, for types. */
  inputKind?: "dict" | "text";
  /** It gives a dict's values, alone or each in a pair with its key. */
  givesEntries?: "values" | "pairs";
  /** Its input and its arguments are numbers, for types. */
  takesNumbers?: true;
  /** Its first argument names a field of its input's items. */
  readsField?: true;
  /** Its argument of this name, if it is given, names a field that its input's items may have. */
  fieldParameter?: string;
  /** It gives only some of a list's items, so what is read of those says nothing of the rest. */
  dropsItems?: true;
  /** A warning, for values that are most likely not of the kind that was meant. */
  doubt?(value: unknown, args: readonly unknown[]): Problem | null;
  apply(value: unknown, args: readonly unknown[], rules: ValueRules, named: Dict): unknown;
}
