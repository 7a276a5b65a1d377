import { type CuecardError, failure } from "../diagnostics/error.ts";
import { error } from "../diagnostics/problem.ts";

/** The error for a stored program, or a part of one, that this runtime does not know. */
export function writtenByLaterRelease(_unknown?: never): CuecardError {
  const help = "update the cuecard library, or run `cuecard generate` again with the version that is installed";
  return failure(error("option_invalid", "this program was written by a later release of cuecard", help));
}
