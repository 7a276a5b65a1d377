// A schema as OpenAI's strict mode wants it: every object closed, and every field required.

import { type JsonSchema, quote, resolvePointer } from "@cuecard/core/requests";
import { dictIn, listIn } from "../common/dict.ts";
import {
  acceptsNull,
  allowsAnything,
  choicesOf,
  hasFreeKeys,
  isObjectSchema,
  type Place,
  rewriteSchema,
  subjectOf,
  typeOfChoices,
  typesOf,
  withAnyOf,
  withLoneReference,
} from "./walk.ts";

export interface StrictForm {
  schema: JsonSchema;
  /** Why strict mode cannot take the schema. `schema` is then the one that was given. */
  obstacle?: string;
  /** Whether a field may now be null that could only be absent. */
  addsNulls: boolean;
}

const REFUSED_KEYWORD =
  /^(?:allOf|oneOf|not|if|then|else|dependen.*|prefixItems|additionalItems|uniqueItems|contains|m..Contains|m..Properties|propertyNames|unevaluated.*|content[A-Z].*|\$(?:anchor|dynamic.*|recursive.*))$/;
const OBJECT_KEYWORDS = ["properties", "patternProperties", "additionalProperties", "required"];
const FORMATS: readonly unknown[] = [
  "date-time",
  "time",
  "date",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uuid",
];
const DEFINITION = /^#(?:\/(?:\$defs|definitions)\/[^/]+)?$/;
const LIMITS = { depth: 10, fields: 5000, choices: 1000, characters: 120_000 };

export function toStrictForm(root: JsonSchema): StrictForm {
  let obstacle: string | undefined;
  let addsNulls = false;
  const fields: string[] = [];
  const choices: unknown[] = [];

  const schema = rewriteSchema(root, (given, place) => {
    const node = withAnyOf(given);
    const flaw = flawOf(node, place, root);
    if (flaw) obstacle ??= `${subjectOf(place)} ${flaw}`;
    const values = choicesOf(node);
    if (values) node.type ??= typeOfChoices(values);
    for (const value of values ?? []) choices.push(value);
    if (node.default === null) delete node.default;
    if (!isObjectSchema(node)) return withLoneReference(node);

    const required = listIn(node.required);
    const properties = Object.entries(dictIn(node.properties)).map(([name, field]) => {
      fields.push(name);
      if (required.includes(name) || acceptsNull(field, root)) return [name, field] as const;
      addsNulls = true;
      return [name, { anyOf: [field, { type: "null" }] }] as const;
    });
    const closed = { properties: Object.fromEntries(properties), required: properties.map(([name]) => name) };
    return { type: "object", ...node, ...closed, additionalProperties: false };
  });

  const sizes = {
    fields: fields.length,
    choices: choices.length,
    characters: fields.join("").length + choices.join("").length,
  };
  for (const unit of ["fields", "choices", "characters"] as const) {
    if (sizes[unit] > LIMITS[unit])
      obstacle ??= `the schema has more than ${LIMITS[unit].toLocaleString("en")} ${unit}`;
  }
  return obstacle ? { schema: root, obstacle, addsNulls: false } : { schema, addsNulls };
}

/** Whether OpenAI's strict mode takes an output schema as it stands. */
export function isStrictSchema(schema: JsonSchema): boolean {
  const form = toStrictForm(schema);
  return schema.type === "object" && !form.obstacle && inOneOrder(form.schema) === inOneOrder(schema);
}

function inOneOrder(schema: JsonSchema): string {
  return JSON.stringify(schema, (key, value: unknown) => {
    if (Array.isArray(value)) return key === "required" ? [...value].sort() : value;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function flawOf(node: JsonSchema, { depth }: Place, root: JsonSchema): string | undefined {
  const keyword = Object.keys(node).find((name) => REFUSED_KEYWORD.test(name));
  if (keyword) return `has ${quote(keyword)}`;
  if (depth > 0 && "$id" in node) return "has an `$id` of its own";
  if (depth > 0 && "$ref" in node && ("$schema" in node || "$defs" in node))
    return "has `$schema` or `$defs` beside a reference";
  if (allowsAnything(node)) return "may be anything";
  if (node.format !== undefined && !FORMATS.includes(node.format))
    return `has the format ${quote(String(node.format))}`;
  if (typeof node.$ref === "string" && !DEFINITION.test(node.$ref)) return "refers to something outside `$defs`";
  if (typeof node.$ref === "string" && !resolvePointer(root, node.$ref)) return "refers to something that is not there";
  if (choicesOf(node)?.some((choice) => typeof choice === "object" && choice !== null))
    return "has a choice that is no scalar";
  if (typesOf(node).includes("array") && (!node.items || Array.isArray(node.items)))
    return "has no one shape for its items";
  const members = [node.properties, node.$defs, node.definitions].flatMap((group) => Object.values(dictIn(group)));
  if ([...members, ...listIn(node.anyOf)].includes(false)) return "holds a schema that nothing fits";
  if (!isObjectSchema(node)) {
    const stray = OBJECT_KEYWORDS.find((name) => name in node);
    return stray && `has ${quote(stray)} without the type \`object\``;
  }
  if (node.anyOf || node.$ref) return "is both an object and a union or a reference";
  const listed = dictIn(node.properties);
  if (hasFreeKeys(node) || listIn(node.required).some((name) => !Object.hasOwn(listed, String(name))))
    return "has keys that it does not list";
  return depth >= LIMITS.depth ? `lies more than ${LIMITS.depth} objects deep` : undefined;
}
