import type { Problem } from "@cuecard/core";
import type { Usage } from "../presenters/presenter.ts";
import { formatCount } from "../presenters/words.ts";
import { warning } from "./catalogue.ts";
import type { Connection } from "./connect.ts";
import type { CallOptions, PromptMessage } from "./sdk.ts";

const CHARACTERS_PER_TOKEN = 4;
const SMALLEST_WINDOW = 2048;
/** Tokenizers differ, but seldom by this much. */
const FAR_BELOW = 0.6;

/** Ollama drops what does not fit its window, and answers as if it had read it all. Only its count gives that away. */
export function cutPromptWarning(sent: CallOptions, usage: Usage | null, connection: Connection): Problem | null {
  const isOllama = connection.provider === "ollama" || connection.origin.endsWith(":11434");
  if (!isOllama || !usage?.inputTokens) return null;
  const read = usage.inputTokens;
  const estimate = lowEstimate(sent);
  const fillsAWindow = read >= SMALLEST_WINDOW && Number.isInteger(Math.log2(read));
  if (estimate <= SMALLEST_WINDOW || read >= estimate * (fillsAWindow ? 1 : FAR_BELOW)) return null;
  const message =
    `Ollama read ${formatCount(read)} tokens of about ${formatCount(estimate)}, ` +
    "so it probably cut the prompt to the window that OLLAMA_CONTEXT_LENGTH sets";
  return warning("prompt_cut", message, "start `ollama serve` with a larger OLLAMA_CONTEXT_LENGTH, or send less text");
}

/** Errs low, so as to raise no false alarm: an indent or a rule is about one token, however long. */
function lowEstimate({ prompt, tools = [] }: CallOptions): number {
  const text = [...prompt.map(textOf), JSON.stringify(tools)].join("").replace(/([\s\p{P}\p{S}])\1+/gu, "$1");
  return Math.round(text.length / CHARACTERS_PER_TOKEN);
}

/** Without reasoning, which a chat template may leave out. */
function textOf({ content }: PromptMessage): string {
  if (typeof content === "string") return content;
  const texts = content.map((part) => {
    if (part.type === "tool-call") return JSON.stringify(part.input);
    if (part.type === "tool-result") return part.output.type === "text" ? part.output.value : "";
    return part.type === "text" ? part.text : "";
  });
  return texts.join("");
}
