// The mistakes that more than one syntax knows.

import type { Problem } from "../diagnostics/diagnostic.ts";
import { error } from "../diagnostics/problem.ts";

/** `keepBraces` says how to write braces as text in this syntax. */
export function emptyTag(keepBraces: string): Problem {
  return error("tag_empty", "this tag holds no name", `write a name, as in {{file}}; ${keepBraces}`);
}

export function unclosedTag(keepBraces: string): Problem {
  return error("tag_unclosed", "this `{{` is never closed", `close it with \`}}\`; ${keepBraces}`);
}
