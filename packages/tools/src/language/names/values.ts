// What is known of the value that a path leads to. A tag that reads a made-up field of it is put into the file, and core's
// inference says where that field turns up. So loops, `set`, partials and Handlebars' contexts need no second account here.

import { type Argument, compile, type JsonSchema, type Range } from "@cuecard/core";
import {
  alternativesOf,
  compileDataOf,
  filesOf,
  inferShapes,
  type Program,
  programOf,
  type ReadShape,
} from "@cuecard/core/analysis";
import { isDict, own } from "@cuecard/core/values";
import type { Document } from "../document.ts";
import type { Loaded } from "../workspace/loaded.ts";
import { namesIn, scopesOf } from "./scopes.ts";

/** A part of the caller's values, or all of them. */
export interface Value {
  owner: Loaded;
  /** The way to it from the top. Null is an item of a list. */
  steps: readonly (string | null)[];
  /** What the declaration says. */
  schemas: readonly Readonly<Record<string, unknown>>[];
  /** What the template reads of it. */
  read: Pick<ReadShape, "fields" | "each" | "some"> | null;
}

/** A place between two nodes of the tree. `typed` is a half-typed word further on, which must not count as a name. */
export interface Spot {
  offset: number;
  typed?: Range;
}

const PROBE = "cuecardProbe";
const TYPED = "cuecardTyped";
const TYPES: Readonly<Record<string, string>> = { list: "array" };

/** The value that `holder` and a name would read a field of, such as `item.`, in each owner that gives it one. */
export function valuesAt(document: Document, spot: Spot, holder: string): Value[] {
  return document.owners.flatMap((owner) => {
    const program = withProbe(document, owner, spot, holder);
    const all = allValues(owner, program);
    // No render reaches text under a broken tag, or outside the blocks of a file that extends another.
    return findProbe(all) ?? (holder === "" ? all : []);
  });
}

/** The locals that a tag would see there, the innermost first. */
export function localsAt(document: Document, spot: Spot): string[] {
  return document.owners.flatMap((owner) => {
    const program = withProbe(document, owner, spot, "");
    const onTheWay = filesOf(program).filter(({ reads }) => reads.includes(PROBE));
    return onTheWay.flatMap((file) => {
      const { uses, includes } = scopesOf(program, file);
      const places = [
        ...uses.filter(({ referent }) => referent.name === PROBE),
        ...includes.filter(({ passed }) => passed.has(PROBE)),
      ];
      return places.flatMap(({ scope }) => [...namesIn(scope)]).filter((name) => name !== TYPED);
    });
  });
}

export function valueOfArgument(owner: Loaded, name: string): Value {
  return stepInto(allValues(owner, owner.program), name);
}

export function fieldsOf(value: Value): Value[] {
  const declared =
    value.steps.length === 0
      ? value.owner.program.declared.map(({ name }) => name)
      : value.schemas.flatMap(({ properties }) => (isDict(properties) ? Object.keys(properties) : []));
  const names = new Set([...declared, ...(value.read?.fields.keys() ?? [])]);
  return [...names].filter((name) => name !== PROBE && name !== TYPED).map((name) => stepInto(value, name));
}

export function argumentOf({ owner, steps }: Value): Argument | undefined {
  return owner.template.arguments.find(({ name }) => name === steps[0]);
}

export function descriptionOf(value: Value): string | undefined {
  const descriptions = value.schemas.map(({ description }) => description);
  const declared =
    value.steps.length === 1 ? value.owner.program.declared.find(({ name }) => name === value.steps[0]) : undefined;
  const found = [declared?.description, ...descriptions];
  return found.find((description) => typeof description === "string");
}

/** The declared shape, or else what the template's reads imply. */
export function schemaOf(value: Value): unknown {
  const [declared] = value.schemas;
  const isBare = (key: string): boolean => declared?.[key] === undefined;
  const { each, some } = value.read ?? {};
  if (declared && !["items", "properties", "$ref", "enum", "anyOf", "oneOf"].every(isBare)) return declared;
  if (each ?? some) return { type: "array", items: schemaOf(stepInto(value, null)) };
  const fields = fieldsOf(value).map((field) => [field.steps.at(-1), schemaOf(field)]);
  if (fields.length === 0) return declared ?? {};
  return { properties: Object.fromEntries(fields), required: fields.map(([name]) => name) };
}

function allValues(owner: Loaded, program: Program): Value {
  return { owner, steps: [], schemas: [], read: { fields: new Map(inferShapes(program)), each: null, some: null } };
}

function stepInto(value: Value, step: string | null, read?: ReadShape): Value {
  const { owner, schemas } = value;
  const steps = [...value.steps, step];
  const root = schemaOfArgument(owner.program.declared.find(({ name }) => name === steps[0]));
  const inner = schemas.map(({ properties, items, additionalProperties }) =>
    step === null ? (items ?? additionalProperties) : isDict(properties) && own(properties, step),
  );
  return {
    owner,
    steps,
    schemas: alternativesOf(steps.length === 1 ? [root] : inner, root),
    read: read ?? (step === null ? (value.read?.each ?? value.read?.some) : value.read?.fields.get(step)) ?? null,
  };
}

function schemaOfArgument(argument: Argument | undefined): JsonSchema {
  const { schema, type, choices } = argument ?? {};
  if (schema) return schema;
  if (choices) return type === "list" ? { type: "array", items: { enum: choices } } : { enum: choices };
  return type ? { type: TYPES[type] ?? type } : {};
}

function findProbe(value: Value): Value | undefined {
  const { fields = new Map<string, ReadShape>(), each, some } = value.read ?? {};
  if (fields.has(PROBE)) return value;
  for (const [step, read] of [...fields, [null, each] as const, [null, some] as const]) {
    const found = read && findProbe(stepInto(value, step, read));
    if (found) return found;
  }
  return undefined;
}

function withProbe({ path, text }: Document, owner: Loaded, { offset, typed }: Spot, holder: string): Program {
  const rest = typed ? text.slice(offset, typed.start) + TYPED + text.slice(typed.end) : text.slice(offset);
  const probed = `${text.slice(0, offset)}{{${holder}${PROBE}}}${rest}`;
  const { text: own, options } = compileDataOf(owner.template);
  if (owner.path === path) {
    const body = { start: Math.min(options.body?.start ?? 0, offset), end: probed.length };
    return programOf(compile(probed, { ...options, body }));
  }
  const changed = owner.filesAt(path).map(({ key, excerptOf }) => [excerptOf ?? key, probed]);
  return programOf(compile(own, { ...options, files: { ...options.files, ...Object.fromEntries(changed) } }));
}
