import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `cuecard test`. */
export const CATALOGUE = {
  branch_unreached: { severity: "warning", meaning: "With `--coverage`: no test case reached this branch." },
  snapshot_differs: { severity: "error", meaning: "A test case no longer renders what its snapshot holds." },
  snapshot_invalid: { severity: "error", meaning: "A snapshot file is damaged, of a newer format, or not cuecard's." },
  snapshot_missing: { severity: "error", meaning: "A test case has no snapshot yet." },
  snapshot_obsolete: { severity: "warning", meaning: "A snapshot belongs to no test case." },
  test_failed: { severity: "error", meaning: "A case's `contains`, `excludes`, `maxTokens` or `error` does not hold." },
  test_invalid: { severity: "error", meaning: "A test file is not a list of well-formed cases with different names." },
  test_orphaned: { severity: "error", meaning: "A test file has no template beside it." },
  tests_missing: { severity: "error", meaning: "There is no test file to run." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
