// What the rewritings of a JSON Schema share.

import { type JsonSchema, quote, resolvePointer } from "@cuecard/core/requests";
import { dictIn, isDict, listIn } from "../common/dict.ts";

/** Where a schema lies in another. `path` is that of its field, such as `steps[].title`. */
export interface Place {
  path: string;
  /** How many objects enclose it. */
  depth: number;
}

/** Keywords that constrain nothing. */
export const ANNOTATIONS: readonly string[] = [
  "title",
  "description",
  "default",
  "examples",
  "$comment",
  "$schema",
  "$id",
  "$defs",
  "definitions",
];

const COMBINERS = ["anyOf", "oneOf", "allOf"];

/** A copy in which `rewrite` has replaced every schema, the inner ones first. It is given a copy, which it may change. */
export function rewriteSchema(
  schema: JsonSchema,
  rewrite: (copy: JsonSchema, place: Place) => JsonSchema,
  place: Place = { path: "", depth: 0 },
): JsonSchema {
  const { path, depth } = place;
  // `true` is a schema too, and means what `{}` does.
  const below = (inner: unknown, at: Place): unknown =>
    isDict(inner) || inner === true ? rewriteSchema(dictIn(inner), rewrite, at) : inner;
  const copy = { ...schema };
  for (const keyword of ["properties", "$defs", "definitions"]) {
    const members = schema[keyword];
    if (!isDict(members)) continue;
    const placeOf = (name: string): Place => ({ path: path ? `${path}.${name}` : name, depth: depth + 1 });
    copy[keyword] = Object.fromEntries(
      Object.entries(members).map(([name, member]) => [name, below(member, placeOf(name))]),
    );
  }
  for (const keyword of ["items", "prefixItems", ...COMBINERS]) {
    const inner = schema[keyword];
    if (inner === undefined) continue;
    const at = COMBINERS.includes(keyword) ? place : { path: `${path}[]`, depth };
    copy[keyword] = Array.isArray(inner) ? inner.map((member) => below(member, at)) : below(inner, at);
  }
  if (isDict(schema.additionalProperties))
    copy.additionalProperties = below(schema.additionalProperties, { path: `${path}(*)`, depth: depth + 1 });
  return rewrite(copy, place);
}

export function subjectOf({ path }: Place): string {
  return path ? quote(path) : "the schema";
}

export function typesOf({ type }: JsonSchema): readonly unknown[] {
  return typeof type === "string" ? [type] : listIn(type);
}

/** The values of an `enum` or a `const`. */
export function choicesOf(schema: JsonSchema): readonly unknown[] | undefined {
  if ("const" in schema) return [schema.const];
  return Array.isArray(schema.enum) ? schema.enum : undefined;
}

/** The `type` that these values have. */
export function typeOfChoices(choices: readonly unknown[]): string | string[] {
  const types = [...new Set(choices.map((choice) => (choice === null ? "null" : typeof choice)))];
  return types.length === 1 ? String(types[0]) : types;
}

export function isObjectSchema(schema: JsonSchema): boolean {
  return typesOf(schema).includes("object") || (schema.type === undefined && isDict(schema.properties));
}

/** Whether it is meant to have keys that it does not list. One that lists some and says no more may be closed. */
export function hasFreeKeys({ properties, additionalProperties, patternProperties }: JsonSchema): boolean {
  if (patternProperties) return true;
  return additionalProperties === undefined
    ? Object.keys(dictIn(properties)).length === 0
    : additionalProperties !== false;
}

export function allowsAnything(schema: JsonSchema): boolean {
  return ["type", "properties", "enum", "const", "$ref", ...COMBINERS].every((keyword) => !(keyword in schema));
}

export function acceptsNull(schema: unknown, root: JsonSchema, seen: readonly unknown[] = []): boolean {
  if (!isDict(schema)) return schema !== false;
  if (seen.includes(schema)) return false;
  const accepts = (inner: unknown): boolean => acceptsNull(inner, root, [...seen, schema]);
  return (
    (schema.type === undefined || typesOf(schema).includes("null")) &&
    (choicesOf(schema)?.includes(null) ?? true) &&
    (typeof schema.$ref !== "string" || accepts(resolvePointer(root, schema.$ref))) &&
    listIn(schema.allOf).every(accepts) &&
    [schema.anyOf, schema.oneOf].every((choices) => !Array.isArray(choices) || choices.some(accepts))
  );
}

/** OpenAI and Gemini refuse a description beside a `$ref`, so the reference moves into a union of one. */
export function withLoneReference(schema: JsonSchema): JsonSchema {
  const { $ref, ...rest } = schema;
  const isAlone = $ref === undefined || Object.keys(rest).every((keyword) => keyword.startsWith("$"));
  return isAlone || rest.anyOf ? schema : { ...rest, anyOf: [{ $ref }] };
}

/** `oneOf` as `anyOf`, which is the only union that the APIs know. */
export function withAnyOf(schema: JsonSchema): JsonSchema {
  const { oneOf, ...rest } = schema;
  return oneOf && !rest.anyOf ? { ...rest, anyOf: oneOf } : schema;
}
