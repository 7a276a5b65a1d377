// What is lit in the result and in the source, for whichever of them the user points at.

import { type Range, type Span, spanAt, spansFrom } from "@cuecard/core";
import type { View } from "../worker/protocol.ts";

export interface FileRange extends Range {
  file: string;
}

export interface SourcePoint {
  file: string;
  offset: number;
  by: "pointer" | "caret";
}

export interface OutputPoint {
  view: View;
  leaf: Span;
  by: "pointer" | "caret";
}

export interface Lighting {
  /** For each view, the offsets at which its lit leaves start. */
  starts: Map<View, Set<number>>;
  sources: FileRange[];
  /** The leaf to describe, and how often its source ran in each view. `isPartial`: not all of a view is traced. */
  subject: { leaf: Span; counts: number[]; isPartial?: boolean } | null;
  /** Whether the keyboard led here, so that a screen reader should say so. */
  follows: boolean;
}

export const UNLIT: Lighting = { starts: new Map(), sources: [], subject: null, follows: false };

export function lightFromOutput({ view, leaf, by }: OutputPoint): Lighting {
  return {
    starts: new Map([[view, new Set([leaf.start])]]),
    sources: [leaf.source, ...leaf.via],
    subject: { leaf, counts: [] },
    follows: by === "caret",
  };
}

export function lightFromSource({ file, offset, by }: SourcePoint, views: View[]): Lighting {
  const found = views.map((view) => ({
    view,
    leaves: spansFrom(view, file, offset).flatMap(({ start }) => spanAt(view, start) ?? []),
  }));
  const { view } = found.find((each) => each.leaves.length > 0) ?? {};
  const tag = view?.spans.find(({ source }) => source.file === file && source.start <= offset && offset < source.end);
  if (!tag) return UNLIT;
  return {
    starts: new Map(found.map((each) => [each.view, new Set(each.leaves.map(({ start }) => start))])),
    sources: [tag.source],
    subject: {
      leaf: tag,
      counts: views.map(({ spans }) => spans.filter((span) => hasSameSource(span, tag)).length),
      isPartial: views.some(({ tracedLength, length }) => tracedLength < length),
    },
    follows: by === "caret",
  };
}

function hasSameSource({ kind, source }: Span, other: Span): boolean {
  return kind === other.kind && source.file === other.source.file && source.start === other.source.start;
}
