// A tree to the instructions of a program. What a render has no use for stays behind.

import type { Arm, ConditionalArm, Instruction, Placeholder } from "../program/instructions.ts";
import { codeDetector } from "../source/code-regions.ts";
import { helpForOddName } from "./flat/plain.ts";
import { keyOfReference, type PublicScope, readPublic } from "./references.ts";
import type { Block, Branch, Node, PlaceholderNode, Tree } from "./tree.ts";

export function lower(tree: Tree, scope: PublicScope): Instruction[] {
  const code = new Lowering(tree, scope).lowerAll(tree.nodes);
  // An agent adds the free text to a prompt that has no place for it.
  if (tree.syntax === "agent" && !code.some(({ kind }) => kind === "freeText")) {
    code.push({ kind: "freeText", start: tree.body.end, end: tree.body.end, index: null, appended: true });
  }
  return code;
}

class Lowering {
  readonly #tree: Tree;
  readonly #scope: PublicScope;
  #isInCode: ((offset: number) => boolean) | undefined;

  constructor(tree: Tree, scope: PublicScope) {
    this.#tree = tree;
    this.#scope = scope;
  }

  lowerAll(nodes: readonly Node[], code: Instruction[] = []): Instruction[] {
    for (const node of nodes) {
      if (node.kind === "block") {
        this.#lowerBlock(node, code);
      } else {
        const instruction = this.#lowerLeaf(node);
        if (instruction) code.push(instruction);
      }
    }
    return code;
  }

  #lowerLeaf(node: Exclude<Node, Block>): Instruction | null {
    const { start, end } = node;
    switch (node.kind) {
      case "text":
      case "raw":
        return { kind: "text", start, end };
      case "trimmed":
      case "comment":
      case "frontMatter":
      case "invalid":
        return null;
      case "placeholder":
        return this.#lowerPlaceholder(node);
      case "freeText":
        return { ...node, appended: false };
      case "public": {
        const text = readPublic(node.path, this.#scope);
        if (typeof text !== "string") return { kind: "fail", start, end, problem: text };
        return { kind: "constant", start, end, text, argument: `public.${node.path}` };
      }
      case "reference": {
        const key = keyOfReference(node.target, this.#scope);
        return typeof key === "string"
          ? { kind: "reference", start, end, key }
          : { kind: "fail", start, end, problem: key };
      }
      case "tag":
        return node.instruction && node.isMisplaced
          ? { kind: "broken", start, end, body: [node.instruction] }
          : node.instruction;
    }
  }

  #lowerPlaceholder(node: PlaceholderNode): Placeholder {
    const { start, end, name } = node;
    const { source, body } = this.#tree;
    if (node.isOptional) {
      // Braces in Markdown code belong to the sample, so they need no warning.
      this.#isInCode ??= codeDetector(source.text, body);
      return { kind: "placeholder", start, end, name, whenMissing: this.#isInCode(start) ? "keep" : "warn" };
    }
    const placeholder: Placeholder = { kind: "placeholder", start, end, name, whenMissing: "fail" };
    const help = helpForOddName(source.text, node);
    return help ? { ...placeholder, help } : placeholder;
  }

  #lowerBlock({ branches }: Block, code: Instruction[]): void {
    const { tag, body } = branches[0] as Branch;
    const { instruction } = tag;
    if (tag.keyword === "raw") {
      this.lowerAll(body, code);
    } else if (instruction?.kind === "if") {
      const arms: ConditionalArm[] = [];
      code.push({ ...instruction, arms, otherwise: this.#lowerElse(branches) });
      for (const branch of branches) {
        const arm = branch.tag.instruction?.kind === "if" && branch.tag.instruction.arms[0];
        if (arm) arms.push({ ...arm, body: this.lowerAll(branch.body) });
        else if (branch.tag.keyword !== "else") code.push(this.#lowerBroken(branch));
      }
    } else if (instruction && "otherwise" in instruction) {
      code.push({ ...instruction, body: this.lowerAll(body), otherwise: this.#lowerElse(branches) });
    } else if (instruction && "body" in instruction) {
      code.push({ ...instruction, body: this.lowerAll(body) });
    } else {
      for (const branch of branches) code.push(this.#lowerBroken(branch));
    }
  }

  #lowerElse(branches: readonly Branch[]): Arm | null {
    const { tag, body } = branches.at(-1) as Branch;
    return tag.keyword === "else" ? { start: tag.start, end: tag.end, body: this.lowerAll(body) } : null;
  }

  #lowerBroken({ tag: { start, end, instruction }, body }: Branch): Instruction {
    return { kind: "broken", start, end, body: this.lowerAll(body, instruction ? [instruction] : []) };
  }
}
