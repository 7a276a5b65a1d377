// Counting a prompt's tokens, and where they go. It runs in a browser too.

export { type CachedPrefix, cachedPrefix, describePrefix } from "./tokens/cached-prefix.ts";
export { type TokenShare, type TokenShares, tokenShares } from "./tokens/token-shares.ts";
export { type TokenEncoding, tokenStarts } from "./tokens/token-starts.ts";
export { ENCODING, loadBudget, loadTokenizer, type Tokenizer } from "./tokens/tokenizer.ts";
