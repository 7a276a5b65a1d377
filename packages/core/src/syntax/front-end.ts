import type { Instruction } from "../program/instructions.ts";
import type { Semantics } from "../runtime/semantics.ts";
import type { Range } from "../source/source.ts";
import type { PublicScope } from "./references.ts";
import type { LexedTag } from "./rich/lexer.ts";
import type { TagNode, Token, Tree } from "./tree.ts";
import type { TreeBuilder } from "./tree-builder.ts";

/** All that reads the text of one syntax. */
export interface FrontEnd {
  /** Adds the body's nodes. It never throws: mistakes are reported to the builder. */
  parse(builder: TreeBuilder): void;
  lower(tree: Tree, scope: PublicScope): Instruction[];
  /** What is inside a tag, in order. Empty tokens are dropped, and the rest must cover it exactly. */
  tokensOfTag(tree: Tree, node: TagNode): Token[];
  /** A tag's or a comment's lexemes, if they are not those of `rich`. */
  lexAgain?(tree: Tree, node: Range): LexedTag;
  readonly tags: readonly TagDeclaration[];
  /** What its values mean, and its built-in filters. */
  readonly semantics: Semantics;
}

/** What the manual and an editor say about a tag, and where it may stand. */
export interface TagDeclaration {
  name: string;
  /** What follows the name. Angle brackets mark what the author fills in. */
  operands: string;
  summary: string;
  /** For a tag that opens a block: the tag that closes it. */
  closer?: string;
  /** For a tag in the middle of a block: the blocks that it can continue. */
  continues?: readonly string[];
  /** It cannot stand in a section. */
  startsMessage?: true;
}
