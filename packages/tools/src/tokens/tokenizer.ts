import type { Budget } from "@cuecard/core";
import { countTokens, tokenStarts } from "./token-starts.ts";

/** The encoding that `loadTokenizer` counts in. */
export const ENCODING = "o200k_base";

/** Divides text into tokens. */
export interface Tokenizer {
  count(text: string): number;
  /** The offset at which each token starts. Tokens that split one character share its offset. */
  starts(text: string): number[];
}

/** Loads the vocabulary, which is some megabytes. */
export async function loadTokenizer(): Promise<Tokenizer> {
  const [{ encode }, { default: vocabulary }] = await Promise.all([
    import("gpt-tokenizer/encoding/o200k_base"),
    import("gpt-tokenizer/bpeRanks/o200k_base"),
  ]);
  const starts = (text: string): number[] => tokenStarts(text, { encode, vocabulary });
  return { starts, count: (text) => countTokens(text, { encode }) };
}

/** A budget of so many tokens of this encoding. With none, nothing is loaded. */
export async function loadBudget(tokens: number | undefined): Promise<Budget | undefined> {
  return tokens === undefined ? undefined : { tokens, count: (await loadTokenizer()).count };
}
