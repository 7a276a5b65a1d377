// What an editor needs to know about a half-typed text, taken from the scanner and the lexer that the parser uses.

import { bodyStartOf } from "../source/fences.ts";
import { DEFAULT_LIMITS } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { HARN, RICH } from "./dialect.ts";
import { nextTag, type Tag } from "./lexer.ts";
import { scanText } from "./markers.ts";
import { scanFlat } from "./scanner.ts";
import { isSyntax, type Node, type Syntax } from "./tree.ts";
import type { Grammar, Unit } from "./unit.ts";

/** How a file divides, and the syntax that its body is read in. */
export interface Outline {
  syntax: Syntax;
  body: Range;
  /** Where the front matter names the syntax, if it does. */
  syntaxName: Range | null;
}

const SYNTAX_LINE = /^["']?syntax["']?[ \t]*:[ \t]+["']?(\w+)["']?[ \t]*(?:#.*)?$/dgm;

/** It reads no YAML, so it finds `syntax:` only on a line of its own. */
export function outlineOf(text: string, given: Syntax, isPartial = false): Outline {
  const bodyStart = bodyStartOf(text);
  const body = { start: given === "harn" ? 0 : bodyStart, end: text.length };
  if (bodyStart === 0 || given === "harn" || isPartial) return { syntax: given, body, syntaxName: null };
  const line = [...text.slice(0, bodyStart).matchAll(SYNTAX_LINE)].at(-1);
  const [start = 0, end = 0] = line?.indices?.[1] ?? [];
  const named = line?.[1];
  return isSyntax(named)
    ? { syntax: named, body, syntaxName: { start, end } }
    : { syntax: given, body, syntaxName: null };
}

/** The tags of a `rich` or `harn` body. The text that follows a `raw` tag holds none until its `endraw`. */
export function* tagsOf(whole: string, { syntax, body }: Outline): Generator<Tag> {
  const text = whole.slice(0, body.end);
  const verbatim = syntax === "harn";
  for (
    let tag = nextTag(text, body.start, false, verbatim);
    tag;
    tag = nextTag(text, tag.end, tag.kind === "raw", verbatim)
  )
    yield tag;
}

/** The nodes of a `plain` or `agent` body. */
export function flatNodesOf(text: string, outline: Outline, declared: readonly string[] = []): Node[] {
  const unit = unparsedUnit(text, outline, declared);
  scanFlat(unit, text.slice(0, outline.body.end));
  return unit.nodes;
}

/** The markers in a stretch of text between the tags of a `rich` body. */
export function markersIn(text: string, outline: Outline, { start, end }: Range): Node[] {
  const unit = unparsedUnit(text, outline);
  if (!unit.grammar.dialect.verbatim) scanText(unit, unit.nodes, start, end);
  return unit.nodes;
}

function unparsedUnit(text: string, { syntax, body }: Outline, declared: readonly string[] = []): Unit {
  const grammar: Grammar = {
    syntax,
    dialect: syntax === "harn" ? HARN : RICH,
    filters: new Map(),
    references: undefined,
    agentNames: syntax === "agent" ? new Set(declared) : null,
    limits: DEFAULT_LIMITS,
  };
  return {
    key: "",
    file: "",
    text,
    body,
    grammar,
    nodes: [],
    names: new Map(),
    includes: [],
    errors: [],
    warnings: [],
  };
}
