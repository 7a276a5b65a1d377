import type { Argument } from "../program/argument.ts";
import type { Expression } from "../program/expressions.ts";
import { isDict } from "./values.ts";

/**
 * Whether the declaration of an argument lets the part of it that an expression reads be missing. A value has been held
 * against its shape by now, so a field that the shape names, and that is missing all the same, is an optional one.
 */
export function isDeclaredOptional(argument: Argument, expression: Expression): boolean {
  if (expression.kind === "pipeline") return isDeclaredOptional(argument, expression.input);
  const field = expression.kind === "path" ? expression.steps.at(-1)?.key : undefined;
  return typeof field === "string" && argument.schema ? namesField(argument.schema, field) : !argument.required;
}

function namesField(schema: unknown, field: string): boolean {
  if (typeof schema !== "object" || schema === null) return false;
  if (isDict(schema) && isDict(schema.properties) && Object.hasOwn(schema.properties, field)) return true;
  return Object.values(schema).some((part) => namesField(part, field));
}
