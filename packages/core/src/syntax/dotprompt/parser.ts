// Dotprompt's front end: statements, then their white space, then instructions and the tree.

import { error } from "../../diagnostics/problem.ts";
import type { Instruction } from "../../program/instructions.ts";
import { DOTPROMPT_SEMANTICS } from "../../runtime/dotprompt/semantics.ts";
import type { FrontEnd } from "../front-end.ts";
import type { Block, Node, Tree } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";
import { Blocks } from "./blocks.ts";
import { type Call, CallReader } from "./calls.ts";
import { Expressions } from "./expressions.ts";
import { brokenTag, type Lowering, lowerHelperTag, lowerPartial } from "./helper-tags.ts";
import { Lexer } from "./lexer.ts";
import { Scope } from "./scope.ts";
import { type Content, type Nest, readStatements, type Statement, type Tag } from "./statements.ts";
import { markAddends } from "./sums.ts";
import { DOTPROMPT_TAGS, TAG_HELPERS } from "./tags.ts";
import { tokensOfDotpromptTag } from "./tokens.ts";
import { trimStatements } from "./white-space.ts";

export const DOTPROMPT: FrontEnd = {
  parse,
  lower,
  tokensOfTag: tokensOfDotpromptTag,
  tags: DOTPROMPT_TAGS,
  semantics: DOTPROMPT_SEMANTICS,
};

const INTERNAL_MARKER = /<<<dotprompt:(?:role:|history|media:|section)/g;

function parse(builder: TreeBuilder): void {
  const lexer = new Lexer(builder.text);
  const { statements, end } = readStatements(builder, lexer);
  trimStatements(builder.text, statements);
  const parser = new Parser(builder, lexer);
  parser.lowerBody(statements);
  parser.addNodes(builder.top, statements, builder.body.start, end);
  builder.addLeaf("invalid", end, builder.body.end);
  builder.errors.kept.sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
}

/** What a name means depends on the blocks around it, so the parser has lowered each block whole, into its opening tag. */
function lower({ nodes }: Tree): Instruction[] {
  const code: Instruction[] = [];
  for (const node of nodes) {
    const tag = node.kind === "block" ? node.branches[0]?.tag : node;
    if (tag?.kind === "text") code.push({ kind: "text", start: tag.start, end: tag.end });
    else if (tag?.kind === "tag" && tag.instruction) code.push(tag.instruction);
  }
  return code;
}

class Parser implements Lowering {
  readonly builder: TreeBuilder;
  readonly scope: Scope;
  readonly expressions: Expressions;
  readonly #blocks: Blocks;
  readonly #lexer: Lexer;
  readonly #mayHoldMarkers: boolean;

  constructor(builder: TreeBuilder, lexer: Lexer) {
    this.#lexer = lexer;
    this.builder = builder;
    this.scope = new Scope(builder);
    this.expressions = new Expressions(builder, this.scope);
    this.#blocks = new Blocks(this, (body) => this.lowerBody(body));
    this.#mayHoldMarkers = builder.text.includes("<<<dotprompt:");
  }

  /** Keeping each tag's call would take several times the memory, and reading one again is cheap. */
  callOf({ hasCall, start }: Tag): Call | null {
    return hasCall ? new CallReader(this.#lexer.tagAt(start), this.builder.grammar.limits).read() : null;
  }

  lowerBody(statements: readonly Statement[]): Instruction[] {
    const code: Instruction[] = [];
    for (const statement of statements) {
      if (statement.kind === "content") {
        const { start, end } = statement.kept;
        if (start < end) code.push({ kind: "text", start, end });
        if (this.#mayHoldMarkers) this.#refuseMarkers(statement);
        continue;
      }
      const instruction = statement.kind === "tag" ? this.#lowerTag(statement) : this.#blocks.lower(statement.sections);
      if (!instruction) continue;
      code.push(instruction);
      (statement.kind === "tag" ? statement : statement.sections[0].tag).instruction = instruction;
    }
    markAddends(code);
    return code;
  }

  /** Covers a range with nodes. What lies between two statements is the backslash of an escape. */
  addNodes(nodes: Node[], statements: readonly Statement[], start: number, end: number): Node[] {
    let done = start;
    const addUpTo = (kind: "text" | "trimmed" | "comment", upTo: number): void => {
      if (upTo > done) nodes.push({ kind, start: done, end: upTo });
      done = Math.max(done, upTo);
    };
    for (const statement of statements) {
      if (statement.kind === "content") {
        if (statement.kept.start >= statement.kept.end) continue;
        addUpTo("trimmed", statement.kept.start);
        addUpTo("text", statement.kept.end);
        continue;
      }
      addUpTo("trimmed", statement.start);
      if (statement.kind === "nest") nodes.push(this.#blockOf(statement));
      else if (statement.form === "comment") addUpTo("comment", statement.end);
      else nodes.push(statement);
      done = statement.end;
    }
    addUpTo("trimmed", end);
    return nodes;
  }

  #lowerTag(tag: Tag): Instruction | null {
    const { start, end, form } = tag;
    const call = form === "close" ? null : this.callOf(tag);
    if (!call) return null;
    if (form === "partial") return lowerPartial(this, tag, call) ?? brokenTag(this, tag, call);
    if (form !== "print") return brokenTag(this, tag, call);
    const helper = this.expressions.helperOf(call);
    if (helper !== null && TAG_HELPERS.includes(helper)) return lowerHelperTag(this, helper, tag, call);
    const isCall = helper !== null || call.end > call.head.end;
    const value = isCall ? this.expressions.lowerCall(call, true) : this.scope.resolve(call.head);
    return { kind: "print", start, end, value };
  }

  #refuseMarkers({ start, end }: Content): void {
    for (const { 0: marker, index } of this.builder.text.slice(start, end).matchAll(INTERNAL_MARKER)) {
      const help = 'write the helper, such as {{role "user"}}';
      const problem = error("construct_unsupported", "Dotprompt would take this text for a tag", help);
      this.builder.report(problem, { start: start + index, end: start + index + marker.length });
    }
  }

  #blockOf({ start, end, sections, closer }: Nest): Block {
    const branches = sections.map(({ tag, body }, index) => ({
      tag,
      body: this.addNodes([], body, tag.end, (sections[index + 1]?.tag ?? closer)?.start ?? end),
    }));
    return { kind: "block", start, end, branches, closer };
  }
}
