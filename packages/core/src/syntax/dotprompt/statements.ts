// A body to nested statements. A mistake costs its own tag and no more, so one pass finds them all.

import { type Problem, placeOf } from "../../diagnostics/diagnostic.ts";
import { error, Fault, limitExceeded, problemOf } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import { matchAt } from "../../source/characters.ts";
import type { Range } from "../../source/source.ts";
import { emptyTag, unclosedTag } from "../mistakes.ts";
import type { TagNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { type Call, CallReader, KEEP_BRACES } from "./calls.ts";
import type { LexedTag, Lexer } from "./lexer.ts";
import { TAG_HELPERS } from "./tags.ts";

export type Statement = Content | Tag | Nest;

export interface Content extends Range {
  kind: "content";
  /** What is left once the tags beside it have taken their white space. It is empty if its ends have crossed. */
  kept: Range;
}

/** It serves as the tree's node too. */
export interface Tag extends TagNode, Pick<LexedTag, "form" | "trimsLeft" | "trimsRight" | "isUnclosed"> {
  /** The path at its head, or else its first lexeme, which even a broken tag may have. */
  word: string;
  /** False for a comment, a bare `else`, and a tag with a mistake. */
  hasCall: boolean;
  /** For a partial alone on its line: the white space before it. */
  indent: string;
}

/** A block. The first section is its opening tag's, and each other that of an `else`. */
export interface Nest extends Range {
  kind: "nest";
  sections: [Section, ...Section[]];
  closer: Tag | null;
}

export interface Section {
  tag: Tag;
  body: Statement[];
}

const OPENERS: readonly Tag["form"][] = ["block", "invertedBlock", "partialBlock", "decoratorBlock"];
const AFTER_ESCAPE = /\\{0,2}\{\{/g;
const RAW_END = /\{\{\{\{\/[^{}]*\}\}\}\}/g;

/** Gives the statements, and the offset up to which the body could be read. */
export function readStatements(builder: TreeBuilder, lexer: Lexer): { statements: Statement[]; end: number } {
  return new StatementReader(builder).read(lexer);
}

class StatementReader {
  readonly #builder: TreeBuilder;
  readonly #top: Statement[] = [];
  /** Innermost last. */
  readonly #open: Nest[] = [];
  #statements = this.#top;
  /** Blocks, and the `else if` tags in them, each of which nests in the one before. */
  #depth = 0;

  constructor(builder: TreeBuilder) {
    this.#builder = builder;
  }

  read(lexer: Lexer): { statements: Statement[]; end: number } {
    const { text, body, grammar } = this.#builder;
    let done = body.start;
    for (let start = text.indexOf("{{", done); start >= 0; start = text.indexOf("{{", done)) {
      const hasBackslash = start > done && text[start - 1] === "\\";
      const isEscaped = hasBackslash && !(start - 1 > done && text[start - 2] === "\\");
      this.#addContent(done, hasBackslash ? start - 1 : start);
      if (isEscaped) {
        done = matchAt(AFTER_ESCAPE, text, start + 2)?.index ?? text.length;
        this.#addContent(start, done);
        continue;
      }
      const tag = this.#readTag(lexer.tagAt(start));
      this.#place(tag);
      done = tag.end;
      if (this.#depth > grammar.limits.depth) {
        this.#builder.report(limitExceeded("depth", grammar.limits), tag);
        for (const nest of this.#open) nest.end = done;
        return { statements: this.#top, end: done };
      }
    }
    this.#addContent(done, text.length);
    this.#abandonFrom(0, { start: text.length, end: text.length });
    return { statements: this.#top, end: text.length };
  }

  #addContent(start: number, end: number): void {
    if (start < end) this.#statements.push({ kind: "content", start, end, kept: { start, end } });
  }

  #readTag(lexed: LexedTag): Tag {
    const { start, form, lexemes, trimsLeft, trimsRight, isUnclosed } = lexed;
    const { text } = this.#builder;
    const rawEnd = form === "rawBlock" && !isUnclosed && matchAt(RAW_END, text, lexed.end);
    const end = rawEnd === false ? lexed.end : rawEnd ? RAW_END.lastIndex : text.length;
    const call = this.#readCall(lexed);
    const word = call?.head.spelling ?? lexemes[0]?.text ?? "";
    const keyword = keywordOf(form, word);
    return {
      kind: "tag",
      start,
      end,
      keyword,
      instruction: null,
      isMisplaced: false,
      form,
      trimsLeft,
      trimsRight,
      isUnclosed,
      word,
      hasCall: call !== null,
      indent: "",
    };
  }

  #readCall(tag: LexedTag): Call | null {
    const builder = this.#builder;
    const { start, form, lexemes } = tag;
    if (tag.isUnclosed) {
      builder.report(form === "comment" ? unclosedComment(tag) : unclosedTag(KEEP_BRACES), { start, end: start + 2 });
      return null;
    }
    if (form === "comment" || (form === "else" && lexemes.length === 0)) return null;
    const refusal = lexemes.length === 0 ? emptyTag(KEEP_BRACES) : refusalOf(tag);
    if (refusal) {
      builder.report(refusal, tag);
      return null;
    }
    if (takesBrace(builder.text, tag)) {
      const help = "end the tag with `~}}`, or put a space after it";
      builder.report(error("tag_invalid", "Handlebars cannot read a `}` straight after a tag", help), {
        start: tag.inside.end,
        end: tag.end + 1,
      });
    }
    const reader = new CallReader(tag, builder.grammar.limits);
    try {
      const call = reader.read();
      if (form !== "close" || call.end === call.head.end) return call;
      throw new Fault(error("tag_invalid", "a closing tag holds only a name", `write {{/${call.head.spelling}}}`));
    } catch (thrown) {
      builder.report(problemOf(thrown), reader.next);
      return null;
    }
  }

  #place(tag: Tag): void {
    if (OPENERS.includes(tag.form)) this.#openBlock(tag);
    else if (tag.form === "else") this.#continueBlock(tag);
    else if (tag.form === "close") this.#closeBlock(tag);
    else this.#statements.push(tag);
  }

  #openBlock(tag: Tag): void {
    const section: Section = { tag, body: [] };
    const nest: Nest = { kind: "nest", start: tag.start, end: tag.end, sections: [section], closer: null };
    this.#statements.push(nest);
    this.#open.push(nest);
    this.#statements = section.body;
    this.#depth++;
  }

  #continueBlock(tag: Tag): void {
    const nest = this.#open.at(-1);
    if (!nest) {
      const help = "remove it, or open {{#if …}} before it";
      this.#misplace(tag, error("block_stray", "this `else` belongs to no block", help));
      return;
    }
    const [{ tag: opener }] = nest.sections;
    const { tag: last } = nest.sections.at(-1) as Section;
    if (last !== opener && last.word === "") {
      const message = `this ${quote(opener.word)} already has an \`else\``;
      this.#misplace(
        tag,
        error("block_mismatched", message, "`else` comes last, and once"),
        last,
        "its `else` is here",
      );
      return;
    }
    if (opener.form === "partialBlock" || (opener.form === "invertedBlock" && tag.word !== "")) {
      const help = `close it with {{/${opener.word}}} first`;
      this.#misplace(tag, error("block_mismatched", "this `else` cannot continue its block", help), opener);
      return;
    }
    const section: Section = { tag, body: [] };
    nest.sections.push(section);
    this.#statements = section.body;
    this.#depth++;
  }

  #closeBlock(tag: Tag): void {
    const name = tag.word;
    // A name that an outer block has can only mean that one, so those in between were left open.
    const named = this.#open.findLastIndex(({ sections }) => sections[0].tag.word === name);
    if (named >= 0) this.#abandonFrom(named + 1, tag);
    const nest = this.#open.at(-1);
    if (!nest) {
      this.#misplace(tag, error("block_stray", "this tag closes nothing", "remove it, or open its block"));
      return;
    }
    const [{ tag: opener }] = nest.sections;
    if (named < 0 && tag.hasCall && opener.hasCall) {
      const message = `${quote(`/${name}`)} cannot close this ${quote(opener.word)}`;
      this.#report(error("block_mismatched", message, `write {{/${opener.word}}}`), tag, opener);
    }
    nest.closer = tag;
    nest.end = tag.end;
    this.#leaveFrom(this.#open.length - 1);
  }

  /** Reports the blocks from a depth on as never closed, and ends them before `reached`. */
  #abandonFrom(depth: number, reached: Range): void {
    for (const nest of this.#open.slice(depth)) {
      const [{ tag }] = nest.sections;
      const name = tag.word;
      const problem = error("block_unclosed", `this ${quote(name)} is never closed`, `close it with {{/${name}}}`);
      if (!tag.isUnclosed) this.#report(problem, tag, reached, "still open here");
      nest.end = reached.start;
    }
    this.#leaveFrom(depth);
  }

  #leaveFrom(depth: number): void {
    for (const { sections } of this.#open.splice(depth)) this.#depth -= sections.length;
    this.#statements = this.#open.at(-1)?.sections.at(-1)?.body ?? this.#top;
  }

  #misplace(tag: Tag, problem: Problem, other?: Range, label?: string): void {
    this.#report(problem, tag, other, label);
    tag.isMisplaced = true;
    this.#statements.push(tag);
  }

  #report(problem: Problem, range: Range, other?: Range, label = "opened here"): void {
    const builder = this.#builder;
    builder.report(problem, range, other && (() => ({ related: { ...placeOf(builder.source, other), label } })));
  }
}

function keywordOf(form: Tag["form"], word: string): string | null {
  if (form === "print") return TAG_HELPERS.includes(word) ? word : null;
  if (form === "else") return form;
  if (form === "partial" || form === "partialBlock") return ">";
  return form === "close" ? `/${word}` : `#${word}`;
}

/** Handlebars takes a `}` straight after a tag for a part of its closing braces. */
function takesBrace(text: string, { trimsRight, end }: LexedTag): boolean {
  return !trimsRight && text[end] === "}";
}

function unclosedComment({ start, inside }: LexedTag): Problem {
  const isLong = inside.start - start > "{{~!".length;
  return error("comment_unclosed", "this comment is never closed", `close it with \`${isLong ? "--" : ""}}}\``);
}

function refusalOf({ form, lexemes }: LexedTag): Problem | null {
  if (form === "rawBlock") return error("construct_unsupported", "a raw block is not supported", KEEP_BRACES);
  if (form !== "decorator" && form !== "decoratorBlock") return null;
  return lexemes[0]?.text === "inline"
    ? error("construct_unsupported", "an inline partial is not supported", "move its text into a file, `_name.prompt`")
    : error("construct_unsupported", "a decorator is not supported", "remove it");
}
