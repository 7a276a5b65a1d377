import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `render --each`. */
export const CATALOGUE = {
  batch_dropped: {
    severity: "warning",
    meaning: "A front-matter key or a tool cannot be sent, so a provider's batch leaves it out.",
  },
  batch_too_large: {
    severity: "error",
    meaning: "The requests need several files and `-o` names none, or one request is over the service's limit.",
  },
  column_duplicate: { severity: "error", meaning: "Two columns of `--each` set the same value." },
  column_missing: { severity: "error", meaning: "A column that `--keep` names is not in the file, or not in a row." },
  column_misspelt: {
    severity: "warning",
    meaning: "A column of `--each` is ignored, and is spelt nearly like a name that nothing fills.",
  },
  column_overridden: { severity: "warning", meaning: "A value on the command line replaced that of a row." },
  header_missing: { severity: "error", meaning: "The header of a CSV file lacks a required name." },
  header_repeated: { severity: "warning", meaning: "A CSV file has another header further down, which is skipped." },
  header_unsure: { severity: "warning", meaning: "A line of a CSV file could be either a header or a row of data." },
  row_invalid: {
    severity: "error",
    meaning: "A row is not a JSON object, or has a broken quote or too many cells.",
  },
  rows_failed: { severity: "error", meaning: "Some rows of `--each` failed. The others were written." },
  rows_invalid: { severity: "error", meaning: "The file of `--each` is not JSON Lines or CSV, or gives no request." },
  rows_unused: { severity: "warning", meaning: "The file of `--each` has no rows, or none that sets a value." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
