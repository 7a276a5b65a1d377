// cuecard settles what `../` means from the text. Handlebars goes by the values: it counts no level for a context that equals the
// one around it. These checks print nothing, and refuse a render in which the two would disagree.

import { error, Fault, problemOf } from "../../diagnostics/problem.ts";
import { asNumber } from "../numeral.ts";
import type { ValueRules } from "../semantics.ts";
import { isDict, isMissing } from "../values.ts";
import { toText } from "./values.ts";

/** What a helper hands on in place of a missing context. */
export const NO_CONTEXT = Object.freeze({});

/** For a block that `../` leads out of. */
export function checkLeftLevel(context: unknown, outer: readonly unknown[], rules: ValueRules): string {
  if (context === undefined || outer.includes(undefined))
    throw refusal("this block's context or the one around it is missing, so Handlebars' `../` may stop short");
  if (outer.some((around) => isSkipped(context, around, rules))) throw skipped();
  return "";
}

/** For a block that `../` leads to. If that is skipped, the context around it is read, which does no harm if it is the same. */
export function checkReachedLevel(context: unknown, [around]: readonly unknown[], rules: ValueRules): string {
  if (context !== around && isSkipped(context, around, rules)) throw skipped();
  return "";
}

function isSkipped(context: unknown, around: unknown, rules: ValueRules): boolean {
  return areLooselyEqual(context === NO_CONTEXT ? null : asNumber(context), asNumber(around), rules);
}

function skipped(): Fault {
  return refusal("this block's context equals the one around it, so Handlebars' `../` would skip a level");
}

function refusal(message: string): Fault {
  const help = "name the outer value with `as |name|`, or read it from `@root`";
  return new Fault(error("construct_unsupported", message, help));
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
