// `extends`, `block` and `super()` become includes. What a template takes from another file is an excerpt: a partial with
// that file's text, whose code is one block, or the file's frame with the template's blocks in it. So a render, a span and
// every analysis see just the text that takes effect, at its own place.

import { clausesOf, walk } from "../analysis/clauses.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { error, limitExceeded } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Binding, Include, Instruction } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import { findIncluded, isRead } from "../runtime/files.ts";
import { assignedIn } from "../runtime/targets.ts";
import { cached } from "../source/cached.ts";
import { type Limits, limitsFrom } from "../source/limits.ts";
import type { Range } from "../source/source.ts";
import { unsupported } from "../syntax/jinja/cursor.ts";
import { pathOf } from "../syntax/jinja/expressions.ts";
import { literal } from "../syntax/jinja/literals.ts";
import { CAPTURED_TEXT, isExtends, isNamedBlock, isSuperCall, type NamedBlock } from "../syntax/jinja/marks.ts";
import { holds, withBodies } from "../syntax/rewrite.ts";
import { failAt, leadsAway, namesReadBy } from "./jinja-scopes.ts";

/** A block, and the file that it stands in. */
interface Definition {
  file: ProgramFile;
  block: NamedBlock;
}

/** Where an instruction stands. */
interface Place {
  file: ProgramFile;
  /** The innermost block around it. */
  block: NamedBlock | null;
  /** The names that are bound around it, but that a block does not see, by scope. None at the top of a file. */
  locals: readonly ReadonlySet<string>[];
  /** Those of them that had to be hidden, whose outer values must be kept. */
  hidden: Set<string>;
  /** It runs before the file's parent does, when Jinja does not yet know every ancestor's blocks. */
  isEarly?: true;
}

/** The excerpts of one program. Each repeats its file's text when the program is stored, so they are counted. */
interface Excerpts {
  files: ProgramFile[];
  characters: number;
}

/** About what a binding takes in a stored program. */
const BINDING_CHARACTERS = 100;

export function resolveInheritance(program: Program): void {
  const excerpts: Excerpts = { files: [], characters: 0 };
  const files = [program.root, ...program.partials.filter(isRead)].filter(({ code }) => holds(code, isMark));
  const resolved = files.map((file) => new Lineage(program, file, excerpts).code);
  for (const [index, file] of files.entries()) file.code = resolved[index] as Instruction[];
  if (excerpts.files.length > 0) program.partials = [...program.partials, ...excerpts.files];
}

/** One file and its ancestors. */
class Lineage {
  readonly #limits: Readonly<Limits>;
  readonly #excerpts: Excerpts;
  /** The file itself comes first. */
  readonly #files: ProgramFile[] = [];
  /** Why the last of them cannot extend what it names. */
  readonly #refusal: Problem | null = null;
  /** By name. Each replaces the one after it. */
  readonly #definitions = new Map<string, Definition[]>();
  readonly #excerptOfBlock = new Map<NamedBlock, ProgramFile>();
  readonly #reads = new Map<NamedBlock, Set<string> | null>();
  /** The excerpts whose code is yet to be made. Blocks may lead to one another in a long row, or in a circle. */
  readonly #waiting: (() => void)[] = [];

  constructor(program: Program, first: ProgramFile, excerpts: Excerpts) {
    this.#limits = limitsFrom(program.limits);
    this.#excerpts = excerpts;
    for (let file: ProgramFile | null = first; file; ) {
      this.#add(file);
      const parent: ProgramFile | null = parentOf(program, file);
      this.#refusal = parent && this.#refusalOf(parent);
      file = this.#refusal ? null : parent;
    }
  }

  get code(): Instruction[] {
    const code = this.#resolveFile(0);
    for (const fill of this.#waiting) fill();
    return code;
  }

  get #isTooLarge(): boolean {
    return this.#excerpts.characters > 2 * this.#limits.fileBytes;
  }

  #refuseSize(tag: Range): Instruction {
    const message = "these files are too large for their number of blocks";
    return failAt(tag, { ...limitExceeded("fileBytes", this.#limits), message });
  }

  #add(file: ProgramFile): void {
    this.#files.push(file);
    walk(file.code, (block) => {
      if (isNamedBlock(block)) cached(this.#definitions, block.block, () => []).push({ file, block });
    });
  }

  #refusalOf(parent: ProgramFile): Problem | null {
    const files = this.#files;
    if (files.length > this.#limits.includeDepth) return limitExceeded("includeDepth", this.#limits);
    if (!files.includes(parent)) return null;
    const circle = [...files.slice(files.indexOf(parent)), parent].map(({ file }) => file).join(" -> ");
    return error("include_cycle", `this \`extends\` goes round in a circle: ${circle}`, "remove one of them");
  }

  #resolveFile(generation: number): Instruction[] {
    const file = this.#files[generation] as ProgramFile;
    const place: Place = { file, block: null, locals: [], hidden: new Set() };
    const tag = file.code.find(isExtends);
    if (!tag) return this.#resolve(file.code, place);
    const at = file.code.indexOf(tag);
    const own = this.#resolve([...file.code.slice(0, at), ...silenced(file.code.slice(at + 1), true)], {
      ...place,
      isEarly: true,
    });
    const parent = this.#files[generation + 1];
    if (parent)
      return [...own, this.#include(tag, parent, () => this.#excerpt(parent, () => this.#resolveFile(generation + 1)))];
    // A plain include reports what is wrong with the parent. The blocks stay, for the names that they read.
    const { start, end, path, bindings } = tag;
    const blocks = this.#resolve(file.code.filter(isNamedBlock), place);
    return [
      this.#refusal ? failAt(tag, this.#refusal) : { kind: "include", start, end, path, bindings },
      { kind: "broken", start, end, body: [...own, ...blocks] },
    ];
  }

  #resolve(code: readonly Instruction[], place: Place): Instruction[] {
    return code.flatMap((instruction) => {
      if (isNamedBlock(instruction)) return this.#resolveBlock(instruction, place);
      if (isSuperCall(instruction)) return this.#resolveSuper(instruction, place);
      if (instruction.kind === "if") return withBodies(instruction, (body) => this.#resolve(body, place));
      // A render tells tags apart by identity, which two excerpts would share only until they were stored.
      if (!("body" in instruction)) return { ...instruction };
      const own = clausesOf(instruction)[0]?.locals ?? [];
      const isTop = place.locals.length === 0;
      const hidden = isTop ? new Set<string>() : place.hidden;
      const resolved = withBodies(instruction, (body) => {
        const locals = [...place.locals, new Set([...own, ...assignedIn(body).maybe])];
        return this.#resolve(body, { ...place, locals, hidden });
      });
      return isTop ? [...keepOuter(hidden, instruction), resolved] : resolved;
    });
  }

  #resolveBlock(site: NamedBlock, place: Place): Instruction {
    const definitions = this.#definitions.get(site.block) ?? [{ file: place.file, block: site }];
    if (site.isRequired && definitions.length === 1) {
      const message = `the block ${quote(site.block)} is required, and no file fills it`;
      return failAt(site, error("tag_invalid", message, "render a file that extends this one, and has that block"));
    }
    const isBlank = (part: Instruction): boolean =>
      part.kind === "text" && !place.file.text.slice(part.start, part.end).trim();
    if (site.isRequired && !site.body.every((part) => part.kind === "constant" || isBlank(part))) {
      const message = `the block ${quote(site.block)} is required, so it can have no text of its own`;
      return failAt(site, error("tag_invalid", message, "remove the text, or `required`"));
    }
    if (place.isEarly && definitions.some(({ block }) => holds(block.body, isMark))) {
      const what = "a block with `super()` or blocks in it, printed before the file's parent,";
      return failAt(site, unsupported(what, "put it below `extends`, outside other tags"));
    }
    const definition = definitions[0] as Definition;
    const bindings = site.isScoped ? [] : this.#hide(definition.block, site, place);
    if (this.#isTooLarge) return this.#refuseSize(site);
    if (definition.block !== site) return this.#includeBlock(site, definition, bindings);
    return { kind: "scope", start: site.start, end: site.end, bindings, body: this.#bodyOf(definition) };
  }

  #resolveSuper(tag: Range, place: Place): Instruction {
    const replaced = place.block && this.#replacedBy(place.block);
    if (replaced) return this.#includeBlock(tag, replaced, this.#hide(replaced.block, tag, place));
    const message = place.block
      ? `no file that this one extends has a block ${quote(place.block.block)}`
      : "`super()` stands in no block";
    return failAt(tag, error("tag_invalid", message, "remove `super()`"));
  }

  #bodyOf({ file, block }: Definition): Instruction[] {
    const place: Place = { file, block, locals: [new Set(assignedIn(block.body).maybe)], hidden: new Set() };
    const body = this.#resolve(block.body, place);
    return [...keepOuter(place.hidden, block), ...body];
  }

  /** The bindings that give a block the values from outside the loops, or the block, that it is called in. */
  #hide(block: NamedBlock, tag: Range, { locals, hidden }: Place): Binding[] {
    if (this.#isTooLarge || locals.every(({ size }) => size === 0)) return [];
    const reads = this.#namesReadIn(block);
    const names = reads
      ? [...reads].filter((name) => locals.some((scope) => scope.has(name)))
      : [...new Set(locals.flatMap((scope) => [...scope]))].filter((name) => !name.includes(" "));
    this.#excerpts.characters += names.length * BINDING_CHARACTERS;
    for (const name of names) hidden.add(name);
    return names.map((name) => ({ name, value: pathOf(tag, outerName(name)), start: tag.start, end: tag.end }));
  }

  /** With those that its `super()` reads. Null if it may read any. */
  #namesReadIn(block: NamedBlock): Set<string> | null {
    return cached(this.#reads, block, () => {
      const inside: Instruction[] = [];
      walk(block.body, (instruction) => inside.push(instruction));
      if (inside.some((instruction) => leadsAway(instruction) && !isSuperCall(instruction))) return null;
      const replaced = inside.some(isSuperCall) && this.#replacedBy(block);
      const inherited = replaced ? this.#namesReadIn(replaced.block) : [];
      return inherited && new Set([...inside.flatMap(namesReadBy), ...inherited]);
    });
  }

  #replacedBy(block: NamedBlock): Definition | undefined {
    const definitions = this.#definitions.get(block.block) ?? [];
    return definitions[definitions.findIndex((definition) => definition.block === block) + 1];
  }

  #includeBlock(tag: Range, definition: Definition, bindings: Binding[]): Instruction {
    const { file, block } = definition;
    const make = (): ProgramFile => this.#excerpt(file, () => this.#bodyOf(definition));
    return this.#include(tag, file, () => cached(this.#excerptOfBlock, block, make), bindings);
  }

  #include(tag: Range, file: ProgramFile, excerpt: () => ProgramFile, bindings: Binding[] = []): Instruction {
    if (this.#isTooLarge) return this.#refuseSize(tag);
    const { start, end } = tag;
    return {
      kind: "include",
      start,
      end,
      path: literal(tag, file.key),
      bindings,
      key: excerpt().key,
    } satisfies Include;
  }

  #excerpt({ key, file, text, body }: ProgramFile, code: () => Instruction[]): ProgramFile {
    const { files } = this.#excerpts;
    const excerpt: ProgramFile = {
      key: `${key}#${files.length}`,
      excerptOf: key,
      file,
      text,
      body,
      code: [],
      reads: [],
    };
    files.push(excerpt);
    this.#excerpts.characters += text.length;
    this.#waiting.push(() => {
      excerpt.code = code();
    });
    return excerpt;
  }
}

function isMark(instruction: Instruction): boolean {
  return isExtends(instruction) || isNamedBlock(instruction) || isSuperCall(instruction);
}

/** Null too if it cannot be read, or has a mistake. */
function parentOf(program: Program, file: ProgramFile): ProgramFile | null {
  const tag = file.code.find(isExtends);
  const parent = tag && findIncluded(program, file, tag);
  return parent && isRead(parent) && !parent.errors ? parent : null;
}

/** Below `extends`, a file prints nothing of its own. Its `set` tags still run, and its includes still print. */
function silenced(code: readonly Instruction[], isTop: boolean): Instruction[] {
  return code.flatMap((instruction) => {
    const { kind } = instruction;
    if (isNamedBlock(instruction)) return isTop ? [] : instruction;
    if (kind === "print" && namesReadBy(instruction).includes(CAPTURED_TEXT)) {
      return failAt(instruction, unsupported("`filter` below `extends`, outside a block,", "move it into the block"));
    }
    if (kind === "text" || kind === "constant" || kind === "print" || kind === "role") return [];
    return kind === "capture" ? instruction : withBodies(instruction, (body) => silenced(body, isTop && kind === "if"));
  });
}

function keepOuter(names: ReadonlySet<string>, { start, end }: Range): Instruction[] {
  return [...names].map((name) => ({
    kind: "set",
    start,
    end,
    target: outerName(name),
    value: pathOf({ start, end }, name),
  }));
}

function outerName(name: string): string {
  return `outer ${name}`;
}
