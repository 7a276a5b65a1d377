// Where each name of one file is written, and which names are bound there. `clausesOf` says what a tag reads and binds.

import type { Range } from "@cuecard/core";
import {
  assignedBy,
  type Clause,
  clausesOf,
  type Expression,
  type Instruction,
  isRead,
  operandsOf,
  type Program,
  type ProgramFile,
  targetOf,
} from "@cuecard/core/analysis";

type Path = Extract<Expression, { kind: "path" }>;
type Include = Extract<Instruction, { kind: "include" }>;
type Binding = Include["bindings"][number];

/** A tag that binds a name. */
export interface Binder {
  tag: Range;
  /** Null for a name that the tag does not spell, such as `loop`. */
  written: Range | null;
}

/** What a name refers to at some place. */
export interface Referent {
  name: string;
  /** Its loop or binding. Null if it comes from outside the file: a `set` only changes its value. */
  boundBy: Binder | null;
  /** The tag that last gave it a value. */
  lastBound: Binder | null;
}

/** The bound names, the innermost first. */
export type Scope = { name: string; outer: Scope } | null;

export interface Scopes {
  /** `written` is null where the file does not spell the name, as with Handlebars' implied `this`. */
  uses: { referent: Referent; written: Range | null; isBinding: boolean; scope: Scope }[];
  /** Each with what the names of its partial refer to. */
  includes: { partial: ProgramFile; passed: Map<string, Referent>; scope: Scope }[];
}

const KEYWORD = /^\{[{%][-+]?\s*(?:for|set)\b/;
const END_OF_TARGETS = /(?<!\p{ID_Continue})in(?!\p{ID_Continue})|[=|]/u;
const PLACEHOLDER_OPENER = /^(?:\$\{input:|\$|\{\{)\s*/;
const WORDS = /\p{ID_Continue}+/gu;

export function scopesOf(program: Program, file: ProgramFile): Scopes {
  const walker = new Walker(program, file);
  walker.visit(file.code);
  return walker.scopes;
}

export function* namesIn(scope: Scope): Generator<string> {
  for (let local = scope; local; local = local.outer) yield local.name;
}

/** The name as its author writes it. The compiler's own forms of it have a prefix, such as `@root.`. */
export function spellingOf(name: string): string {
  return name.replace(/^(?:@root\.|outer )/, "");
}

class Walker {
  readonly scopes: Scopes = { uses: [], includes: [] };
  readonly #program: Program;
  readonly #file: ProgramFile;
  readonly #text: string;
  /** By name, the innermost last. It holds what `#scope` does. */
  readonly #bound = new Map<string, Referent[]>();
  #scope: Scope = null;

  constructor(program: Program, file: ProgramFile) {
    this.#program = program;
    this.#file = file;
    this.#text = file.text;
  }

  visit(code: readonly Instruction[]): void {
    for (const instruction of code) {
      if (instruction.kind === "placeholder") this.#readPlaceholder(instruction.name, instruction);
      else if (instruction.kind === "broken") this.#within(() => this.visit(instruction.body));
      else for (const clause of clausesOf(instruction)) this.#visitClause(clause, instruction);

      if (instruction.kind === "capture") this.#set(instruction.name, instruction);
      if (instruction.kind !== "set") continue;
      for (const name of assignedBy(instruction).surely) this.#set(name, instruction, instruction.value);
    }
  }

  #visitClause({ reads, locals, tag, body }: Clause, instruction: Instruction): void {
    for (const { expression } of reads) this.#read(expression, instruction);
    // Of the blocks, only an `if` lets a name out.
    if (instruction.kind === "if") {
      this.visit(body);
      return;
    }
    this.#within(() => {
      if (instruction.kind === "include" || instruction.kind === "scope") this.#bindAll(instruction.bindings, tag);
      else for (const name of locals) this.#bindNew(name, { tag, written: this.#targetIn(tag, name) });
      if (instruction.kind === "include") this.#noteInclude(instruction);
      this.visit(body);
    });
  }

  #within(body: () => void): void {
    const outer = this.#scope;
    body();
    for (; this.#scope && this.#scope !== outer; this.#scope = this.#scope.outer)
      this.#bound.get(this.#scope.name)?.pop();
  }

  #lookUp(name: string): Referent {
    return this.#bound.get(name)?.at(-1) ?? { name, boundBy: null, lastBound: null };
  }

  /** Where the compiler only hands a name on under another, what that refers to. */
  #handedOn(name: string, value: Expression | undefined): Referent | undefined {
    const isSame = value?.kind === "path" && value.steps.length === 0 && spellingOf(value.name) === spellingOf(name);
    return isSame ? this.#lookUp(value.name) : undefined;
  }

  #bind(name: string, referent: Referent, written: Range | null): void {
    const stack = this.#bound.get(name) ?? [];
    this.#bound.set(name, stack);
    stack.push(referent);
    this.#scope = { name, outer: this.#scope };
    if (written) this.scopes.uses.push({ referent, written, isBinding: true, scope: this.#scope });
  }

  #bindNew(name: string, binder: Binder): void {
    this.#bind(name, { name, boundBy: binder, lastBound: binder }, binder.written);
  }

  /** No value sees the names that are bound beside it. */
  #bindAll(bindings: readonly Binding[], tag: Range): void {
    const found = bindings.map((binding) => {
      const { name, value } = binding;
      const written = this.#nameOfBinding(binding);
      return { name, written, same: written ? undefined : this.#handedOn(name, value) };
    });
    for (const { name, written, same } of found) {
      if (same) this.#bind(name, same, null);
      else this.#bindNew(name, { tag, written });
    }
  }

  #set(name: string, tag: Range, value?: Expression): void {
    const written = this.#targetIn(tag, name);
    const before = this.#lookUp(name);
    this.#bind(
      name,
      written ? { ...before, lastBound: { tag, written } } : (this.#handedOn(name, value) ?? before),
      written,
    );
  }

  #noteInclude(include: Include): void {
    const partial = targetOf(this.#program, this.#file, include);
    if (!partial || !isRead(partial)) return;
    const passed = new Map(partial.reads.map((name) => [name, this.#lookUp(name)]));
    this.scopes.includes.push({ partial, passed, scope: this.#scope });
  }

  #use(name: string, written: Range | null): void {
    this.scopes.uses.push({ referent: this.#lookUp(name), written, isBinding: false, scope: this.#scope });
  }

  #readPlaceholder(name: string, { start, end }: Range): void {
    const from = start + (PLACEHOLDER_OPENER.exec(this.#text.slice(start, end))?.[0].length ?? 0);
    this.#use(name, { start: from, end: from + name.length });
  }

  #read(whole: Expression, instruction: Instruction): void {
    // A Dotprompt partial's implied context stands where the partial's name does.
    const implied = instruction.kind === "include" && instruction.path.kind === "literal" && instruction.path.start;
    const expressions = [whole];
    for (const expression of expressions) {
      for (const operand of operandsOf(expression)) expressions.push(operand);
      if (expression.kind !== "path") continue;
      this.#use(expression.name, expression.start === implied ? null : this.#nameOfPath(expression));
    }
  }

  /** Where a `for` or a `set` spells a name that it binds. */
  #targetIn(tag: Range, name: string): Range | null {
    const source = this.#text.slice(tag.start, tag.end);
    const keyword = KEYWORD.exec(source)?.[0];
    if (keyword === undefined) return null;
    const [targets = ""] = source.slice(keyword.length).split(END_OF_TARGETS, 1);
    const start = tag.start + keyword.length;
    return this.#wordIn({ start, end: start + targets.length }, name);
  }

  #nameOfBinding({ name, start, value }: Binding): Range | null {
    return this.#isMadeUp(start) ? null : this.#wordIn({ start, end: value.start }, name);
  }

  #nameOfPath({ name, start, end, nameEnd }: Path): Range | null {
    if (this.#isMadeUp(start) || nameEnd === start) return null;
    if (nameEnd === undefined) return this.#wordIn({ start, end }, name);
    const at = this.#text.slice(start, nameEnd).lastIndexOf(spellingOf(name));
    return at < 0 ? { start, end: nameEnd } : { start: start + at, end: start + at + spellingOf(name).length };
  }

  /** What the compiler adds has the range of a whole tag. */
  #isMadeUp(start: number): boolean {
    return this.#text[start] === "{";
  }

  #wordIn({ start, end }: Range, name: string): Range | null {
    const source = this.#text.slice(start, end);
    const at =
      source.startsWith(name) && /\P{ID_Continue}/u.test(name)
        ? 0
        : [...source.matchAll(WORDS)].find(([word]) => word === name)?.index;
    return at === undefined ? null : { start: start + at, end: start + at + name.length };
  }
}
