import { bytesAt, countBytes } from "@cuecard/core/text";

/** A byte-pair encoding. */
export interface TokenEncoding {
  encode(text: string, options: { disallowedSpecial: Set<string> }): number[];
  /** Each token's text, or its bytes where they are no whole characters. */
  vocabulary: readonly (string | readonly number[])[];
}

/**
 * Merging slows down with the length of a word, so the text is encoded in chunks. They end where a token must, which changes
 * nothing; only a run of thousands of characters with no such place is cut, for about a token more or less.
 */
const CHUNK =
  /.{1,4096}(?:$|(?<=\P{White_Space})(?= )|(?<=\p{L})(?![\p{L}\p{M}\p{Cs}'])|(?<=\p{N})(?![\p{N}\p{Cs}]))|.{1,4096}/gsu;

/** In a prompt, `<|endoftext|>` is text like any other. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

export function countTokens(text: string, { encode }: Pick<TokenEncoding, "encode">): number {
  return (text.match(CHUNK) ?? []).reduce((count, chunk) => count + encode(chunk, AS_TEXT).length, 0);
}

/** The offset at which each token starts. Tokens that split one character share its offset. */
export function tokenStarts(text: string, { encode, vocabulary }: TokenEncoding): number[] {
  const starts: number[] = [];
  let offset = 0;
  let unspent = 0;
  for (const [chunk] of text.matchAll(CHUNK)) {
    for (const token of encode(chunk, AS_TEXT)) {
      starts.push(offset);
      const entry = vocabulary[token] ?? "";
      unspent += typeof entry === "string" ? countBytes(entry) : entry.length;
      for (let size = bytesAt(text, offset); size <= unspent; size = bytesAt(text, offset)) {
        unspent -= size;
        offset += size === 4 ? 2 : 1;
      }
    }
  }
  return starts;
}
