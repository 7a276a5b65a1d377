import type { ArgumentType } from "../../program/argument.ts";
import type { JsonSchema } from "../../program/request.ts";
import { type Dict, isDict } from "../../runtime/values.ts";

const TYPES = new Map<unknown, ArgumentType>([
  ["string", "string"],
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "boolean"],
  ["array", "list"],
  ["object", "object"],
]);

/** A property of a JSON Schema as the details of a declaration. Null is left out, since it counts as absent. */
export function detailsOf(property: unknown, root: JsonSchema): Dict {
  if (!isDict(property)) return {};
  const { description, type: written, enum: choices, ...constraints } = property;
  const types = [written ?? []].flat().filter((type) => type !== "null");
  const type = types.length === 1 ? types[0] : undefined;
  const saysMore = type === "integer" || types.length > 1 || Object.keys(constraints).length > 0;
  const definitions = Object.entries(root).filter(([keyword]) => keyword === "$defs" || keyword === "definitions");
  const schema = {
    ...(written !== undefined && { type: type ?? written }),
    ...constraints,
    ...Object.fromEntries(definitions),
  };
  return {
    description,
    type: TYPES.get(type),
    choices: Array.isArray(choices) ? choices.filter((choice) => choice !== null) : undefined,
    // Without a keyword that only JSON Schema has, it would be read as Picoschema.
    schema: saysMore && ["type", "$ref", "anyOf", "oneOf", "allOf"].some((key) => key in schema) ? schema : undefined,
  };
}

/** Whether a schema lists null among its types or its choices, as Zod's `nullable()` writes it. */
export function namesNull(schema: unknown): boolean {
  if (!isDict(schema)) return false;
  const members = [schema.anyOf ?? schema.oneOf ?? []].flat();
  return [schema.type].flat().includes("null") || [schema.enum].flat().includes(null) || members.some(namesNull);
}
