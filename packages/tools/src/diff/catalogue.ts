import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `cuecard diff`. */
export const CATALOGUE = {
  git_failed: { severity: "error", meaning: "git is not installed, or could not read the repository." },
  repository_missing: { severity: "error", meaning: "The templates are in no git repository, or git ignores them." },
  revision_broken: {
    severity: "warning",
    meaning: "A template had an error at the revision that it is compared with.",
  },
  revision_unknown: { severity: "error", meaning: "The revision names no commit, or a shallow clone lacks it." },
  test_skipped: {
    severity: "warning",
    meaning: "A test file cannot be read, so `diff` shows no renders of its cases.",
  },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
