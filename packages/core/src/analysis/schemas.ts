import type { JsonSchema } from "../program/request.ts";
import { resolvePointer } from "../runtime/shape-check.ts";
import { type Dict, isDict } from "../runtime/values.ts";

/** The schemas that one stands for or combines, by `$ref`, `anyOf`, `oneOf` and `allOf`. */
export function membersOf({ $ref, anyOf, oneOf, allOf }: JsonSchema, root: JsonSchema): unknown[] {
  const referred = typeof $ref === "string" ? [resolvePointer(root, $ref)] : [];
  return [...referred, ...[anyOf, oneOf, allOf].filter(Array.isArray).flat()];
}

/** These schemas and, once each, all that they stand for or combine. `true` is given as `{}`. */
export function alternativesOf(schemas: readonly unknown[], root: JsonSchema): Dict[] {
  const found = new Set(schemas);
  for (const schema of found) if (isDict(schema)) for (const member of membersOf(schema, root)) found.add(member);
  return [...found].map((schema) => (schema === true ? {} : schema)).filter(isDict);
}

/** Its members speak for it. */
export function isOnlyAGroup(schema: Dict): boolean {
  return !schema.properties && !schema.items && Boolean(schema.$ref ?? schema.anyOf ?? schema.oneOf ?? schema.allOf);
}
