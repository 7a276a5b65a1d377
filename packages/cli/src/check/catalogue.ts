import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

export const CATALOGUE = {
  check_empty: { severity: "warning", meaning: "`cuecard check` found no template to check." },
  check_failed: { severity: "error", meaning: "`cuecard check` found errors. This line counts them." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
