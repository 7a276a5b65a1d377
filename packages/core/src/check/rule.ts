import type { Fix, Problem } from "../diagnostics/diagnostic.ts";
import type { Program } from "../program/program.ts";
import type { Frame } from "../runtime/frame.ts";
import type { Range } from "../source/source.ts";
import type { FrontMatter } from "../template/front-matter.ts";

/** What a rule looks at, and where it sends what it finds. */
export interface Subject {
  readonly program: Program;
  /** The first of `files`. */
  readonly rootFrame: Frame;
  /** The template, and once each partial and referenced text that it names in any branch. */
  readonly files: readonly Frame[];
  /** Null for a body that was compiled alone. */
  readonly frontMatter: FrontMatter | null;
  /** Where the front matter declares each argument. */
  readonly declarations: ReadonlyMap<string, Range>;
  report(problem: Problem, frame: Frame, range: Range, fix?: Fix): void;
}

export type Rule = (subject: Subject) => void;
