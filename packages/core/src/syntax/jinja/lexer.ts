import { SPACE } from "../../runtime/jinja/text.ts";
import { matchAt } from "../../source/characters.ts";
import type { LexedTag, Lexeme } from "../rich/lexer.ts";

/** One `{{ … }}`, `{% … %}` or `{# … #}`. */
export interface JinjaTag extends LexedTag {
  isStatement: boolean;
  /** A `+` keeps the white space that `lstripBlocks` would take. */
  keepsLeft: boolean;
  /** A `+` keeps the line break that `trimBlocks` would take. */
  keepsRight: boolean;
}

/** One more than these is kept, to tell that a tag has too many. */
export const MOST_LEXEMES = 100_000;

const DIGITS = "\\d+(?:_\\d+)*";
const FLOAT = `(?<!\\.)${DIGITS}(?:(?:\\.${DIGITS})?[eE][-+]?${DIGITS}|\\.${DIGITS})`;
const INTEGER = "0[bB](?:_?[01])+|0[oO](?:_?[0-7])+|0[xX](?:_?[\\da-fA-F])+|[1-9](?:_?\\d)*|0(?:_?0)*";
const STRING = `"[^"\\\\]*(?:\\\\.[^"\\\\]*)*"|'[^'\\\\]*(?:\\\\.[^'\\\\]*)*'`;
// A quote that never closes is a symbol. So is an escaped one, or each would search to the end again, in quadratic time.
const SYMBOL = `-?\\}\\}|[-+]?%\\}|\\{[{%#]|[=!<>]=|\\*\\*|//|&&|\\|\\||\\\\["'\\\\]|[^${SPACE}]`;
const LEXEME = new RegExp(`([\\p{XIDS}_]\\p{XIDC}*)|(${FLOAT}|${INTEGER})|(${STRING})|${SYMBOL}`, "gsu");
/** No character below it continues a name. */
const DIGIT_ZERO = 0x30;
const END_RAW = new RegExp(`\\{%[-+]?[${SPACE}]*endraw[${SPACE}]*[-+]?%\\}`, "g");

/** Where the first tag from `from` on starts, or -1. After a `raw` tag that is its `endraw`. */
export function findTag(text: string, from: number, isRaw: boolean): number {
  if (isRaw) return matchAt(END_RAW, text, from)?.index ?? -1;
  let at = text.indexOf("{", from);
  while (at >= 0 && text[at + 1] !== "{" && text[at + 1] !== "%" && text[at + 1] !== "#")
    at = text.indexOf("{", at + 1);
  return at;
}

export function lexTag(text: string, start: number): JinjaTag {
  const sign = text[start + 2];
  const tag: JinjaTag = {
    start,
    end: text.length,
    isComment: text[start + 1] === "#",
    isStatement: text[start + 1] === "%",
    lexemes: [],
    inside: { start: start + (sign === "-" || sign === "+" ? 3 : 2), end: text.length },
    trimsLeft: sign === "-",
    keepsLeft: sign === "+",
    trimsRight: false,
    keepsRight: false,
    isUnclosed: true,
  };
  if (tag.isComment) readComment(tag, text);
  else readLexemes(tag, text);
  return tag;
}

function readComment(tag: JinjaTag, text: string): void {
  const at = text.indexOf("#}", tag.inside.start);
  if (at < 0) return;
  const sign = at > tag.inside.start ? text[at - 1] : "";
  if (sign === "-" || sign === "+") close(tag, at - 1, `${sign}#}`);
  else close(tag, at, "#}");
}

function readLexemes(tag: JinjaTag, text: string): void {
  let from = tag.inside.start;
  let openBraces = 0;
  let hasOpenQuote = false;
  for (let lexeme = lexemeFrom(text, from); lexeme; lexeme = lexemeFrom(text, from)) {
    const { kind, start } = lexeme;
    let word = lexeme.text;
    if (kind === "symbol") {
      if (word.length === 2 && word[0] === "{") {
        tag.end = start;
        tag.inside.end = start;
        return;
      }
      // In `{"a": {"b": 1}}`, the braces close the dicts.
      if (openBraces > 0 && word.endsWith("}}")) word = word.charAt(0);
      if (word.length > 1 && word.endsWith("}")) {
        close(tag, start, word);
        tag.isUnclosed = hasOpenQuote || word.endsWith("%}") !== tag.isStatement;
        return;
      }
      if (word === "{") openBraces++;
      else if (word === "}" && openBraces > 0) openBraces--;
      else if (word === '"' || word === "'") hasOpenQuote = true;
    }
    from = start + word.length;
    if (tag.lexemes.length > MOST_LEXEMES) continue;
    tag.lexemes.push(from === lexeme.end ? lexeme : { kind, start, end: from, text: word });
  }
}

function lexemeFrom(text: string, from: number): Lexeme | null {
  // Most lexemes are a plain word or the tag's end, which need no pattern.
  const start = text[from] === " " ? from + 1 : from;
  let end = start;
  while (isPlainLetter(text.charCodeAt(end))) end++;
  if (end > start && text.charCodeAt(end) < DIGIT_ZERO)
    return { kind: "name", start, end, text: text.slice(start, end) };
  if (text[start + 1] === "}" && (text[start] === "}" || text[start] === "%")) {
    return { kind: "symbol", start, end: start + 2, text: text[start] === "}" ? "}}" : "%}" };
  }
  const match = matchAt(LEXEME, text, start);
  return match && { kind: kindOfMatch(match), start: match.index, end: LEXEME.lastIndex, text: match[0] };
}

/** `a` to `z`, and `_`. */
function isPlainLetter(code: number): boolean {
  return (code >= 0x61 && code <= 0x7a) || code === 0x5f;
}

function close(tag: JinjaTag, at: number, closer: string): void {
  tag.inside.end = at;
  tag.end = at + closer.length;
  tag.trimsRight = closer[0] === "-";
  tag.keepsRight = closer[0] === "+";
  tag.isUnclosed = false;
}

function kindOfMatch(match: RegExpExecArray): Lexeme["kind"] {
  if (match[1]) return "name";
  if (match[2]) return "number";
  return match[3] ? "string" : "symbol";
}
