// A JSON Schema as a type. What a type cannot say, such as a bound or a pattern, is left to the check at run time.

import type { JsonSchema } from "@cuecard/core";
import { alternativesOf, membersOf, resolvePointer } from "@cuecard/core/analysis";
import { isDict } from "@cuecard/core/values";
import { dataLiteral, propertyKey } from "./literals.ts";
import {
  documented,
  inputMember,
  OTHER_FIELDS,
  objectText,
  operandText,
  readonlyList,
  UNKNOWN,
  type Union,
  unionText,
} from "./type-text.ts";

/** An `input` is only read and may have more fields. An `output` is the caller's own, and has just those of the schema. */
type Direction = "input" | "output";

/** `aliases` takes the declarations of the types that a `$ref` names. All the schemas of a module share it. */
export function schemaType(schema: JsonSchema, direction: Direction, aliases: string[]): Union {
  return new SchemaWriter(schema, direction, aliases).write(schema);
}

class SchemaWriter {
  readonly #root: JsonSchema;
  readonly #isInput: boolean;
  readonly #aliases: string[];
  readonly #names = new Map<JsonSchema, string>();

  constructor(root: JsonSchema, direction: Direction, aliases: string[]) {
    this.#root = root;
    this.#isInput = direction === "input";
    this.#aliases = aliases;
  }

  write(schema: unknown): Union {
    if (!isDict(schema)) return schema === false ? [] : UNKNOWN;
    const { $ref, allOf, anyOf, oneOf } = schema;
    const parts = [
      this.#writeOwn(schema),
      typeof $ref === "string" ? this.#nameOf(resolvePointer(this.#root, $ref)) : UNKNOWN,
      ...listIn(allOf).map((member) => this.write(member)),
      ...[anyOf, oneOf].filter(Array.isArray).map((members) => members.flatMap((member) => this.write(member))),
    ].filter((part) => !part.includes("unknown"));
    return parts.length > 1 ? [`(${parts.map(operandText).join(" & ")})`] : (parts[0] ?? UNKNOWN);
  }

  #nameOf(target: unknown): Union {
    if (!isDict(target)) return this.write(target);
    const known = this.#names.get(target);
    if (known) return [known];
    // An alias may name itself only inside an object or a list.
    if (alternativesOf(membersOf(target, this.#root), this.#root).includes(target)) return UNKNOWN;
    const index = this.#aliases.push("") - 1;
    const name = `$Shape${index + 1}`;
    this.#names.set(target, name);
    this.#aliases[index] = `type ${name} = ${unionText(this.write(target))};`;
    return [name];
  }

  #writeOwn(schema: JsonSchema): Union {
    const choices: unknown = "const" in schema ? [schema.const] : schema.enum;
    if (Array.isArray(choices)) return choices.map(choiceType);
    const type = schema.type ?? (schema.properties ? "object" : schema.items ? "array" : undefined);
    return type === undefined ? UNKNOWN : [type].flat().map((one) => this.#writeType(one, schema));
  }

  #writeType(type: unknown, schema: JsonSchema): string {
    if (type === "object") return this.#writeObject(schema);
    if (type === "array") return this.#writeList(schema);
    if (type === "integer") return "number";
    return type === "string" || type === "number" || type === "boolean" || type === "null" ? type : "unknown";
  }

  #writeList({ prefixItems, items, additionalItems }: JsonSchema): string {
    const members = Array.isArray(items) ? [...items, additionalItems] : [...listIn(prefixItems), items];
    const item = members.flatMap((member) => this.write(member));
    return this.#isInput ? readonlyList(item) : `${operandText(item)}[]`;
  }

  #writeObject({ properties, required, additionalProperties, patternProperties }: JsonSchema): string {
    const needed = new Set(listIn(required).map(String));
    const fields = new Map<string, unknown>(Object.entries(isDict(properties) ? properties : {}));
    for (const name of needed) if (!fields.has(name)) fields.set(name, true);
    const others = patternProperties ? true : additionalProperties;
    if (fields.size === 0) {
      if (this.#isInput && !isDict(others)) return "object";
      return objectText([`[key: string]: ${unionText(this.write(others))};`]);
    }
    const members = [...fields].map(([name, field]) => this.#writeField(name, field, needed.has(name)));
    if (this.#isInput) members.push(OTHER_FIELDS);
    else if (others) members.push("[other: string]: unknown;");
    return objectText(members);
  }

  #writeField(name: string, field: unknown, isRequired: boolean): string {
    const type = this.write(field);
    const member = this.#isInput
      ? inputMember(name, type, isRequired)
      : `${propertyKey(name)}${isRequired ? "" : "?"}: ${unionText(type)};`;
    return documented(member, isDict(field) && typeof field.description === "string" ? field.description : "");
  }
}

function choiceType(choice: unknown): string {
  if (typeof choice === "number" && !Number.isFinite(choice)) return "number";
  return typeof choice === "object" && choice !== null ? "object" : dataLiteral(choice);
}

function listIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
