// Python's `str` and `repr`, and JSON as Jinja writes it.

import { error, Fault } from "../../diagnostics/problem.ts";
import { checkLength } from "../printing.ts";
import type { ValueRules } from "../semantics.ts";
import { countParts, countText } from "../work.ts";
import { sortedBy } from "./comparing.ts";
import { entriesIn } from "./dicts.ts";
import { type Entry, isMapping, Markup, Method, nounOf, sequenceKind, unmarked, View } from "./kinds.ts";
import { numericOf, spell } from "./numbers.ts";
import { checkDepth, helpFor } from "./refusals.ts";
import { itemsOf } from "./sequences.ts";
import { joinTexts, repeat, replaceEach } from "./text.ts";

/** Python's `str`, except that None and an undefined value are errors. */
export function toText(value: unknown, rules: ValueRules): string {
  if (typeof value === "string") return value;
  if (Number.isSafeInteger(value)) return String(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) throw unprintable(value);
  return value instanceof Markup ? value.text : toRepr(value, rules);
}

/** For an operation's input. An undefined one is empty, and is reported later if the result is printed. */
export function inputText(value: unknown, rules: ValueRules): string {
  return value === undefined ? "" : toText(value, rules);
}

export function unprintable(value: unknown): Fault {
  const message = `${nounOf(value)} cannot be printed`;
  if (value === null || value === undefined)
    return new Fault(error("argument_missing", message, 'test for it, or add `| default("…", true)`'));
  const help = value instanceof Method ? `call it: \`${value.name}()\`` : helpFor(value);
  return new Fault(error("argument_invalid", message, help));
}

type WriteInner = (value: unknown) => string;

/** Reusing the text of a part keeps a value that shares its parts cheap to refuse. */
function writeNested(
  whole: unknown,
  rules: ValueRules,
  write: (value: unknown, inner: WriteInner, depth: number) => string,
): string {
  const written = new Map<unknown, { depth: number; text: string }>();
  const writeAt = (value: unknown, depth: number): string => {
    countParts(5, rules);
    const inner: WriteInner = (item) => writeAt(item, depth + 1);
    if (!Array.isArray(value) && !isMapping(value)) return write(value, inner, depth);
    const known = written.get(value);
    if (known?.depth === depth) return known.text;
    checkDepth(depth, rules);
    const text = write(value, inner, depth);
    written.set(value, { depth, text });
    return text;
  };
  const text = writeAt(whole, 0);
  countText(text, rules);
  return text;
}

export function toRepr(whole: unknown, rules: ValueRules): string {
  return writeNested(whole, rules, (value, inner) => {
    if (typeof value === "string") return quoted(value, rules);
    if (typeof value === "boolean") return value ? "True" : "False";
    if (value === null) return "None";
    if (value instanceof Markup) return `Markup(${inner(value.text)})`;
    if (value instanceof View) return `dict_${value.part}(${inner(itemsOf(value, rules))})`;
    if (isMapping(value))
      return `{${joinTexts(entriesIn(value, rules), ", ", rules, (entry) => `${inner(entry.key)}: ${inner(entry.value)}`)}}`;
    if (!Array.isArray(value) || sequenceKind(value) === "range") return spellNumber(value);
    const inside = joinTexts(value, ", ", rules, inner);
    return sequenceKind(value) === "list" ? `[${inside}]` : `(${inside}${value.length === 1 ? "," : ""})`;
  });
}

function spellNumber(value: unknown): string {
  const numeric = numericOf(value);
  if (numeric === undefined) throw unprintable(value);
  return spell(numeric);
}

function hex(point: number, digits: number): string {
  return point.toString(16).padStart(digits, "0");
}

function quoted(text: string, rules: ValueRules): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = replaceEach(text, /(?! )[\\'\p{C}\p{Z}]/gu, rules, (character) => {
    if (character === "'") return mark === "'" ? "\\'" : "'";
    if ("\\\n\r\t".includes(character)) return JSON.stringify(character).slice(1, -1);
    const point = character.codePointAt(0) as number;
    return point < 0x100 ? `\\x${hex(point, 2)}` : point < 0x10000 ? `\\u${hex(point, 4)}` : `\\U${hex(point, 8)}`;
  });
  return mark + escaped + mark;
}

/** Keys are sorted, and all is ASCII that is safe in HTML. A null `indent` keeps it on one line. */
export function toJson(whole: unknown, indent: string | null, rules: ValueRules): string {
  const lineAt = (depth: number): string => (indent === null ? "" : `\n${repeat(indent, depth, rules)}`);
  const json = writeNested(whole, rules, (given, inner, depth) => {
    const value = unmarked(given);
    if (typeof value === "string") return `"${replaceEach(value, /[^ !#-[\]-~]/g, rules, escapeInJson)}"`;
    if (typeof value === "boolean" || value === null) return String(value);
    const list = <Item>(items: readonly Item[], write: (item: Item) => string): string => {
      if (items.length === 0) return "";
      const line = lineAt(depth + 1);
      return line + joinTexts(items, `,${line || " "}`, rules, write) + lineAt(depth);
    };
    if (Array.isArray(value) && sequenceKind(value) !== "range") return `[${list(value, inner)}]`;
    if (!isMapping(value)) return spellNumber(value);
    const writeEntry = (entry: Entry): string => {
      if (Array.isArray(entry.key)) throw unprintable(entry.key);
      const key = inner(entry.key);
      return `${key.startsWith('"') ? key : `"${key}"`}: ${inner(entry.value)}`;
    };
    return `{${list(
      sortedBy(entriesIn(value, rules), ({ key }) => key, false, rules),
      writeEntry,
    )}}`;
  });
  checkLength(json.length, rules);
  return replaceEach(json, /[<>&']/g, rules, escapeInJson);
}

function escapeInJson(unit: string): string {
  return '"\\\b\f\n\r\t'.includes(unit) ? JSON.stringify(unit).slice(1, -1) : `\\u${hex(unit.charCodeAt(0), 4)}`;
}
