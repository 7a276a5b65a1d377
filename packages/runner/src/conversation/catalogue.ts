import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of a conversation. None of them ends it. */
export const CATALOGUE = {
  command_unknown: { severity: "error", meaning: "A line of a conversation starts with `/`, and is no command." },
  session_invalid: {
    severity: "error",
    meaning: "A session's name is not allowed, or its file is damaged or has a newer format.",
  },
  session_unknown: { severity: "error", meaning: "No session of this project has this name." },
  session_unwritable: { severity: "error", meaning: "A session could not be saved." },
} as const satisfies Catalogue;

export const { error } = problemsOf<typeof CATALOGUE>();
