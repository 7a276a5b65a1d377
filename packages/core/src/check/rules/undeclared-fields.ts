// A template should read only what the declared shapes of its arguments hold.

import { inferShapes } from "../../analysis/infer.ts";
import type { ReadShape, ReadSite } from "../../analysis/read-shape.ts";
import { alternativesOf, isOnlyAGroup } from "../../analysis/schemas.ts";
import { error } from "../../diagnostics/problem.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { listNames, quote } from "../../diagnostics/words.ts";
import type { JsonSchema } from "../../program/request.ts";
import { type Dict, isDict, own } from "../../runtime/values.ts";
import type { Range } from "../../source/source.ts";
import type { Subject } from "../rule.ts";

const MOST_SUGGESTED = 200;
const NOUNS = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["integer", "a number"],
  ["boolean", "true or false"],
  ["array", "a list"],
]);

export function undeclaredFields(subject: Subject): void {
  const shaped = subject.program.declared.filter(({ schema }) => schema);
  if (shaped.length === 0) return;
  const shapes = inferShapes(subject.program);
  for (const { name, schema } of shaped) {
    const shape = shapes.get(name);
    if (shape && schema) new FieldCheck(subject, schema).check(shape, [schema], name);
  }
}

class FieldCheck {
  readonly #subject: Subject;
  readonly #root: JsonSchema;
  readonly #reported = new Set<string>();

  constructor(subject: Subject, root: JsonSchema) {
    this.#subject = subject;
    this.#root = root;
  }

  /** The value fits one of the schemas. A read is reported only if none of them could satisfy it. */
  check({ fields, each, some }: ReadShape, schemas: readonly unknown[], path: string): void {
    const alternatives = alternativesOf(schemas, this.#root).filter((schema) => !isOnlyAGroup(schema));
    if (alternatives.length === 0) return;
    const objects = alternatives.filter((schema) => mayBe(schema, "object"));
    const lists = alternatives.filter((schema) => mayBe(schema, "array"));

    for (const [name, field] of fields) {
      const found = objects.flatMap((schema) => own(propertiesOf(schema), name) ?? othersOf(schema));
      if (found.length > 0) this.check(field, found, `${path}.${name}`);
      else this.#reportField(name, field, objects, alternatives, path);
    }
    const members = [...lists.flatMap(itemsOf), ...objects.flatMap(valuesOf)];
    if (some) this.check(some, members, `${path}[]`);
    if (each && objects.length + lists.length > 0) this.check(each, members, `${path}[]`);
    else if (each) {
      const help = "declare it as a list, or print it without a loop";
      this.#report(each, path, (holder) => ({
        message: `${quote(holder)} is declared as ${nounOf(alternatives)}, which a loop cannot go over`,
        help,
      }));
    }
  }

  #reportField(
    name: string,
    field: ReadShape,
    objects: readonly Dict[],
    alternatives: readonly Dict[],
    path: string,
  ): void {
    this.#report(field, path, (holder) => {
      if (objects.length === 0) {
        const message = `${quote(holder)} is declared as ${nounOf(alternatives)}, which has no field ${quote(name)}`;
        if (name === "length") return { message, help: `write \`${holder} | length\`` };
        const isList = alternatives.some((schema) => mayBe(schema, "array"));
        return {
          message,
          help: isList ? "loop over it, or read an item with [0]" : "correct the read or the declaration",
        };
      }
      const known = [...new Set(objects.flatMap((schema) => Object.keys(propertiesOf(schema))))];
      const listed = known.length > 0 ? `its fields are ${listNames(known)}` : "add the field to its shape";
      return {
        message: `${quote(holder)} is declared with no field ${quote(name)}`,
        help: didYouMean(name, known.slice(0, MOST_SUGGESTED)) + listed,
      };
    });
  }

  /** `path` names a holder that is not written, such as Handlebars' context. */
  #report({ sites }: ReadShape, path: string, describe: (holder: string) => { message: string; help: string }): void {
    for (const site of sites) {
      const key = `${site.frame.file.key} ${site.range.start} ${site.range.end}`;
      if (this.#reported.has(key)) continue;
      this.#reported.add(key);
      const { message, help } = describe(textOf(site, site.holder) || path);
      this.#subject.report(error("field_undeclared", message, help), site.frame, site.range);
    }
  }
}

function textOf({ frame }: ReadSite, { start, end }: Range): string {
  return frame.file.text.slice(start, end);
}

/** Null if it may be of any type. */
function typesOf(schema: Dict): unknown[] | null {
  if (schema.type !== undefined) return [schema.type].flat();
  const choices: unknown = "const" in schema ? [schema.const] : schema.enum;
  if (!Array.isArray(choices)) return schema.properties ? ["object"] : null;
  return choices.map((choice) => (choice === null ? "null" : Array.isArray(choice) ? "array" : typeof choice));
}

function mayBe(schema: Dict, type: "object" | "array"): boolean {
  return typesOf(schema)?.includes(type) ?? true;
}

function nounOf(alternatives: readonly Dict[]): string {
  const nouns = alternatives
    .flatMap((schema) => typesOf(schema) ?? [])
    .flatMap((type) => NOUNS.get(String(type)) ?? []);
  return [...new Set(nouns)].join(" or ") || "null";
}

function propertiesOf({ properties }: Dict): Dict {
  return isDict(properties) ? properties : {};
}

/** The schemas of the fields that an object does not name. One that names some has no others, unless it says so. */
function othersOf({ properties, patternProperties, additionalProperties }: Dict): unknown[] {
  if (patternProperties) return [true];
  const others = additionalProperties ?? !properties;
  return others ? [others] : [];
}

function valuesOf(schema: Dict): unknown[] {
  return [...Object.values(propertiesOf(schema)), ...othersOf(schema)];
}

function itemsOf({ prefixItems = [], items = true }: Dict): unknown[] {
  return [prefixItems, items].flat();
}
