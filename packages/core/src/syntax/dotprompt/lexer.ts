// One `{{ … }}` of Handlebars, cut into lexemes.

import { cached } from "../../source/cached.ts";
import { matchAt } from "../../source/characters.ts";
import type { Range } from "../../source/source.ts";

/** What the characters after `{{` make of a tag. */
export type Form =
  | "print"
  | "comment"
  | "block"
  | "invertedBlock"
  | "else"
  | "close"
  | "partial"
  | "partialBlock"
  | "decorator"
  | "decoratorBlock"
  | "rawBlock";

export interface Lexeme extends Range {
  /** A `name` is one step of a path. Nothing in a tag is read after an `invalid` one. */
  kind: "name" | "string" | "constant" | "symbol" | "invalid";
  text: string;
}

export interface LexedTag extends Range {
  form: Form;
  /** Between its delimiters, which take in `~`, a sign such as `#`, and the word `else`. */
  inside: Range;
  lexemes: Lexeme[];
  trimsLeft: boolean;
  trimsRight: boolean;
  isUnclosed: boolean;
}

/** It keeps one huge tag from filling the heap. The lexeme after these is `invalid`. */
export const MOST_LEXEMES = 10_000;

const OPENER = /\{\{(?:\{\{|~?(?:!(?:--)?|#[>*]?|[>/^{&*]|\s*else\b)?)/y;
const FORMS = new Map<string, Form>([
  ["!", "comment"],
  ["!--", "comment"],
  ["#", "block"],
  ["^", "invertedBlock"],
  ["else", "else"],
  ["/", "close"],
  [">", "partial"],
  ["#>", "partialBlock"],
  ["*", "decorator"],
  ["#*", "decoratorBlock"],
  ["{{", "rawBlock"],
]);

const CLOSER = /~?\}\}/y;
const TRIPLE_CLOSER = /\}~?\}\}/y;
const RAW_CLOSER = /\}\}\}\}/y;
const NEXT_BRACES = /\{\{|~?\}\}/g;
const SPACE = /\s+/y;
const CONSTANT = /(?:true|false|null|undefined|-?\d+(?:\.\d+)?)(?=[\s~})]|$)/y;
const NAME = /\.\.|(?:\.|[^\s!"#%&'()*+,./;<=>@[\\\]^`{|}~]+)(?=[\s=~}/.)|]|$)/y;
const SYMBOL = /as\s+\||[()=./@|]/y;
const WORD = /[^\s{}]{1,40}|./suy;

/** Lexes the tags of one text, in linear time however many of its quotes are never closed. */
export class Lexer {
  readonly #text: string;
  #lastOffsets: Map<string, number> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The tag whose `{{` is at `start`. */
  tagAt(start: number): LexedTag {
    const opener = (matchAt(OPENER, this.#text, start) as RegExpExecArray)[0];
    const trimsLeft = opener[2] === "~";
    const sign = opener.slice(trimsLeft ? 3 : 2).trimStart();
    const form = FORMS.get(sign) ?? "print";
    const inside = { start: start + opener.length, end: this.#text.length };
    const tag = { start, end: inside.end, form, inside, lexemes: [], trimsLeft, trimsRight: false, isUnclosed: true };
    if (form === "comment") this.#readComment(tag, sign.slice(1));
    else this.#readLexemes(tag, sign === "{" ? TRIPLE_CLOSER : sign === "{{" ? RAW_CLOSER : CLOSER);
    if (form === "invertedBlock" && tag.lexemes.length === 0) tag.form = "else";
    return tag;
  }

  /** The dashes that open a comment can also close it. */
  #readComment(tag: LexedTag, dashes: string): void {
    const closer = matchAt(dashes ? /--~?\}\}/g : /~?\}\}/g, this.#text, tag.inside.start - dashes.length);
    if (closer) this.#close(tag, closer);
  }

  #readLexemes(tag: LexedTag, closerPattern: RegExp): void {
    const text = this.#text;
    for (let at = tag.inside.start; ; ) {
      if (matchAt(SPACE, text, at)) at = SPACE.lastIndex;
      const closer = matchAt(closerPattern, text, at);
      const lexeme = closer || tag.lexemes.length === MOST_LEXEMES ? null : this.#lexemeAt(at);
      if (!lexeme) {
        if (closer) this.#close(tag, closer);
        else this.#giveUp(tag, at);
        return;
      }
      tag.lexemes.push(lexeme);
      at = lexeme.end;
    }
  }

  #lexemeAt(start: number): Lexeme | null {
    const text = this.#text;
    const first = text[start];
    if (first === '"' || first === "'") return this.#enclosed("string", start, first);
    if (first === "[") return this.#enclosed("name", start, "]");
    if (text.startsWith("as", start) && matchAt(SYMBOL, text, start))
      return this.#cut("symbol", start, SYMBOL.lastIndex);
    if (matchAt(CONSTANT, text, start)) return this.#cut("constant", start, CONSTANT.lastIndex);
    if (matchAt(NAME, text, start)) return this.#cut("name", start, NAME.lastIndex);
    return matchAt(SYMBOL, text, start) ? this.#cut("symbol", start, SYMBOL.lastIndex) : null;
  }

  /** A backslash escapes the closing character, unless that is the last one in the text. */
  #enclosed(kind: Lexeme["kind"], start: number, closer: string): Lexeme | null {
    const text = this.#text;
    this.#lastOffsets ??= new Map();
    const last = cached(this.#lastOffsets, closer, () => text.lastIndexOf(closer));
    if (last <= start) return null;
    let at = text.indexOf(closer, start + 1);
    while (at < last && text[at - 1] === "\\") at = text.indexOf(closer, at + 1);
    return this.#cut(kind, start, at + 1);
  }

  /** Ends the tag at the next `}}`, or leaves it unclosed before the next `{{`. */
  #giveUp(tag: LexedTag, at: number): void {
    const text = this.#text;
    const braces = matchAt(NEXT_BRACES, text, at);
    if (braces && braces[0] !== "{{") {
      const end = Math.min(at + (matchAt(WORD, text, at)?.[0].length ?? 0), braces.index);
      tag.lexemes.push(this.#cut("invalid", at, end));
      this.#close(tag, braces);
    } else {
      tag.end = tag.inside.end = braces?.index ?? text.length;
    }
  }

  #close(tag: LexedTag, closer: RegExpExecArray): void {
    tag.inside.end = closer.index;
    tag.end = closer.index + closer[0].length;
    tag.trimsRight = closer[0].includes("~");
    tag.isUnclosed = false;
  }

  #cut(kind: Lexeme["kind"], start: number, end: number): Lexeme {
    return { kind, start, end, text: this.#text.slice(start, end) };
  }
}
