// What values mean to Handlebars, which is mostly what they mean to JavaScript.

import { error, Fault, limitExceeded } from "../../diagnostics/problem.ts";
import { asNumber, asText, Numeral } from "../numeral.ts";
import { areEqual as areEqualNatively } from "../operations.ts";
import { checkLength } from "../printing.ts";
import type { Entries, ValueRules } from "../semantics.ts";
import { type Dict, isDict, isMissing, kindOf } from "../values.ts";
import { countItems } from "../work.ts";

export function isTruthy(value: unknown): boolean {
  if (typeof value === "function") throw uncalled();
  return Array.isArray(value) ? value.length > 0 : Boolean(asNumber(value));
}

export function toText(value: unknown, rules: ValueRules): string {
  return printAt(value, rules, 0);
}

function printAt(value: unknown, rules: ValueRules, depth: number): string {
  if (typeof value === "string") return value;
  if (isMissing(value)) return "";
  if (typeof value === "function") throw uncalled();
  if (typeof value !== "object" || value instanceof Numeral || value instanceof Date) return String(value);
  if (!Array.isArray(value)) {
    const what = depth > 0 ? `a list that holds ${kindOf(value)}` : kindOf(value);
    const cause = isDict(value) ? ": Dotprompt would print [object Object]" : "";
    const help = "print one of its fields, or all of it with {{json …}}";
    throw new Fault(error("argument_invalid", `${what} cannot be printed${cause}`, help));
  }
  if (depth >= rules.limits.depth) throw new Fault(limitExceeded("depth", rules.limits));
  countItems(value.length, rules);
  if (depth > 0) rules.work(1);
  let text = "";
  for (let index = 0; index < value.length; index++) {
    text += (index > 0 ? "," : "") + printAt(value[index], rules, depth + 1);
    checkLength(text.length, rules);
  }
  return text;
}

/** As `===`: null is not undefined, and a list or a dict equals only itself. */
export function areEqual(left: unknown, right: unknown, rules: ValueRules): boolean {
  return left instanceof Numeral || right instanceof Numeral ? areEqualNatively(left, right, rules) : left === right;
}

/** An own property, which a list's and a text's `length` and items are too. */
export function stepInto(holder: unknown, key: unknown): unknown {
  if (isMissing(holder) || holder instanceof Numeral) return undefined;
  return Object.hasOwn(holder, key as string) ? (holder as Dict)[key as string] : undefined;
}

export function entriesOf(value: unknown): Entries {
  if (Array.isArray(value)) return { keys: null, items: value };
  if (value instanceof Set || value instanceof Map) return { keys: null, items: [...value] };
  if (!isTruthy(value)) return { keys: null, items: [] };
  if (typeof asText(value) === "object" && !(Symbol.iterator in (value as object)))
    return { keys: Object.keys(value as Dict), items: Object.values(value as Dict) };
  throw new Fault(
    error("argument_invalid", `a loop cannot go over ${kindOf(value)}`, [{ kind: "value", type: "list" }]),
  );
}

function uncalled(): Fault {
  return new Fault(error("argument_invalid", "this value is a function, and no value is called", "pass its result"));
}
