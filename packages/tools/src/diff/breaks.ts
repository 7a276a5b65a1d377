// Which calls worked before, and fail now.

import type { Argument, JsonSchema, Template } from "@cuecard/core";
import { inferShapes, programOf, type ReadShape, type ValueKind } from "@cuecard/core/analysis";
import { quote } from "@cuecard/core/diagnostics";
import { requestErrorsOf } from "./heading.ts";
import { narrowingsOf, type Shape } from "./narrowing.ts";

const TYPES_OF_KINDS: Readonly<Record<ValueKind, readonly string[]>> = {
  object: ["object"],
  dict: ["object"],
  list: ["array"],
  text: ["string"],
  number: ["number"],
  collection: ["array", "object"],
  sequence: ["array", "string"],
  media: ["string", "object"],
};

/** One sentence for each thing that a caller must now do. Both templates are sound. */
export function breaksBetween(before: Template, after: Template): string[] {
  const known = requestErrorsOf(programOf(before));
  const errors = requestErrorsOf(programOf(after)).filter((message) => !known.includes(message));
  return [...errors.map((message) => `its request now fails: ${message}`), ...inArguments(before, after)];
}

function inArguments(before: Template, after: Template): string[] {
  if (after.arguments.length === 0) return [];
  const [oldReads, newReads] = [inferShapes(programOf(before)), inferShapes(programOf(after))];
  const known = new Map(before.arguments.map((argument) => [argument.name, argument]));
  return after.arguments.flatMap((argument) => {
    const { name, required } = argument;
    const old = known.get(name);
    if (!old) return required ? [`${quote(name)} is a new required argument`] : [];
    const narrowings = narrowingsOf(name, shapeOf(old, oldReads.get(name)), shapeOf(argument, newReads.get(name)));
    return required && !old.required ? [`${quote(name)} is now required`, ...narrowings] : narrowings;
  });
}

/** What the declaration asks of a value, and what the tags do. */
function shapeOf({ type, choices, schema }: Argument, read: ReadShape | undefined): Shape {
  const chosen = choices && { enum: choices };
  const declared =
    type === "list" ? { type: "array", ...(chosen && { items: chosen }) } : { ...(type && { type }), ...chosen };
  return { parts: [declared, schema ?? {}, read ? schemaOf(read) : {}], root: schema ?? {} };
}

function schemaOf({ kinds, fields, each }: ReadShape): JsonSchema {
  return {
    allOf: [...kinds.keys()].map((kind) => ({ type: TYPES_OF_KINDS[kind] })),
    properties: Object.fromEntries([...fields].map(([name, field]) => [name, schemaOf(field)])),
    required: [...fields].filter(([, { need }]) => need !== "nothing").map(([name]) => name),
    ...(each && { items: schemaOf(each) }),
  };
}
