// A value that lets a template render until the user has a real one.

import type { Argument } from "@cuecard/core";
import { type JsonSchema, resolvePointer } from "@cuecard/core/requests";
import { isDict } from "@cuecard/core/values";
import type { Reading } from "./readings.ts";

/** What is declared of an argument, and how the template reads it. */
export interface ReadArgument extends Argument, Reading {}

const MAX_ITEMS = 20;

export function standIn({ name, type, choices, schema, ...reading }: ReadArgument): unknown {
  if (schema) return valueOfSchema(schema, reading, name, { root: schema, open: [] });
  const shape =
    type === undefined || (type === "list" && reading.shape === "history") || isForMedia(reading)
      ? reading.shape
      : type;
  if (choices) return shape === "list" ? [choices[0]] : choices[0];
  return valueFor({ ...reading, shape }, name);
}

/** Never empty text: the result should show where a real value is still to come. */
function valueFor({ shape, keys = new Map(), item, length = 1 }: Reading, path: string): unknown {
  switch (shape) {
    case "history":
      return [{ role: "user", content: `<${path}>` }];
    case "media":
      return `https://example.com/${encodeURIComponent(path)}.png`;
    case "mediaType":
      return "image/png";
    case "list":
      return Array.from({ length: Math.min(length, MAX_ITEMS) }, () => valueFor(item ?? {}, path));
    case "object": {
      const entries = item && keys.size === 0 ? new Map([["key", item]]) : keys;
      return Object.fromEntries(
        [...entries].map(([key, inner]) => [key, valueFor({ ...item, ...inner }, `${path}.${key}`)]),
      );
    }
    case "number":
      return 1;
    case "boolean":
      return true;
    default:
      return `<${path}>`;
  }
}

function isForMedia({ shape }: Reading): boolean {
  return shape === "media" || shape === "mediaType";
}

interface References {
  root: JsonSchema;
  /** Those being followed. A shape that holds itself ends at its second turn. */
  open: readonly string[];
}

/** The declaration decides, and the reading fills in where it allows anything. Undefined where a shape holds itself. */
function valueOfSchema(schema: unknown, reading: Reading, path: string, references: References): unknown {
  if (!isDict(schema)) return valueFor(reading, path);
  const { $ref, properties, required } = schema;
  if (typeof $ref === "string") {
    const { root, open } = references;
    return open.includes($ref)
      ? undefined
      : valueOfSchema(resolvePointer(root, $ref), reading, path, { root, open: [...open, $ref] });
  }
  if ("const" in schema) return schema.const;
  if (Array.isArray(schema.enum)) return schema.enum[0];
  const members = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(members)) return valueOfSchema(members[0], reading, path, references);

  switch ([schema.type].flat().find((type) => type !== "null")) {
    case "object": {
      if (!isDict(properties)) return valueFor({ ...reading, shape: "object" }, path);
      const wanted = Object.keys(properties).filter((key) => reading.keys?.has(key) || [required].flat().includes(key));
      const fieldOf = (key: string): unknown =>
        valueOfSchema(properties[key], reading.keys?.get(key) ?? {}, `${path}.${key}`, references);
      return Object.fromEntries(wanted.map((key) => [key, fieldOf(key)]));
    }
    case "array": {
      const item = valueOfSchema(schema.items, reading.item ?? {}, path, references);
      const length = Math.min(Math.max(reading.length ?? 1, Number(schema.minItems ?? 0)), MAX_ITEMS);
      return item === undefined ? [] : Array.from({ length }, () => item);
    }
    case "integer":
    case "number":
      return Math.min(Math.max(1, Number(schema.minimum ?? 1)), Number(schema.maximum ?? Infinity));
    case "boolean":
      return true;
    case "string":
      return valueFor(isForMedia(reading) ? reading : {}, path);
    default:
      return valueFor(reading, path);
  }
}
