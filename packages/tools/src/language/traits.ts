import type { Argument } from "@cuecard/core";
import { describeShape } from "./describe-shape.ts";

/** What an argument's declaration says about its values, as short phrases. */
export function traitsOf({ type, choices, schema, default: fallback }: Argument): string[] {
  const traits: string[] = [];
  if (choices !== undefined) traits.push(choices.join(" | "));
  else if (schema !== undefined) traits.push(describeShape(schema));
  else if (type !== undefined && type !== "string") traits.push(type);
  if (fallback !== undefined) traits.push(`default ${JSON.stringify(fallback)}`);
  return traits;
}
