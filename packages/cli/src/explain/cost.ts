// What a budget cut, and how much a provider can cache.

import type { Dropped } from "@cuecard/core";
import { describeDropped } from "@cuecard/core/analysis";
import { type CachedPrefix, describePrefix } from "@cuecard/tools/tokens";
import { type Look, placeName, visible } from "./look.ts";
import { wrap } from "./wrap.ts";

export function formatCuts(dropped: readonly Dropped[], look: Look): string[] {
  if (dropped.length === 0) return [];
  const lines = dropped.map((cut) => `${placeName(cut, look)}  ${describeDropped(cut)}`);
  return section("Dropped to fit the budget", lines, look);
}

export function formatPrefix(prefix: CachedPrefix, isComparison: boolean, look: Look): string[] {
  const { file, line } = prefix;
  const place = file === null || line === null ? "" : placeName({ file, line }, look);
  return section("Cached prefix", [describePrefix(prefix, place, isComparison)], look);
}

function section(title: string, texts: readonly string[], { paint, width }: Look): string[] {
  const lines = texts.flatMap((text) => wrap([{ text: visible(text) }], width - 2, paint));
  return [paint("strong", title), ...lines.map((line) => `  ${line}`)];
}
