// `value.name` and `value[key]`. Each falls back on the other, so they differ only for a key that is named like a method.

import { quote } from "../../diagnostics/words.ts";
import { characterWidth } from "../../source/characters.ts";
import { Numeral } from "../numeral.ts";
import type { ValueRules } from "../semantics.ts";
import { isDict, own } from "../values.ts";
import { countParts } from "../work.ts";
import { entryAt } from "./dicts.ts";
import {
  isGroup,
  isMapping,
  isTuple,
  Loop,
  MadeDict,
  Method,
  Namespace,
  nounOf,
  Special,
  sequenceKind,
  textLike,
  unmarked,
} from "./kinds.ts";
import { numericOf } from "./numbers.ts";
import { filterFailed, unsupported } from "./refusals.ts";
import { countedLength, offsetOf, split } from "./text.ts";

function names(list: string): ReadonlySet<string> {
  return new Set(list.split(" "));
}

/** All of Python's, with those that we cannot call: to name one gives a value that is defined. */
const METHODS = {
  text: names(
    "capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha isascii " +
      "isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans " +
      "partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith " +
      "strip swapcase title translate upper zfill",
  ),
  list: names("append clear copy count extend index insert pop remove reverse sort"),
  tuple: names("count index"),
  dict: names("clear copy fromkeys get items keys pop popitem setdefault update values"),
};

/** Python finds these on an int or a float. */
const NUMBER_ATTRIBUTES = names(
  "real imag numerator denominator conjugate bit_length bit_count to_bytes from_bytes as_integer_ratio is_integer hex fromhex",
);

/** Whether `dict.name` is a method, even if the dict has that key. */
export function isMethodOfDicts(name: string): boolean {
  return METHODS.dict.has(name);
}

/** `holder.name` */
export function attributeOf(holder: unknown, name: unknown, rules: ValueRules): unknown {
  if (typeof name === "string" && isMapping(holder) && isMethodOfDicts(name)) return new Method(name);
  return itemOf(holder, name, rules);
}

/** `holder[key]`, or undefined. */
export function itemOf(holder: unknown, given: unknown, rules: ValueRules): unknown {
  const key = unmarked(given);
  if (typeof key === "string" && isDict(holder)) {
    const value = own(holder, key);
    return value === undefined ? builtInAttribute(holder, key, rules) : value;
  }
  if (holder instanceof MadeDict) {
    const entry = isHashable(key) && entryAt(holder, key, rules);
    if (entry) return entry.value;
  }
  if (typeof key === "string") return builtInAttribute(holder, key, rules);
  const numeric = Number.isSafeInteger(key) ? BigInt(key as number) : numericOf(key);
  if (typeof numeric !== "bigint") return undefined;
  const index = Number(numeric);
  if (Array.isArray(holder)) return holder.at(index);
  const text = unmarked(holder);
  if (typeof text !== "string") return undefined;
  const length = countedLength(text, rules);
  if (index >= length || index < -length) return undefined;
  const at = offsetOf(text, index);
  return textLike(holder, text.slice(at, at + characterWidth(text, at)));
}

function isHashable(key: unknown): boolean {
  return Array.isArray(key) ? isTuple(key) : !isMapping(key);
}

function builtInAttribute(holder: unknown, name: string, rules: ValueRules): unknown {
  if (holder === undefined) return undefined;
  if (holder instanceof Loop) return fieldOfLoop(holder, name);
  const refused = (): unknown => unsupported(`the attribute ${quote(name)} of ${nounOf(holder)}`);
  if (name.startsWith("__") && name.endsWith("__")) throw refused();
  if (holder instanceof Namespace) return entryAt(holder.fields, name, rules)?.value;
  if (isMapping(holder)) return methodIn(METHODS.dict, name);
  if (typeof holder === "string") return methodIn(METHODS.text, name);
  if (Array.isArray(holder)) {
    const kind = sequenceKind(holder);
    if (kind === "range") throw refused();
    if (isGroup(holder) && (name === "grouper" || name === "list")) return holder[name === "list" ? 1 : 0];
    return methodIn(METHODS[kind], name);
  }
  if (holder instanceof Special || holder instanceof Date) throw refused();
  if (typeof holder === "object" && holder !== null && !(holder instanceof Numeral)) return own(holder, name);
  if (holder !== null && NUMBER_ATTRIBUTES.has(name)) throw refused();
  return undefined;
}

function methodIn(methods: ReadonlySet<string>, name: string): Method | undefined {
  return methods.has(name) ? new Method(name) : undefined;
}

function fieldOfLoop({ turn, items }: Loop, name: string): unknown {
  switch (name) {
    case "index":
    case "index0":
    case "first":
    case "last":
    case "length":
      return turn[name];
    case "revindex":
      return turn.length - turn.index0;
    case "revindex0":
      return turn.length - turn.index;
    case "previtem":
      return items[turn.index0 - 1];
    case "nextitem":
      return items[turn.index];
    case "depth":
      return 1;
    case "depth0":
      return 0;
    case "cycle":
    case "changed":
      return new Method(name);
    default:
      return undefined;
  }
}

/** What reads `attribute="a.b.0"` of an item. A `fallback` other than null stands in for what is undefined. */
export function readerOf(attribute: unknown, rules: ValueRules, fallback: unknown = null): (item: unknown) => unknown {
  const path = unmarked(attribute);
  if (path === null) return (item) => item;
  const keys =
    typeof path === "string"
      ? split(path, ".", -1, rules).map((key) => (/^\d+$/.test(key) ? Number(key) : key))
      : [path];
  return (item) => {
    let value = item;
    countParts(keys.length, rules);
    for (const key of keys) {
      if (value === undefined) throw filterFailed(`an item has no value on the way to ${quote(String(path))}`);
      value = itemOf(value, key, rules);
      if (value === undefined && fallback !== null) value = fallback;
    }
    return value;
  };
}
