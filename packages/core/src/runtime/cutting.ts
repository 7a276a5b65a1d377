// The work of the filters that take a part of a text or a list. They count characters, so none cuts one in half.

import { error, Fault, limitExceeded } from "../diagnostics/problem.ts";
import { characterOffset, countCharacters } from "../source/characters.ts";
import { integerFor } from "./arithmetic.ts";
import { asText } from "./numeral.ts";
import { toText } from "./printing.ts";
import type { ValueRules } from "./semantics.ts";
import { refusal } from "./text-filters.ts";
import { countItems, countText } from "./work.ts";

export function slice(given: unknown, args: readonly unknown[], rules: ValueRules): unknown {
  const [start = 0, end] = args.map((bound) => integerFor("slice", bound));
  const value = asText(given);
  if (typeof value === "string") {
    countItems(Math.min(value.length, Math.abs(start) + Math.abs(end ?? 0)) / 10, rules);
    return value.slice(offsetOf(value, start), end === undefined ? end : offsetOf(value, end));
  }
  if (!Array.isArray(value)) throw refusal("slice", "a list or text", value);
  const items = value.slice(start, end);
  countItems(items.length, rules);
  return items;
}

function offsetOf(text: string, index: number): number {
  return Math.max(0, characterOffset(text, index));
}

export function truncate(value: unknown, [given, ending = "..."]: readonly unknown[], rules: ValueRules): string {
  const most = integerFor("truncate", given);
  if (most < 0) throw new Fault(error("filter_failed", "`truncate` takes a length of 0 or more"));
  const text = toText(value, rules);
  countItems(Math.min(text.length, most) / 10, rules);
  const end = characterOffset(text, most);
  if (end === text.length) return text;
  const mark = toText(ending, rules);
  const room = most - countCharacters(mark);
  return room < 0 ? text.slice(0, end) : text.slice(0, characterOffset(text, room)) + mark;
}

export function split(value: unknown, [given]: readonly unknown[], rules: ValueRules): string[] {
  const separator = toText(given, rules);
  if (separator === "") throw new Fault(error("filter_failed", "`split` takes a separator that is not empty"));
  const text = toText(value, rules);
  countText(text, rules);
  const pieces = piecesOf(text, separator, rules);
  countItems(pieces.length, rules);
  return pieces;
}

export function piecesOf(text: string, separator: string, { limits }: ValueRules): string[] {
  // More pieces than a loop may visit would only fill memory.
  const most = Math.min(Math.max(limits.steps, 1_000_000) * 8, 2 ** 31);
  const found = text.split(separator, most + 1);
  if (found.length > most) throw new Fault(limitExceeded("steps", limits));
  return found;
}
