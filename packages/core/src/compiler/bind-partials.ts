// A Dotprompt partial is compiled once, whatever its context. So each include binds the names that its partial reads.

import { walk } from "../analysis/clauses.ts";
import { targetOf } from "../analysis/includes.ts";
import { findUsage, type Usage } from "../analysis/usage.ts";
import { diagnosticAt } from "../diagnostics/diagnostic.ts";
import { noFindings } from "../diagnostics/findings.ts";
import { Fault, limitExceeded, problemOf } from "../diagnostics/problem.ts";
import type { Expression } from "../program/expressions.ts";
import type { Binding, Include, Scope } from "../program/instructions.ts";
import type { Program, ProgramFile } from "../program/program.ts";
import { isAbsence, isRead } from "../runtime/files.ts";
import { limitsFrom } from "../source/limits.ts";
import {
  aliasOf,
  applied,
  GIVEN_CONTEXT,
  HAS_CONTEXT,
  isGivenContext,
  isKeptContext,
  kept,
  ROOT_PREFIX,
  stepsInto,
  undefinedAt,
  whole,
} from "../syntax/dotprompt/contexts.ts";
import { LOOP_DATA } from "../syntax/dotprompt/scope.ts";

const TURN_NAMES = LOOP_DATA.map((name) => `@${name}`);

export function bindPartials(program: Program): void {
  const { root } = program;
  try {
    new PartialBinder(program).bindIn(root);
  } catch (thrown) {
    root.errors ??= noFindings();
    root.errors.kept.unshift(diagnosticAt(problemOf(thrown), root, { start: root.body.start, end: root.body.start }));
    program.refusal = root.errors.kept;
  }
}

class PartialBinder {
  readonly #program: Program;
  readonly #entered = new Set<ProgramFile>();
  readonly #usages = new Map<ProgramFile, Usage>();
  #namesLeft: number;

  constructor(program: Program) {
    this.#program = program;
    this.#namesLeft = limitsFrom(program.limits).steps;
  }

  /** Its partials come first, since what it reads includes what they do. */
  bindIn(file: ProgramFile): void {
    if (this.#entered.has(file)) return;
    this.#entered.add(file);
    walk(file.code, (instruction) => {
      if (instruction.kind === "scope") this.#settleFallback(file, instruction);
      if (instruction.kind === "include") this.#bind(file, instruction);
    });
  }

  /** A partial block holds its include, and then the text that stands in for it. */
  #settleFallback(file: ProgramFile, block: Scope): void {
    const [include, ...fallback] = block.body;
    if (include?.kind !== "include" || !include.isOptional) return;
    const target = targetOf(this.#program, file, include);
    block.body = target && !isRead(target) && isAbsence(target.problem) ? fallback : [include];
  }

  #bind(file: ProgramFile, include: Include): void {
    const [given, ...offered] = include.bindings as [Binding, ...Binding[]];
    const pairs = offered.filter(({ name }) => !TURN_NAMES.includes(name));
    const site: Site = { include, context: given.value, offered, pairs, isPartial: file !== this.#program.root };
    const target = targetOf(this.#program, file, include);
    include.bindings = [...pairs];
    if (!target || !isRead(target)) {
      // What the tag itself names still counts as read.
      if (given.value.kind !== "values") include.bindings = [...pairs, given];
      return;
    }
    this.bindIn(target);
    const { uses, doubtful } = findUsage(this.#program, target, this.#usages);
    const paired = new Set(pairs.map(({ name }) => name));
    for (const name of new Set([...uses.keys(), ...(doubtful ?? [])])) {
      if (--this.#namesLeft < 0) throw new Fault(limitExceeded("steps", limitsFrom(this.#program.limits)));
      const value = paired.has(name) ? null : valueAt(site, name);
      if (value) include.bindings.push({ start: include.start, end: include.end, name, value });
    }
  }
}

interface Site {
  include: Include;
  context: Expression;
  offered: readonly Binding[];
  pairs: readonly Binding[];
  isPartial: boolean;
}

/** What a free name of the partial means at an include. Null if it means the same on both sides. */
function valueAt(site: Site, name: string): Expression | null {
  const { include, context, offered, pairs, isPartial } = site;
  const isNewDict = pairs.length > 0 || isKeptContext(context);
  if (name === GIVEN_CONTEXT) return !isNewDict && isGivenContext(context) ? null : wholeContextOf(site);
  if (name === HAS_CONTEXT) {
    if (isNewDict || context.kind === "values")
      return { kind: "literal", start: include.start, end: include.end, value: true };
    return isGivenContext(context) ? null : context;
  }
  if (TURN_NAMES.includes(name))
    return offered.find((offer) => offer.name === name)?.value ?? (isPartial ? null : undefinedAt(include));
  if (name.startsWith(ROOT_PREFIX)) return isPartial ? null : aliasOf(name.slice(ROOT_PREFIX.length), include);
  if (name.startsWith("@")) return null;
  // Pairs turn any context into a dict, which has no length.
  const fields = pairs.length > 0 ? kept(context) : context;
  const holder = name === "length" && context.kind !== "values" ? wholeContextOf(site) : fields;
  const value = stepsInto(holder, [{ start: context.end, end: context.end, key: name }], isPartial);
  return value.kind === "path" && value.name === name && value.steps.length === 0 && !value.keptContext ? null : value;
}

function wholeContextOf({ include, context, pairs }: Site): Expression {
  if (pairs.length === 0) return whole(context);
  const names = pairs.map(({ name }) => name);
  return applied(
    context,
    "with pairs",
    include,
    pairs.map(({ value }) => value),
    names,
  );
}
