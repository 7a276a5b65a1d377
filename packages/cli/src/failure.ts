import { CuecardError } from "@cuecard/core";
import { diagnosticFor } from "@cuecard/core/diagnostics";
import { causeOf as hostCauseOf } from "@cuecard/core/files";
import { error } from "./catalogue.ts";

export const EXIT = { success: 0, failure: 1, usage: 2, hungUp: 129, interrupted: 130, terminated: 143 } as const;

/** The command line is wrong, as opposed to a template or an input. */
export class UsageError extends CuecardError {}

/** Ends a command that has already said what went wrong. */
export class Exit extends Error {
  readonly code: number;

  constructor(code: number) {
    super(`exit ${code}`);
    this.code = code;
  }
}

export function usageError(message: string, help: string): UsageError {
  return new UsageError([diagnosticFor(error("usage_invalid", message, help))]);
}

/** Why reading or writing a path failed. Unlike core, the CLI opens a path without asking first what lies there. */
export function causeOf(thrown: unknown): string {
  return hasCode(thrown, "EISDIR") ? "it is a folder" : hostCauseOf(thrown);
}

export function hasCode(thrown: unknown, code: string): boolean {
  return thrown instanceof Error && "code" in thrown && thrown.code === code;
}
