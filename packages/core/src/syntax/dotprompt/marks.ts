// What tells a Dotprompt body from one in `rich`. It is read as `rich` reads it, so nothing counts as Dotprompt's that stands
// in a raw block, a comment or a string there.

import { quote } from "../../diagnostics/words.ts";
import { FREE_TEXT, MODEL_NAME } from "../../runtime/names.ts";
import { cached } from "../../source/cached.ts";
import { matchAt, shortened } from "../../source/characters.ts";
import type { Range } from "../../source/source.ts";
import { contentOf, findTag, type LexedTag, type Lexeme, lexTag } from "../rich/lexer.ts";
import { findRule } from "../rich/tags.ts";

/** A place that only one of the two syntaxes can read. */
export interface SyntaxMark extends Range {
  /** A few words, such as "the Handlebars block `{{#if x}}`". */
  what: string;
}

/** The first mark of each syntax. What both have, such as `{{name}}` and `{{role "user"}}`, is a mark of neither. */
export interface SyntaxMarks {
  dotprompt: SyntaxMark | null;
  rich: SyntaxMark | null;
}

interface Sighting {
  end: number;
  /** Absent for what both syntaxes have, or neither. */
  syntax?: keyof SyntaxMarks;
  kind?: string;
}

const HANDLEBARS_OPENERS: readonly [RegExp, string][] = [
  [/~?#?>/y, "the Handlebars partial"],
  [/~?(?:#[*\w]|[/^])|~#/y, "the Handlebars block"],
  [/~?\{(?=[^{}]*\}~?\}\})/y, "the triple braces of"],
  [/[~&]|\s*(?:@\w|\.\.?\/)/y, "the Handlebars tag"],
];
/** `{{!done}}` and `{{!a && b}}` print a negation in `rich`. */
const NEGATION = /!+(?:\(|[\p{IDS}_][\p{IDC}.]*\s*(?:-?\}\}|[[|&=<>]|!=|(?:and|or)\s))/uy;
const COMMENT_END = /\}\}/g;
const LONG_COMMENT_END = /--~?\}\}/g;
const RICH_MARKER = /\$ARGUMENTS|\$\{public\.[^\s{}$]+\}|>>>[ \t\u00a0]*(?:file|https?):\/\//;
const RICH_WORDS = ["and", "or", "not", "in", "is", "if"];
const RICH_SYMBOLS = ["|", "||", "&&", "==", "!=", "<", "<=", ">", ">=", "!", "+", "*", "%"];
const LONGEST_SHOWN = 40;

/** It takes linear time, and parses nothing. */
export function findMarks(whole: string, body: Range): SyntaxMarks {
  const text = whole.slice(0, body.end);
  const marks: SyntaxMarks = { dotprompt: null, rich: null };
  const note = (syntax: keyof SyntaxMarks, kind: string, start: number, end: number): void => {
    marks[syntax] ??= { start, end, what: `${kind} ${quote(shortened(text.slice(start, end), LONGEST_SHOWN))}` };
  };
  const mayHaveMarkers = text.includes(FREE_TEXT) || text.includes("${public.") || text.includes(">>>");
  const scanner = new Scanner(text);
  let beforeBrace: Range | undefined;

  for (let done = body.start; done < text.length && !(marks.dotprompt && marks.rich); ) {
    const start = text.indexOf("{{", done);
    const marker = mayHaveMarkers && RICH_MARKER.exec(text.slice(done, start < 0 ? text.length : start));
    if (marker) note("rich", "the marker", done + marker.index, done + marker.index + marker[0].length);
    if (start < 0) break;
    const { end, syntax, kind = "the tag" } = scanner.sight(start);
    if (syntax) note(syntax, kind, start, end);
    else if (text[end] === "}") beforeBrace ??= { start, end: end + 1 };
    done = end;
  }
  // Handlebars cannot read this, but beside one of its own marks it is more likely a mistake.
  if (beforeBrace && !marks.dotprompt) note("rich", "the tag", beforeBrace.start, beforeBrace.end);
  return marks;
}

class Scanner {
  readonly #text: string;
  readonly #lastOffsets = new Map<string, number>();

  constructor(text: string) {
    this.#text = text;
  }

  sight(start: number): Sighting {
    const text = this.#text;
    const inside = start + 2;
    if (matchAt(/-?#(?!(?:if|each)\s)/y, text, inside) && this.#follows("#}}", inside + 1)) {
      return { end: lexTag(text, start, false).end, syntax: "rich", kind: "the comment" };
    }
    const comment = matchAt(/~?!(--)?/y, text, inside);
    if (comment && !matchAt(NEGATION, text, inside)) {
      const end = this.#endOf(comment[1] ? LONG_COMMENT_END : COMMENT_END, inside);
      return { end, syntax: "dotprompt", kind: "the Handlebars comment" };
    }
    const kind = HANDLEBARS_OPENERS.find(([opener]) => matchAt(opener, text, inside))?.[1];
    if (kind) return { end: this.#endOf(/\}\}\}?/g, inside), syntax: "dotprompt", kind };
    if (comment || matchAt(/-?#/y, text, inside)) return { end: inside };
    return this.#sightLexed(lexTag(text, start, false));
  }

  #sightLexed(tag: LexedTag): Sighting {
    const { lexemes, end } = tag;
    const [first, second, third] = lexemes;
    if (tag.isUnclosed || !first) return { end };
    const rich: Sighting = { end, syntax: "rich" };
    const call: Sighting = { end, syntax: "dotprompt", kind: "the helper call" };
    if (tag.trimsLeft || tag.trimsRight) return first.text === "raw" && !second ? this.#sightRaw(end) : rich;
    if (lexemes.at(-1)?.text === "~") return { end, syntax: "dotprompt", kind: "the Handlebars tag" };
    if (first.text === "else") return { end };

    switch (findRule(lexemes)?.rule.name) {
      case undefined:
        if (isRichExpression(lexemes)) return rich;
        return second && second.start > first.end && startsOperand(second) ? call : { end };
      case "raw":
        return this.#sightRaw(end);
      case "role":
        return contentOf(second as Lexeme) === "model" ? call : { end };
      case "section":
        // With no `endsection` it may be a mistake in `rich`, which Dotprompt would render in silence.
        return second && this.#follows("endsection", end) ? rich : { end };
      case "media":
        return third?.text === "=" ? call : rich;
      default:
        // Alone, a word such as `end` is a name in Dotprompt. In `rich` it needs an opening tag, which is a mark.
        return second ? rich : { end };
    }
  }

  #sightRaw(end: number): Sighting {
    if (!this.#follows("endraw", end)) return { end };
    const closer = findTag(this.#text, end, true);
    return { end: closer < 0 ? this.#text.length : closer, syntax: "rich", kind: "the raw block" };
  }

  #follows(word: string, offset: number): boolean {
    return cached(this.#lastOffsets, word, () => this.#text.lastIndexOf(word)) >= offset;
  }

  #endOf(closer: RegExp, from: number): number {
    return matchAt(closer, this.#text, from) ? closer.lastIndex : this.#text.length;
  }
}

function startsOperand({ kind, text }: Lexeme): boolean {
  return kind !== "symbol" || "(@".includes(text);
}

/** Whether it has a literal at its start, a filter, an operator or an index, or reads the model. */
function isRichExpression(lexemes: readonly Lexeme[]): boolean {
  const [first, second] = lexemes as [Lexeme, ...Lexeme[]];
  if (first.kind === "string" || first.kind === "number" || ["(", "not", "true", "false"].includes(first.text))
    return true;
  if (first.text === MODEL_NAME && second?.text === ".") return true;
  return lexemes.some(({ kind, text, start }, index) => {
    const before = lexemes[index - 1];
    const touches = before?.end === start;
    if (kind === "name") return before !== undefined && !touches && RICH_WORDS.includes(text);
    if (text === "[") return touches && !"./=(".includes(before.text);
    return RICH_SYMBOLS.includes(text) || (!touches && before !== undefined && (text === "-" || text === "/"));
  });
}
