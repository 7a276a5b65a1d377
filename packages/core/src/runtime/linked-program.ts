import type { Program, ProgramFile } from "../program/program.ts";
import { cached } from "../source/cached.ts";
import { type Limits, limitsFrom } from "../source/limits.ts";
import { linkScopeBody } from "./assignments.ts";
import { type Frame, rootFrameOf } from "./frame.ts";
import { linkSequence } from "./link.ts";
import type { Linker } from "./linker.ts";
import { MODEL_NAME } from "./names.ts";
import type { Site } from "./parts.ts";
import { POLICIES, type Policy } from "./policy.ts";
import type { Setting, Step } from "./render.ts";
import type { Filter, Semantics } from "./semantics.ts";

/** A program with the closures that its renders share. Each file is linked when a render first reaches it. */
export class LinkedProgram implements Setting {
  readonly program: Program;
  readonly policy: Policy;
  readonly semantics: Semantics;
  readonly limits: Readonly<Limits>;
  readonly rootFrame: Frame;
  readonly rootSite: Site;
  readonly filters: ReadonlyMap<string, Filter>;
  #rootStep: Step | undefined;
  #steps: Map<ProgramFile, Step> | undefined;
  #slots: Map<string, number> | undefined;
  #reads: Set<string> | undefined;

  constructor(program: Program, semantics: Semantics, filters: ReadonlyMap<string, Filter>) {
    this.program = program;
    this.policy = POLICIES[program.syntax];
    this.semantics = semantics;
    this.limits = limitsFrom(program.limits);
    this.rootFrame = rootFrameOf(program);
    this.rootSite = { frame: this.rootFrame, tag: program.root.body };
    this.filters = filters;
  }

  get rootStep(): Step {
    this.#rootStep ??= this.#link(this.program.root);
    return this.#rootStep;
  }

  reads(name: string): boolean {
    this.#reads ??= new Set(this.program.root.reads);
    return this.#reads.has(name) || (name === MODEL_NAME && this.policy.knowsModel);
  }

  slotOf(name: string): number {
    this.#slots ??= new Map();
    const { size } = this.#slots;
    return cached(this.#slots, name, () => size);
  }

  #stepOf(file: ProgramFile): Step {
    this.#steps ??= new Map();
    return cached(this.#steps, file, () => this.#link(file));
  }

  #link(file: ProgramFile): Step {
    const linker: Linker = {
      setting: this,
      filters: this.filters,
      file,
      slotOf: (name) => this.slotOf(name),
      linkBody: (code, owner) => linkSequence(code, owner, linker),
      stepOf: (other) => this.#stepOf(other),
    };
    return linkScopeBody(file.code, file.body, linker);
  }
}
