// Strict mode has the model write null for a field that it leaves out. This undoes that, where the schema allows no null.

import { type JsonSchema, resolvePointer } from "@cuecard/core/requests";
import { type Dict, dictIn, isDict, listIn } from "../common/dict.ts";
import { acceptsNull, choicesOf } from "./walk.ts";

export function withoutAddedNulls(value: unknown, root: JsonSchema, schemas: readonly unknown[] = [root]): unknown {
  if (typeof value !== "object" || value === null || schemas.length === 0) return value;
  const shapes = branchesOf(schemas, root);
  if (Array.isArray(value)) {
    const items = shapes.map((shape) => shape.items);
    return value.map((item) => withoutAddedNulls(item, root, items));
  }
  const fitting = shapes.filter((shape) => mayDescribe(shape, value as Dict));
  const entries = Object.entries(value).flatMap(([key, field]) => {
    const holders = fitting.filter((shape) => Object.hasOwn(dictIn(shape.properties), key));
    const declared = holders.map((shape) => dictIn(shape.properties)[key]);
    const isAdded =
      field === null &&
      holders.some((shape) => !listIn(shape.required).includes(key)) &&
      !declared.some((schema) => acceptsNull(schema, root));
    return isAdded ? [] : [[key, withoutAddedNulls(field, root, declared)]];
  });
  return Object.fromEntries(entries);
}

/** The schemas, and all that their references and unions lead to. */
function branchesOf(schemas: readonly unknown[], root: JsonSchema): JsonSchema[] {
  const reached = new Set(schemas.filter(isDict));
  for (const { $ref, anyOf, oneOf, allOf } of reached) {
    const target = typeof $ref === "string" ? resolvePointer(root, $ref) : undefined;
    for (const next of [target, ...listIn(anyOf), ...listIn(oneOf), ...listIn(allOf)])
      if (isDict(next)) reached.add(next);
  }
  return [...reached];
}

/** Tells the branches of a union apart by their keys and their constants, without going deeper. */
function mayDescribe(shape: JsonSchema, holder: Dict): boolean {
  const properties = dictIn(shape.properties);
  return (
    listIn(shape.required).every((key) => Object.hasOwn(holder, String(key))) &&
    Object.entries(holder).every(([key, field]) => {
      if (!Object.hasOwn(properties, key)) return shape.additionalProperties !== false;
      return typeof field === "object" || (choicesOf(dictIn(properties[key]))?.includes(field) ?? true);
    })
  );
}
