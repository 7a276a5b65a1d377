import type { Range, Syntax } from "@cuecard/core";
import type { Node } from "@cuecard/core/analysis";
import {
  flatNodesOf,
  hasLogic,
  markersIn,
  type Outline,
  outlineOf,
  type Tag,
  type Token,
  tagsOf,
} from "@cuecard/core/syntax";

/** A range that an editor colours. */
export interface Highlight extends Range {
  /** `tag` is a tag's braces and operators; `marker` is `$ARGUMENTS` or a reference. */
  kind: "frontMatter" | "tag" | "keyword" | "name" | "string" | "number" | "filter" | "comment" | "raw" | "marker";
}

/** The options of `highlight`. */
export interface HighlightOptions {
  /** A partial is read in its includer's syntax, whatever its own front matter says. */
  isPartial?: boolean;
  /** The declared arguments, which make `$name` a marker in `agent`. */
  declared?: readonly string[];
}

const WORD_OPERATORS = ["and", "or", "not"];
const CONSTANTS = ["true", "false", "nil"];
const INPUT_OPENER = "${input:";

/** The ranges of a whole file that are not ordinary text, in order. None is empty, and none overlaps another. */
export function highlight(text: string, syntax: Syntax, options: HighlightOptions = {}): Highlight[] {
  const outline = outlineOf(text, syntax, options.isPartial);
  const inBody = hasLogic(outline.syntax)
    ? highlightLogic(text, outline)
    : flatNodesOf(text, outline, options.declared).flatMap((node) => highlightNode(text, node));
  const frontMatter: Highlight = { kind: "frontMatter", start: 0, end: outline.body.start };
  return [frontMatter, ...inBody].filter(({ start, end }) => start < end);
}

function highlightNode(text: string, node: Node): Highlight[] {
  const { start, end } = node;
  if (node.kind === "text") return [];
  if (node.kind !== "placeholder") return [{ kind: "marker", start, end }];
  const nameStart = text.indexOf(node.name, start + openerLength(text, start));
  const nameEnd = nameStart + node.name.length;
  return [
    { kind: "tag", start, end: nameStart },
    { kind: "name", start: nameStart, end: nameEnd },
    { kind: "tag", start: nameEnd, end },
  ];
}

function openerLength(text: string, start: number): number {
  if (text.startsWith(INPUT_OPENER, start)) return INPUT_OPENER.length;
  return text[start] === "$" ? 1 : 2;
}

function highlightLogic(text: string, outline: Outline): Highlight[] {
  const { body } = outline;
  const found: Highlight[] = [];
  let start = body.start;
  let isRaw = false;

  const addTextUpTo = (end: number): void => {
    if (isRaw) found.push({ kind: "raw", start, end });
    else for (const node of markersIn(text, outline, { start, end })) found.push(...highlightNode(text, node));
  };
  for (const tag of tagsOf(text, outline)) {
    addTextUpTo(tag.start);
    addTag(found, text, tag);
    isRaw = tag.kind === "raw";
    start = tag.end;
  }
  addTextUpTo(body.end);
  return found;
}

function addTag(found: Highlight[], text: string, tag: Tag): void {
  if (tag.kind === "comment") {
    found.push({ kind: "comment", start: tag.start, end: tag.end });
    return;
  }
  // An unclosed tag runs on through the prose below it, which should not change colour while the tag is being typed.
  const lineEnd = tag.unclosed ? text.slice(tag.start, tag.end).indexOf("\n") : -1;
  const end = lineEnd < 0 ? tag.end : tag.start + lineEnd;
  let start = tag.start;
  for (const [index, token] of tag.tokens.entries()) {
    if (token.end > end) break;
    if (token.kind === "symbol") continue;
    const kind = token.kind === "name" ? kindOfWord(tag, index, token) : token.kind;
    found.push({ kind: "tag", start, end: token.start }, { kind, start: token.start, end: token.end });
    start = token.end;
  }
  found.push({ kind: "tag", start, end });
}

function kindOfWord(tag: Tag, index: number, { text: word }: Token): Highlight["kind"] {
  const before = tag.tokens[index - 1];
  if (before?.text === "|") return "filter";
  if (before?.text === ".") return "name";
  if (CONSTANTS.includes(word)) return "number";
  const keyword = tag.kind;
  const isKeyword =
    WORD_OPERATORS.includes(word) ||
    (keyword !== "output" && index === 0) ||
    (keyword === "else" && index === 1 && word === "if") ||
    (keyword === "for" && index > 1 && word === "in") ||
    (keyword === "include" && index > 1 && word === "with");
  return isKeyword ? "keyword" : "name";
}
