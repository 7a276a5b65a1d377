import { type Diagnostic, isError, type Problem } from "./diagnostic.ts";

/** With `strict`, turns every warning into an error. */
export function withStrictness(diagnostics: readonly Diagnostic[], { strict }: { strict?: boolean }): Diagnostic[] {
  return diagnostics.map((diagnostic) => (strict ? { ...diagnostic, severity: "error" } : diagnostic));
}

/** Which codes are on and which are off, as `rules` in the configuration says. */
export type RuleSwitches = Readonly<Record<string, boolean | "on" | "off">>;

export function isSwitchedOff(code: string, rules: RuleSwitches | undefined): boolean {
  return rules?.[code] === false || rules?.[code] === "off";
}

/** Drops the warnings that `rules` turns off. Call it before `withStrictness`, since an error always stays. */
export function withoutSilenced<Found extends Problem>(
  problems: readonly Found[],
  rules: RuleSwitches | undefined,
): Found[] {
  return problems.filter((problem) => isError(problem) || !isSwitchedOff(problem.code, rules));
}
