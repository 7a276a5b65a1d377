// Conditions and loops.

import { error, Fault } from "../diagnostics/problem.ts";
import type { For, If } from "../program/instructions.ts";
import { linkExpression, test } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { LOOP_NAME } from "./names.ts";
import { reportMiss } from "./outcome.ts";
import { keysOf } from "./printing.ts";
import type { Render, Step } from "./render.ts";
import { bind, localOf } from "./scope.ts";
import { isDict, kindOf } from "./values.ts";

export function linkIf(tag: If, linker: Linker): Step {
  const arms = tag.arms.map((arm, index) => ({
    arm,
    branch: index === 0 ? "if" : `elif:${index}`,
    condition: linkExpression(arm.condition, arm, linker),
    body: linker.linkBody(arm.body, arm),
  }));
  const otherwise = linkOtherwise(tag, linker);

  return (render) => {
    for (const { arm, branch, condition, body } of arms) {
      try {
        if (!test(render, arm, condition(render).value)) continue;
      } catch (thrown) {
        return render.recover(arm, thrown);
      }
      render.within("if", arm, body);
      return render.trace?.decide("if", render.frame, arm, branch, arm.label);
    }
    otherwise?.(render);
    render.trace?.decide("if", render.frame, tag, otherwise ? "else" : "none");
  };
}

/** A loop's `else` is a branch like any other, so its span too is an `if`. */
function linkOtherwise({ otherwise }: If | For, linker: Linker): Step | null {
  if (!otherwise) return null;
  const body = linker.linkBody(otherwise.body, otherwise);
  return (render) => render.within("if", otherwise, body);
}

export function linkFor(tag: For, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker, "list");
  const body = linker.linkBody(tag.body, tag);
  const otherwise = linkOtherwise(tag, linker);
  const loopSlot = linker.slotOf(LOOP_NAME);
  const keySlot = linker.slotOf(tag.key ?? tag.name);
  const itemSlot = linker.slotOf(tag.name);

  return (render) => {
    const { value, origin, miss } = evaluate(render);
    const { keys, items } = entriesOf(value, render);
    // An `else` answers for a missing list, except where a miss only ever warns.
    if (miss && (!otherwise || render.policy.whenMissing === "warning")) reportMiss(render, tag, miss);
    const { length } = items;
    if (length === 0) return otherwise?.(render);

    // One object serves every turn: nothing can keep it beyond its turn.
    const turn = { index: 1, index0: 0, first: true, last: false, length };
    const key = localOf(keySlot, null, origin);
    const item = localOf(itemSlot, null, origin);
    const unbind = bind(render.scope, [localOf(loopSlot, turn, origin), key, item]);
    for (let index = 0; index < length; index++) {
      render.spend();
      turn.index = index + 1;
      turn.index0 = index;
      turn.first = index === 0;
      turn.last = index === length - 1;
      key.value = keys ? keys[index] : index;
      item.value = items[index] ?? null;
      render.within("iteration", tag, body);
    }
    unbind();
  };
}

/** A list has no `keys`: its items are counted. */
function entriesOf(value: unknown, render: Render): { keys: readonly string[] | null; items: readonly unknown[] } {
  const items = value ?? [];
  if (Array.isArray(items)) return { keys: null, items };
  if (isDict(items)) {
    const keys = keysOf(items, render);
    return { keys, items: keys.map((key) => items[key]) };
  }
  const orSplit = typeof items === "string" ? [", or split the text with `| lines`"] : [];
  throw new Fault(
    error("argument_invalid", `a loop cannot go over ${kindOf(items)}`, [{ kind: "value", type: "list" }, ...orSplit]),
  );
}
