import type { Template } from "@cuecard/core";
import {
  computesPaths,
  filesOf,
  isRead,
  linksOf,
  type Program,
  type ProgramFile,
  programOf,
  targetOf,
} from "@cuecard/core/analysis";
import { resolvePath } from "@cuecard/core/files";

/** A template with its partials, and where they lie. */
export class Loaded {
  readonly template: Template;
  readonly program: Program;
  /** The template's own file, then each that a written path leads to. Under `extends`, several have one path. */
  readonly files: readonly ProgramFile[];
  readonly #root: string;

  constructor(template: Template, root: string) {
    this.template = template;
    this.program = programOf(template);
    this.#root = root;
    const files = new Set([this.program.root]);
    for (const file of files) {
      for (const link of linksOf(file.code)) {
        const target = link.kind === "include" && targetOf(this.program, file, link);
        if (target && isRead(target)) files.add(target);
      }
    }
    this.files = [...files];
  }

  get path(): string {
    return this.pathOf(this.program.root);
  }

  /** Absolute, also for a file that could not be read. */
  pathOf(file: { file: string } | { key: string }): string {
    const shown = "file" in file ? file.file : resolvePath(this.program.rootFolder ?? ".", file.key);
    return resolvePath(this.#root, shown);
  }

  /** The files that an include with a computed path could name. */
  get candidates(): ProgramFile[] {
    const { program } = this;
    return computesPaths(program) ? filesOf(program).filter((file) => file !== program.root) : [];
  }

  filesAt(path: string): ProgramFile[] {
    return this.files.filter((file) => this.pathOf(file) === path);
  }
}
