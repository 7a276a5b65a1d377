// Where each name of one file is written, and which names are bound there. `clausesOf` says what a tag reads and binds.

import type { Range } from "@cuecard/core";
import {
  type Clause,
  clausesOf,
  type Expression,
  type Instruction,
  operandsOf,
  type ProgramFile,
} from "@cuecard/core/analysis";

type Path = Extract<Expression, { kind: "path" }>;
type Include = Extract<Instruction, { kind: "include" }>;
type Binding = Include["bindings"][number];

/** A bound name, with those that were bound before it. */
export interface Local {
  name: string;
  kind: "loop" | "binding" | "set";
  tag: Range;
  /** Null for a name that the tag does not spell, such as `loop`. */
  written: Range | null;
  /** Set where the compiler only hands a name on under another. */
  standsFor?: Reading;
  outer: Scope;
}

export type Scope = Local | null;

export interface Reading {
  name: string;
  /** Null where the file does not spell it, as with Handlebars' implied `this`. */
  written: Range | null;
  scope: Scope;
}

export interface Scopes {
  readings: Reading[];
  locals: Local[];
  /** Each with what its partial sees. */
  includes: { include: Include; scope: Scope }[];
}

const KEYWORD = /^\{[{%][-+]?\s*(?:for|set)\b/;
const PLACEHOLDER_OPENER = /^(?:\$\{input:|\$|\{\{)\s*/;
const WORDS = /\p{ID_Continue}+/gu;

export function scopesOf(file: ProgramFile): Scopes {
  const walker = new Walker(file.text);
  walker.visit(file.code, null);
  return walker.scopes;
}

export function* localsIn(scope: Scope): Generator<Local> {
  for (let local = scope; local; local = local.outer) yield local;
}

/** The name as its author writes it. The compiler's own forms of it have a prefix, such as `@root.`. */
export function spellingOf(name: string): string {
  return name.replace(/^(?:@root\.|outer )/, "");
}

class Walker {
  readonly scopes: Scopes = { readings: [], locals: [], includes: [] };
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Gives the scope at the end of the code. */
  visit(code: readonly Instruction[], outer: Scope): Scope {
    return code.reduce((scope, instruction) => this.#visitInstruction(instruction, scope), outer);
  }

  #visitInstruction(instruction: Instruction, outer: Scope): Scope {
    if (instruction.kind === "placeholder") {
      const { name, start, end } = instruction;
      const from = start + (PLACEHOLDER_OPENER.exec(this.#text.slice(start, end))?.[0].length ?? 0);
      this.scopes.readings.push({ name, written: { start: from, end: from + name.length }, scope: outer });
      return outer;
    }
    if (instruction.kind === "broken") this.visit(instruction.body, outer);
    let scope = outer;
    for (const clause of clausesOf(instruction)) {
      for (const { expression } of clause.reads) this.#read(expression, scope, instruction);
      const inner = this.#enter(clause, instruction, scope);
      if (instruction.kind === "include") this.scopes.includes.push({ include: instruction, scope: inner });
      const last = this.visit(clause.body, inner);
      // Of the blocks, only an `if` lets a name out.
      if (instruction.kind === "if") scope = last;
    }
    if (instruction.kind === "capture") return this.#bindInTag([instruction.name], "set", instruction, scope);
    if (instruction.kind !== "set") return scope;
    const names = [instruction.target as unknown].flat(Number.POSITIVE_INFINITY) as string[];
    const bound = this.#bindInTag(names, "set", instruction, scope);
    if (bound && !bound.written) bound.standsFor = handedOn(bound.name, instruction.value, scope);
    return bound;
  }

  #enter({ locals, tag }: Clause, instruction: Instruction, outer: Scope): Scope {
    if (instruction.kind !== "include" && instruction.kind !== "scope")
      return this.#bindInTag(locals, "loop", tag, outer);
    return instruction.bindings.reduce((scope: Scope, binding) => {
      const { name, value } = binding;
      const written = this.#nameOfBinding(binding);
      const standsFor = written ? undefined : handedOn(name, value, outer);
      return this.#bind({ name, kind: "binding", tag, written, standsFor, outer: scope });
    }, outer);
  }

  #bindInTag(names: readonly string[], kind: Local["kind"], tag: Range, outer: Scope): Scope {
    if (names.length === 0) return outer;
    const source = this.#text.slice(tag.start, tag.end);
    const keyword = KEYWORD.exec(source)?.[0];
    const targets = keyword ? (source.slice(keyword.length).split(/\bin\b|[=|]/)[0] ?? "") : "";
    const start = tag.start + (keyword?.length ?? 0);
    return names.reduce((scope: Scope, name) => {
      const written = this.#wordIn({ start, end: start + targets.length }, name);
      return this.#bind({ name, kind, tag, written, outer: scope });
    }, outer);
  }

  #bind(local: Local): Local {
    this.scopes.locals.push(local);
    return local;
  }

  #nameOfBinding({ name, start, value }: Binding): Range | null {
    return this.#isMadeUp(start) ? null : this.#wordIn({ start, end: value.start }, name);
  }

  #read(whole: Expression, scope: Scope, instruction: Instruction): void {
    const expressions = [whole];
    for (const expression of expressions) {
      for (const operand of operandsOf(expression)) expressions.push(operand);
      if (expression.kind !== "path") continue;
      // A Dotprompt partial's implied context stands where the partial's name does.
      const isImplied =
        instruction.kind === "include" &&
        instruction.path.kind === "literal" &&
        instruction.path.start === expression.start;
      this.scopes.readings.push({
        name: expression.name,
        written: isImplied ? null : this.#nameOfPath(expression),
        scope,
      });
    }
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

function handedOn(name: string, value: Expression, scope: Scope): Reading | undefined {
  const isSame = value.kind === "path" && value.steps.length === 0 && spellingOf(value.name) === spellingOf(name);
  return isSame ? { name: value.name, written: null, scope } : undefined;
}
