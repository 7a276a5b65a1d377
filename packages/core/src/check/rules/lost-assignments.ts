// A `set` in a loop lasts for one turn. People who count or collect with it get the first value back, and no error.

import { clausesOf, operandsOf } from "../../analysis/clauses.ts";
import { warning } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Expression } from "../../program/expressions.ts";
import type { Instruction } from "../../program/instructions.ts";
import type { Frame } from "../../runtime/frame.ts";
import { namesOf } from "../../runtime/targets.ts";
import type { Range } from "../../source/source.ts";
import type { Subject } from "../rule.ts";

export function lostAssignments(subject: Subject): void {
  for (const frame of subject.files) new AssignmentWalk(subject, frame).visit(frame.file.code, new Set(), null);
}

class AssignmentWalk {
  readonly #subject: Subject;
  readonly #frame: Frame;
  /** Each name that was set before a loop and again in it, until it is read or set after that loop. */
  readonly #lost = new Map<string, Range>();
  readonly #scopes: Set<string>[] = [];

  constructor(subject: Subject, frame: Frame) {
    this.#subject = subject;
    this.#frame = frame;
  }

  /** `own` gathers the names that this turn sets, and `hidden` those of them that it had from outside. */
  visit(code: readonly Instruction[], own: Set<string>, hidden: Map<string, Range> | null): void {
    for (const instruction of code) {
      for (const { reads, body } of clausesOf(instruction)) {
        for (const { expression } of reads) this.#read(expression);
        if (instruction.kind === "for") this.#visitLoop(body, own);
        else this.visit(body, own, hidden);
      }
      if (instruction.kind !== "set") continue;
      for (const name of namesOf(instruction.target)) {
        if (!own.has(name) && this.#scopes.some((names) => names.has(name))) hidden?.set(name, instruction);
        own.add(name);
        this.#lost.delete(name);
      }
    }
  }

  #visitLoop(body: readonly Instruction[], outer: Set<string>): void {
    const hidden = new Map<string, Range>();
    this.#scopes.push(outer);
    this.visit(body, new Set(), hidden);
    this.#scopes.pop();
    for (const [name, tag] of hidden) this.#lost.set(name, tag);
  }

  #read(expression: Expression): void {
    if (this.#lost.size === 0) return;
    for (const operand of operandsOf(expression)) this.#read(operand);
    const tag = expression.kind === "path" && this.#lost.get(expression.name);
    if (!tag) return;
    const { name } = expression;
    this.#lost.delete(name);
    const message = `this lasts for one turn of the loop: after it, ${quote(name)} has its earlier value`;
    const help =
      this.#subject.program.syntax === "jinja"
        ? `keep it in a namespace: {% set ns = namespace(${name}=…) %}, then {% set ns.${name} = … %}`
        : "work it out with `where`, `map` and `length`, or pass it in as a value";
    this.#subject.report(warning("assignment_lost", message, help), this.#frame, tag);
  }
}
