// A value that can only be typed as text: an answer on the terminal, or an argument over MCP.

import { type Argument, type ArgumentType, parseValues, type Template } from "@cuecard/core";
import { type Expression, instructionsOf, programOf, usageOf } from "@cuecard/core/analysis";
import { error, failure, quote } from "@cuecard/core/diagnostics";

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

/** The render itself converts numbers and booleans, and checks types and choices. */
export function valueOfArgument(text: string, argument: Argument, template: Template): unknown {
  const type = typeOf(argument, template);
  if (type === "list" || type === "object") {
    const value = readJson(text);
    if (value !== undefined) return value;
    const message = `${quote(argument.name)} must be ${FORMS[type]}, not ${quote(text)}`;
    throw failure(error("argument_invalid", message, `write ${type === "list" ? '["a", "b"]' : '{"key": "value"}'}`));
  }
  return type === undefined && mayBeCollection(argument, template) ? (readJson(text) ?? text) : text;
}

/** For uses that do not settle the type, such as `for key, value in x`, `for item in x | reverse` and `x[0]`. */
function mayBeCollection({ name, default: fallback }: Argument, template: Template): boolean {
  const reads = (expression: Expression, isLooped: boolean): boolean =>
    expression.kind === "pipeline"
      ? reads(expression.input, isLooped)
      : expression.kind === "path" && expression.name === name && (isLooped || expression.steps.length > 0);
  return (
    typeof fallback === "object" ||
    instructionsOf(programOf(template)).some((node) =>
      node.kind === "for" ? reads(node.value, true) : node.kind === "print" && reads(node.value, false),
    )
  );
}

/** A list or an object, else undefined. As in `--args`, a number that would not print as it was written stays text. */
function readJson(text: string): unknown {
  try {
    if (!(JSON.parse(text) instanceof Object)) return undefined;
  } catch {
    return undefined;
  }
  return parseValues(`{"value": ${text}}`).value;
}
