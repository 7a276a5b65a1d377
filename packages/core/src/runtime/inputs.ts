import type { Problem } from "../diagnostics/diagnostic.ts";
import { failure } from "../diagnostics/error.ts";
import { error, problemOf } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { DeclaredArgument, Program } from "../program/program.ts";
import type { JsonSchema } from "../program/request.ts";
import type { Limits } from "../source/limits.ts";
import { convert } from "./convert.ts";
import { HISTORY_NAME } from "./names.ts";
import { Numeral } from "./numeral.ts";
import type { ValueRules } from "./semantics.ts";
import { conform, Misfit } from "./shape-check.ts";
import { type Dict, isMissing, kindOf, own, type Values } from "./values.ts";

/** One value as the caller passed it, and what became of it. */
export interface Given {
  /** Empty for free text. */
  readonly key: string;
  readonly value: unknown;
  /** The declared name that took this free value by its position. */
  takenBy: string | null;
  /** Whether some form of `$ARGUMENTS` printed it. */
  isPrinted: boolean;
}

type Rules = Pick<ValueRules, "policy" | "limits">;

/** The caller's values in one render, with defaults, types, choices and shapes applied. */
export class Inputs {
  /** By name: why a value does not have its declared shape. Null while all do. */
  misfits: Map<string, Problem> | null = null;
  readonly #passed: Dict;
  /** The first value under each key, converted to its declared type if it fits, and the defaults. */
  readonly #named: Dict;
  readonly #pairs: readonly (readonly [string, unknown])[] | undefined;
  #given: Given[] | undefined;
  #free: Given[] | undefined;
  #whole: Dict | undefined;

  constructor(values: Values | null | undefined, declared: readonly DeclaredArgument[], rules: Rules) {
    if (typeof values !== "object" && values !== undefined) throw malformed(kindOf(values));
    if (values && Symbol.iterator in values) {
      const pairs = Array.from(values as Iterable<unknown>, asPair);
      this.#passed = Object.fromEntries(pairs.toReversed());
      this.#pairs = pairs;
      this.#given = toGiven(pairs);
    } else {
      this.#passed = (values ?? {}) as Dict;
    }
    this.#named = declared.length === 0 ? this.#passed : this.#withDeclared(declared, rules);
  }

  /** All that the caller gave, in order, less what is null. Most renders never ask. */
  get given(): readonly Given[] {
    this.#given ??= toGiven(Object.entries(this.#passed));
    return this.#given;
  }

  get free(): readonly Given[] {
    this.#free ??= this.given.filter(({ key }) => key === "");
    return this.#free;
  }

  /** Whether the values are known to be a dict whose keys all pass. It spares listing them. */
  hasOnlyKeys(passes: (key: string) => boolean): boolean {
    return this.#given === undefined && Object.keys(this.#passed).every(passes);
  }

  valueOf(name: string): unknown {
    return own(this.#named, name);
  }

  /** Whether `whole` was asked for, which uses every value. */
  get isAllRead(): boolean {
    return this.#whole !== undefined;
  }

  /** Dotprompt's input: the defaults first, and neither the history nor `@` values, which it is given apart. */
  whole({ program: { declared, root } }: { program: Program }): Dict {
    if (this.#whole) return this.#whole;
    const defaulted = declared.filter((argument) => argument.default !== undefined).map(({ name }) => name);
    const hasHistory = root.reads.includes(HISTORY_NAME) && !declared.some(({ name }) => name === HISTORY_NAME);
    const passed = this.#pairs?.map(([key]) => key) ?? Object.keys(this.#passed);
    const names = [...defaulted, ...passed].filter(
      (name) => name !== "" && !name.startsWith("@") && !(hasHistory && name === HISTORY_NAME),
    );
    this.#whole = Object.fromEntries(names.map((name) => [name, this.valueOf(name)]));
    return this.#whole;
  }

  #withDeclared(declared: readonly DeclaredArgument[], { policy, limits }: Rules): Dict {
    const named: Record<string, unknown> = { __proto__: null, ...this.#passed };
    let position = 0;
    for (const argument of declared) {
      const { name } = argument;
      const free = policy.freeValues === "byPosition" && isMissing(named[name]) ? this.free[position++] : undefined;
      if (free) free.takenBy = name;
      const value = named[name] ?? free?.value ?? defaultOf(argument);
      if (isMissing(value)) continue;
      const converted = convert(value, argument);
      const { schema } = argument;
      named[name] =
        schema && converted !== undefined ? this.#shaped(name, converted, schema, limits) : (converted ?? value);
    }
    return named;
  }

  #shaped(name: string, value: unknown, schema: JsonSchema, limits: Readonly<Limits>): unknown {
    let problem: Problem;
    try {
      const shaped = conform(value, schema, { isLenient: true, limits });
      if (!(shaped instanceof Misfit)) return shaped;
      const help = `the declaration of ${quote(name)} gives its shape`;
      problem = error("argument_invalid", `${quote(shaped.pathFrom(name))} ${shaped.complaint}`, help);
    } catch (thrown) {
      problem = problemOf(thrown);
    }
    this.misfits ??= new Map();
    this.misfits.set(name, problem);
    return value;
  }
}

function defaultOf({ default: fallback, isDefaultNumeral }: DeclaredArgument): unknown {
  return isDefaultNumeral ? Numeral.of(String(fallback)) : fallback;
}

function toGiven(pairs: readonly (readonly [string, unknown])[]): Given[] {
  return pairs
    .filter(([, value]) => !isMissing(value))
    .map(([key, value]) => ({ key, value, takenBy: null, isPrinted: false }));
}

function asPair(item: unknown): readonly [string, unknown] {
  if (Array.isArray(item) && item.length === 2 && typeof item[0] === "string") return [item[0], item[1]];
  throw malformed("a list of something other than pairs");
}

function malformed(found: string): Error {
  return failure(
    error("option_invalid", `the values are ${found}`, "pass an object, or a list of [name, value] pairs"),
  );
}
