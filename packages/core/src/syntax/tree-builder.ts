import { type Diagnostic, diagnosticAt, isError, type Problem } from "../diagnostics/diagnostic.ts";
import { addFinding, type Findings, noFindings } from "../diagnostics/findings.ts";
import type { Dialect, Syntax } from "../program/program.ts";
import type { Filter } from "../runtime/semantics.ts";
import type { Limits } from "../source/limits.ts";
import type { Range, Source } from "../source/source.ts";
import type { Leaf, Node } from "./tree.ts";

/** Jinja's `trim_blocks`, `lstrip_blocks` and `keep_trailing_newline`. As there, each is off unless it is set. */
export interface JinjaOptions {
  trimBlocks?: boolean;
  lstripBlocks?: boolean;
  keepTrailingNewline?: boolean;
}

/** All that a parse depends on besides the text. */
export interface Grammar {
  readonly syntax: Syntax;
  readonly filters: ReadonlyMap<string, Filter>;
  /** They make `$name` a placeholder in `agent`. */
  readonly declared: readonly string[];
  /** Without one, `$1` is text in `agent`. */
  readonly dialect?: Dialect;
  readonly jinja?: JinjaOptions;
  /** Dotprompt reads the names of a partial from the context that it is given. */
  readonly isPartial?: boolean;
  /** False makes references text. */
  readonly readsReferences: boolean;
  readonly limits: Readonly<Limits>;
}

/** What a parser reads from and writes to. */
export class TreeBuilder {
  readonly source: Source;
  /** The source's text up to the end of the body, so that no search runs past it. */
  readonly text: string;
  readonly body: Range;
  readonly grammar: Grammar;
  readonly errors: Findings = noFindings();
  readonly warnings: Findings = noFindings();
  readonly top: Node[] = [];
  /** Where the next node goes: the top, or the body of the innermost block. */
  nodes: Node[] = this.top;

  constructor(source: Source, body: Range, grammar: Grammar) {
    this.source = source;
    this.text = source.text.slice(0, body.end);
    this.body = body;
    this.grammar = grammar;
  }

  /** An empty range adds nothing. */
  addLeaf(kind: Leaf["kind"], start: number, end: number): void {
    if (start < end) this.nodes.push({ kind, start, end });
  }

  /** `extras` is called only for a diagnostic that is kept, so it may be costly. */
  report(
    problem: Problem,
    range: Range,
    extras?: () => Partial<Pick<Diagnostic, "help" | "suggestion" | "related">>,
  ): void {
    addFinding(isError(problem) ? this.errors : this.warnings, this.grammar.limits, () => ({
      ...diagnosticAt(problem, this.source, range),
      ...extras?.(),
    }));
  }
}
