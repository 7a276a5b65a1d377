import type { Template } from "@cuecard/core";
import { DEFAULT_LIMITS } from "@cuecard/core/config";
import { error, failure, quote } from "@cuecard/core/diagnostics";
import { isDict, pairsOfWritten, setInOrder } from "@cuecard/core/values";
import { FREE_KEY, type Pair, stepsOf } from "./words.ts";

type Dict = Record<string, unknown>;

/** Lays the command line's pairs over the values of `--args`. A dotted key replaces only the part that it names. */
export function mergeValues(defaults: Dict, given: readonly Pair[], template: Template): Pair[] {
  const whole = given.filter(([key]) => stepsOf(key, template).length === 1);
  const replaced = new Set(whole.map(([key]) => key));
  // A copy by spreading keeps the order in which the keys were written.
  const kept = { ...defaults };
  for (const key of replaced) delete kept[key];
  const pairs = [...pairsOfWritten(kept), ...whole];

  const nested = new Map<string, unknown>();
  for (const [key, value] of given) {
    if (key !== FREE_KEY && !replaced.has(key) && !nested.has(key)) nested.set(key, value);
  }
  const indexes = new Map(pairs.map(([key], index) => [key, index] as const).reverse());
  const copies = new Set<Dict>();
  // Shorter paths go first, so that `a.b:={…}` cannot wipe out an `a.b.c=1` before it.
  for (const [key, value] of [...nested].sort(([a], [b]) => a.split(".").length - b.split(".").length)) {
    const [name = key, ...rest] = stepsOf(key, template);
    if (rest.length > DEFAULT_LIMITS.depth) {
      throw failure(error("limit_exceeded", `${quote(key)} is nested more than ${DEFAULT_LIMITS.depth} levels deep`));
    }
    const index = indexes.get(name) ?? pairs.length;
    indexes.set(name, index);
    pairs[index] = [name, withValueAt(pairs[index]?.[1], rest, [key, value], copies)];
  }
  return pairs;
}

/** Each dict on the way is copied once. */
function withValueAt(holder: unknown, [step, ...rest]: readonly string[], pair: Pair, copies: Set<Dict>): unknown {
  const [key, given] = pair;
  if (step === undefined) return given;
  const dict = holder ?? {};
  if (!isDict(dict)) {
    const outer = key.split(".").slice(0, -(rest.length + 1));
    const message = `cannot set \`${key}\`, because \`${outer.join(".")}\` is not an object`;
    throw failure(error("argument_invalid", message, "pass only one of the two"));
  }
  const copy = copies.has(dict) ? dict : { ...dict };
  copies.add(copy);
  const value = withValueAt(Object.hasOwn(copy, step) ? copy[step] : undefined, rest, pair, copies);
  setInOrder(copy, step, value);
  return copy;
}
