import type { ModelMessage } from "ai";
import type { PromptMessage } from "./sdk.ts";

const CHARACTERS_PER_TOKEN = 4;
/** An indent or a rule takes far fewer tokens than its length suggests. */
const REPEATS = /([\s\p{P}\p{S}])\1{1,15}/gu;
/** Each of these stands for a word or a syllable, and weighs as much as several letters. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const DENSE_WEIGHT = 3;

interface Input {
  messages: readonly Pick<ModelMessage | PromptMessage, "content">[];
  tools?: readonly unknown[] | undefined;
  outputSchema?: unknown;
}

/** It leaves out media, which each provider counts in its own way, and reasoning, which a server may drop. */
export function estimateTokens({ messages, tools = [], outputSchema }: Input): number {
  const definitions = [...tools, ...(outputSchema ? [outputSchema] : [])].map((value) => JSON.stringify(value));
  const texts = [...messages.flatMap(textsOf), ...definitions];
  return Math.ceil(texts.reduce((sum, text) => sum + weightOf(text), 0) / CHARACTERS_PER_TOKEN);
}

function weightOf(text: string): number {
  return text.replace(REPEATS, "$1").replace(DENSE, "x".repeat(DENSE_WEIGHT)).length;
}

function textsOf({ content }: Input["messages"][number]): string[] {
  if (typeof content === "string") return [content];
  return content.map((part) => {
    if (part.type === "tool-call") return JSON.stringify(part.input) ?? "";
    if (part.type === "tool-result")
      return part.output.type === "text" ? part.output.value : JSON.stringify(part.output);
    return part.type === "text" ? part.text : "";
  });
}
