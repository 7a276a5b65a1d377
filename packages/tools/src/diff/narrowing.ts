// Where one JSON Schema refuses values that another took.

import { isDeepStrictEqual } from "node:util";
import type { JsonSchema } from "@cuecard/core";
import { resolvePointer, TYPE_NOUNS } from "@cuecard/core/analysis";
import { listNames, quote } from "@cuecard/core/diagnostics";
import { isDict, own } from "@cuecard/core/values";

/** Schemas that a value must all fit, with no `$ref`, `allOf` or `anyOf` left to follow. */
type Demands = readonly JsonSchema[];

/** `parts` all hold for the value. Their references start at `root`. */
export interface Shape {
  parts: readonly unknown[];
  root: JsonSchema;
}

const MOST_ALTERNATIVES = 64;
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/** One sentence for each new demand on the value called `name`. */
export function narrowingsOf(name: string, before: Shape, after: Shape): string[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const compared = new Map<string, { at: string; found: Narrowing[] }>();

  function compare(path: string, oldParts: readonly unknown[], newParts: readonly unknown[]): Narrowing[] {
    const key = JSON.stringify([oldParts, newParts]);
    const known = compared.get(key);
    if (known) return known.found.map((one) => ({ ...one, path: path + one.path.slice(known.at.length) }));
    // A schema that holds itself ends here.
    compared.set(key, { at: path, found: [] });
    const offered = alternativesOf(newParts, after.root);
    const found = alternativesOf(oldParts, before.root).flatMap((old) => {
      const outcomes = offered.map((now) => [...onItself(path, old, now), ...onContents(path, old, now)]);
      return outcomes.reduce((best, next) => (next.length < best.length ? next : best));
    });
    compared.set(key, { at: path, found: found.slice(0, MOST_ALTERNATIVES) });
    return found;
  }

  function onContents(path: string, old: Demands, now: Demands): Narrowing[] {
    const wasRequired = valuesOf(old, "required").flat();
    const required = valuesOf(now, "required").flat();
    const added = required.filter((field) => !wasRequired.includes(field));
    const partsOf = (demands: Demands, field: string): unknown[] =>
      valuesOf(demands, "properties").flatMap((fields) => (isDict(fields) && own(fields, field)) || []);
    // No caller passed a field that the prompt did not know.
    const known = new Set(valuesOf(old, "properties").flatMap((fields) => (isDict(fields) ? Object.keys(fields) : [])));
    const items = valuesOf(now, "items");
    return [
      ...added.map((field) => ({ path: `${path}.${field}`, demand: "is now required" })),
      ...[...known].flatMap((field) => compare(`${path}.${field}`, partsOf(old, field), partsOf(now, field))),
      ...(items.length > 0 ? compare(`${path}[]`, valuesOf(old, "items"), items) : []),
    ];
  }

  return [...new Set(compare(name, before.parts, after.parts).map(({ path, demand }) => `${quote(path)} ${demand}`))];
}

interface Narrowing {
  path: string;
  demand: string;
}

function onItself(path: string, old: Demands, now: Demands): Narrowing[] {
  const demands = [onType(old, now), onChoices(old, now), ...onBounds(old, now)];
  return demands.filter((demand) => demand !== null).map((demand) => ({ path, demand }));
}

function onType(old: Demands, now: Demands): string | null {
  const taken = typesOf(now);
  if (typesOf(old).every((type) => taken.includes(type))) return null;
  const named = taken.filter((type) => type !== "integer" || !taken.includes("number"));
  return `must now be ${named.map((type) => TYPE_NOUNS[type]).join(" or ") || "absent"}`;
}

function typesOf(demands: Demands): string[] {
  const allows = (types: unknown[], type: string): boolean =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  const lists = valuesOf(demands, "type").map((type) => [type].flat());
  const choices = choicesOf(demands);
  if (choices) lists.push(choices.map(typeOfValue));
  return Object.keys(TYPE_NOUNS).filter((type) => lists.every((types) => allows(types, type)));
}

function typeOfValue(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : typeof value;
}

function onChoices(old: Demands, now: Demands): string | null {
  const [were, are] = [choicesOf(old), choicesOf(now)];
  if (!are) return null;
  const spell = (choice: unknown): string => (typeof choice === "string" ? choice : JSON.stringify(choice));
  if (!were) return `must now be one of ${listNames(are.map(spell))}`;
  const lost = were.filter((choice) => !are.some((kept) => isDeepStrictEqual(choice, kept)));
  return lost.length > 0 ? `can no longer be ${listNames(lost.map(spell))}` : null;
}

function choicesOf(demands: Demands): unknown[] | undefined {
  return [...valuesOf(demands, "const").map((only) => [only]), ...valuesOf(demands, "enum")].find(Array.isArray);
}

function onBounds(old: Demands, now: Demands): string[] {
  const tightest = (demands: Demands, keyword: string, sign: number): number =>
    Math.max(...valuesOf(demands, keyword).map((bound) => sign * Number(bound)));
  const bounds = [...LOWER_BOUNDS, ...UPPER_BOUNDS].flatMap((keyword) => {
    const sign = LOWER_BOUNDS.includes(keyword) ? 1 : -1;
    const bound = tightest(now, keyword, sign);
    return bound > tightest(old, keyword, sign) ? `${keyword}: ${sign * bound}` : [];
  });
  const patterns = valuesOf(now, "pattern").filter((pattern) => !valuesOf(old, "pattern").includes(pattern));
  return [...bounds, ...patterns.map((pattern) => `pattern: ${pattern}`)].map((rule) => `now has ${quote(rule)}`);
}

function valuesOf(demands: Demands, keyword: string): unknown[] {
  return demands.filter((schema) => keyword in schema).map((schema) => schema[keyword]);
}

/** The ways in which a value can fit all the parts. There is always one. */
function alternativesOf(parts: readonly unknown[], root: JsonSchema): Demands[] {
  const known = new Map<unknown, Demands[]>();
  const ofAll = (schemas: readonly unknown[]): Demands[] => schemas.map(ofOne).reduce(combine, [[]]);
  const ofOne = (schema: unknown): Demands[] => {
    if (!isDict(schema)) return [schema === false ? [{ type: [] }] : []];
    if (known.has(schema)) return known.get(schema) as Demands[];
    known.set(schema, [[]]);
    const { $ref, allOf, anyOf, oneOf } = schema;
    const referred = typeof $ref === "string" ? resolvePointer(root, $ref) : true;
    const unions = [anyOf, oneOf].filter(
      (members): members is unknown[] => Array.isArray(members) && members.length > 0,
    );
    const ways = [ofAll([referred, allOf].flat()), ...unions.map((members) => members.flatMap(ofOne))];
    known.set(schema, ways.reduce(combine, [[schema]]));
    return known.get(schema) as Demands[];
  };
  return ofAll(parts);
}

function combine(some: readonly Demands[], others: readonly Demands[]): Demands[] {
  return some.flatMap((one) => others.map((other) => [...new Set([...one, ...other])])).slice(0, MOST_ALTERNATIVES);
}
