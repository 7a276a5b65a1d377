import { error, Fault, limitExceeded } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { helpForStray } from "./habits.ts";
import type { LexedTag, Lexeme } from "./lexer.ts";

/** A position among the lexemes of one tag. What reads through it throws a `Fault` to give up on the tag. */
export class Cursor {
  readonly builder: TreeBuilder;
  readonly tag: LexedTag;
  /** The next lexeme. Past the last, it is the whole tag, with no text. */
  next: Lexeme;
  /** Where the last lexeme that was taken ends. */
  end = 0;
  #index: number;
  #depth = 0;

  constructor(builder: TreeBuilder, tag: LexedTag, index: number) {
    this.builder = builder;
    this.tag = tag;
    this.#index = index;
    this.next = this.peek(0);
  }

  get isAtEnd(): boolean {
    return this.next.text === "";
  }

  /** The lexeme that many after the next. */
  peek(distance: number): Lexeme {
    const { lexemes, start, end } = this.tag;
    return lexemes[this.#index + distance] ?? { kind: "symbol", start, end, text: "" };
  }

  skip(): Lexeme {
    const taken = this.next;
    this.#index++;
    this.next = this.peek(0);
    this.end = taken.end;
    return taken;
  }

  /** Takes an operator. Of a negative number it takes only the sign, and leaves the digits as the next lexeme. */
  skipSign(): Lexeme {
    const { kind, text, start, end } = this.next;
    if (kind !== "number") return this.skip();
    this.next = { kind, text: text.slice(1), start: start + 1, end };
    this.end = start + 1;
    return { kind: "symbol", text: "-", start, end: this.end };
  }

  /** Takes the next lexeme if it has this text. */
  eat(text: string): boolean {
    if (this.next.text !== text) return false;
    this.skip();
    return true;
  }

  expect(text: string, help?: string): void {
    if (!this.eat(text)) throw this.expected(quote(text), help);
  }

  expectEnd(): void {
    if (!this.isAtEnd) throw this.expected("the end of the tag", this.helpForNext());
  }

  /** For a lexeme that stands where an expression should have started or ended. */
  helpForNext(): string {
    return helpForStray(this.tag.lexemes, this.#index, this.builder.text);
  }

  take(kind: Lexeme["kind"], help?: string): Lexeme {
    if (this.next.kind !== kind) throw this.expected(`a ${kind}`, help);
    return this.skip();
  }

  expected(description: string, help?: string): Fault {
    const found = this.isAtEnd ? "the end of the tag" : quote(this.next.text);
    return new Fault(error("expression_invalid", `expected ${description}, found ${found}`, help));
  }

  /** Reads one level deeper. */
  nested<Result>(read: (cursor: Cursor) => Result): Result {
    const { limits } = this.builder.grammar;
    if (++this.#depth > limits.depth) throw new Fault(limitExceeded("depth", limits));
    const result = read(this);
    this.#depth--;
    return result;
  }

  /** The source from an offset up to here. */
  writtenFrom(start: number): string {
    return this.builder.text.slice(start, this.end);
  }
}
