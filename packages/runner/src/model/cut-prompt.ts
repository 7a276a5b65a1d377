import type { Problem } from "@cuecard/core";
import type { Usage } from "../presenters/presenter.ts";
import { formatCount } from "../presenters/words.ts";
import { warning } from "./catalogue.ts";
import type { Connection } from "./connect.ts";
import { estimateTokens } from "./estimate.ts";
import type { CallOptions } from "./sdk.ts";

const SMALLEST_WINDOW = 2048;
/** Tokenizers differ, but seldom by this much. */
const FAR_BELOW = 0.6;

/** Ollama drops what does not fit its window, and answers as if it had read it all. Only its count gives that away. */
export function cutPromptWarning(sent: CallOptions, usage: Usage | null, connection: Connection): Problem | null {
  const isOllama = connection.provider === "ollama" || connection.origin.endsWith(":11434");
  if (!isOllama || !usage?.inputTokens) return null;
  const read = usage.inputTokens;
  const estimate = estimateTokens({ messages: sent.prompt, tools: sent.tools });
  const fillsAWindow = read >= SMALLEST_WINDOW && Number.isInteger(Math.log2(read));
  if (estimate <= SMALLEST_WINDOW || read >= estimate * (fillsAWindow ? 1 : FAR_BELOW)) return null;
  const message =
    `Ollama read ${formatCount(read)} tokens of about ${formatCount(estimate)}, ` +
    "so it probably cut the prompt to the window that OLLAMA_CONTEXT_LENGTH sets";
  return warning("prompt_cut", message, "start `ollama serve` with a larger OLLAMA_CONTEXT_LENGTH, or send less text");
}
