import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes for finding and writing a project's files. */
export const CATALOGUE = {
  file_unwritable: { severity: "error", meaning: "A reply, a saved session or a tool's file could not be written." },
  files_pattern_invalid: { severity: "error", meaning: "A `glob:` or `regex:` pattern of `--files` cannot be read." },
  files_unmatched: { severity: "error", meaning: "A path or pattern of `--files` gives no file." },
} as const satisfies Catalogue;

export const { error } = problemsOf<typeof CATALOGUE>();
