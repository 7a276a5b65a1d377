// Imported on demand: the vocabulary is several times the size of the page.

import { CuecardError, type Explanation } from "@cuecard/core";
import { cachedPrefix, describePrefix, type TokenShare, tokenShares, tokenStarts } from "@cuecard/tools/tokens";
import vocabulary from "gpt-tokenizer/bpeRanks/o200k_base";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import type { Session } from "../session/session.ts";
import { STYLE_PATH, type TokenCount } from "./protocol.ts";
import { attempt, explainFor, modelsOf, pairsOf, templateOf } from "./render-session.ts";

const MAX_SHARES = 30;

/** What a budget counts for each piece of media, unless it is told otherwise. */
const MEDIA_TOKENS = 1600;
const MAX_MEDIA = 100;

export function count(text: string): number {
  return tokenStarts(text, { encode, vocabulary }).length;
}

/** The least budget that cuts nothing, for either model. Null if it does not render. */
export function uncutSize(session: Session): number | null {
  const template = templateOf(session);
  const sizeFor = (model: string): number => {
    const fit = (budget: number, counter = count): Explanation =>
      explainFor({ ...session, model, budget, count: counter }, template, pairsOf(session));
    let size = 0;
    fit(Infinity, (text) => {
      size += count(text);
      return 0;
    });
    // Media is no text, so `count` has not seen it.
    for (let media = 0; media < MAX_MEDIA; media++, size += MEDIA_TOKENS) {
      const fitted = attempt(() => fit(size));
      if (!(fitted instanceof CuecardError) && !fitted.dropped?.length) break;
    }
    return size;
  };
  const size = attempt(() => Math.max(...modelsOf(session).map(sizeFor)));
  return size instanceof CuecardError ? null : size;
}

export function countTokens(session: Session): (TokenCount | null)[] {
  const template = templateOf(session);
  return modelsOf(session).map((model) => {
    const result = attempt(() => explainFor({ ...session, model, count }, template, pairsOf(session)));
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
    const prefix = result.varying ? prefixOf(result) : null;
    return { total, files: largest(files), sections: largest(sections), arguments: largest(names), prefix };
  });
}

function prefixOf(result: Explanation): TokenCount["prefix"] {
  const prefix = cachedPrefix(result, count);
  const sentence = describePrefix(prefix, `${prefix.file}:${prefix.line}`);
  return { sentence, endsAt: result.varying?.[0]?.source ?? null };
}

function largest(shares: TokenShare[]): TokenShare[] {
  const rest = shares.slice(MAX_SHARES);
  if (rest.length <= 1) return shares;
  const tokens = rest.reduce((sum, share) => sum + share.tokens, 0);
  return [...shares.slice(0, MAX_SHARES), { name: `${rest.length} others`, tokens }];
}
