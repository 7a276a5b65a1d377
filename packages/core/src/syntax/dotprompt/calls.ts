// What is inside a tag, as it is written. What its names mean depends on the blocks around it.

import type { Problem } from "../../diagnostics/diagnostic.ts";
import { error, Fault, limitExceeded } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Limits } from "../../source/limits.ts";
import type { Range } from "../../source/source.ts";
import { type LexedTag, type Lexeme, MOST_LEXEMES } from "./lexer.ts";

export type Operand = WrittenPath | Constant | Call;

export interface WrittenPath extends Range {
  kind: "path";
  /** Without brackets and white space. A closing tag must repeat it. */
  spelling: string;
  /** It starts with `@`. */
  isData: boolean;
  /** How many times `../` stands in it. */
  levelsUp: number;
  steps: Step[];
}

export interface Step extends Range {
  key: string;
}

export interface Constant extends Range {
  kind: "constant";
  value: string | number | boolean | null | undefined;
}

/** A whole tag, or a subexpression. With no operands and no pairs, a tag may only name a value. */
export interface Call extends Range {
  kind: "call";
  head: WrittenPath;
  operands: Operand[];
  pairs: Pair[];
  /** The names in `as |item index|`. */
  parameters: string[];
}

export interface Pair extends Range {
  name: string;
  value: Operand;
}

const WORDS = new Map<string, Constant["value"]>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["undefined", undefined],
]);
const TAKE_PARAMETERS: readonly LexedTag["form"][] = ["block", "invertedBlock", "else"];
export const KEEP_BRACES = "to print the braces, write \\{{";

/** Reads one tag. At a mistake it throws a `Fault`, whose place is `next`. */
export class CallReader {
  readonly #tag: LexedTag;
  readonly #limits: Readonly<Limits>;
  #index = 0;

  constructor(tag: LexedTag, limits: Readonly<Limits>) {
    this.#tag = tag;
    this.#limits = limits;
  }

  get next(): Range {
    return this.#peek() ?? this.#tag;
  }

  read(): Call {
    const { form, lexemes } = this.#tag;
    if (lexemes.length > MOST_LEXEMES) {
      const message = `this tag has more than ${MOST_LEXEMES.toLocaleString("en")} parts`;
      throw new Fault(error("limit_exceeded", message, "pass the values as one dict"));
    }
    if (this.#isAt("(") && (form === "partial" || form === "partialBlock")) {
      const help = "choose with a block, as in {{#if short}}{{> short}}{{else}}{{> long}}{{/if}}";
      throw new Fault(error("construct_unsupported", "a value cannot choose a partial", help));
    }
    const call = this.#readCall(0);
    if (TAKE_PARAMETERS.includes(form) && this.#peek()?.text.startsWith("as")) call.parameters = this.#readParameters();
    if (this.#peek()) throw new Fault(this.#unexpected("the end of the tag"));
    return call;
  }

  #readCall(depth: number): Call {
    if (depth > this.#limits.depth) throw new Fault(limitExceeded("depth", this.#limits));
    const head = asPath(this.#readValue());
    const call: Call = {
      kind: "call",
      start: head.start,
      end: head.end,
      head,
      operands: [],
      pairs: [],
      parameters: [],
    };
    while (this.#startsOperand() && !this.#startsPair()) call.operands.push(this.#readOperand(depth));
    while (this.#startsPair()) {
      const key = this.#take();
      this.#take();
      const value = this.#readOperand(depth);
      call.pairs.push({ start: key.start, end: value.end, name: nameOf(key), value });
    }
    call.end = (call.pairs.at(-1) ?? call.operands.at(-1) ?? head).end;
    return call;
  }

  #readOperand(depth: number): Operand {
    if (!this.#isAt("(")) return this.#readValue();
    const { start } = this.#take();
    const call = this.#readCall(depth + 1);
    if (!this.#isAt(")")) throw new Fault(this.#unexpected("`)`"));
    return { ...call, start, end: this.#take().end };
  }

  #readValue(): WrittenPath | Constant {
    const kind = this.#peek()?.kind;
    if (kind !== "string" && kind !== "constant") return this.#readPath();
    const { start, end, text } = this.#take();
    if (kind === "constant") return { kind, start, end, value: WORDS.has(text) ? WORDS.get(text) : Number(text) };
    const mark = text.charAt(0);
    return { kind: "constant", start, end, value: text.slice(1, -1).replaceAll(`\\${mark}`, mark) };
  }

  #readPath(): WrittenPath {
    const { start } = this.next;
    const isData = this.#isAt("@");
    const spelling = isData ? this.#take().text : "";
    const path: WrittenPath = { kind: "path", start, end: start, spelling, isData, levelsUp: 0, steps: [] };
    for (;;) {
      this.#readStep(path);
      if (!this.#isAt(".") && !this.#isAt("/")) break;
      path.spelling += this.#take().text;
    }
    if (isData && path.steps.length === 0)
      throw new Fault(error("expression_invalid", "`@` needs a name, as in `@root` or `@index`"));
    return path;
  }

  #readStep(path: WrittenPath): void {
    const lexeme = this.#peek();
    if (lexeme?.kind === "constant" && path.spelling !== "") {
      const help = `write ${quote(`${path.spelling}[${lexeme.text}]`)}`;
      throw new Fault(error("expression_invalid", `${quote(lexeme.text)} needs brackets in a path`, help));
    }
    if (lexeme?.kind !== "name") throw new Fault(this.#unexpected("a name"));
    const { start, end, text } = lexeme;
    const key = nameOf(lexeme);
    if (text !== "this" && text !== "." && text !== "..") {
      if (key === "") throw new Fault(error("expression_invalid", "these brackets hold no name"));
      path.steps.push({ start, end, key });
    } else if (path.steps.length > 0) {
      const help = `for a field of this name, write [${text}]`;
      throw new Fault(error("expression_invalid", `${quote(text)} can only start a path`, help));
    } else if (text === "..") {
      path.levelsUp++;
    }
    path.spelling += key;
    path.end = this.#take().end;
  }

  #readParameters(): string[] {
    if (this.#peek()?.kind !== "symbol") return [];
    this.#take();
    const names: string[] = [];
    while (this.#peek()?.kind === "name") names.push(nameOf(this.#take()));
    if (names.length === 0 || !this.#isAt("|")) throw new Fault(this.#unexpected(names.length > 0 ? "`|`" : "a name"));
    this.#take();
    return names;
  }

  #startsOperand(): boolean {
    const kind = this.#peek()?.kind;
    return kind === "name" || kind === "string" || kind === "constant" || this.#isAt("(") || this.#isAt("@");
  }

  #startsPair(): boolean {
    return this.#peek()?.kind === "name" && this.#tag.lexemes[this.#index + 1]?.text === "=";
  }

  #isAt(symbol: string): boolean {
    const lexeme = this.#peek();
    return lexeme?.kind === "symbol" && lexeme.text === symbol;
  }

  #peek(): Lexeme | undefined {
    return this.#tag.lexemes[this.#index];
  }

  #take(): Lexeme {
    return this.#tag.lexemes[this.#index++] as Lexeme;
  }

  #unexpected(wanted: string): Problem {
    const text = this.#peek()?.text;
    if (text === undefined) return error("expression_invalid", `this tag ends where ${wanted} should stand`);
    if (text === "") return error("tag_unclosed", "this tag opens with more braces than it closes with", KEEP_BRACES);
    return error("expression_invalid", `${quote(text)} stands where ${wanted} should`, helpFor(text));
  }
}

function helpFor(unexpected: string): string {
  if (/^[=!<>&]/.test(unexpected)) return "Handlebars has no operators; to compare, write {{#ifEquals a b}}";
  if (unexpected === "|") return "Handlebars has no filters; a helper comes first, as in {{json value}}";
  if (unexpected.includes("[")) return "an item is read as in {{list.[0]}}";
  return KEEP_BRACES;
}

function nameOf({ text }: Lexeme): string {
  return text.startsWith("[") ? text.slice(1, -1).replace(/\\([\\\]])/g, "$1") : text;
}

/** At the head of a tag, `"a b"` and `12` are names. */
function asPath(value: WrittenPath | Constant): WrittenPath {
  if (value.kind === "path") return value;
  const { start, end } = value;
  const key = String(value.value);
  if (key === "") throw new Fault(error("expression_invalid", "an empty text names nothing"));
  return { kind: "path", start, end, spelling: key, isData: false, levelsUp: 0, steps: [{ start, end, key }] };
}
