import { isDict } from "@cuecard/core/values";

const DEEPEST = 4;

/** A JSON Schema in one line for a person, such as `{ title: string, tags?: string[] }`. Bounds and formats are left out. */
export function describeShape(schema: unknown): string {
  return alternativesOf(schema, 0).join(" | ");
}

function alternativesOf(schema: unknown, depth: number): string[] {
  if (!isDict(schema)) return ["any"];
  if (depth > DEEPEST) return ["…"];
  if (typeof schema.$ref === "string") return [schema.$ref.replace(/.*\//s, "")];
  const choices = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(choices)) return choices.map((choice) => JSON.stringify(choice));
  const union = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(union)) return union.flatMap((member) => alternativesOf(member, depth + 1));

  return [schema.type ?? (schema.properties ? "object" : "any")].flat().map((type) => {
    if (type === "object" && isDict(schema.properties))
      return describeFields(schema.properties, schema.required, depth);
    if (type !== "array") return String(type);
    const items = alternativesOf(schema.items, depth + 1);
    return items.length === 1 ? `${items[0]}[]` : `(${items.join(" | ")})[]`;
  });
}

function describeFields(properties: Readonly<Record<string, unknown>>, required: unknown, depth: number): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const alternatives = alternativesOf(field, depth + 1);
    if (Array.isArray(required) && required.includes(name)) return `${name}: ${alternatives.join(" | ")}`;
    // Null is a missing value, which the question mark already allows.
    return `${name}?: ${alternatives.filter((text) => text !== "null").join(" | ") || "null"}`;
  });
  return fields.length === 0 ? "object" : `{ ${fields.join(", ")} }`;
}
