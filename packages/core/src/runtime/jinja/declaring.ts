// Turns a short declaration into a `Filter` that takes its arguments as a Python function does.

import { error, Fault } from "../../diagnostics/problem.ts";
import { plural, quote } from "../../diagnostics/words.ts";
import type { Filter, ValueRules } from "../semantics.ts";
import type { Dict } from "../values.ts";
import { countText } from "../work.ts";
import { unmarked } from "./kinds.ts";

export interface Declaration extends Omit<Filter, "parameters" | "isVariadic"> {
  /** Other names for it. */
  aliases?: readonly string[];
  /**
   * Its parameters, such as `old new count?`. One with `?` is optional. As in Python, a last `/` forbids passing them by
   * name, `*` takes further arguments, and `**` further names.
   */
  signature?: string;
  /** It does not go through the texts that it is given, or counts that work itself. */
  isQuick?: true;
}

interface Signature {
  names: readonly string[];
  required: number;
  marks: readonly string[];
}

/** A filter for each of its names. `apply` gets the arguments in the signature's order, with holes for those left out. */
export function declare({ aliases = [], signature = "", isQuick, apply, ...traits }: Declaration): Filter[] {
  const words = signature.split(" ").filter(Boolean);
  const named = words.filter((word) => /^\w/.test(word));
  const parameters = named.map((word) =>
    word.endsWith("?") ? { name: word.slice(0, -1) } : { name: word, sample: word },
  );
  const required = named.filter((word) => !word.endsWith("?")).length;
  const shape: Signature = { names: parameters.map(({ name }) => name), required, marks: words.slice(named.length) };
  const takesMore = shape.marks.includes("*");
  const variadic = takesMore || shape.marks.includes("**") ? { isVariadic: true as const } : null;

  return [traits.name, ...aliases].map((name) => ({
    ...traits,
    ...variadic,
    name,
    parameters,
    apply(value, given, rules, keywords) {
      const fits = given.length >= required && (takesMore || given.length <= parameters.length) && isEmpty(keywords);
      const args = fits ? given : bind(name, shape, given, keywords);
      try {
        if (isQuick) return apply(value, args, rules, keywords);
        countTexts(value, args, rules);
        const result = apply(value, args, rules, keywords);
        if (typeof result === "string") countText(result, rules);
        return result;
      } catch (thrown) {
        throw blame(name, thrown);
      }
    },
  }));
}

function isEmpty(keywords: Dict): boolean {
  for (const _keyword in keywords) return false;
  return true;
}

function countTexts(value: unknown, args: readonly unknown[], rules: ValueRules): void {
  for (let index = -1; index < args.length; index++) {
    const text = unmarked(index < 0 ? value : args[index]);
    if (typeof text === "string") countText(text, rules);
  }
}

function bind(
  name: string,
  { names, required, marks }: Signature,
  given: readonly unknown[],
  keywords: Dict,
): unknown[] {
  const mistake = (what: string): Fault => {
    const listed = names.map((parameter, index) => (index < required ? parameter : `[${parameter}]`)).join(", ");
    return new Fault(
      error("filter_arguments", `${titleOf(name)} ${what}`, listed ? `it takes ${quote(listed)}` : null),
    );
  };
  if (given.length > names.length && !marks.includes("*"))
    throw mistake(
      `takes ${required < names.length ? "at most " : ""}${plural(names.length, "argument")}, not ${given.length}`,
    );
  const args = [...given];
  for (const [keyword, value] of marks.includes("**") ? [] : Object.entries(keywords)) {
    const index = names.indexOf(keyword);
    if (marks.includes("/")) throw mistake("takes no argument by name");
    if (index < 0) throw mistake(`has no argument ${quote(keyword)}`);
    if (index < given.length) throw mistake(`is given ${quote(keyword)} twice`);
    args[index] = value;
  }
  const lacking = names.slice(0, required).find((_name, index) => !(index in args));
  if (lacking) throw mistake(`needs the argument ${quote(lacking)}`);
  return args;
}

function titleOf(name: string): string {
  return quote(/^\.\w/.test(name) ? `${name}()` : name.replace("unary ", ""));
}

/** Puts the name before a reason. Where one filter calls another, the inner one has done so already. */
function blame(name: string, thrown: unknown): unknown {
  if (!(thrown instanceof Fault) || thrown.problem.code !== "filter_failed" || / failed: /.test(thrown.problem.message))
    return thrown;
  return new Fault({ ...thrown.problem, message: `${titleOf(name)} failed: ${thrown.problem.message}` });
}

/** The value of an argument that is a switch. */
export function isOn(value: unknown, rules: ValueRules): boolean {
  return rules.semantics.isTruthy(value, rules);
}
