import { matchAt } from "../../source/characters.ts";
import { addText, type MarkerReader } from "../markers.ts";
import type { FreeTextNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { DOLLAR_RULES, type DollarRules, isEscaped } from "./dollar-dialects.ts";
import { numberedDollarsIn } from "./numbered-dollars.ts";

const TAG = /(?<!\$)\{\{\s*([\p{IDS}_][\p{IDC}-]*)\s*\}\}/uy;
const MARKER =
  /(?<freeText>\$ARGUMENTS)(?:\[(?<index>\d+)\])?|\$\{input:(?<input>[\p{IDS}_][\p{IDC}-]*)(?::(?:[^}\n$]|\$(?!\{)){0,1000})?\}|\$(?<word>[\p{IDS}_][\p{IDC}-]{0,199})/uy;

/** `agent` reads other tools' files, so nothing in it is a mistake: what is no placeholder is text. */
export function parseAgent(builder: TreeBuilder): void {
  const { text } = builder;
  const declared = new Set(builder.grammar.declared);
  const rules = builder.grammar.dialect && DOLLAR_RULES[builder.grammar.dialect];
  const readMarker = rules ? agentsReader(builder, rules, markerReader(declared)) : markerReader(declared);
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

/** Adds an agent's own numbers and escape to the markers that every `agent` file has. */
function agentsReader(builder: TreeBuilder, rules: DollarRules, readCommon: MarkerReader): MarkerReader {
  const { text } = builder;
  const positions = positionsIn(builder, rules);
  return (_, start, free) => {
    const marker = positions.get(start) ?? readCommon(builder, start, free);
    const isAgents = marker ? text[start + 1] !== "{" : /^\$\d/.test(text.slice(start, start + 2));
    return isAgents && isEscaped(text, start, rules) ? { kind: "trimmed", start: start - 1, end: start } : marker;
  };
}

/** The numbered dollars that are arguments, by their start. A price or an awk field stays text, and `check` reports it. */
function positionsIn({ text, body, grammar }: TreeBuilder, rules: DollarRules): Map<number, FreeTextNode> {
  const found = numberedDollarsIn(text, body, grammar.declared.length, rules).flatMap(({ at, meaning }) => {
    const start = body.start + at;
    const digits = meaning === null && matchAt(rules.digits, text, start + 1)?.[0];
    return digits ? { start, end: start + 1 + digits.length, index: Number(digits) - rules.first } : [];
  });
  const last = found.reduce((highest, { index }) => Math.max(highest, index), 0);
  return new Map(
    found.map((position) => {
      const node: FreeTextNode = { kind: "freeText", ...position, isNumbered: true };
      if (rules.lastTakesRest && position.index === last) node.takesRest = true;
      return [position.start, node];
    }),
  );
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
