import type { Argument } from "@cuecard/core";

/** What an argument's declaration says about its values, as short phrases. */
export function traitsOf({ type, choices, default: fallback }: Argument): string[] {
  const traits: string[] = [];
  if (choices !== undefined) traits.push(choices.join(" | "));
  else if (type !== undefined && type !== "string") traits.push(type);
  if (fallback !== undefined) traits.push(`default ${JSON.stringify(fallback)}`);
  return traits;
}
