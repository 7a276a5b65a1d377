// Warnings for text that was most likely meant as a boolean or a number. A cell and a `key=value` word are always text.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import type { Comparator } from "../program/expressions.ts";
import { asNumber, asText } from "./numeral.ts";
import { holdsOrder } from "./operations.ts";
import { readBoolean, readNumber } from "./spellings.ts";
import { isMissing } from "./values.ts";

export function doubtOfTest(value: unknown): Problem | null {
  // A capital F alone is more often a grade or a sex.
  if (typeof value !== "string" || value === "F" || readBoolean(value) !== false) return null;
  return warning("condition_always_true", `this tests the text "${value.trim()}", which counts as true`, [
    { kind: "typedValue", type: "boolean" },
    ", or declare `type: boolean`",
  ]);
}

export function doubtOfComparison(left: unknown, operator: Comparator, right: unknown): Problem | null {
  if (typeof left === "string" && typeof right === "string") {
    if (operator === "==" || operator === "!=") return null;
    const asNumbers = holdsOrder(readNumber(left), operator, readNumber(right));
    const differs = asNumbers !== null && asNumbers !== holdsOrder(left, operator, right);
    return differs ? mixed('two numbers are compared as text here, where "10" comes before "9"', "number") : null;
  }
  const [text, other] = typeof left === "string" ? [left, right] : [right, left];
  // A numeral equals the text that spells it.
  if (typeof text !== "string" || text === asText(other)) return null;
  if (typeof asNumber(other) === "number" && readNumber(text) !== undefined) {
    return mixed("text is compared with a number here, and never matches one", "number");
  }
  if (typeof other === "boolean" && readBoolean(text) !== undefined) {
    return mixed("text is compared with a boolean here, and never matches one", "boolean");
  }
  return null;
}

/** Whether a value is looked for among items of which none is of its kind. */
export function doubtOfSearch(sought: unknown, items: unknown): Problem | null {
  if (!Array.isArray(items) || items.some((item) => typeof item === typeof sought)) return null;
  const other: unknown = items.find((item) => !isMissing(item));
  return doubtOfComparison(sought, "==", other);
}

function mixed(message: string, type: "number" | "boolean"): Problem {
  return warning("comparison_mixed", message, [{ kind: "typedValue", type }, `, or declare \`type: ${type}\``]);
}
