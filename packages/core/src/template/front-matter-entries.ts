// Front matter as people write it: strict YAML when it is that, and else one key at a time.

import { type Document, isCollection, isMap, isNode, isPair, isScalar, type Pair, type YAMLMap } from "yaml";
import { SHAPE_KEYS } from "../compiler/declarations.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { own } from "../runtime/values.ts";
import { skipSpace, skipSpaceBack } from "../source/characters.ts";
import type { Limits } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import type { Entry } from "./entry.ts";
import { readSimpleEntries } from "./simple-entries.ts";
import { keepNumbersAsWritten, parseYaml, type YamlValue } from "./yaml.ts";
import { findLostText, hasNumeralDefault } from "./yaml-values.ts";

export interface Entries {
  entries: Entry[];
  /** Lines that belong to no key. */
  strays: Range[];
  isStrict: boolean;
  /** Set when a limit refuses the whole. */
  refusal: Problem | null;
}

const TEXT_KEYS: readonly string[] = ["name", "description", "argument-hint", "version"];
const KEY = /^("[^"\n]*"|'[^'\n]*'|[\p{L}\p{N}_$@][^:\n]*):(?=\s|$)|^([A-Za-z][\w.-]*):(?!\/)/u;

export function readEntries(block: string, limits: Readonly<Limits>): Entries {
  // The simple form nests at most 17 levels, and is not checked against a lower limit.
  const simple = limits.depth >= 17 ? readSimpleEntries(block, (key) => TEXT_KEYS.includes(key)) : null;
  if (simple) return { entries: simple, strays: [], isStrict: true, refusal: null };
  const whole = parseYaml(block, { limits, allowsDuplicates: true, prepare: keepDeclaredNumbers });
  if ("problem" in whole && whole.problem.code === "limit_exceeded") {
    return { entries: [], strays: [], isStrict: false, refusal: whole.problem };
  }
  if ("document" in whole && (isMap(whole.document.contents) || whole.value === null)) {
    return { entries: entriesOf(block, whole), strays: [], isStrict: true, refusal: null };
  }
  return readKeyByKey(block, limits);
}

/** So that `default: 1.10` and `choices: [1.10]` keep their spelling. In a shape, such as `minimum: 0.0`, a number is a number. */
function keepDeclaredNumbers({ contents }: Document): void {
  const declarations = isMap(contents) ? contents.get("arguments", true) : null;
  if (isCollection(declarations)) keepNumbersAsWritten(declarations, isShape);
}

/** An argument may itself be named `items`, so the pair must lie deeper than the list of them. */
function isShape({ key }: Pair, depth: number): boolean {
  return depth > 2 && SHAPE_KEYS.includes(String(key));
}

function entriesOf(text: string, { document, value }: YamlValue): Entry[] {
  const map = document.contents as YAMLMap | null;
  return (map?.items ?? []).map((pair, index) => {
    const keyRange = rangeOf(pair.key);
    const key = isScalar(pair.key) ? String(pair.key.value ?? "") : text.slice(keyRange.start, keyRange.end);
    const next = map?.items[index + 1];
    const limit = next && !map?.flow ? text.lastIndexOf("\n", rangeOf(next.key).start) : text.length;
    const valueRange = map?.flow ? rangeOf(pair.value) : writtenRange(text, text.indexOf(":", keyRange.end) + 1, limit);
    const strictValue = own(value as object, key);
    const itemRanges = isCollection(pair.value)
      ? pair.value.items.map((item) => rangeOf(isPair(item) ? item.key : item))
      : [];
    const isText = TEXT_KEYS.includes(key) && !isQuotedOrBlock(pair);
    const read = isText ? fold(text.slice(valueRange.start, valueRange.end)) : strictValue;
    const entry: Entry = { key, value: read, keyRange, valueRange, itemRanges, flaw: null, strictValue };
    if (key !== "arguments" || !isCollection(pair.value)) return entry;
    const numeralDefaults = pair.value.items.flatMap((item, at) => (hasNumeralDefault(item) ? at : []));
    return { ...entry, numeralDefaults, lostText: findLostText(text, document, pair.value) };
  });
}

function isQuotedOrBlock({ value }: Pair): boolean {
  return isScalar(value) && value.type !== undefined && value.type !== "PLAIN";
}

function rangeOf(node: unknown): Range {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { start, end };
}

/** The value as it is written between two offsets, less the blank and comment lines after it. */
function writtenRange(text: string, from: number, limit: number): Range {
  let end = skipSpaceBack(text, from, Math.max(from, limit));
  for (let line = text.lastIndexOf("\n", end - 1); line >= from; line = text.lastIndexOf("\n", end - 1)) {
    if (text[skipSpace(text, line, end)] !== "#") break;
    end = skipSpaceBack(text, from, line);
  }
  return { start: skipSpace(text, from, end), end };
}

/** Joins the lines of an unquoted value as YAML does: by a space, or by a line break where a blank line stood. */
function fold(written: string): string {
  if (!written.includes("\n")) return written;
  const lines = written.split("\n").map((line) => line.trim());
  return lines
    .filter((line, index) => index === 0 || !line.startsWith("#"))
    .join("\n")
    .replace(/\n+/g, (breaks) => breaks.slice(1) || " ");
}

function readKeyByKey(block: string, limits: Readonly<Limits>): Entries {
  const result: Entries = { entries: [], strays: [], isStrict: false, refusal: null };
  const indent = /^[ \t]*(?=[^\s#])/m.exec(block)?.[0] ?? "";
  const starts: { keyRange: Range; colon: number }[] = [];
  let offset = 0;
  for (const line of block.split("\n")) {
    const margin = line.startsWith(indent) ? indent.length : 0;
    const match = KEY.exec(line.slice(margin));
    const start = offset + margin;
    if (match) {
      const key = (match[1] ?? match[2] ?? "").trimEnd();
      starts.push({ keyRange: { start, end: start + key.length }, colon: start + match[0].length });
    } else if (starts.length === 0 && /^\s*[^\s#]/.test(line)) {
      result.strays.push({ start: offset, end: offset + line.length });
    }
    offset += line.length + 1;
  }
  starts.forEach(({ keyRange, colon }, index) => {
    const end = starts[index + 1]?.keyRange.start ?? block.length;
    const valueRange = writtenRange(block, colon, end);
    const written = block.slice(keyRange.start, end);
    // In an entry that YAML takes as it is, a tab is text.
    const usesTabs = /^ *\t/m.test(written) && "problem" in parseYaml(written, { limits });
    const spaced = usesTabs ? written.replace(/^[ \t]+/gm, (margin) => margin.replaceAll("\t", "  ")) : written;
    const parsed = parseYaml(spaced, { limits, prepare: keepDeclaredNumbers });
    if ("problem" in parsed && parsed.problem.code === "limit_exceeded") result.refusal = parsed.problem;
    const [entry, ...others] = "document" in parsed && isMap(parsed.document.contents) ? entriesOf(spaced, parsed) : [];
    if (entry && others.length === 0) {
      result.entries.push({
        ...entry,
        keyRange,
        valueRange,
        itemRanges: [],
        lostText: [],
        flaw: usesTabs ? "tabs" : null,
      });
    } else {
      const key = block.slice(keyRange.start, keyRange.end).replace(/^(["'])(.*)\1$/, "$2");
      const value = block.slice(valueRange.start, valueRange.end);
      result.entries.push({ key, value, keyRange, valueRange, itemRanges: [], flaw: "syntax", strictValue: undefined });
    }
  });
  return result;
}
