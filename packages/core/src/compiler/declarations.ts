import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { listNames, quote } from "../diagnostics/words.ts";
import type { Argument, ArgumentType } from "../program/argument.ts";
import type { JsonSchema } from "../program/request.ts";
import { ARGUMENT_TYPES, convert, expectationOf } from "../runtime/convert.ts";
import { conform, Misfit } from "../runtime/shape-check.ts";
import { type Dict, isDict, isMissing, isScalar, kindOf } from "../runtime/values.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import { readShape, ShapeMistake } from "./shapes.ts";

type Details = Partial<Omit<Argument, "name">> & { optional?: boolean; fields?: unknown; items?: unknown };

/** The forms that `arguments` takes, in front matter and as an option. */
export type Declarations =
  Readonly<Record<string, string | null | Details>> | readonly (string | (Details & { name: string }))[];

/** A declaration as it is written. */
interface Entry {
  name: unknown;
  details: unknown;
}

/** The keys that give a shape. */
export const SHAPE_KEYS = ["fields", "items", "schema"];
const KEYS = ["name", "description", "type", "default", "choices", "optional", "required", ...SHAPE_KEYS];

const TYPES_OF_SCHEMAS = new Map<unknown, ArgumentType>([
  ["object", "object"],
  ["array", "list"],
]);

/** Each entry as an argument or as its mistake. A value that has no entries at all gives one mistake. */
export function readDeclarations(value: unknown, read = readArgument): (Argument | Problem)[] {
  if (isMissing(value)) return [];
  if (!Array.isArray(value) && !isDict(value)) return [mistake(`\`arguments\` is ${kindOf(value)}`)];
  const entries = Array.isArray(value) ? value.map(entryOfItem) : entriesOf(value);
  const names = new Set<unknown>();
  return entries.map(({ name, details }) => {
    const argument = names.has(name)
      ? mistake(`${quote(name as string)} is declared twice`, "remove it")
      : read(name, details);
    if ("name" in argument) names.add(name);
    return argument;
  });
}

function mistake(
  message: string,
  help = "write `name: a description` or `name: { type, default, choices, optional }` for each",
): Problem {
  return error("declaration_invalid", message, help);
}

function entriesOf(dict: Dict): Entry[] {
  return Object.entries(dict).map(([name, details]) => ({ name, details }));
}

/** An item is a name, `{ name: details }`, or details with a `name` among them. */
function entryOfItem(item: unknown): Entry {
  if (!isDict(item)) return { name: item, details: null };
  const [only, other] = entriesOf(item);
  return only && !other && only.name !== "name" ? only : { name: item.name, details: item };
}

/**
 * Reads a declaration that belongs to another tool. It keeps each detail that can stand beside those before it, and the
 * name in any case, since later names count by position.
 */
export function readForeignArgument(name: unknown, given: unknown, keepsShape = false): Argument | Problem {
  if (!isDict(given)) return readArgument(name, typeof given === "string" ? given : null);
  let kept: Dict = {};
  for (const key of [
    "description",
    "default",
    "required",
    "optional",
    "type",
    "choices",
    ...(keepsShape ? ["schema"] : []),
  ]) {
    const tried = { ...kept, [key]: given[key] };
    if ("name" in readArgument(name, tried)) kept = tried;
  }
  return readArgument(name, kept);
}

function readArgument(name: unknown, given: unknown): Argument | Problem {
  if (typeof name !== "string" || !name.trim()) return mistake("this argument has no name");
  const details = isMissing(given) || typeof given === "string" ? { description: given } : given;
  if (!isDict(details)) return mistake(`the declaration of ${quote(name)} is ${kindOf(given)}`);
  for (const key of Object.keys(details)) {
    if (KEYS.includes(key)) continue;
    return mistake(
      `the declaration of ${quote(name)} has the unknown key ${quote(key)}`,
      `${didYouMean(key, KEYS) || "put quotes around text that holds a comma; "}the keys are ${listNames(KEYS)}`,
    );
  }

  const wrong = (key: string, wanted: string): Problem =>
    mistake(`the ${quote(key)} of ${quote(name)} must be ${wanted}`);
  const { description, type, choices, optional, required, default: fallback } = details;
  const argument: Argument = { name, required: !optional && required !== false && isMissing(fallback) };
  if (typeof (optional ?? false) !== "boolean") return wrong("optional", "true or false");
  if (typeof (required ?? false) !== "boolean" || (optional && required))
    return wrong("required", optional ? "false" : "true or false");
  if (!isMissing(description) && description !== "") {
    if (!isScalar(description)) return wrong("description", "text");
    argument.description = String(description);
  }
  if (!isMissing(type)) {
    if (!ARGUMENT_TYPES.includes(type as ArgumentType)) return wrong("type", `one of ${listNames(ARGUMENT_TYPES)}`);
    argument.type = type as ArgumentType;
  }
  if (!isMissing(choices)) {
    if (!(Array.isArray(choices) && choices.length > 0 && choices.every(isScalar)))
      return wrong("choices", "a list of values");
    argument.choices = choices.map((choice) => (typeof choice === "object" ? choice.text : choice));
  }
  try {
    addShape(argument, details);
  } catch (thrown) {
    if (!(thrown instanceof ShapeMistake)) throw thrown;
    return mistake(`in the declaration of ${quote(name)}, ${thrown.message}`, thrown.help);
  }
  if (!isMissing(fallback)) {
    argument.default = convert(fallback, argument);
    if (isMissing(argument.default)) return wrong("default", expectationOf(argument));
    const shaped =
      argument.schema && conform(argument.default, argument.schema, { isLenient: true, limits: DEFAULT_LIMITS });
    if (shaped instanceof Misfit)
      return mistake(
        `in the default, ${quote(shaped.pathFrom(name))} ${shaped.complaint}`,
        "make the default fit its shape",
      );
  }
  return argument;
}

/** `fields` says that it is an object, and `items` that it is a list. Throws a `ShapeMistake`. */
function addShape(argument: Argument, details: Dict): void {
  const [key, other] = SHAPE_KEYS.filter((known) => !isMissing(details[known]));
  if (key === undefined) return;
  if (other) throw new ShapeMistake(`${quote(key)} and ${quote(other)} both give a shape`, "remove one");
  const shape = readShape(details[key], key === "fields");
  const schema: JsonSchema = key === "items" ? { type: "array", items: shape } : shape;
  const implied = key === "fields" ? "object" : TYPES_OF_SCHEMAS.get(schema.type);
  if (implied && argument.type && argument.type !== implied) {
    const help = "give an object `fields`, and a list `items`";
    throw new ShapeMistake(`${quote(key)} describes the type \`${implied}\`, not ${quote(argument.type)}`, help);
  }
  if (implied) argument.type = implied;
  argument.schema = schema;
}
