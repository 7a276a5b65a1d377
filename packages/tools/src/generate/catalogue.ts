import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `cuecard generate`. */
export const CATALOGUE = {
  generated_foreign: { severity: "error", meaning: "The output file exists, and `cuecard generate` did not write it." },
  generated_stale: { severity: "error", meaning: "The generated file is missing, or no longer matches the templates." },
} as const satisfies Catalogue;

export const { error } = problemsOf<typeof CATALOGUE>();
