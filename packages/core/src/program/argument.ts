import type { JsonSchema } from "./request.ts";

/** What a declared argument must be. */
export type ArgumentType = "string" | "number" | "boolean" | "list" | "object";

/** An argument of a template, declared or found in its body. */
export interface Argument {
  name: string;
  required: boolean;
  description?: string;
  type?: ArgumentType;
  default?: unknown;
  choices?: readonly (string | number | boolean)[];
  /** What `fields`, `items` or `schema` say, as one JSON Schema for the whole value. */
  schema?: JsonSchema;
}
