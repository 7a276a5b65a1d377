import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes that only the command line raises. */
export const CATALOGUE = {
  argument_ambiguous: {
    severity: "warning",
    meaning: "A `key=value` word among free words was read as an argument, so `$ARGUMENTS` got only its value.",
  },
  filters_unusable: {
    severity: "error",
    meaning: "The module of `--filters` cannot be loaded, or exports no function.",
  },
  internal_error: { severity: "error", meaning: "cuecard itself failed. This is a bug." },
  mcp_unsupported: {
    severity: "error",
    meaning: "A prompt holds what MCP cannot carry, such as a tool call or media at a URL.",
  },
  playground_unavailable: {
    severity: "error",
    meaning: "The playground cannot be served: its port is taken, or its page was not built.",
  },
  usage_invalid: { severity: "error", meaning: "The command line is wrong. The exit code is 2." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
