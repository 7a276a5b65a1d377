import { matchAt } from "../../source/characters.ts";
import type { Range } from "../../source/source.ts";

/** A word, a literal or a symbol inside a tag. */
export interface Lexeme extends Range {
  kind: "name" | "number" | "string" | "symbol";
  /** As it is written, so a string never equals a word. */
  text: string;
}

/** One `{{ … }}` or comment of `rich` or `harn`, cut into lexemes. */
export interface LexedTag extends Range {
  isComment: boolean;
  lexemes: Lexeme[];
  /** What stands between its braces and their trim dashes. */
  inside: Range;
  trimsLeft: boolean;
  trimsRight: boolean;
  /** The text ends, another tag starts, or a quote stays open, before this one closes. */
  isUnclosed: boolean;
}

// A quote that never closes is a symbol. So is an escaped one, or each would search to the end again, in quadratic time.
const LEXEME =
  /([\p{IDS}_]\p{IDC}*)|(-?\d+(?:\.\d+)?)|("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*')|\\["'\\]|[=!<>]=|&&|\|\||-?\}\}|\{\{|\S/gsu;
const END_RAW = /\{\{-?\s*endraw\s*-?\}\}/g;
const HANDLEBARS_BLOCK = /#(?:if|each)\s/y;

/** Where the first tag from `from` on starts, or -1. After a `raw` tag that is its `endraw`. */
export function findTag(text: string, from: number, isRaw: boolean): number {
  return isRaw ? (matchAt(END_RAW, text, from)?.index ?? -1) : text.indexOf("{{", from);
}

/** Unless the syntax `isVerbatim`, `{{#if` and `{{#each` open a tag, so that the habit gets its own help. */
export function lexTag(text: string, start: number, isVerbatim: boolean): LexedTag {
  const trimsLeft = text[start + 2] === "-";
  const from = start + (trimsLeft ? 3 : 2);
  const isComment = text[from] === "#" && (isVerbatim || !matchAt(HANDLEBARS_BLOCK, text, from));
  const lexemes: Lexeme[] = [];
  const inside = { start: from, end: text.length };
  const tag: LexedTag = {
    start,
    end: text.length,
    isComment,
    lexemes,
    inside,
    trimsLeft,
    trimsRight: false,
    isUnclosed: true,
  };
  if (isComment) readComment(tag, text);
  else readLexemes(tag, text);
  return tag;
}

function readComment(tag: LexedTag, text: string): void {
  const closer = text.indexOf("#}}", tag.inside.start + 1);
  if (closer >= 0) close(tag, closer, "#}}");
}

function readLexemes(tag: LexedTag, text: string): void {
  const { lexemes } = tag;
  let from = tag.inside.start;
  let isInBindings = false;
  let hasOpenQuote = false;
  for (let match = matchAt(LEXEME, text, from); match; match = matchAt(LEXEME, text, from)) {
    const start = match.index;
    let word = match[0];
    if (word === "{{") {
      tag.end = start;
      tag.inside.end = start;
      return;
    }
    if (word === "}}" || word === "-}}") {
      if (!isInBindings) {
        close(tag, start, word);
        tag.isUnclosed = hasOpenQuote;
        return;
      }
      // In `with { a: b }}}`, the first brace closes the bindings.
      word = word.charAt(0);
    }
    if (word === '"' || word === "'") hasOpenQuote = true;
    if (word === "{" || word === "}") isInBindings = word === "{" && lexemes.at(-1)?.text === "with";
    from = start + word.length;
    lexemes.push({ kind: kindOfMatch(match), start, end: from, text: word });
  }
}

function close(tag: LexedTag, at: number, closer: string): void {
  tag.inside.end = at;
  tag.end = at + closer.length;
  tag.trimsRight = closer === "-}}";
  tag.isUnclosed = false;
}

/** The groups are numbered, because named ones cost an object for each lexeme. */
function kindOfMatch(match: RegExpExecArray): Lexeme["kind"] {
  if (match[1]) return "name";
  if (match[2]) return "number";
  return match[3] ? "string" : "symbol";
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r" };

/** What a string lexeme stands for. */
export function contentOf({ text }: Lexeme): string {
  return text.slice(1, -1).replace(/\\(.)/gsu, (_escape, character: string) => ESCAPES[character] ?? character);
}
