// A template may change the lists and dicts that it made. Jinja's loops see such a change as they go, and ours take their
// items at the start, so a loop whose source changes is refused.

import { error, Fault } from "../../diagnostics/problem.ts";
import type { ValueRules } from "../semantics.ts";
import { countItems } from "../work.ts";
import { MadeDict, Stream, sequenceKind, View } from "./kinds.ts";
import { refusal, unsupported } from "./refusals.ts";

const CHANGES = /* @__PURE__ */ new WeakMap<object, number>();

function changesOf(value: object): number {
  return CHANGES.get(value) ?? 0;
}

function noteChange(value: object, rules: ValueRules): void {
  CHANGES.set(value, changesOf(value) + 1);
  rules.memory.hasChanged = true;
}

function notOwn(noun: string, copy: string): Fault {
  const message = `${noun} that was passed in cannot be changed`;
  return new Fault(
    error("construct_unsupported", message, `change a copy: \`{% set mine = theirs.copy() %}\`, or ${copy}`),
  );
}

export function listToChange(value: unknown, rules: ValueRules): unknown[] {
  if (!Array.isArray(value) || sequenceKind(value) !== "list") throw refusal("a list", value);
  if (!rules.memory.isMade(value)) throw notOwn("a list", "make a new one with `+`");
  noteChange(value, rules);
  return value;
}

export function dictToChange(value: object, rules: ValueRules): MadeDict {
  if (!(value instanceof MadeDict)) throw notOwn("a dict", "make a new one with `dict(theirs, key=value)`");
  noteChange(value, rules);
  return value;
}

/** A value, and all that it reads when its items are taken. */
export function reachedFrom(source: unknown, rules: ValueRules): Set<unknown> {
  const reached = new Set([source]);
  for (const value of reached) {
    if (value instanceof Stream) for (const operand of value.operands) reached.add(operand);
    else if (value instanceof View) reached.add(value.dict);
  }
  countItems(reached.size * 5, rules);
  return reached;
}

/** Gives what throws once a list or a dict that `source` reads has changed. Undefined if none can. */
export function watch(source: unknown, rules: ValueRules, reader = "a loop"): (() => void) | undefined {
  if (Array.isArray(source) && !rules.memory.isMade(source)) return undefined;
  const watched = [...reachedFrom(source, rules)].filter(
    (value): value is object => value instanceof MadeDict || rules.memory.isMade(value),
  );
  if (watched.length === 0) return undefined;
  const total = (): number => watched.reduce((sum: number, value) => sum + changesOf(value), 0);
  const atStart = total();
  return () => {
    countItems(watched.length, rules);
    if (total() !== atStart) throw unsupported(`changing what ${reader} goes over`, "go over a copy: add `| list`");
  };
}
