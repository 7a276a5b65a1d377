// Edits the arguments' text as data. Comments, and the spelling of each number, stay.

import { readValues } from "@cuecard/core";
import { writeJson } from "@cuecard/core/values";
import { type Document, isCollection, isScalar, parseDocument, type ScalarTag, visit } from "yaml";

export type ValuePath = readonly (string | number)[];

/** A number as it is written. */
export class Spelling {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const SPELLING: ScalarTag = {
  tag: "!spelling",
  default: true,
  identify: (value) => value instanceof Spelling,
  resolve: (text) => new Spelling(text),
  stringify: ({ value }) => (value as Spelling).text,
};
/** Bare, such a text would look like a comment of JSON's, or lose white space. */
const NEEDS_QUOTES = /^[^\n]*(?<!\S)\/[/*][^\n]*$|^\s|[^\S \t\n]/;

/** JSON as a person would write it in YAML. */
export function toYaml(json: string): string {
  if (json === "{}") return "";
  const document = read(json);
  visit(document, (_key, node) => {
    if (isCollection(node)) node.flow = node.items.length === 0;
    if (isScalar(node)) node.type = undefined;
  });
  return write(document);
}

/** With a value set, or removed if it is undefined. JSON stays JSON. */
export function withValue(text: string, path: ValuePath, value: unknown): string {
  const isJson = /^\s*\{\s*["}]/.test(text);
  const document = read(isJson ? writeJson(readValues(text)) : text);
  if (!isCollection(document.contents)) document.contents = document.createNode({});
  for (let depth = 1; depth < path.length; depth++) makeHolder(document, path.slice(0, depth), path[depth]);
  const old = document.getIn(path, true);
  if (value === undefined) remove(document, path);
  else if (isScalar(old) && (typeof value !== "object" || value instanceof Spelling))
    Object.assign(old, { value, type: undefined, tag: undefined, source: undefined });
  else document.setIn(path, document.createNode(value));

  // An emptied `{}` would be taken for JSON.
  if (isCollection(document.contents) && document.contents.items.length === 0 && !isJson) {
    return document.commentBefore ? `${document.commentBefore.replace(/^/gm, "#")}\n` : "";
  }
  const edited = write(document);
  return isJson ? `${writeJson(readValues(edited), true)}\n` : edited;
}

/** Each alias becomes a copy, so that one field changes one value. */
function read(text: string): Document {
  const document: Document = parseDocument(text, { customTags: (tags) => [SPELLING, ...tags], merge: true });
  visit(document, {
    Alias: (_key, alias) => Object.assign(alias.resolve(document)?.clone() ?? alias, { anchor: undefined }) as never,
    Scalar(key, node) {
      const isOddKey = key === "key" && typeof node.value === "boolean";
      if ((typeof node.value !== "number" && !isOddKey) || node.source === undefined) return;
      // A path names every key as text.
      node.value = key === "key" ? node.source : new Spelling(node.source);
      node.format = undefined;
    },
  });
  return document;
}

function write(document: Document): string {
  visit(document, {
    Scalar(_key, node, parents) {
      if (typeof node.value !== "string" || node.type !== undefined) return;
      const isInBraces = parents.some((parent) => isCollection(parent) && parent.flow);
      if (NEEDS_QUOTES.test(node.value) || (isInBraces && node.value.includes("\n"))) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: "literal", doubleQuotedAsJSON: true });
}

function makeHolder(document: Document, path: ValuePath, key: string | number | undefined): void {
  const holder = document.getIn(path, true);
  if (!isCollection(holder)) document.setIn(path, document.createNode(typeof key === "number" ? [] : {}));
  // What was written `[]` grows better line by line.
  else if (holder.items.length === 0) holder.flow = false;
}

/** A comment above the first key belongs to that key, and is about them all. */
function remove(document: Document, path: ValuePath): void {
  const [first] = isCollection(document.contents) ? (document.contents.items as { key?: unknown }[]) : [];
  const key = path.length === 1 && isScalar(first?.key) && first.key.value === path[0] ? first.key : null;
  if (key?.commentBefore) document.commentBefore = [document.commentBefore ?? [], key.commentBefore].flat().join("\n");
  document.deleteIn(path);
}
