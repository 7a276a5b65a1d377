import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `cuecard generate`. */
export const CATALOGUE = {
  generated_foreign: { severity: "error", meaning: "The output file exists, and `cuecard generate` did not write it." },
  generated_stale: { severity: "error", meaning: "The generated file is missing, or no longer matches the templates." },
  package_unreadable: {
    severity: "warning",
    meaning: "The project's package.json is not JSON, so the generated code may import the wrong package.",
  },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
