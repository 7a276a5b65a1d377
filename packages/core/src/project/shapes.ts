// A small vocabulary for what a YAML file may hold. One description both reads the file and gives its JSON Schema.

import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { type Diagnostic, diagnosticAt, type Problem } from "../diagnostics/diagnostic.ts";
import { CuecardError } from "../diagnostics/error.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { JsonSchema } from "../program/request.ts";
import type { Source } from "../source/source.ts";
import { keepNumbersAsWritten, readYaml } from "../template/yaml.ts";
import { findLostText, valueOfNode } from "../template/yaml-values.ts";

/** How one YAML value is read and checked, and its JSON Schema. */
export interface Shape<Value> {
  schema: JsonSchema;
  /** Gives undefined after reporting why the node does not fit. `name` is its path, for messages. */
  read(node: Node, name: string, reader: ShapeReader): Value | undefined;
}

interface ShapeReader {
  document: Document;
  report(node: unknown, message: string, help: string): undefined;
}

/** Reads a YAML file. Throws every problem in it at once; gives undefined for an empty file. */
export function readShape<Value>(
  shape: Shape<Value>,
  source: Source,
  name: string,
  toProblem: (message: string, help: string) => Problem,
  onWarning?: (warning: Diagnostic) => void,
): Value | undefined {
  const { document } = readYaml(source, { prepare: keepNumbersAsWritten });
  for (const { problem, range } of findLostText(source.text, document))
    onWarning?.(diagnosticAt(problem, source, range));
  const diagnostics: Diagnostic[] = [];
  const report = (node: unknown, message: string, help: string): undefined => {
    const [start, end] = (isNode(node) && node.range) || [0, 0];
    diagnostics.push(diagnosticAt(toProblem(message, help), source, { start, end }));
  };
  const value = readChild(shape, document.contents, name, { document, report });
  if (diagnostics.length > 0) throw new CuecardError(diagnostics);
  return value;
}

/** An empty value counts as absent. */
function readChild<Value>(shape: Shape<Value>, child: unknown, name: string, reader: ShapeReader): Value | undefined {
  const node = isAlias(child) ? child.resolve(reader.document) : child;
  return !isNode(node) || (isScalar(node) && node.value === null) ? undefined : shape.read(node, name, reader);
}

function misfit(node: Node, name: string, reader: ShapeReader, expected: string, example: string): undefined {
  return reader.report(node, `${name} must be ${expected}`, `for example, \`${example}\``);
}

/** `parse` takes the scalar as it is written, so quotes make no difference and a folder may be called `2024`. */
export function scalar<Value>(
  expected: string,
  example: string,
  schema: JsonSchema,
  parse: (written: string) => Value | undefined,
): Shape<Value> {
  return {
    schema,
    read: (node, name, reader) =>
      (isScalar(node) ? parse(node.source ?? "") : undefined) ?? misfit(node, name, reader, expected, example),
  };
}

/** Any scalar, as text. The example is for messages. */
export function text(example: string): Shape<string> {
  return scalar("text", example, { type: "string" }, (written) => written);
}

// YAML 1.1's spellings leave no doubt about what was meant.
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export function flag(example = "true", schema: JsonSchema = { type: "boolean" }): Shape<boolean> {
  return scalar(example === "true" ? "true or false" : "on or off", example, schema, (written) =>
    BOOLEANS.get(written.toLowerCase()),
  );
}

/** A whole number above 0. The example is for messages. */
export function count(example: string): Shape<number> {
  return scalar("a whole number above 0", example, { type: "integer", minimum: 1 }, (written) =>
    /^[1-9]\d{0,14}$/.test(written) ? Number(written) : undefined,
  );
}

export function amount(example: string): Shape<number> {
  return scalar("a number, 0 or more", example, { type: "number", minimum: 0 }, (written) =>
    /^(?:\d{1,15}(?:\.\d+)?|\.\d+)$/.test(written) ? Number(written) : undefined,
  );
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Shape<Choice> {
  return {
    schema: { enum: choices },
    read: (node, name, reader) => {
      const written = isScalar(node) ? (node.source ?? "") : "";
      const help = didYouMean(written, choices).trim() || `for example, \`${choices[0]}\``;
      return (
        choices.find((choice) => choice === written) ??
        reader.report(node, `${name} must be one of ${choices.join(", ")}`, help)
      );
    },
  };
}

/** A single item stands for a list of one. */
export function listOf<Item>(item: Shape<Item>): Shape<Item[]> {
  return {
    schema: { anyOf: [{ type: "array", items: item.schema }, item.schema] },
    read: (node, name, reader) =>
      (isSeq(node) ? node.items : [node])
        .map((child) => readChild(item, child, name, reader))
        .filter((value) => value !== undefined),
  };
}

/** Any keys with any values. */
export function anyDict(example: string): Shape<Record<string, unknown>> {
  return {
    schema: { type: "object" },
    read: (node, name, reader) =>
      isMap(node) ? node.toJS(reader.document) : misfit(node, name, reader, "names with values", example),
  };
}

/** A render's values, read as `--args` reads them. */
export function renderValues(example: string): Shape<Record<string, unknown>> {
  return {
    schema: { type: "object" },
    read: (node, name, reader) =>
      isMap(node)
        ? (valueOfNode(node, reader.document) as Record<string, unknown>)
        : misfit(node, name, reader, "names with values", example),
  };
}

/** Any keys, each with a value of one shape. */
export function dictOf<Value>(value: Shape<Value>, example: string): Shape<Record<string, Value>> {
  return {
    schema: { type: "object", additionalProperties: value.schema },
    read: (node, name, reader) => readPairs(node, name, reader, example, () => value),
  };
}

export type Fields<Value> = { [Key in keyof Value]-?: Shape<NonNullable<Value[Key]>> };

/** Known keys, all optional. `refusalOf` gives the reason for a key that is known to be unwelcome. */
export function fields<Value extends object>(
  shapes: Fields<Value>,
  example: string,
  refusalOf: (key: string) => { message: string; help: string } | undefined = () => undefined,
): Shape<Value> {
  const known = new Map<string, Shape<unknown>>(Object.entries(shapes));
  const properties = Object.fromEntries([...known].map(([key, { schema }]) => [key, schema]));
  return {
    schema: { type: "object", properties, additionalProperties: false },
    read: (node, name, reader) =>
      readPairs(node, name, reader, example, (key, keyNode) => {
        if (known.has(key)) return known.get(key);
        const guess = didYouMean(key, known.keys()).trim() || `the keys are ${[...known.keys()].join(", ")}`;
        const { message, help } = refusalOf(key) ?? { message: `unknown key ${quote(key)}`, help: guess };
        return reader.report(keyNode, message, help);
      }) as Value | undefined,
  };
}

export function described<Value>(description: string, shape: Shape<Value>): Shape<Value> {
  return { ...shape, schema: { description, ...shape.schema } };
}

export function readPairs<Value>(
  node: Node,
  name: string,
  reader: ShapeReader,
  example: string,
  shapeOf: (key: string, keyNode: unknown) => Shape<Value> | undefined,
): Record<string, Value> | undefined {
  if (!isMap(node)) return misfit(node, name, reader, "`key: value` lines", example);
  const entries: [string, Value][] = [];
  for (const pair of node.items) {
    const key = String(pair.key);
    const shape = shapeOf(key, pair.key);
    const value = shape && readChild(shape, pair.value, quote(key), reader);
    if (value !== undefined) entries.push([key, value]);
  }
  return Object.fromEntries(entries);
}
