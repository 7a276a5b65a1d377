// Python's methods of lists and dicts, and those of Jinja's `loop`.

import type { ValueRules } from "../semantics.ts";
import { countItems } from "../work.ts";
import { dictToChange, listToChange, reachedFrom } from "./changes.ts";
import { areEqual } from "./comparing.ts";
import type { Declaration } from "./declaring.ts";
import { entryAt, hashOf, put } from "./dicts.ts";
import { isMapping, Loop, MadeDict, type Mapping, Stream, sequenceKind, View } from "./kinds.ts";
import { needInteger } from "./numbers.ts";
import { checkSize, filterFailed, refusal, unsupported } from "./refusals.ts";
import { firstMatch } from "./searching.ts";
import { fill, itemsOf, madeList } from "./sequences.ts";
import { findMatches, needText } from "./text.ts";
import { find, partOf } from "./text-methods.ts";

function method(
  name: string,
  signature: string,
  summary: string,
  example: string,
  apply: Declaration["apply"],
  traits?: Partial<Declaration>,
): Declaration {
  return {
    name: `.${name}`,
    signature,
    summary,
    example,
    needsInput: true,
    takesNullArguments: true,
    ...traits,
    apply,
  };
}

/** A method that only keeps its arguments, and so costs nothing however long they are. */
const QUICK = { isQuick: true } as const;

function needDict(value: unknown): Mapping {
  if (!isMapping(value)) throw refusal("a dict", value);
  return value;
}

function needLoop(value: unknown): Loop {
  if (!(value instanceof Loop)) throw refusal("the loop", value);
  return value;
}

function view(part: View["part"], summary: string, givesEntries?: Declaration["givesEntries"]): Declaration {
  const apply = (dict: unknown): View => new View(needDict(dict), part);
  return method(part, "", summary, `files[0].${part}() | list`, apply, { inputKind: "dict", givesEntries });
}

export const LIST_METHODS: readonly Declaration[] = [
  view("items", "A dict's pairs of key and value", "pairs"),
  view("keys", "A dict's keys"),
  view("values", "A dict's values", "values"),
  method(
    "get",
    "key default? /",
    "The value under a key, or else the default, None",
    'files[0].get("owner", "nobody")',
    get,
    { ...QUICK, takesMissing: true, inputKind: "dict" },
  ),
  method(
    "count",
    "value start? end? /",
    "How often a value is in a list, or a part in a text",
    '"abab".count("a")',
    count,
  ),
  method(
    "index",
    "value start? end? /",
    "Where a value first is in a list, or a part in a text. It must be there",
    "xs.index(2)",
    index,
  ),
  method("copy", "", "A list or a dict that the template may change", "xs.copy()", copy),
];

/** Each takes only a list or a dict that the template made. */
export const CHANGING_METHODS: readonly Declaration[] = [
  method(
    "append",
    "item /",
    "Adds an item to a list, and gives None",
    "[].append(1) is none",
    (list, [item], rules) => insert(list, Infinity, item, rules),
    QUICK,
  ),
  method(
    "insert",
    "index item /",
    "Adds an item before this place",
    "[].insert(0, 1) is none",
    (list, [at, item], rules) => insert(list, needInteger(at), item, rules),
    QUICK,
  ),
  method("extend", "items /", "Adds each of the items", "[].extend(xs) is none", extend),
  method(
    "pop",
    "key? default? /",
    "Takes an item out of a list, by default the last, or a key out of a dict",
    "[1, 2].pop()",
    pop,
    QUICK,
  ),
  method(
    "update",
    "other? **",
    "Sets the keys of another dict, and the named arguments",
    "{}.update(a=1) is none",
    (dict, [other = []], rules, named) => {
      fill(dictToChange(needDict(dict), rules), other, named, rules);
      return null;
    },
  ),
  method(
    "setdefault",
    "key default? /",
    "The value under a key, which is first set if it is not there",
    '{}.setdefault("a", [])',
    setDefault,
    QUICK,
  ),
];

export const LOOP_METHODS: readonly Declaration[] = [
  method(
    "cycle",
    "first * /",
    "Each of its arguments in turn",
    'loop.cycle("odd", "even")',
    (loop, args) => args[needLoop(loop).turn.index0 % args.length],
    QUICK,
  ),
  method("changed", "* /", "Whether its arguments differ from those of the last call", "loop.changed(1)", changed, {
    ...QUICK,
    takesMissing: true,
  }),
];

function get(dict: unknown, args: readonly unknown[], rules: ValueRules): unknown {
  const entry = entryAt(needDict(dict), args[0], rules);
  return entry ? entry.value : args.length > 1 ? args[1] : null;
}

function searched(holder: unknown, args: readonly unknown[], rules: ValueRules): readonly unknown[] {
  if (!Array.isArray(holder)) throw refusal("a list or text", holder);
  if (args.length > 1) throw unsupported("searching a part of a list", "slice it first");
  return itemsOf(holder, rules);
}

function count(holder: unknown, args: readonly unknown[], rules: ValueRules): number {
  const [sought, start, end] = args;
  if (typeof holder !== "string")
    return searched(holder, args, rules).filter((item) => areEqual(item, sought, rules)).length;
  const needle = needText(sought);
  const within = partOf(holder, start, end);
  return within ? findMatches(within.part, needle, Infinity, rules).count : 0;
}

function index(holder: unknown, args: readonly unknown[], rules: ValueRules): number {
  const at =
    typeof holder === "string"
      ? find(holder, args, firstMatch, rules)
      : searched(holder, args, rules).findIndex((item) => areEqual(item, args[0], rules));
  if (at < 0) throw filterFailed("the value is not there", "test for it first with `in`");
  return at;
}

function copy(value: unknown, _args: readonly unknown[], rules: ValueRules): unknown {
  if (isMapping(value)) return fill(new MadeDict(), value, {}, rules);
  if (!Array.isArray(value) || sequenceKind(value) !== "list") throw refusal("a list or a dict", value);
  return madeList([...value], rules);
}

function insert(value: unknown, at: number, item: unknown, rules: ValueRules): null {
  const list = listToChange(value, rules);
  checkSize(list.length + 1, rules);
  if (at < list.length) countItems(list.length / 10, rules);
  list.splice(at, 0, item);
  return null;
}

function extend(value: unknown, [given]: readonly unknown[], rules: ValueRules): null {
  const list = listToChange(value, rules);
  if (given instanceof Stream && reachedFrom(given, rules).has(list))
    throw unsupported("extending a list by a generator that reads it", "add `| list`");
  const items = [...itemsOf(given, rules)];
  checkSize(list.length + items.length, rules);
  for (const item of items) list.push(item);
  return null;
}

function pop(holder: unknown, args: readonly unknown[], rules: ValueRules): unknown {
  if (isMapping(holder)) {
    const entry = args.length > 0 ? entryAt(holder, args[0], rules) : undefined;
    if (!entry && args.length < 2) throw filterFailed("the dict has no such key");
    dictToChange(holder, rules).entries.delete(hashOf(args[0], rules));
    return entry ? entry.value : args[1];
  }
  const list = listToChange(holder, rules);
  if (args.length > 1) throw filterFailed("it takes no default for a list");
  const at = args.length > 0 ? needInteger(args[0]) : -1;
  if (at >= list.length || at < -list.length) throw filterFailed(`the list has no item ${at}`);
  if (at !== -1) countItems(list.length / 10, rules);
  return list.splice(at, 1)[0];
}

function setDefault(dict: unknown, [key, fallback = null]: readonly unknown[], rules: ValueRules): unknown {
  const entry = entryAt(needDict(dict), key, rules);
  if (!entry) put(dictToChange(needDict(dict), rules), key, fallback, rules);
  return entry ? entry.value : fallback;
}

function changed(value: unknown, args: readonly unknown[], rules: ValueRules): boolean {
  const loop = needLoop(value);
  const isChanged = !areEqual(loop.lastSeen, args, rules);
  loop.lastSeen = args;
  return isChanged;
}
