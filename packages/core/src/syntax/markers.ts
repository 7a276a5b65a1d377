// The markers in the text between tags: `$ARGUMENTS` and references.

import { error, warning } from "../diagnostics/problem.ts";
import { FREE_TEXT } from "../runtime/names.ts";
import { matchAt } from "../source/characters.ts";
import type { Range } from "../source/source.ts";
import type { Leaf, Marker } from "./tree.ts";
import type { TreeBuilder } from "./tree-builder.ts";

/** Reads the marker that starts with the `$` or `>>>` at `start`, if one does, or its escape. `free` is the text not yet taken. */
export type MarkerReader = (builder: TreeBuilder, start: number, free: Range) => Marker | Leaf | null;

const INDEX = /\[\d{1,9}\]/y;
const PUBLIC_VALUE = /\$\{public\.([^\s{}$]+)\}/y;
const REFERENCE_LINE = /(?<=(?:^|\n)(?<indent>[ \t]*))>>>[ \t\u00a0]*(?<line>(?:file|https?):\/\/[^\r\n]*)/y;

/** Adds a range of text, cut at its markers. */
export function addText(builder: TreeBuilder, start: number, end: number, readMarker: MarkerReader): void {
  const between = builder.text.slice(start, end);
  let textStart = start;
  // Most text has no marker, which `includes` finds out many times faster than a pattern.
  if (between.includes("$") || between.includes(">>>")) {
    for (const { index } of between.matchAll(/\$|>>>/g)) {
      const marker = start + index >= textStart && readMarker(builder, start + index, { start: textStart, end });
      if (!marker || marker.end > end) continue;
      builder.addLeaf("text", textStart, marker.start);
      builder.nodes.push(marker);
      textStart = marker.end;
    }
  }
  builder.addLeaf("text", textStart, end);
}

/** The markers of `plain` and `rich`. */
export const readTemplateMarker: MarkerReader = (builder, start, free) => {
  if (!builder.text.startsWith(FREE_TEXT, start)) return readReference(builder, start, free);
  const end = start + FREE_TEXT.length;
  const index = matchAt(INDEX, builder.text, end)?.[0];
  if (index !== undefined) {
    const message = `this prints all the free text and then \`${index}\`: only the \`agent\` syntax counts free values`;
    const help = "put `syntax: agent` in the front matter, or give the value a name, as in {{file}}";
    builder.report(warning("marker_ignored", message, help), { start, end: end + index.length });
  }
  return { kind: "freeText", start, end, index: null };
};

/** The only markers in a text that a reference brought in. */
export const readReference: MarkerReader = (builder, start, free) => {
  if (!builder.grammar.readsReferences) return null;
  const path = matchAt(PUBLIC_VALUE, builder.text, start)?.[1];
  if (path !== undefined) return { kind: "public", start, end: PUBLIC_VALUE.lastIndex, path };

  const { indent = "", line } = matchAt(REFERENCE_LINE, builder.text, start)?.groups ?? {};
  if (line === undefined) return null;
  const lineEnd = REFERENCE_LINE.lastIndex;
  const target = line.trimEnd();
  // A URL followed by words is a quoted sentence. A file's path may hold spaces.
  if (/^http.*\s/.test(target.split("{{")[0] as string)) return null;
  const targetEnd = lineEnd - line.length + target.length;
  if (targetEnd > free.end) {
    const problem = error(
      "reference_invalid",
      "a `>>>` line cannot hold a tag",
      "write the path out, or use `${public.…}`",
    );
    builder.report(problem, { start, end: targetEnd });
    return null;
  }
  return {
    kind: "reference",
    start: Math.max(start - indent.length, free.start),
    end: Math.min(lineEnd, free.end),
    target,
  };
};
