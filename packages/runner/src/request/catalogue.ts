import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of building a request. */
export const CATALOGUE = {
  model_missing: {
    severity: "error",
    meaning: "No flag, front matter or configuration says which model to run.",
  },
  request_blank: {
    severity: "error",
    meaning: "A row of `run --each` gives a prompt that is blank, or has only system text.",
  },
  setting_ignored: {
    severity: "warning",
    meaning:
      "A setting was passed over: a model with no provider, another agent's key, or a value that `--files` sets.",
  },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
