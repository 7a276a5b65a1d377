import { type Instruction, isRead, type Program, type ProgramFile, targetOf } from "@cuecard/core/analysis";

/** Partials that each include the next twice would double without end. Past this, a file is put in only once. */
const MOST_CHARACTERS = 1_000_000;
const COST_OF_A_LINK = 100;
const MOST_DEPTH = 200;

/** One walk through a template with each include and reference in its place. */
export class Expansion {
  /** The files that were put in, and the template's own. */
  readonly entered: Set<ProgramFile>;
  readonly #program: Program;
  readonly #open: Set<ProgramFile>;
  #spent = 0;

  constructor(program: Program) {
    this.#program = program;
    this.entered = new Set([program.root]);
    this.#open = new Set([program.root]);
  }

  /** What `visit` makes of the file that a tag brings in. Null if the tag has to stand for it, as in a circle. */
  enter<Result>(from: ProgramFile, tag: Instruction, visit: (file: ProgramFile) => Result): Result | null {
    const file = tag.kind === "include" || tag.kind === "reference" ? targetOf(this.#program, from, tag) : null;
    if (!file || !isRead(file) || this.#open.has(file) || this.#open.size > MOST_DEPTH) return null;
    this.#spent += file.text.length + COST_OF_A_LINK;
    if (this.#spent > MOST_CHARACTERS && this.entered.has(file)) return null;
    this.entered.add(file);
    this.#open.add(file);
    const result = visit(file);
    this.#open.delete(file);
    return result;
  }
}
