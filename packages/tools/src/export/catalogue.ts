import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes of `cuecard export`. */
export const CATALOGUE = {
  export_collision: { severity: "error", meaning: "Two templates would be exported under one name." },
  export_differs: {
    severity: "warning",
    meaning: "The agent will treat a part of the prompt otherwise than its source does.",
  },
  export_dropped: {
    severity: "warning",
    meaning: "A front-matter key, an argument, a cache mark or a skill's file is left out of the export.",
  },
  export_edited: { severity: "error", meaning: "An exported file was edited since, so it is not overwritten." },
  export_foreign: { severity: "error", meaning: "A file that `cuecard export` did not write is in the way." },
  export_inexpressible: {
    severity: "error",
    meaning: "The agent would rewrite or run a piece of text and has no escape for it, or cannot take a tag.",
  },
  export_leftover: {
    severity: "warning",
    meaning: "An exported file is no longer produced, and is not safe to remove.",
  },
  export_link_broken: {
    severity: "warning",
    meaning: "A relative link will not reach its file from the exported one.",
  },
  export_logic: { severity: "error", meaning: "A branch, loop or filter reads an argument, which no agent can do." },
  export_misplaced: {
    severity: "error",
    meaning: "The export would go through a link, or onto the templates themselves.",
  },
  export_name: { severity: "error", meaning: "A template's name gives no name that the agent allows." },
  export_renamed: { severity: "warning", meaning: "A name loses letters or digits, since the agent takes only ASCII." },
  export_stale: { severity: "error", meaning: "An exported file is missing, out of date, or has lost its source." },
  export_unenforced: {
    severity: "warning",
    meaning: "The agent will not enforce an input, or its default, type or choices.",
  },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
