// A shape as it is written, in Picoschema or JSON Schema, to JSON Schema.

import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { JsonSchema } from "../program/request.ts";
import { patternOf, resolvePointer } from "../runtime/shape-check.ts";
import { type Dict, isDict, isMissing, isScalar, kindOf } from "../runtime/values.ts";

/** Why a shape cannot be read. */
export class ShapeMistake {
  readonly message: string;
  readonly help: string;

  constructor(message: string, help: string) {
    this.message = message;
    this.help = help;
  }
}

export const SCALARS = ["string", "number", "integer", "boolean", "null", "any"];
const JSON_TYPES: readonly unknown[] = ["string", "number", "integer", "boolean", "null", "array", "object"];
const COMBINERS = ["anyOf", "oneOf", "allOf"];
const FIELD = /^(?<name>[^()]*?)(?<optional>\?)?\s*(?:\(\s*(?<kind>[^,)]*?)\s*(?:,\s*(?<description>.*?)\s*)?\))?$/s;
const WILDCARD = "(*)";
const DEEPEST = 64;
const HELP = "write `name: string, a description` for each field, or JSON Schema";

/** Gives the shape, as it is written, that a name stands for in place of a type. */
type FindShape = (name: string) => unknown;

/** Throws a `ShapeMistake`. With `wantsObject`, `{ type: string }` is an object with a field named `type`. */
export function readShape(written: unknown, wantsObject = false, find?: FindShape): JsonSchema {
  const isSchema = isDict(written) && isJsonSchema(written) && !(wantsObject && SCALARS.includes(String(written.type)));
  if (!isSchema) {
    const schema = readPico(written, "", 0, find);
    // A named schema's `$ref` may point nowhere once it stands inside another.
    if (find) checkSchema(schema, schema, "", 0);
    return schema;
  }
  const schema = written.type === undefined && written.properties ? { type: "object", ...written } : { ...written };
  checkSchema(schema, schema, "", 0);
  return schema;
}

/** Fields named `type` or `properties` are common, so the other keys must agree that this is a schema. */
function isJsonSchema(dict: Dict): boolean {
  if (Object.keys(dict).some((key) => /[?(]/.test(key))) return false;
  if ("$schema" in dict || "$ref" in dict || [...COMBINERS, "enum"].some((key) => Array.isArray(dict[key])))
    return true;
  if (isDict(dict.properties) && Object.values(dict.properties).every(isDict)) return true;
  if (dict.type === undefined || ![dict.type].flat().every((type) => JSON_TYPES.includes(type))) return false;
  return !Object.entries(dict).some(
    ([key, value]) => key !== "type" && typeof value === "string" && SCALARS.includes(splitScalar(value).type),
  );
}

function readPico(written: unknown, path: string, depth: number, find?: FindShape): JsonSchema {
  if (depth > DEEPEST) throw new ShapeMistake(`the shape nests more than ${DEEPEST} levels`, "flatten it");
  if (typeof written === "string") return readScalar(written, path, find);
  if (written === null) {
    const help = 'give it a type; inside { }, put quotes around "string, a description", and always around "null"';
    throw new ShapeMistake(`${subjectOf(path)} has no type`, help);
  }
  if (!isDict(written))
    throw new ShapeMistake(
      `${subjectOf(path)} is ${kindOf(written)}`,
      Array.isArray(written) ? "write `name(enum): [a, b]` or `name(array): string`" : HELP,
    );

  const properties: [string, JsonSchema][] = [];
  const required: string[] = [];
  let others: JsonSchema | false = false;
  for (const [key, value] of Object.entries(written)) {
    if (key === WILDCARD) {
      others = readPico(value, `${path}${WILDCARD}`, depth + 1, find);
      continue;
    }
    const { name, optional, kind, description } = FIELD.exec(key)?.groups ?? {};
    if (!name)
      throw new ShapeMistake(
        `${quote(key)} is no field's name`,
        "write `name`, `name?` or `name(array, a description)`",
      );
    if (properties.some(([known]) => known === name))
      throw new ShapeMistake(`the field ${quote(name)} stands twice`, "remove one");
    const field = readField(kind, value, path ? `${path}.${name}` : name, depth + 1, find);
    properties.push([name, { ...(optional ? orNull(field) : field), ...(description && { description }) }]);
    if (!optional) required.push(name);
  }
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    additionalProperties: others,
  };
}

function readField(
  kind: string | undefined,
  value: unknown,
  path: string,
  depth: number,
  find?: FindShape,
): JsonSchema {
  switch (kind) {
    case undefined:
    case "object":
      return readPico(value, path, depth, find);
    case "array":
      return { type: "array", items: readPico(value, `${path}[]`, depth, find) };
    case "enum":
      if (Array.isArray(value) && value.length > 0 && value.every((item) => isScalar(item) || item === null))
        return { enum: value };
      throw new ShapeMistake(`the choices of ${quote(path)} are not a list of values`, "write `name(enum): [a, b]`");
    default:
      throw new ShapeMistake(
        `${quote(kind)} cannot stand in the parentheses of ${quote(path)}`,
        "write `array`, `object` or `enum` there, and a scalar type after the colon",
      );
  }
}

function readScalar(written: string, path: string, find?: FindShape): JsonSchema {
  const { type, description } = splitScalar(written);
  if (!SCALARS.includes(type)) {
    if (find && /^[\w$.-]+$/.test(type)) return { ...readNamed(type, find), ...(description && { description }) };
    const guess = type.endsWith("]") ? "" : didYouMean(type, SCALARS);
    const help = `${guess}the types are ${listNames(SCALARS)}; write a list as \`name(array): string\``;
    throw new ShapeMistake(`${subjectOf(path)} has the unknown type ${quote(type)}`, help);
  }
  return { ...(type !== "any" && { type }), ...(description && { description }) };
}

function readNamed(name: string, find: FindShape): JsonSchema {
  try {
    return readShape(find(name));
  } catch (thrown) {
    if (!(thrown instanceof ShapeMistake)) throw thrown;
    throw new ShapeMistake(`${thrown.message} in the schema ${quote(name)}`, thrown.help);
  }
}

function splitScalar(written: string): { type: string; description: string } {
  const comma = `${written},`.indexOf(",");
  return { type: written.slice(0, comma).trim(), description: written.slice(comma + 1).trim() };
}

function orNull(schema: JsonSchema): JsonSchema {
  if (Array.isArray(schema.enum))
    return schema.enum.includes(null) ? schema : { ...schema, enum: [...schema.enum, null] };
  return typeof schema.type === "string" && schema.type !== "null"
    ? { ...schema, type: [schema.type, "null"] }
    : schema;
}

/** Finds what would make a check pass or fail for no good reason. */
function checkSchema(schema: unknown, root: JsonSchema, path: string, depth: number): void {
  if (typeof schema === "boolean") return;
  if (depth > DEEPEST) throw new ShapeMistake(`the shape nests more than ${DEEPEST} levels`, "flatten it");
  const mistake = (problem: string, help: string): ShapeMistake =>
    new ShapeMistake(`${subjectOf(path)} ${problem}`, help);
  if (!isDict(schema))
    throw mistake(`is ${kindOf(schema)}`, "in JSON Schema, write { type: string }; Picoschema cannot stand inside it");
  const { type = [], $ref, pattern } = schema;
  const unknown = [type].flat().find((one) => !JSON_TYPES.includes(one));
  if (unknown !== undefined) {
    throw mistake(
      `has the unknown type ${quote(String(unknown))}`,
      `the types are ${listNames(JSON_TYPES.map(String))}, and "null" needs its quotes`,
    );
  }
  if (typeof $ref === "string" && (!/^#(?:\/|$)/.test($ref) || resolvePointer(root, $ref) === undefined)) {
    throw mistake(
      `refers to ${quote($ref)}, which is not in it`,
      "put the definition under `$defs`, and write #/$defs/name",
    );
  }
  if (typeof pattern === "string" && !patternOf(pattern))
    throw mistake("has a pattern that JavaScript cannot read", "correct the regular expression");

  for (const keyword of ["properties", "$defs", "definitions"]) {
    const members = schema[keyword];
    for (const [name, member] of Object.entries(isDict(members) ? members : {}))
      checkSchema(member, root, path ? `${path}.${name}` : name, depth + 1);
  }
  for (const keyword of ["items", "prefixItems", "additionalProperties", ...COMBINERS]) {
    for (const member of isMissing(schema[keyword]) ? [] : [schema[keyword]].flat())
      checkSchema(member, root, path, depth + 1);
  }
}

function subjectOf(path: string): string {
  return path ? `the field ${quote(path)}` : "the shape";
}
