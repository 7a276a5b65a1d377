import { type Problem, placeOf } from "../../diagnostics/diagnostic.ts";
import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Range } from "../../source/source.ts";
import type { TagDeclaration } from "../front-end.ts";
import type { Block, Branch, TagNode } from "../tree.ts";
import type { TreeBuilder } from "../tree-builder.ts";

interface OpenBlock {
  block: Block;
  opener: TagNode;
  rule: TagDeclaration;
}

/**
 * The blocks that are open at a point of the parse. One whose opening tag has a mistake still pairs with its closing tag,
 * so that one mistake is one error.
 */
export class OpenBlocks {
  readonly #builder: TreeBuilder;
  /** Innermost last. */
  readonly #open: OpenBlock[] = [];
  /** Writes a tag, for the help. */
  readonly #spell: (inside: string) => string;

  constructor(builder: TreeBuilder, spell = (inside: string): string => `{{ ${inside} }}`) {
    this.#spell = spell;
    this.#builder = builder;
  }

  get depth(): number {
    return this.#open.length;
  }

  get innermostOpener(): TagNode | undefined {
    return this.#open.at(-1)?.opener;
  }

  isInside(keyword: string): boolean {
    return this.#open.some(({ rule }) => rule.name === keyword);
  }

  open(tag: TagNode, rule: TagDeclaration): void {
    // It reaches to the end until it is closed.
    const block: Block = { kind: "block", start: tag.start, end: this.#builder.body.end, branches: [], closer: null };
    this.#builder.nodes.push(block);
    this.#open.push({ block, opener: tag, rule });
    this.#addBranch(block, tag);
  }

  continue(tag: TagNode, { name, continues = [] }: TagDeclaration): void {
    const innermost = this.#open.at(-1);
    const last = innermost?.block.branches.at(-1)?.tag;
    if (!innermost) {
      const help = `remove it, or open ${continues.map((opener) => this.#spell(`${opener} …`)).join(" or ")} before it`;
      this.#misplace(tag, error("block_stray", `this ${quote(name)} belongs to no block`, help));
    } else if (last?.keyword === "else") {
      const message = `this ${quote(innermost.rule.name)} already has an \`else\``;
      this.#misplace(
        tag,
        error("block_mismatched", message, "`else` comes last, and once"),
        last,
        "its `else` is here",
      );
    } else if (!continues.includes(innermost.rule.name)) {
      const message = `${quote(name)} cannot continue this ${quote(innermost.rule.name)}`;
      const help = `close it with ${this.#spell(`${innermost.rule.closer}`)} first`;
      this.#misplace(tag, error("block_mismatched", message, help), innermost.opener);
    } else {
      this.#addBranch(innermost.block, tag);
    }
  }

  /** `sectionName` is the name that an `endsection` gives, if it gives one. */
  close(tag: TagNode, closer: string, sectionName: string | null): void {
    // A tag that names what it closes can only mean that, so the blocks in between were left open.
    const meant = closer === "end" ? -1 : this.#open.findLastIndex(({ rule }) => rule.closer === closer);
    if (meant >= 0) this.abandonFrom(meant + 1, tag);

    const innermost = this.#open.at(-1);
    if (!innermost || (closer === "endraw" && innermost.rule.name !== "raw")) {
      this.#misplace(tag, error("block_stray", `this ${quote(closer)} closes nothing`, "remove it, or open its block"));
      return;
    }
    const { block, opener, rule } = innermost;
    const openName = opener.instruction?.kind === "section" ? opener.instruction.name : null;
    if (rule.closer !== closer) {
      const message = `${quote(closer)} cannot close this ${quote(rule.name)}`;
      this.reportPair(error("block_mismatched", message, `write ${this.#spell(`${rule.closer}`)}`), tag, opener);
    } else if (sectionName !== null && openName !== null && sectionName !== openName) {
      const message = `this closes ${quote(sectionName)}, but the open section is ${quote(openName)}`;
      this.reportPair(error("block_mismatched", message, `write {{ endsection "${openName}" }}`), tag, opener);
    }
    block.closer = tag;
    block.end = tag.end;
    this.#leaveFrom(this.depth - 1);
  }

  /** Reports the blocks from a depth on as never closed, and ends them before `reached`. */
  abandonFrom(depth: number, reached: Range): void {
    for (const { block, opener, rule } of this.#open.slice(depth)) {
      const problem = error(
        "block_unclosed",
        `this ${quote(rule.name)} is never closed`,
        `close it with ${this.#spell(`${rule.closer}`)}`,
      );
      this.reportPair(problem, opener, reached, "still open here");
      block.end = reached.start;
    }
    this.#leaveFrom(depth);
  }

  /** Reports a problem with a second place, if there is one. */
  reportPair(problem: Problem, range: Range, other?: Range, label = "opened here"): void {
    const builder = this.#builder;
    builder.report(problem, range, other && (() => ({ related: { ...placeOf(builder.source, other), label } })));
  }

  #misplace(tag: TagNode, problem: Problem, other?: Range, label?: string): void {
    this.reportPair(problem, tag, other, label);
    this.#builder.nodes.push({ ...tag, isMisplaced: true });
  }

  #addBranch(block: Block, tag: TagNode): void {
    const branch: Branch = { tag, body: [] };
    block.branches.push(branch);
    this.#builder.nodes = branch.body;
  }

  #leaveFrom(depth: number): void {
    this.#open.length = depth;
    this.#builder.nodes = this.#open.at(-1)?.block.branches.at(-1)?.body ?? this.#builder.top;
  }
}
