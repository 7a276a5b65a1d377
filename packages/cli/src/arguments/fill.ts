import { type Argument, CuecardError, type Diagnostic } from "@cuecard/core";
import { isError } from "@cuecard/core/diagnostics";
import type { Invocation } from "../command.ts";
import type { Request, RequestFlags } from "./request.ts";
import type { Pair } from "./words.ts";

/**
 * Calls `render` with the request's values. On a terminal, asks for those that it finds missing and calls it again.
 * The command line's own warnings join those of the result, or of the failure.
 */
export async function fill<Result extends { warnings: readonly Diagnostic[] }>(
  request: Request,
  { flags, reporter }: Invocation<RequestFlags>,
  render: (values: Pair[]) => Result | Promise<Result>,
): Promise<Result> {
  const values = [...request.values];
  for (;;) {
    try {
      const result = await render(values);
      return { ...result, warnings: reporter.unsilenced(withOwnWarnings(request, result.warnings)) };
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      const unset = request.template.arguments.filter(({ name }) => !values.some(([key]) => key === name));
      const wanted = flags.input && !reporter.wantsJson && isInteractive() ? missingOf(unset, thrown) : [];
      const answers =
        wanted.length > 0 && (await (await import("./ask.ts")).askFor(wanted, request.template, reporter));
      if (!answers) throw new CuecardError(withOwnWarnings(request, thrown.diagnostics));
      values.push(...answers);
    }
  }
}

/** The command line has already warned of every repeated key, the dotted and the collected ones too. */
function withOwnWarnings({ warnings }: Request, found: readonly Diagnostic[]): Diagnostic[] {
  return [...warnings, ...found.filter(({ code }) => code !== "argument_duplicate")];
}

/** A CI job may have a terminal, but nobody sits at it. */
export function isCi(): boolean {
  return !["", "0", "false"].includes(process.env.CI ?? "");
}

function isInteractive(): boolean {
  return !isCi() && process.stdin.isTTY && process.stdout.isTTY && process.stderr.isTTY;
}

/** The arguments that a failure reports as missing; none if it would fail even with them. */
function missingOf(unset: readonly Argument[], { diagnostics }: CuecardError): Argument[] {
  const errors = diagnostics.filter(isError);
  if (errors.some(({ code }) => code !== "argument_missing")) return [];
  return unset.filter(({ name }) => errors.some(({ argument }) => argument === name));
}
