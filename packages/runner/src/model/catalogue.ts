import { type Catalogue, problemsOf } from "@cuecard/core/diagnostics";

/** The codes for reaching a model and reading its reply. */
export const CATALOGUE = {
  model_not_found: { severity: "error", meaning: "The server knows no such model, or its address is wrong." },
  prompt_cut: { severity: "warning", meaning: "Ollama counted far fewer tokens than were sent, so it cut the prompt." },
  provider_address_invalid: { severity: "error", meaning: "A provider's base URL is missing, or cannot be used." },
  provider_failed: { severity: "error", meaning: "The model's server reported an error of its own." },
  provider_key_invalid: { severity: "error", meaning: "An API key is malformed, or the server refused it." },
  provider_key_missing: { severity: "error", meaning: "The provider needs an API key, and none is set." },
  provider_rate_limited: { severity: "error", meaning: "A rate limit outlasted the retries, or a quota is spent." },
  provider_unknown: { severity: "error", meaning: "A model id names a provider that cuecard does not have." },
  provider_unreachable: { severity: "error", meaning: "No connection to the model's server could be made." },
  reply_empty: {
    severity: "error",
    meaning: "The model finished without any text, or with none after its last tool call.",
  },
  reply_filtered: { severity: "error", meaning: "The model refused, or the provider's content filter stopped it." },
  reply_incomplete: { severity: "error", meaning: "The stream broke, or ended before the model had finished." },
  reply_missing: { severity: "warning", meaning: "The model wrote files, and then finished without a reply." },
  reply_not_json: { severity: "error", meaning: "An `outputSchema` was sent, and the reply is not JSON." },
  reply_stalled: { severity: "error", meaning: "The server was silent for longer than `--timeout`." },
  reply_step_limit: { severity: "error", meaning: "The model was still calling tools at a turn's last step." },
  reply_token_limit: { severity: "error", meaning: "The reply was cut off by the token limit." },
  request_refused: { severity: "error", meaning: "The server, or the provider's client, did not accept the request." },
  tool_schema_invalid: { severity: "error", meaning: "A tool's input schema cannot be written as JSON Schema." },
} as const satisfies Catalogue;

export const { error, warning } = problemsOf<typeof CATALOGUE>();
