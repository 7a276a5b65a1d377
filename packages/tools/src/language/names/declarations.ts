// Where front matter and test files spell an argument's name.

import type { Range } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { isPrompty } from "@cuecard/core/files";
import { type Document, isAlias, isMap, isScalar, isSeq, type Node, parseDocument, type Scalar } from "yaml";
import type { Loaded } from "../workspace/loaded.ts";

/** A name in YAML, and what is said about it. */
export interface Key extends Range {
  name: string;
  details: unknown;
}

/** A map or a list of names in a template's front matter. */
export interface Holder {
  node: Node;
  /** Where its offsets start in the file. */
  shift: number;
  /** `uses` names only what is declared elsewhere. */
  form: "arguments" | "picoschema" | "jsonSchema" | "prompty" | "uses";
}

export function holdersOf({ template, program, path }: Loaded): Holder[] {
  const head = program.root.text.slice(0, fileOf(template).frontMatter.bodyStart);
  const holders: Holder[] = [];
  const add = (form: Holder["form"], ...[key = "", ...below]: string[]): void => {
    // Each key is read alone, as core does when another is not valid YAML.
    const entry = new RegExp(String.raw`^["']?${key}["']?[ \t]*:.*\n(?:(?!---)(?:[ \t#\]}-].*)?\n)*`, "m").exec(head);
    const node = entry && parseDocument(entry[0]).getIn([key, ...below], true);
    if (entry && (isMap(node) || isSeq(node) || isScalar(node))) holders.push({ node, shift: entry.index, form });
  };
  add("arguments", "arguments");
  if (isPrompty(path)) {
    add("prompty", "inputs");
    add("uses", "sample");
  } else if (program.syntax === "dotprompt") {
    const count = holders.length;
    add("jsonSchema", "input", "schema", "properties");
    if (holders.length > count) add("uses", "input", "schema", "required");
    else add("picoschema", "input", "schema");
    add("uses", "input", "default");
  }
  // Only an agent takes a text for a list of names. Elsewhere it names a schema or a file.
  return holders.filter(({ node }) => !isScalar(node) || program.syntax === "agent");
}

/** The names in a template's front matter, the declarations first. */
export function keysOfTemplate(loaded: Loaded): Key[] {
  return holdersOf(loaded).flatMap(({ node, shift }) => keysOf(node, loaded.program.root.text, shift));
}

/** The deepest declaration on the way to a field of an argument. */
export function keyOfField(loaded: Loaded, [argument, ...fields]: readonly string[]): Key | undefined {
  const { text } = loaded.program.root;
  for (const { node, shift } of holdersOf(loaded)) {
    const find = (holder: unknown, name: string): Key | undefined => {
      const keys = isMap(holder) ? keysOf(holder, text, shift) : [];
      const shapes = keys.filter((key) => ["fields", "items", "schema", "properties"].includes(key.name));
      const inner = shapes.map(({ details }) => find(details, name)).find(Boolean);
      return inner ?? keys.find((key) => key.name === name);
    };
    const key = keysOf(node, text, shift).find(({ name }) => name === argument);
    if (key) return fields.reduce((outer, field) => find(outer.details, field) ?? outer, key);
  }
  return undefined;
}

/** The keys under each case's `arguments`. Null if the file is not valid YAML. */
export function keysOfCases(text: string): Key[] | null {
  const document = parseDocument(text);
  if (document.errors.length > 0) return null;
  const cases = isSeq(document.contents) ? document.contents.items : [document.contents];
  const maps = cases.flatMap((item) => mapsIn(item, document)).flatMap((map) => mapsIn(map.get("arguments"), document));
  return [...new Set(maps)].flatMap((map) => keysOf(map, text, 0));
}

/** A map, through aliases, and those that `<<` merges into it. */
function mapsIn(first: unknown, document: Document) {
  const nodes = new Set([first]);
  for (const node of nodes) {
    if (isAlias(node)) nodes.add(node.resolve(document));
    if (isMap(node)) nodes.add(node.get("<<"));
    if (isSeq(node)) for (const item of node.items) nodes.add(item);
  }
  return [...nodes].filter((node) => isMap(node));
}

function keysOf(node: unknown, text: string, shift: number): Key[] {
  const keyOf = (scalar: unknown, details: unknown): Key[] =>
    // Picoschema writes `name?(array, a description)`.
    isScalar(scalar) ? spelled(scalar, /^[^?(]+/g, details) : [];
  const spelled = ({ range }: Scalar, pattern: RegExp, details: unknown): Key[] => {
    const [from = 0, to = 0] = range ?? [];
    const isQuoted = /["']/.test(text.charAt(shift + from));
    const start = shift + from + Number(isQuoted);
    return [...text.slice(start, shift + to - Number(isQuoted)).matchAll(pattern)].map(({ 0: word, index }) => {
      const name = word.trimEnd();
      return { name, start: start + index, end: start + index + name.length, details };
    });
  };
  if (isMap(node)) return node.items.flatMap(({ key, value }) => keyOf(key, value));
  if (!isSeq(node)) return isScalar(node) ? spelled(node, /\S+/g, null) : [];
  return node.items.flatMap((item) => {
    if (!isMap(item)) return keyOf(item, null);
    return item.has("name") ? keyOf(item.get("name", true), item) : keysOf(item, text, shift);
  });
}
