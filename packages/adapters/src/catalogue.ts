import { type Catalogue, problemsOf } from "@cuecard/core/requests";

/** The codes of the adapters and of `parseReply`. */
export const CATALOGUE = {
  api_unfit: { severity: "warning", meaning: "OpenAI serves this model, or its tools, through Responses alone." },
  cache_dropped: { severity: "warning", meaning: "The API has no place for a cache mark, so it is left out." },
  cache_misordered: { severity: "error", meaning: "Anthropic refuses a 1-hour cache mark after a 5-minute one." },
  cache_shortened: { severity: "warning", meaning: "OpenAI keeps a marked prefix for less than the hour asked for." },
  history_foreign: { severity: "error", meaning: "A message of the history is not in the format of this API." },
  media_unsupported: {
    severity: "error",
    meaning: "The API takes no file of this type, from this source or in this role.",
  },
  media_untyped: { severity: "warning", meaning: "A URL shows no media type, and Gemini is sent none." },
  message_unsupported: { severity: "error", meaning: "The API refuses an empty message, or a request with no turn." },
  model_foreign: { severity: "error", meaning: "The model belongs to another provider than the adapter's." },
  model_unset: { severity: "error", meaning: "Neither the request nor the adapter's options name a model." },
  output_undeclared: { severity: "error", meaning: "`parseReply` was given a request with no output schema." },
  prefill_ignored: {
    severity: "warning",
    meaning: "The request ends in an assistant message, which OpenAI does not continue.",
  },
  prefill_trimmed: {
    severity: "warning",
    meaning: "White space is cut from the end of a prefill, as Anthropic requires.",
  },
  prefill_unsupported: {
    severity: "error",
    meaning: "The request ends in an assistant message, which this model refuses.",
  },
  provider_option_misspelt: {
    severity: "warning",
    meaning: "A key of `providerOptions` is in another SDK's spelling.",
  },
  reply_invalid: { severity: "error", meaning: "A reply is not JSON, or does not fit the output schema." },
  schema_unenforced: { severity: "warning", meaning: "The API will not hold the model to all of the output schema." },
  schema_unsupported: { severity: "error", meaning: "The API cannot take the output schema." },
  setting_assumed: {
    severity: "warning",
    meaning: "The API requires a setting that the request lacks, so a default is sent.",
  },
  setting_dropped: { severity: "warning", meaning: "The API or the model lacks a setting, so it is left out." },
  setting_unsupported: { severity: "error", meaning: "A setting has a value that the API refuses." },
  surrogate_replaced: { severity: "warning", meaning: "Half of a surrogate pair is sent as U+FFFD." },
  system_demoted: { severity: "warning", meaning: "A later system message is sent as a user message." },
  tool_undefined: {
    severity: "error",
    meaning: "The front matter only names a tool, and the adapter was given no definition.",
  },
  tool_unsupported: { severity: "error", meaning: "The API refuses a tool's name or its input schema." },
  tool_unused: { severity: "warning", meaning: "The adapter was given a tool that the front matter does not list." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
