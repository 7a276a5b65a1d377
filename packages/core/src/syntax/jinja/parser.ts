import type { Problem } from "../../diagnostics/diagnostic.ts";
import { error, Fault, limitExceeded, problemOf } from "../../diagnostics/problem.ts";
import { nearest } from "../../diagnostics/suggest.ts";
import { listNames, quote } from "../../diagnostics/words.ts";
import type { Instruction } from "../../program/instructions.ts";
import { emptyTag } from "../mistakes.ts";
import { OpenBlocks } from "../rich/blocks.ts";
import type { TagNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { JinjaCursor, USE_RAW, unsupported } from "./cursor.ts";
import { findTag, type JinjaTag, lexTag, MOST_LEXEMES } from "./lexer.ts";
import { isExtends, isNamedBlock } from "./marks.ts";
import { readPrint, STATEMENTS, type StatementRule } from "./statements.ts";
import { lastTextEnd, textEndBefore, textStartAfter } from "./trimming.ts";

const MOST_BLOCKS = 10_000;
const MOST_MISTAKES = 10_000;

const USE_INCLUDE = "move the text to a file, and include it inside {% with name = value %}";
const USE_FILTER = "filter the loop, as in {% for x in xs if condition %}";

/** Jinja's other tags. A block among them still pairs with its closing tag, so that it is one error. */
const FOREIGN: readonly StatementRule[] = [
  foreign("macro", USE_INCLUDE, "endmacro"),
  foreign("call", USE_INCLUDE, "endcall"),
  foreign("import", USE_INCLUDE),
  foreign("from", USE_INCLUDE),
  foreign("autoescape", "no value is escaped; for one that should be, add `| escape`", "endautoescape"),
  foreign("trans", "write the text itself", "endtrans"),
  foreign("break", USE_FILTER),
  foreign("continue", USE_FILTER),
  foreign("print", "write {{ value }}"),
];
const RULES: ReadonlyMap<string, StatementRule> = new Map(
  [
    ...STATEMENTS,
    ...FOREIGN,
    ...FOREIGN.flatMap(({ closer }) => (closer ? { name: closer, operands: "", summary: "" } : [])),
  ].map((rule) => [rule.name, rule]),
);
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ["else if", "elif"],
  ["elseif", "elif"],
  ["elsif", "elif"],
  ["assign", "set"],
]);

/** A mistake costs its own tag and no more, so one pass finds them all. */
export function parseJinja(builder: TreeBuilder): void {
  new Parser(builder).parse();
}

class Parser {
  readonly #builder: TreeBuilder;
  readonly #blocks: OpenBlocks;
  readonly #namedBlocks = new Map<string, Instruction>();
  #extends: Instruction | undefined;

  constructor(builder: TreeBuilder) {
    this.#builder = builder;
    this.#blocks = new OpenBlocks(builder, (inside) => `{% ${inside} %}`);
  }

  parse(): void {
    const builder = this.#builder;
    const { text } = builder;
    // All before this offset is in the tree.
    let done = builder.body.start;
    let isRaw = false;
    for (let start = findTag(text, done, isRaw); start >= 0; start = findTag(text, done, isRaw)) {
      const tag = lexTag(text, start);
      const textEnd = textEndBefore(builder, tag, done);
      builder.addLeaf(isRaw ? "raw" : "text", done, textEnd);
      builder.addLeaf("trimmed", textEnd, start);
      if (tag.isComment) this.#addComment(tag);
      else this.#addTag(tag);
      isRaw = tag.isStatement && tag.lexemes[0]?.text === "raw";
      done = textStartAfter(builder, tag, isRaw);
      builder.addLeaf("trimmed", tag.end, done);

      const limit = isRaw ? null : this.#limitPassed();
      if (limit) {
        builder.report(limit, tag);
        builder.addLeaf("invalid", done, text.length);
        return;
      }
    }
    const end = Math.max(done, lastTextEnd(builder));
    builder.addLeaf(isRaw ? "raw" : "text", done, end);
    builder.addLeaf("trimmed", end, text.length);
    this.#blocks.abandonFrom(0, { start: text.length, end: text.length });
  }

  /** Past one of these, the rest of the file is not read. */
  #limitPassed(): Problem | null {
    const { grammar, errors } = this.#builder;
    if (this.#blocks.depth > grammar.limits.depth) return limitExceeded("depth", grammar.limits);
    if (this.#namedBlocks.size > MOST_BLOCKS) return tooMany("this file", MOST_BLOCKS, "blocks", "split the file");
    const mistakes = errors.kept.length + errors.omitted;
    return mistakes > MOST_MISTAKES ? tooMany("this file", MOST_MISTAKES, "mistakes", "check that it is Jinja") : null;
  }

  #addComment({ start, end, isUnclosed }: JinjaTag): void {
    this.#builder.addLeaf("comment", start, end);
    if (!isUnclosed) return;
    const problem = error("comment_unclosed", "this comment is never closed", `close it with \`#}\`; ${USE_RAW}`);
    this.#builder.report(problem, { start, end: start + 2 });
  }

  #addTag(tag: JinjaTag): void {
    const rule = tag.isStatement ? ruleOf(tag) : undefined;
    if (tag.isUnclosed) this.#reportUnclosed(tag);
    const instruction = tag.isUnclosed ? null : this.#read(tag, rule);
    const { start, end } = tag;
    const node: TagNode = { kind: "tag", start, end, keyword: rule?.name ?? null, instruction, isMisplaced: false };
    if (rule?.closer) this.#blocks.open(node, rule);
    else if (rule?.continues) this.#blocks.continue(node, rule);
    else if (rule?.name.startsWith("end")) this.#blocks.close(node, rule.name, null);
    else this.#builder.nodes.push(node);
  }

  /** What the tag says, or null once its mistake is reported. */
  #read(tag: JinjaTag, rule: StatementRule | undefined): Instruction | null {
    const cursor = new JinjaCursor(this.#builder, tag, 0);
    try {
      if (cursor.isAtEnd) throw new Fault(emptyTag(USE_RAW));
      if (tag.lexemes.length > MOST_LEXEMES)
        throw new Fault(tooMany("this tag", MOST_LEXEMES, "parts", "pass the data as a value"));
      const instruction = tag.isStatement ? this.#readStatement(cursor, rule) : readPrint(cursor, tag);
      cursor.expectEnd();
      return instruction;
    } catch (thrown) {
      this.#builder.report(problemOf(thrown), cursor.faultAt ?? cursor.next);
      return null;
    }
  }

  #readStatement(cursor: JinjaCursor, rule: StatementRule | undefined): Instruction | null {
    const { text: name, start } = cursor.skip();
    if (name === "else" && cursor.eat("if")) throw cursor.faultFrom(start, unknownTag("else if"));
    if (rule?.name !== name) throw cursor.faultFrom(start, unknownTag(name));
    const instruction = rule.read?.(cursor, cursor.tag) ?? null;
    // Python's colon may end a tag that opens a body.
    if ((rule.closer || rule.continues) && name !== "raw") cursor.eat(":");
    if (name === "endblock" && !cursor.isAtEnd) this.#readClosedName(cursor);
    if (cursor.prelude) {
      throw cursor.faultFrom(
        start,
        unsupported("`super()` in a statement", "name its text with a {% set %} block first"),
      );
    }
    if (instruction) this.#checkPlace(instruction);
    return instruction;
  }

  #readClosedName(cursor: JinjaCursor): void {
    const { text, start } = cursor.take("name");
    const opened = this.#blocks.innermostOpener?.instruction;
    if (!opened || !isNamedBlock(opened) || opened.block === text) return;
    const message = `this closes ${quote(text)}, but the open block is ${quote(opened.block)}`;
    throw cursor.faultFrom(start, error("block_mismatched", message, `write {% endblock ${opened.block} %}`));
  }

  #checkPlace(instruction: Instruction): void {
    if (isExtends(instruction) && this.#blocks.depth > 0) {
      this.#builder.report(unsupported("`extends` inside another tag", "put it at the top of the file"), instruction);
    } else if (isExtends(instruction)) {
      if (this.#extends) this.#reportSecond("an `extends`", instruction, this.#extends);
      else this.#extends = instruction;
    } else if (isNamedBlock(instruction)) {
      const first = this.#namedBlocks.get(instruction.block);
      if (first) this.#reportSecond(`a block ${quote(instruction.block)}`, instruction, first);
      else this.#namedBlocks.set(instruction.block, instruction);
    }
  }

  #reportSecond(what: string, second: Instruction, first: Instruction): void {
    const problem = error("tag_invalid", `this file already has ${what}`, "keep one of the two");
    this.#blocks.reportPair(problem, second, first, "the first is here");
  }

  #reportUnclosed({ lexemes, start, isStatement }: JinjaTag): void {
    const open = lexemes.find(({ text }) => text === '"' || text === "'");
    const [opener, closer] = isStatement ? ["`{%`", "%}"] : ["`{{`", "}}"];
    const message = `${open ? "a string in this tag" : `this ${opener}`} is never closed`;
    const help = `close it with \`${open?.text ?? closer}\`; ${USE_RAW}`;
    this.#builder.report(error("tag_unclosed", message, help), open ?? { start, end: start + 2 });
  }
}

/** A misspelt tag counts as the one that was meant, so that the blocks around it still pair. */
function ruleOf({ lexemes }: JinjaTag): StatementRule | undefined {
  const name = lexemes[0]?.text ?? "";
  if (name === "else" && lexemes[1]?.text === "if") return RULES.get("elif");
  const rule = RULES.get(SPELLINGS.get(name) ?? name);
  if (rule?.name !== "set") return rule;
  const sign = lexemes.find(({ text }) => text === "=" || text === "|");
  return sign?.text === "=" ? rule : { ...rule, closer: "endset" };
}

function tooMany(holder: string, most: number, things: string, help: string): Problem {
  return error("limit_exceeded", `${holder} has more than ${most.toLocaleString("en")} ${things}`, help);
}

function unknownTag(name: string): Problem {
  const names = STATEMENTS.map((statement) => statement.name);
  const meant = SPELLINGS.get(name) ?? nearest(name, names);
  const opening = listNames(names.filter((known) => !known.startsWith("end")));
  return error(
    "tag_invalid",
    `there is no tag ${quote(name)}`,
    meant ? `did you mean ${quote(meant)}?` : `the tags are ${opening}; ${USE_RAW}`,
  );
}

function foreign(name: string, help: string, closer?: string): StatementRule {
  const read = (cursor: JinjaCursor): never => {
    throw cursor.faultFrom(cursor.end - name.length, unsupported(`the tag ${quote(name)}`, help));
  };
  return { name, operands: "", summary: "", closer, read };
}
