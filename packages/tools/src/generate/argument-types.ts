import type { Argument, Syntax } from "@cuecard/core";
import type { Use } from "@cuecard/core/analysis";
import { hasLogic } from "@cuecard/core/syntax";
import { dataLiteral, docComment, propertyKey } from "./literals.ts";

/** An argument, with what the template's use of it says about its type. */
export interface ShapedArgument extends Argument {
  shape: Use["shape"];
}

const SCALAR = "string | number | boolean";
const TYPES = { string: "string", number: "number", boolean: "boolean", list: "readonly unknown[]", object: "object" };
/** To the compiler every object has these, even one that leaves the argument out. */
const INHERITED = /^(?:constructor|toString|toLocaleString|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$/;

/** The declaration of the closed object that a template takes. */
export function declareArguments(typeName: string, list: readonly ShapedArgument[], syntax: Syntax): string {
  if (list.length === 0) return `export type ${typeName} = Record<string, never>;`;
  const members = list.flatMap((argument) => {
    const { name, required, description = "" } = argument;
    const fallback = argument.default === undefined ? "" : `(default: ${dataLiteral(argument.default)})`;
    const type = typeOf(argument, syntax);
    const absent = INHERITED.test(name) ? `null | undefined | Object["${name}"]` : "null | undefined";
    const member = required ? `${propertyKey(name)}: ${type};` : `${propertyKey(name)}?: ${type} | ${absent};`;
    return description || fallback ? [docComment(`${description} ${fallback}`), member] : [member];
  });
  return `export interface ${typeName} {\n${members.map((line) => `  ${line}\n`).join("")}}`;
}

function typeOf({ type, choices, shape }: ShapedArgument, syntax: Syntax): string {
  if (choices) {
    const literals = choices.map((choice) => {
      if (type === "boolean") return String(String(choice) === "true");
      if (type === "number" && Number.isFinite(Number(choice))) return String(Number(choice));
      return dataLiteral(type === "string" ? String(choice) : choice);
    });
    return type === "list" ? `readonly (${literals.join(" | ")})[]` : literals.join(" | ");
  }
  const known = type ?? shape;
  if (known) return TYPES[known];
  return hasLogic(syntax) ? `${SCALAR} | object` : SCALAR;
}
