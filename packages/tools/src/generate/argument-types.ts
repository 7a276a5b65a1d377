import type { Argument, Syntax } from "@cuecard/core";
import type { ReadShape, Use } from "@cuecard/core/analysis";
import { hasLogic } from "@cuecard/core/syntax";
import { inferredList, inferredObject, inferredType } from "./inferred-types.ts";
import { dataLiteral } from "./literals.ts";
import { schemaType } from "./schema-types.ts";
import { documented, inputMember, OTHER_FIELDS, objectText, readonlyList, UNKNOWN, type Union } from "./type-text.ts";

/** An argument, with what the template's use of it says about its type. */
export interface ShapedArgument extends Argument {
  shape: Use["shape"];
  /** Absent if no tag is known to read it. */
  read?: ReadShape | undefined;
}

const SCALAR: Union = ["string", "number", "boolean"];

/** The declaration of the closed object that a template takes. */
export function declareArguments(
  typeName: string,
  list: readonly ShapedArgument[],
  syntax: Syntax,
  aliases: string[],
  isOpen: boolean,
): string {
  if (list.length === 0 && !isOpen) return `export type ${typeName} = Record<string, never>;`;
  const members = list.map((argument) => {
    const { name, required, description = "" } = argument;
    const fallback = argument.default === undefined ? "" : `(default: ${dataLiteral(argument.default)})`;
    const type = typeOf(argument, syntax, aliases);
    // In Jinja a test of `user.admin` fails without `user`, but not if that is null.
    const takesNull = syntax === "jinja" && required && !argument.type && argument.read?.need === "key";
    return documented(inputMember(name, takesNull ? [...type, "null"] : type, required), `${description} ${fallback}`);
  });
  return `export interface ${typeName} ${objectText(isOpen ? [...members, OTHER_FIELDS] : members)}`;
}

/** Whether its type goes by what the template reads inside it. */
export function isInferred({ schema, read }: ShapedArgument): boolean {
  return !schema && read !== undefined && (read.fields.size > 0 || read.each !== null);
}

function typeOf({ type, choices, schema, shape, read }: ShapedArgument, syntax: Syntax, aliases: string[]): Union {
  if (choices) {
    const literals = choices.map((choice) => {
      if (type === "boolean") return String(String(choice) === "true");
      if (type === "number" && Number.isFinite(Number(choice))) return String(Number(choice));
      return dataLiteral(type === "string" ? String(choice) : choice);
    });
    return type === "list" ? [readonlyList(literals)] : literals;
  }
  if (schema) return schemaType(schema, "input", aliases);
  const known = type ?? (read && isReadBothWays(read) ? null : shape);
  // Jinja loops over a dict's keys, which have no fields.
  if (syntax === "jinja" && !type && shape === "list" && !read?.each?.fields.size)
    return [...(read ? inferredList(read) : [readonlyList(UNKNOWN)]), "$Dict"];
  if (known === "list") return read ? inferredList(read) : [readonlyList(UNKNOWN)];
  if (known === "object") return read ? inferredObject(read) : ["object"];
  if (known) return [known];
  if (!hasLogic(syntax)) return SCALAR;
  return (read && inferredType(read)) ?? [...SCALAR, "object"];
}

/** Then its first use does not settle what it is. */
function isReadBothWays({ fields, each, kinds }: ReadShape): boolean {
  return fields.size > 0 && (each !== null || kinds.has("media"));
}
