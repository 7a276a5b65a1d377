// Imported on demand: the vocabulary is several times the size of the page.

import { CuecardError } from "@cuecard/core";
import { type TokenShare, type TokenShares, tokenShares, tokenStarts } from "@cuecard/tools/tokens";
import vocabulary from "gpt-tokenizer/bpeRanks/o200k_base";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import type { Session } from "../session/session.ts";
import { STYLE_PATH } from "./protocol.ts";
import { attempt, explainFor, modelsOf, pairsOf, templateOf } from "./render-session.ts";

const MAX_SHARES = 30;

export function countTokens(session: Session): (TokenShares | null)[] {
  const template = templateOf(session);
  return modelsOf(session).map((model) => {
    const result = attempt(() => explainFor({ ...session, model }, template, pairsOf(session)));
    if (result instanceof CuecardError) return null;
    // A style's text is no part of the template, so it gets a share of its own.
    const spans = result.spans.map((span) =>
      span.source.file === STYLE_PATH ? { ...span, argument: STYLE_PATH } : span,
    );
    const {
      total,
      files,
      sections,
      arguments: names,
    } = tokenShares({ text: result.text, spans }, tokenStarts(result.text, { encode, vocabulary }));
    return { total, files: largest(files), sections: largest(sections), arguments: largest(names) };
  });
}

function largest(shares: TokenShare[]): TokenShare[] {
  const rest = shares.slice(MAX_SHARES);
  if (rest.length <= 1) return shares;
  const tokens = rest.reduce((sum, share) => sum + share.tokens, 0);
  return [...shares.slice(0, MAX_SHARES), { name: `${rest.length} others`, tokens }];
}
