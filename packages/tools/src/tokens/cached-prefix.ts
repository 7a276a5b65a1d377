// How much of a prompt a provider's cache can reuse, and what ends that.

import { type Explanation, type Location, sharedPrefix, type Variation } from "@cuecard/core";
import { quote } from "@cuecard/core/diagnostics";

/** The beginning that stays the same. The place is null if all of the prompt does. */
export interface CachedPrefix {
  tokens: number;
  file: string | null;
  line: number | null;
  /** The value that ends it, or that the branch or loop there reads. */
  argument: string | null;
  /** The tokens after it that are the same in every call, and are paid for in full all the same. */
  fixedTokensAfter: number;
}

type Explained = Pick<Explanation, "text" | "spans" | "varying">;

interface End {
  offset: number;
  cause: { source: Location; argument?: string } | undefined;
}

/** The beginning that is the same in every call, or with `other`, in these two. */
export function cachedPrefix(explained: Explained, count: (text: string) => number, other?: Explained): CachedPrefix {
  const { text, varying = [] } = explained;
  const { offset, cause } = other
    ? whereTheyPart(explained, other)
    : { offset: varying[0]?.start ?? text.length, cause: varying[0] };
  const fixedAfter = varying.map(({ end }, index) => text.slice(Math.max(end, offset), varying[index + 1]?.start));
  return {
    tokens: count(text.slice(0, offset)),
    file: cause?.source.file ?? null,
    line: cause?.source.line ?? null,
    argument: cause?.argument ?? null,
    fixedTokensAfter: count(fixedAfter.join("")),
  };
}

/** A value is the cause if both calls came to it. Otherwise the branch or loop that only one of them took is. */
function whereTheyPart(a: Explained, b: Explained): End {
  const { length, endsAt } = sharedPrefix(a, b);
  if (endsAt === null) return { offset: length, cause: undefined };
  const isReachedBy = ({ spans }: Explained): boolean =>
    endsAt.containers.every(({ start, source }) =>
      spans.some(
        (span) => span.start === start && span.source.start === source.start && span.source.file === source.file,
      ),
    );
  if (endsAt.argument !== undefined && isReachedBy(a) && isReachedBy(b)) return { offset: length, cause: endsAt };
  const textOf = ({ text }: Explained, variation?: Variation): string | undefined =>
    variation && text.slice(variation.start, variation.end);
  const differing = a.varying?.find((variation, index) => textOf(a, variation) !== textOf(b, b.varying?.[index]));
  return { offset: length, cause: differing && differing.start <= length ? differing : endsAt };
}

/** One sentence. `place` is how its file and line are to be shown. */
export function describePrefix(prefix: CachedPrefix, place: string, isComparison = false): string {
  const { tokens, file, argument, fixedTokensAfter } = prefix;
  if (file === null) return isComparison ? "The two prompts are the same." : "No part of this prompt ever changes.";
  const cause = argument === null ? `the text at ${place}` : `${quote(argument)} at ${place}`;
  const first = `first ${tokens === 1 ? "token" : tokensInWords(tokens)}`;
  const same = isComparison
    ? `The two prompts share their ${first}`
    : `The ${first} never change${tokens === 1 ? "s" : ""}`;
  const head =
    tokens === 0
      ? `The prompt ${isComparison ? "differs" : "changes"} from its start, with ${cause}`
      : `${same}; ${cause} ends that`;
  if (fixedTokensAfter === 0) return `${head}.`;
  return `${head}, and ${tokensInWords(fixedTokensAfter)} of fixed text follow${fixedTokensAfter === 1 ? "s" : ""} it.`;
}

function tokensInWords(count: number): string {
  return count === 1 ? "1 token" : `${count.toLocaleString("en")} tokens`;
}
