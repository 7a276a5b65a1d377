// Holds a value against a JSON Schema. The runtime has no dependency, so this knows the keywords that describe data; it passes
// over others, such as `format`.

import { Fault, limitExceeded } from "../diagnostics/problem.ts";
import { listNames, plural, quote } from "../diagnostics/words.ts";
import type { JsonSchema } from "../program/request.ts";
import { countCharacters } from "../source/characters.ts";
import { DEFAULT_LIMITS, type Limits } from "../source/limits.ts";
import { asNumber, asText } from "./numeral.ts";
import { areEqual } from "./operations.ts";
import { readBoolean, readNumber } from "./spellings.ts";
import { type Dict, isDict, isMissing, isScalar, kindOf, own, shownValue } from "./values.ts";

/** The first place at which a value does not fit. */
export class Misfit {
  /** The keys and indexes that lead there, outermost first. */
  readonly steps: (string | number)[] = [];
  /** It completes "… must be a number, not text". */
  readonly complaint: string;

  constructor(complaint: string) {
    this.complaint = complaint;
  }

  /** Such as `similar[2].id`. */
  pathFrom(name: string): string {
    const spell = (step: string | number): string =>
      /^[\p{L}_$][\w$]*$/u.test(String(step)) ? `.${step}` : `[${JSON.stringify(step)}]`;
    return (name + this.steps.map(spell).join("")).replace(/^\./, "");
  }
}

export interface ShapeRules {
  /** For an argument: extra fields pass, null is as good as absent, and text is read as the number or boolean that is wanted. */
  isLenient: boolean;
  limits: Readonly<Limits>;
}

/** What a message calls each of JSON Schema's types. */
export const TYPE_NOUNS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  null: "null",
};

/** Each bound: what it measures, and whether a size passes it. */
const BOUNDS = [
  { keyword: "minimum", words: "at least", of: "number", passes: (size: number, bound: number) => size >= bound },
  { keyword: "maximum", words: "at most", of: "number", passes: (size: number, bound: number) => size <= bound },
  { keyword: "exclusiveMinimum", words: "above", of: "number", passes: (size: number, bound: number) => size > bound },
  { keyword: "exclusiveMaximum", words: "below", of: "number", passes: (size: number, bound: number) => size < bound },
  { keyword: "minLength", words: "at least", of: "character", passes: (size: number, bound: number) => size >= bound },
  { keyword: "maxLength", words: "at most", of: "character", passes: (size: number, bound: number) => size <= bound },
  { keyword: "minItems", words: "at least", of: "item", passes: (size: number, bound: number) => size >= bound },
  { keyword: "maxItems", words: "at most", of: "item", passes: (size: number, bound: number) => size <= bound },
] as const;

/** The value, with text converted where the rules allow it, or else a `Misfit`. Throws a `Fault` past a limit. */
export function conform(
  value: unknown,
  schema: JsonSchema,
  rules: ShapeRules = { isLenient: false, limits: DEFAULT_LIMITS },
): unknown {
  return new ShapeCheck(schema, rules).check(value, schema, 0);
}

class ShapeCheck {
  readonly #root: JsonSchema;
  readonly #rules: ShapeRules;
  #checksLeft: number;

  constructor(root: JsonSchema, rules: ShapeRules) {
    this.#root = root;
    this.#rules = rules;
    this.#checksLeft = rules.limits.shapeChecks;
  }

  check(given: unknown, schema: unknown, depth: number): unknown {
    const { limits } = this.#rules;
    if (--this.#checksLeft < 0) throw new Fault(limitExceeded("shapeChecks", limits));
    // A level of a value may take several levels of a schema.
    if (depth > limits.depth * 4) throw new Fault(limitExceeded("depth", limits));
    if (!isDict(schema)) return schema === false ? new Misfit("is not allowed") : given;

    let value = this.#asType(given, schema.type);
    const parts = [...(typeof schema.$ref === "string" ? [this.#resolve(schema.$ref)] : []), ...listIn(schema.allOf)];
    for (const part of parts) if (!(value instanceof Misfit)) value = this.check(value, part, depth + 1);
    for (const choices of [schema.anyOf, schema.oneOf]) {
      if (Array.isArray(choices) && !(value instanceof Misfit)) value = this.#asOneOf(value, choices, depth);
    }
    if (!(value instanceof Misfit)) value = this.#asChoice(value, "const" in schema ? [schema.const] : schema.enum);
    if (value instanceof Misfit) return value;
    const misfit = findOutOfBounds(value, schema);
    if (misfit) return misfit;
    if (Array.isArray(value)) return this.#checkItems(value, schema, depth);
    return typeof value === "object" && value !== null && !isScalar(value)
      ? this.#checkFields(value as Dict, schema, depth)
      : value;
  }

  #asType(value: unknown, type: unknown): unknown {
    if (type === undefined) return value;
    const types = [type].flat();
    if (types.some((one) => hasType(value, one))) return value;
    const text = this.#rules.isLenient ? asText(value) : undefined;
    if (typeof text === "string") {
      const read = [text, readNumber(text), readBoolean(text)].find(
        (tried) => tried !== undefined && types.some((one) => hasType(tried, one)),
      );
      if (read !== undefined) return read;
    }
    const wanted = types.filter((one) => one !== "null" || types.length === 1).map((one) => TYPE_NOUNS[String(one)]);
    return new Misfit(
      `must be ${wanted.join(" or ")}, not ${isScalar(value) && !types.includes("string") ? shownValue(value) : kindOf(value)}`,
    );
  }

  #asOneOf(value: unknown, choices: readonly unknown[], depth: number): unknown {
    let deepest: Misfit | undefined;
    for (const choice of choices) {
      const checked = this.check(value, choice, depth + 1);
      if (!(checked instanceof Misfit)) return checked;
      if (checked.steps.length > (deepest?.steps.length ?? 0)) deepest = checked;
    }
    return deepest ?? new Misfit(`is ${shownValue(value)}, which fits none of its ${plural(choices.length, "shape")}`);
  }

  #asChoice(value: unknown, choices: unknown): unknown {
    if (!Array.isArray(choices) || choices.some((choice) => areEqual(value, choice, this.#rules))) return value;
    const spelled =
      this.#rules.isLenient && typeof value === "string"
        ? choices.find((choice) => isScalar(choice) && String(choice) === value)
        : undefined;
    const named = choices
      .filter((choice) => choice !== null)
      .map((choice) => (isScalar(choice) ? String(choice) : JSON.stringify(choice)));
    return spelled ?? new Misfit(`must be one of ${listNames(named)}, not ${shownValue(value)}`);
  }

  #checkItems(list: readonly unknown[], schema: JsonSchema, depth: number): unknown {
    const leading = listIn(schema.prefixItems ?? schema.items);
    const rest = Array.isArray(schema.items) ? schema.additionalItems : schema.items;
    if (leading.length === 0 && rest === undefined) return list;
    let copy: unknown[] | undefined;
    for (const [index, item] of list.entries()) {
      const checked = this.check(item, leading[index] ?? rest, depth + 1);
      if (checked instanceof Misfit) return below(index, checked);
      if (Object.is(checked, item)) continue;
      copy ??= [...list];
      copy[index] = checked;
    }
    return copy ?? list;
  }

  #checkFields(holder: Dict, schema: JsonSchema, depth: number): unknown {
    const { isLenient } = this.#rules;
    const properties = isDict(schema.properties) ? schema.properties : {};
    const required = listIn(schema.required);
    const absent = required.find((key) => own(holder, String(key)) === undefined);
    if (absent !== undefined) return below(String(absent), new Misfit("is missing"));

    const others =
      schema.patternProperties || (isLenient && schema.additionalProperties === false)
        ? undefined
        : schema.additionalProperties;
    let copy: Dict | undefined;
    for (const key of Object.keys(others === undefined ? properties : holder)) {
      const field = own(holder, key);
      if (field === undefined || (isLenient && field === null && !required.includes(key))) continue;
      const checked = this.check(field, own(properties, key) ?? others, depth + 1);
      if (checked instanceof Misfit) return below(key, checked);
      if (Object.is(checked, field)) continue;
      copy ??= { ...holder };
      Object.defineProperty(copy, key, { value: checked, enumerable: true });
    }
    return copy ?? holder;
  }

  /** Only a pointer into the same schema is followed. Nothing is fetched. */
  #resolve(reference: string): unknown {
    return reference.startsWith("#") ? resolvePointer(this.#root, reference) : undefined;
  }
}

/** What a `$ref` such as `#/$defs/item` names in a schema. */
export function resolvePointer(root: JsonSchema, reference: string): unknown {
  const steps = reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return steps.reduce<unknown>(
    (holder, step) => (typeof holder === "object" && holder ? own(holder, step) : undefined),
    root,
  );
}

function hasType(value: unknown, type: unknown): boolean {
  switch (type) {
    case "number":
      return Number.isFinite(asNumber(value));
    case "integer":
      return Number.isInteger(asNumber(value));
    case "array":
      return Array.isArray(value);
    case "object":
      return typeof value === "object" && value !== null && !Array.isArray(value) && !isScalar(value);
    case "null":
      return isMissing(value);
    default:
      return typeof value === type;
  }
}

function findOutOfBounds(value: unknown, schema: JsonSchema): Misfit | null {
  for (const { keyword, words, of, passes } of BOUNDS) {
    const bound = schema[keyword];
    const size = typeof bound === "number" ? sizeOf(value, of) : undefined;
    if (size === undefined || passes(size, bound as number)) continue;
    return new Misfit(
      of === "number"
        ? `must be ${words} ${bound}, not ${size}`
        : `must have ${words} ${plural(bound as number, of)}, not ${size}`,
    );
  }
  const { pattern } = schema;
  const breaksPattern = typeof pattern === "string" && typeof value === "string" && !patternOf(pattern)?.test(value);
  return breaksPattern ? new Misfit(`must match ${quote(pattern)}, and ${quote(value)} does not`) : null;
}

/** Null for a pattern that JavaScript cannot read. */
export function patternOf(source: string): RegExp | null {
  for (const flags of ["u", ""]) {
    try {
      return new RegExp(source, flags);
    } catch {
      // Many patterns escape what only the older grammar lets them.
    }
  }
  return null;
}

function sizeOf(value: unknown, unit: "number" | "character" | "item"): number | undefined {
  if (unit === "item") return Array.isArray(value) ? value.length : undefined;
  if (unit === "character") return typeof value === "string" ? countCharacters(value) : undefined;
  const number = asNumber(value);
  return typeof number === "number" ? number : undefined;
}

function listIn(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function below(step: string | number, misfit: Misfit): Misfit {
  misfit.steps.unshift(step);
  return misfit;
}
