import { CuecardError } from "@cuecard/core";
import { failure, messageOf } from "@cuecard/core/diagnostics";
import { error } from "./catalogue.ts";
import { EXIT, Exit, UsageError } from "./failure.ts";
import { Reporter } from "./output/reporter.ts";
import { runProgram } from "./program.ts";

/** Runs one command line and gives its exit code. */
export async function main(words: readonly string[]): Promise<number> {
  const reporter = new Reporter(words);
  try {
    await runProgram(words, reporter);
    return EXIT.success;
  } catch (thrown) {
    if (thrown instanceof Exit) return thrown.code;
    reporter.fail((thrown instanceof CuecardError ? thrown : internalError(thrown)).diagnostics);
    return thrown instanceof UsageError ? EXIT.usage : EXIT.failure;
  }
}

function internalError(thrown: unknown): CuecardError {
  if (process.env.CUECARD_DEBUG) console.error(thrown);
  const help = "this is a bug in cuecard; set CUECARD_DEBUG=1 to see the stack trace, and please report it";
  return failure(error("internal_error", messageOf(thrown), help));
}
