// Which control a value gets in the form. The value decides first, so that none is hidden; then its declaration; then its use.

import { type JsonSchema, resolvePointer } from "@cuecard/core/requests";
import { isDict } from "@cuecard/core/values";
import type { Reading } from "../assist/readings.ts";
import type { ReadArgument } from "../assist/stand-ins.ts";
import { Spelling } from "./yaml-text.ts";

export interface Field {
  schema: JsonSchema;
  /** What `$ref` points into. */
  root: JsonSchema;
  reading: Reading;
  isRequired: boolean;
  /** False for a key that only the value has. */
  isKnown: boolean;
}

export type Kind = "text" | "number" | "choice" | "media" | "list" | "object";

const MESSAGE: JsonSchema = {
  type: "object",
  properties: { role: { enum: ["user", "assistant"] }, content: { type: "string" } },
  required: ["role", "content"],
};
const KINDS = new Map<unknown, Kind>([
  ["string", "text"],
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "choice"],
  ["array", "list"],
  ["list", "list"],
  ["history", "list"],
  ["object", "object"],
]);

/** All the arguments, as the fields of one object. */
export function fieldsOfArguments(known: readonly ReadArgument[], values: Record<string, unknown>): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const { name, required, description, type, default: fallback, choices, schema = {}, ...reading } of known) {
    const limited = choices && (type === "list" ? { items: { enum: choices } } : { enum: choices });
    const declared = { type, ...limited, ...schema, description, default: fallback };
    fields.set(name, { ...fieldOf(declared, schema, reading), isRequired: required });
  }
  return withKeysOf(values, fields, fieldOf({}, {}, {}));
}

export function fieldsOfObject(field: Field, value: unknown): Map<string, Field> {
  const { schema, root, reading } = field;
  const properties = new Map(Object.entries(isDict(schema.properties) ? schema.properties : {}));
  const fields = new Map<string, Field>();
  // A computed key is known only by its stand-in.
  const read = [...(reading.keys?.keys() ?? [])].filter((key) => !key.startsWith("<"));
  for (const key of new Set([...properties.keys(), ...read])) {
    const isRequired = [schema.required].flat().includes(key) || !properties.has(key);
    fields.set(key, { ...fieldOf(properties.get(key), root, reading.keys?.get(key)), isRequired });
  }
  return withKeysOf(value, fields, fieldOf(schema.additionalProperties, root, reading.item));
}

export function fieldOfItem({ schema, root, reading }: Field): Field {
  const items = schema.items ?? (reading.shape === "history" ? MESSAGE : {});
  return { ...fieldOf(items, root, reading.item), isKnown: false };
}

export function kindOf(field: Field, value: unknown): Kind {
  if (Array.isArray(value)) return "list";
  if (isDict(value)) return "object";
  if (field.reading.shape === "media") return "media";
  if (Array.isArray(field.schema.enum) || typeof value === "boolean") return "choice";
  const expected = KINDS.get(typeOf(field)) ?? KINDS.get(field.reading.shape);
  if (value === undefined || value === null) return expected ?? (field.reading.isUsed === false ? "choice" : "text");
  // A number that keeps its spelling is an object.
  return expected === "number" || (typeof value !== "string" && expected !== "text") ? "number" : "text";
}

export function choicesOf({ schema }: Field): unknown[] {
  return Array.isArray(schema.enum) ? schema.enum : [true, false];
}

/** What a new item of a list starts as. */
export function blankOf(field: Field): unknown {
  const kind = kindOf(field, undefined);
  if (kind === "choice") return choicesOf(field)[0];
  if (kind === "number") return new Spelling("0");
  if (kind === "object") return field.schema === MESSAGE ? { role: "user", content: "" } : {};
  return kind === "list" ? [] : "";
}

function fieldOf(given: unknown, root: JsonSchema, reading: Reading = {}): Field {
  let schema: JsonSchema = isDict(given) ? given : {};
  const members = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(members) && isDict(members[0])) schema = { ...schema, ...members[0] };
  const target = typeof schema.$ref === "string" ? resolvePointer(root, schema.$ref) : null;
  return { schema: isDict(target) ? { ...schema, ...target } : schema, root, reading, isRequired: true, isKnown: true };
}

function typeOf({ schema }: Field): unknown {
  return [schema.type].flat().find((type) => type !== "null");
}

function withKeysOf(value: unknown, fields: Map<string, Field>, other: Field): Map<string, Field> {
  for (const key of isDict(value) ? Object.keys(value) : [])
    if (!fields.has(key)) fields.set(key, { ...other, isKnown: false });
  return fields;
}
