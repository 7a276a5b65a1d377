import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of storing replies. */
export const CATALOGUE = {
  out_dir_in_use: { severity: "error", meaning: "Another run is storing its replies in the same `--out-dir` or `-o`." },
  reply_would_overwrite: {
    severity: "error",
    meaning: "A file that no run stored lies where a reply belongs in the `--out-dir`, or at `-o`.",
  },
  reply_unwritable: {
    severity: "error",
    meaning: "A reply cannot be stored in the `--out-dir` or `-o`, or a link there would lead it outside.",
  },
  resume_unreadable: {
    severity: "error",
    meaning: "The records of `--resume` cannot be read, or were written in a newer format.",
  },
} as const satisfies Catalogue;

export const { error } = problemsOf<typeof CATALOGUE>();
