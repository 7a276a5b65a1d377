import { matchAt } from "../../source/characters.ts";
import { addText, type MarkerReader } from "../markers.ts";
import type { TreeBuilder } from "../tree-builder.ts";

const TAG = /(?<!\$)\{\{\s*([\p{IDS}_][\p{IDC}-]*)\s*\}\}/uy;
const MARKER =
  /(?<freeText>\$ARGUMENTS)(?:\[(?<index>\d+)\])?|\$\{input:(?<input>[\p{IDS}_][\p{IDC}-]*)(?::(?:[^}\n$]|\$(?!\{)){0,1000})?\}|\$(?<word>[\p{IDS}_][\p{IDC}-]{0,199})/uy;

/** `agent` reads other tools' files, so nothing in it is a mistake: what is no placeholder is text. */
export function parseAgent(builder: TreeBuilder): void {
  const { text } = builder;
  const declared = new Set(builder.grammar.declared);
  const readMarker = markerReader(declared);
  let textStart = builder.body.start;
  for (
    let start = text.indexOf("{{", textStart);
    start >= 0;
    start = text.indexOf("{{", Math.max(start + 1, textStart))
  ) {
    const name = matchAt(TAG, text, start)?.[1];
    const end = TAG.lastIndex;
    if (!name || (name.includes("-") && !declared.has(name))) continue;
    addText(builder, textStart, start, readMarker);
    builder.nodes.push({ kind: "placeholder", start, end, name, isOptional: !declared.has(name) });
    textStart = end;
  }
  addText(builder, textStart, text.length, readMarker);
}

function markerReader(declared: ReadonlySet<string>): MarkerReader {
  return ({ text }, start) => {
    const { freeText, index, input, word = "" } = matchAt(MARKER, text, start)?.groups ?? {};
    const end = MARKER.lastIndex;
    // JSON has no infinity, which a few hundred digits would give.
    if (freeText)
      return { kind: "freeText", start, end, index: index ? Math.min(Number(index), Number.MAX_VALUE) : null };
    if (input) return { kind: "placeholder", start, end, name: input, isOptional: !declared.has(input) };
    // The longest declared name that stands here as a whole word. Declared names may hold dashes.
    let name = word;
    while (name && !declared.has(name)) name = name.slice(0, Math.max(0, name.lastIndexOf("-")));
    return name ? { kind: "placeholder", start, end: start + 1 + name.length, name, isOptional: false } : null;
  };
}
