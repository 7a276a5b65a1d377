import { characterStart } from "../source/characters.ts";
import { countBefore } from "../source/source.ts";
import { type Explanation, isLeaf, type Span } from "./results.ts";

/** A result of `explain`, or anything else that holds its spans. */
export type Spanned = Pick<Explanation, "spans">;

/** A leaf, and the containers that hold it, outermost first. */
export interface LocatedSpan extends Span {
  containers: Span[];
}

/** The leaf that made the character at an offset of the output, or undefined outside the output. */
export function spanAt({ spans }: Spanned, offset: number): LocatedSpan | undefined {
  const leaf = spans[countBefore(spans, ({ start }) => start <= offset) - 1];
  if (!leaf || offset >= leaf.end) return undefined;
  const containers: Span[] = [];
  for (let at = leaf.parent; at !== null; at = (spans[at] as Span).parent) containers.unshift(spans[at] as Span);
  return { ...leaf, containers };
}

/**
 * Every part of the output that a range of a file produced, as leaves in output order. Text is cut to the range, and the
 * tag of a block or an include answers for all that it holds. An empty range stands for the character after it.
 */
export function spansFrom({ spans }: Spanned, file: string, start: number, end: number = start): Span[] {
  const stop = Math.max(end, start + 1);
  const wholeContainers = new Set<number | null>();
  const found: Span[] = [];
  spans.forEach((span, index) => {
    const { source } = span;
    const isHeld = wholeContainers.has(span.parent);
    const touches = source.file === file && source.start < stop && start < Math.max(source.end, source.start + 1);
    if (!isHeld && !touches) return;
    if (!isLeaf(span)) wholeContainers.add(index);
    else if (isHeld || span.kind !== "text") found.push(span);
    else {
      const shift = span.start - source.start;
      found.push({ ...span, start: Math.max(start, source.start) + shift, end: Math.min(stop, source.end) + shift });
    }
  });
  return found;
}

/** The beginning that two renders have in common, which is all that a provider's cache can reuse. */
export interface SharedPrefix {
  /** In UTF-16 units, as `slice` counts. */
  length: number;
  /** The leaf of either render that makes them part. Null if the texts are equal. */
  endsAt: LocatedSpan | null;
}

/** Compares two results of `explain`. */
export function sharedPrefix(
  a: Pick<Explanation, "text" | "spans">,
  b: Pick<Explanation, "text" | "spans">,
): SharedPrefix {
  let length = 0;
  while (length < a.text.length && a.text[length] === b.text[length]) length++;
  length = characterStart(a.text, length);
  const pair = [spanAt(a, length), spanAt(b, length)];
  // Where one render has more than the other, the other has gone on to a tag that both will reach.
  const extra = pair.filter((leaf, side) => leaf && !reachesFrom(length, side === 0 ? b : a, leaf));
  const leaves = (extra.length > 0 ? extra : pair).filter((leaf) => leaf !== undefined);
  const isInBranch = ({ containers }: LocatedSpan): boolean =>
    containers.some(({ kind }) => kind === "if" || kind === "iteration");
  return {
    length,
    endsAt: leaves.find(({ kind }) => kind === "value") ?? leaves.find(isInBranch) ?? leaves[0] ?? null,
  };
}

/** Whether a render has a leaf from the same place as this one, past an offset. */
function reachesFrom(offset: number, { spans }: Spanned, { source }: Span): boolean {
  return spans.some(
    (span) =>
      span.end > offset && isLeaf(span) && span.source.start === source.start && span.source.file === source.file,
  );
}
