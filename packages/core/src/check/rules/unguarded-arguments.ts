import { type Clause, clausesOf } from "../../analysis/clauses.ts";
import { follow, isFrame } from "../../analysis/includes.ts";
import { error } from "../../diagnostics/problem.ts";
import { quote } from "../../diagnostics/words.ts";
import type { Include, Instruction } from "../../program/instructions.ts";
import type { ProgramFile, Syntax } from "../../program/program.ts";
import type { Frame } from "../../runtime/frame.ts";
import { POLICIES } from "../../runtime/policy.ts";
import { assignedBy, assignedIn } from "../../runtime/targets.ts";
import { isMissing } from "../../runtime/values.ts";
import type { Range } from "../../source/source.ts";
import { hasLogic } from "../../syntax/syntaxes.ts";
import { CERTAIN, type Outcome, Presence } from "../presence.ts";
import type { Subject } from "../rule.ts";

/** A partial is read again for each new set of facts, but only this often, which keeps the time linear. */
const MOST_VISITS = 32;

export function unguardedArguments(subject: Subject): void {
  const { declared, root } = subject.program;
  const optional = declared.filter((argument) => !argument.required && isMissing(argument.default));
  const names = optional.map(({ name }) => name);
  if (names.length > 0) new GuardWalk(subject, names).visit(root.code);
}

class GuardWalk {
  private readonly subject: Subject;
  private readonly presence: Presence;
  private readonly visits = new Map<ProgramFile, Set<string>>();
  private readonly reported = new Set<string>();
  private frame: Frame;
  /** How many includes led to `frame`. */
  private depth = 0;

  constructor(subject: Subject, optional: readonly string[]) {
    this.subject = subject;
    this.frame = subject.rootFrame;
    this.presence = new Presence(optional, subject.program.syntax, (argument, at) => this.report(argument, at));
  }

  visit(code: readonly Instruction[]): void {
    this.presence.restoring(assignedIn(code).maybe, () => {
      for (const instruction of code) this.visitInstruction(instruction);
    });
  }

  private visitInstruction(instruction: Instruction): void {
    const { presence } = this;
    if (instruction.kind === "set" && typeof instruction.target === "string") {
      presence.bind(instruction.target, presence.outcomeOf(instruction.value), this.depth);
      return;
    }
    // What one clause rules out holds for the later ones, and no further.
    presence.branch(() => {
      for (const clause of clausesOf(instruction)) this.visitClause(clause, instruction);
    });
    for (const name of assignedBy(instruction).maybe) presence.bind(name, CERTAIN, this.depth);
  }

  private visitClause({ reads, guard, locals, body }: Clause, instruction: Instruction): void {
    const { presence } = this;
    const bindings = new Map<string, Outcome>();
    let guarded = CERTAIN;
    const { loopsOverOptional } = POLICIES[this.subject.program.syntax];
    for (const { expression, purpose, isNeeded, binds } of reads) {
      const mustBeThere = isNeeded && !(purpose === "loop" && loopsOverOptional);
      const outcome = mustBeThere ? presence.require(expression) : presence.outcomeOf(expression);
      if (expression === guard) guarded = outcome;
      if (binds !== undefined) bindings.set(binds, outcome);
    }
    if (instruction.kind === "include") this.visitPartial(instruction, bindings);
    presence.binding(new Map(locals.map((name) => [name, bindings.get(name) ?? CERTAIN])), this.depth, () =>
      presence.branch(() => {
        presence.assume(guarded.ifTrue);
        this.visit(body);
      }),
    );
    presence.assume(guarded.ifFalse);
  }

  private visitPartial(include: Include, bindings: ReadonlyMap<string, Outcome>): void {
    const { presence, frame } = this;
    const inner = follow(this.subject.program, frame, include);
    if (!inner || !isFrame(inner)) return;
    presence.binding(bindings, this.depth, () => {
      if (!this.isNewVisit(inner.file)) return;
      this.frame = inner;
      this.depth++;
      this.visit(inner.file.code);
      this.depth--;
      this.frame = frame;
    });
  }

  private isNewVisit(partial: ProgramFile): boolean {
    const seen = this.visits.get(partial) ?? new Set();
    this.visits.set(partial, seen);
    if (seen.size >= MOST_VISITS) return false;
    const state = JSON.stringify(partial.reads.map((name) => this.presence.outcomeOfName(name)));
    const isNew = !seen.has(state);
    seen.add(state);
    return isNew;
  }

  private report(argument: string, at: Range): void {
    const key = `${this.frame.file.key} ${at.start} ${argument}`;
    if (this.reported.has(key)) return;
    this.reported.add(key);
    const help = helpToGuard(argument, this.subject.program.syntax);
    const message = `${quote(argument)} is optional, and nothing here guards against its absence`;
    this.subject.report(error("argument_unguarded", message, help), this.frame, at);
  }
}

function helpToGuard(argument: string, syntax: Syntax): string {
  if (syntax === "dotprompt")
    return `put {{#if ${argument}}}…{{/if}} around it, or give it a value under \`input.default\``;
  if (syntax === "jinja") return `put {% if ${argument} %}…{% endif %} around it, or add \`| default("…")\``;
  if (hasLogic(syntax))
    return `put {{ if ${argument} }}…{{ end }} around it, add \`| default: "…"\`, or declare a default`;
  return 'declare a default, which may be `default: ""`, or make it required';
}
