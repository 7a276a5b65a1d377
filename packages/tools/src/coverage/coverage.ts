import type { Explanation, Place, Prompt } from "@cuecard/core";
import {
  type Arm,
  compileDataOf,
  findPartial,
  isUnit,
  type Node,
  programOf,
  targetOfNode,
  type Unit,
  walk,
} from "@cuecard/core/analysis";
import { placeOf } from "@cuecard/core/diagnostics";
import { compareText } from "@cuecard/core/text";

/** A block that runs only for some values. Its place is its tag. */
export interface CoveredBranch extends Place {
  /** Such as `if files`, `else` or `else of for file`. */
  label: string;
  reached: boolean;
}

/** Counts which branches some renders reach. A partial that several prompts include counts once, for all of them. */
export class Coverage {
  /** By a file's path from the root, then by the offset of the tag. */
  readonly #files = new Map<string, Map<number, CoveredBranch>>();
  readonly #units = new Map<Prompt, Map<string, Unit>>();

  /** Adds the branches of a prompt and its static includes. */
  add(prompt: Prompt): void {
    this.#unitsOf(prompt);
  }

  /** Marks what one render reached. A partial with a computed path is added here, once a render has named it. */
  record(prompt: Prompt, { spans }: Explanation): void {
    const units = this.#unitsOf(prompt);
    for (const { kind, source } of spans) {
      if (!units.has(source.file)) this.#addComputed(prompt, source.file, units);
      const unit = units.get(source.file);
      const branch = unit && (kind === "if" || kind === "iteration") && this.#files.get(unit.key)?.get(source.start);
      if (branch) branch.reached = true;
    }
  }

  /** Every branch, by file and position. */
  branches(): CoveredBranch[] {
    return [...this.#files.values()]
      .flatMap((branches) => [...branches.values()])
      .sort((a, b) => compareText(a.file, b.file) || a.start - b.start);
  }

  #unitsOf(prompt: Prompt): Map<string, Unit> {
    let units = this.#units.get(prompt);
    if (!units) {
      units = new Map();
      this.#units.set(prompt, units);
      this.#addFrom(prompt, programOf(prompt).root, units);
    }
    return units;
  }

  #addComputed(prompt: Prompt, file: string, known: Map<string, Unit>): void {
    const program = programOf(prompt);
    for (const key of Object.keys(compileDataOf(prompt).options.files ?? {})) {
      const unit = file.endsWith(key) && findPartial(program, program.root, `@/${key}`);
      if (unit && isUnit(unit) && unit.file === file) this.#addFrom(prompt, unit, known);
    }
  }

  #addFrom(prompt: Prompt, first: Unit, known: Map<string, Unit>): void {
    const program = programOf(prompt);
    const pending = new Set([first]);
    for (const unit of pending) {
      known.set(unit.file, unit);
      const branches = this.#files.get(unit.key) ?? new Map<number, CoveredBranch>();
      this.#files.set(unit.key, branches);
      walk(unit.nodes, (node) => {
        for (const { tag, label } of branchesOf(node)) {
          if (!branches.has(tag.start)) branches.set(tag.start, { ...placeOf(unit, tag), label, reached: false });
        }
        const partial = node.kind === "include" && targetOfNode(program, unit, node);
        if (partial && isUnit(partial)) pending.add(partial);
      });
    }
  }
}

function branchesOf(node: Node): { tag: Arm; label: string }[] {
  if (node.kind === "for")
    return node.arms.map((arm) => ({ tag: arm, label: `${arm === node ? "" : "else of "}for ${node.name}` }));
  if (node.kind !== "if") return [];
  return node.arms.map((arm) => ({
    tag: arm,
    label: arm.value ? `${arm === node ? "if" : "elif"} ${arm.label}` : "else",
  }));
}
