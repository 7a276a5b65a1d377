// The tree is lossless: its nodes cover the file exactly, with comments, closing tags and whatever is broken.

import type { Findings } from "../diagnostics/findings.ts";
import type { Instruction } from "../program/instructions.ts";
import type { Syntax } from "../program/program.ts";
import type { Range, Source } from "../source/source.ts";

/** One parsed text. A text with mistakes still gives one. */
export interface Tree {
  source: Source;
  syntax: Syntax;
  body: Range;
  nodes: Node[];
  errors: Findings;
  warnings: Findings;
}

/** A stretch of a file. */
export type Node = Leaf | Marker | TagNode | Block;

/** Text that has no parts. */
export interface Leaf extends Range {
  /**
   * `text` and `raw` are printed. `trimmed` is white space that goes away with a tag or at a file's end, and `invalid` is
   * what a mistake or a limit kept from being read.
   */
  kind: "text" | "raw" | "trimmed" | "comment" | "frontMatter" | "invalid";
}

/** What stands for something else in the text between tags. */
export type Marker = PlaceholderNode | FreeTextNode | PublicNode | ReferenceNode;

/** `{{name}}` in `plain`; in `agent` also `${input:name}` and `$name`. */
export interface PlaceholderNode extends Range {
  kind: "placeholder";
  name: string;
  /** An undeclared name in `agent`, which stays as it is written unless it is passed. */
  isOptional: boolean;
}

/** `$ARGUMENTS`, or with an index `$ARGUMENTS[N]`. */
export interface FreeTextNode extends Range {
  kind: "freeText";
  index: number | null;
  /** Written as an agent's `$1`, which stays as it is if there is no such value. */
  isNumbered?: true;
  /** Prints the free values after `index` too. */
  takesRest?: true;
}

/** `${public.a.b}`, whose path is `a.b`. */
export interface PublicNode extends Range {
  kind: "public";
  path: string;
}

/** A `>>> file://…` or `>>> https://…` line. Its target may hold `${public.…}`. */
export interface ReferenceNode extends Range {
  kind: "reference";
  target: string;
}

/** One `{{ … }}` of a syntax with logic. `tokensOf` gives what is inside. */
export interface TagNode extends Range {
  kind: "tag";
  /** The name of its declaration, or null for a tag that prints a value. */
  keyword: string | null;
  /** What it says by itself, mostly with an empty body. Null for a bare word such as `end`, and after a mistake inside it. */
  instruction: Instruction | null;
  /** It stands where it cannot. */
  isMisplaced: boolean;
}

/** A tag that opens or continues a block, and what follows it there. */
export interface Branch {
  tag: TagNode;
  body: Node[];
}

/** Its range runs from its opening tag to the end of its closing one. */
export interface Block extends Range {
  kind: "block";
  /** The opening tag's comes first. */
  branches: Branch[];
  /** Null if it is never closed. */
  closer: TagNode | null;
}

/** The smallest piece of a file. `marker` is `$ARGUMENTS` or a reference, and `constant` a number, `true`, `false` or `nil`. */
export interface Token extends Range {
  kind:
    | Leaf["kind"]
    | "marker"
    | "delimiter"
    | "space"
    | "symbol"
    | "keyword"
    | "name"
    | "filter"
    | "string"
    | "constant";
}
