import type { Explanation, Place, Prompt, Range } from "@cuecard/core";
import {
  filesOf,
  type Instruction,
  isRead,
  type Program,
  type ProgramFile,
  programOf,
  targetOf,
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
  readonly #added = new Set<ProgramFile>();

  /** Adds the branches of a prompt and its static includes. */
  add(prompt: Prompt): void {
    const program = programOf(prompt);
    this.#addFrom(program, program.root);
  }

  /** Marks what one render reached. A partial with a computed path is added here, once a render has named it. */
  record(prompt: Prompt, { spans }: Explanation): void {
    this.add(prompt);
    const program = programOf(prompt);
    const byName = filesByName(program);
    for (const { kind, source } of spans) {
      const file = byName.get(source.file);
      if (!file) continue;
      if (!this.#files.has(file.key)) this.#addFrom(program, file);
      const branch = (kind === "if" || kind === "iteration") && this.#files.get(file.key)?.get(source.start);
      if (branch) branch.reached = true;
    }
  }

  /** Every branch, by file and position. */
  branches(): CoveredBranch[] {
    return [...this.#files.values()]
      .flatMap((branches) => [...branches.values()])
      .sort((a, b) => compareText(a.file, b.file) || a.start - b.start);
  }

  #addFrom(program: Program, file: ProgramFile): void {
    if (this.#added.has(file)) return;
    this.#added.add(file);
    const key = file.excerptOf ?? file.key;
    const branches = this.#files.get(key) ?? new Map<number, CoveredBranch>();
    this.#files.set(key, branches);
    walk(file.code, (instruction) => {
      for (const { tag, label } of branchesOf(instruction, program, file)) {
        if (!branches.has(tag.start)) branches.set(tag.start, { ...placeOf(file, tag), label, reached: false });
      }
      const partial = instruction.kind === "include" && targetOf(program, file, instruction);
      if (partial && isRead(partial)) this.#addFrom(program, partial);
    });
  }
}

/** By the name that spans give. A file that is both included and referred to counts as the partial, which comes first. */
function filesByName(program: Program): Map<string, ProgramFile> {
  const whole = filesOf(program).filter(({ excerptOf }) => excerptOf === undefined);
  return new Map(whole.toReversed().map((file) => [file.file, file]));
}

function branchesOf(
  instruction: Instruction,
  { syntax }: Program,
  { text }: ProgramFile,
): { tag: Range; label: string }[] {
  // Handlebars' blocks are lowered to loops and conditions that their author would not recognise.
  const named = (tag: Range, label: string): { tag: Range; label: string } => {
    const written = text.slice(tag.start, tag.end).replace(/^\{\{~?|~?\}\}$/g, "");
    return { tag, label: (syntax === "dotprompt" ? written : label).trim() };
  };
  if (instruction.kind === "for") {
    const { key, name, otherwise } = instruction;
    const turns = named(instruction, `for ${key === null ? "" : `${key}, `}${name}`);
    return otherwise ? [turns, { tag: otherwise, label: `else of ${turns.label}` }] : [turns];
  }
  if (instruction.kind !== "if") return [];
  const arms = instruction.arms.map((tag, index) => named(tag, `${index === 0 ? "if" : "elif"} ${tag.label}`));
  return instruction.otherwise ? [...arms, { tag: instruction.otherwise, label: "else" }] : arms;
}
