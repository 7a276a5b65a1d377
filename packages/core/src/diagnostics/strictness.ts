import type { Diagnostic } from "./diagnostic.ts";

/** With `strict`, turns every warning into an error. */
export function withStrictness(diagnostics: readonly Diagnostic[], { strict }: { strict?: boolean }): Diagnostic[] {
  return diagnostics.map((diagnostic) => (strict ? { ...diagnostic, severity: "error" } : diagnostic));
}
