// Where Jinja's names differ from the runtime's, a file's instructions are bent to match.

import { clausesOf, expressionsOf } from "../analysis/clauses.ts";
import type { Problem } from "../diagnostics/diagnostic.ts";
import { quote } from "../diagnostics/words.ts";
import type { Instruction } from "../program/instructions.ts";
import { assignedBy, assignedIn } from "../runtime/targets.ts";
import type { Range } from "../source/source.ts";
import { unsupported } from "../syntax/jinja/cursor.ts";
import { undefinedAt } from "../syntax/jinja/literals.ts";
import { CAPTURED_TEXT, isExtends, isNamedBlock, isSuperCall } from "../syntax/jinja/marks.ts";
import { holds, withBodies } from "../syntax/rewrite.ts";

/** Whether an instruction runs text that stands elsewhere. */
export function leadsAway(instruction: Instruction): boolean {
  return instruction.kind === "include" || isNamedBlock(instruction) || isSuperCall(instruction);
}

export function failAt({ start, end }: Range, problem: Problem): Instruction {
  return { kind: "fail", start, end, problem };
}

/** The instruction stays, since the blocks in it replace a parent's even if no render comes by. */
export function refused(instruction: Instruction, problem: Problem): Instruction[] {
  return [failAt(instruction, problem), instruction];
}

/** The names that an instruction's own tags read. */
export function namesReadBy(instruction: Instruction): string[] {
  const names: string[] = [];
  for (const part of expressionsOf(instruction)) if (part.kind === "path") names.push(part.name);
  return names;
}

export function matchScopes(code: Instruction[]): Instruction[] {
  if (!holds(code, assigns)) return code;
  // Most files read a name only once they have surely set it, and are spared the rest.
  const assigned = new Set<string>();
  const isIntricate = holds(code, (found) => {
    if (assigns(found)) for (const name of assignedBy(found).maybe) assigned.add(name);
    return isNamedBlock(found) || assigned.has(CAPTURED_TEXT);
  });
  return isIntricate || findEarlyReads(code, assigned).early.size > 0 ? matchFrame(code, () => false) : code;
}

function assigns({ kind }: Instruction): boolean {
  return kind === "set" || kind === "capture";
}

/**
 * A frame is a file, a block, or the body of any tag but `if`. A name that a frame sets before it reads it, and that no
 * frame around it mentions, is undefined from the frame's start: the caller's value is not seen in a loop above the `set`.
 */
function matchFrame(code: Instruction[], isOuter: (name: string) => boolean): Instruction[] {
  if (!holds(code, assigns)) return code;
  const mentions = new Map<string, boolean>();
  noteMentions(code, mentions, (name) => mentions.has(name));
  const isKnown = (name: string): boolean => mentions.has(name) || isOuter(name);
  const unset = new Set([...mentions].flatMap(([name, isSetFirst]) => (isSetFirst && !isOuter(name) ? name : [])));
  return [...(unset.size > 0 ? undefineEarlyReads(code, unset) : []), ...matchInner(code, isKnown)];
}

function matchInner(code: Instruction[], isKnown: (name: string) => boolean): Instruction[] {
  return code.flatMap((instruction, index) => {
    if (instruction.kind === "if") return withBodies(instruction, (body) => matchInner(body, isKnown));
    if (isNamedBlock(instruction)) return withBodies(instruction, (body) => matchFrame(body, () => false));
    if (!("body" in instruction)) return instruction;
    const own = new Set(clausesOf(instruction)[0]?.locals);
    const matched = withBodies(instruction, (body) =>
      matchFrame(body, (name) => (body === instruction.body && own.has(name)) || isKnown(name)),
    );
    const use = matched.kind === "capture" && matched.name === CAPTURED_TEXT && code[index + 1];
    const inner = use && namesReadBy(use).find((name) => name !== CAPTURED_TEXT && isSetIn(instruction.body, name));
    return inner ? refused(matched, unsupported(`a filter that reads ${quote(inner)} from its own text`)) : matched;
  });
}

function isSetIn(code: readonly Instruction[], name: string): boolean {
  return assignedIn(code).maybe.includes(name);
}

/** Notes each name that a frame itself mentions, and whether that is first to set it. */
function noteMentions(code: readonly Instruction[], mentions: Map<string, boolean>, has: (name: string) => boolean) {
  const note = (names: readonly string[], isSet: boolean): void => {
    for (const name of names) if (!has(name)) mentions.set(name, isSet);
  };
  for (const instruction of code) {
    if (instruction.kind === "text") continue;
    if (instruction.kind !== "if") {
      note(namesReadBy(instruction), false);
      note(assignedBy(instruction).maybe, true);
      continue;
    }
    if (!holds([instruction], assigns)) {
      note(namesReadBy(instruction), false);
      for (const { body } of clausesOf(instruction)) noteMentions(body, mentions, has);
      continue;
    }
    // Jinja sees three ways through an `if`: the first arm, the later ones as further `if`s, and the `else`.
    const [first, ...later] = instruction.arms.map((arm) => ({ ...instruction, arms: [arm], otherwise: null }));
    if (first) note(namesReadBy(first), false);
    const ways = [first?.arms[0]?.body ?? [], later, instruction.otherwise?.body ?? []];
    const setInWays = ways.map((way) => new Set(assignedIn(way).maybe));
    const found = ways.flatMap((way) => {
      const own = new Map<string, boolean>();
      noteMentions(way, own, (name) => own.has(name) || has(name));
      return [...own];
    });
    for (const [name, isSet] of found) mentions.set(name, isSet && setInWays.every((names) => names.has(name)));
  }
}

interface EarlyReads {
  /** The first tag that may read each name before it is set. */
  early: Map<string, Range>;
  /** The names that are set below an include or a block, which does see the caller's value. */
  exposed: Set<string>;
  hasLedAway: boolean;
}

function findEarlyReads(code: readonly Instruction[], unset: Set<string>): EarlyReads {
  const early = new Map<string, Range>();
  const exposed = new Set<string>();
  const visit = (instructions: readonly Instruction[], locals: readonly string[], isExposed: boolean): boolean => {
    const bound = locals.filter((name) => unset.delete(name));
    let hasLedAway = isExposed;
    for (const instruction of instructions) {
      if (instruction.kind === "text") continue;
      for (const name of namesReadBy(instruction))
        if (unset.has(name) && !early.has(name)) early.set(name, instruction);
      hasLedAway ||= leadsAway(instruction) && !isExtends(instruction);
      const clauses = isNamedBlock(instruction) ? [] : clausesOf(instruction);
      for (const { body, locals: own } of clauses) hasLedAway = visit(body, own, hasLedAway);
      for (const name of assignedBy(instruction).surely) {
        if (!unset.delete(name)) continue;
        bound.push(name);
        if (hasLedAway) exposed.add(name);
      }
    }
    for (const name of bound) unset.add(name);
    return hasLedAway;
  };
  return { early, exposed, hasLedAway: visit(code, [], false) };
}

function undefineEarlyReads(code: readonly Instruction[], unset: Set<string>): Instruction[] {
  const { early, exposed, hasLedAway } = findEarlyReads(code, unset);
  const surely = new Set(assignedIn(code).surely);
  return [...early].map(([name, tag]): Instruction => {
    const isShared = surely.has(name) ? exposed.has(name) : hasLedAway || code.some(isExtends);
    if (!isShared) return { kind: "set", start: tag.start, end: tag.end, target: name, value: undefinedAt(tag) };
    return failAt(
      tag,
      unsupported(`reading ${quote(name)} above its \`set\`, next to an include or a block,`, "set it first"),
    );
  });
}
