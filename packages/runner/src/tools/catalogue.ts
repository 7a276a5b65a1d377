import type { CuecardError } from "@cuecard/core";
import { type Catalogue, failure, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of the tools. Those that a running tool raises go back to the model as text. */
export const CATALOGUE = {
  tool_duplicate: { severity: "error", meaning: "Two tools have the same name." },
  tool_failed: { severity: "error", meaning: "A tool could not do what the model asked. The model is told why." },
  tool_refused: { severity: "error", meaning: "A tool's call was not permitted or not approved. The model is told." },
  tool_unknown: { severity: "error", meaning: "`enabledTools` holds a name that is neither a tool nor a group." },
} as const satisfies Catalogue;

export const { error } = problemsOf<typeof CATALOGUE>();

export function failed(message: string): CuecardError {
  return failure(error("tool_failed", message));
}

export function refused(message: string): CuecardError {
  return failure(error("tool_refused", message));
}
