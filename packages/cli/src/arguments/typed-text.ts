// A value that is asked for by its type: an answer on the terminal, or an argument over MCP.

import type { Argument, ArgumentType, Template } from "@cuecard/core";
import { programOf, usageOf } from "@cuecard/core/analysis";
import { error, failure, quote } from "@cuecard/core/diagnostics";
import { valueOfText } from "@cuecard/core/values";

/** How to type a value of each type. */
export const FORMS: Partial<Record<ArgumentType, string>> = {
  number: "a number",
  boolean: "true or false",
  list: "a JSON list",
  object: "a JSON object",
};

export function typeOf({ name, type }: Argument, template: Template): ArgumentType | undefined {
  return type ?? usageOf(programOf(template)).uses.get(name)?.shape ?? undefined;
}

/** Whoever was asked for JSON has no `:=`, so the help for other text is how to write JSON. */
export function valueOfArgument(text: string, argument: Argument, template: Template): unknown {
  const type = typeOf(argument, template);
  const value = valueOfText(template, argument.name, text);
  if (typeof value !== "string" || (type !== "list" && type !== "object")) return value;
  const message = `${quote(argument.name)} must be ${FORMS[type]}, not ${quote(text)}`;
  throw failure(error("argument_invalid", message, `write ${type === "list" ? '["a", "b"]' : '{"key": "value"}'}`));
}
