import type { For } from "../program/instructions.ts";
import { type Assign, linkScopeBody, linkTarget } from "./assignments.ts";
import { asItem, linkExpression, test } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { LOOP_NAME } from "./names.ts";
import { isDeclaredOptional } from "./optional.ts";
import { argumentOf, type Evaluate, type Outcome, reportMiss } from "./outcome.ts";
import type { Render, Step } from "./render.ts";
import { bind, localOf, preserve } from "./scope.ts";
import type { Entries, Turn } from "./semantics.ts";
import { namesOf } from "./targets.ts";
import { isMissing } from "./values.ts";

const NO_ENTRIES: Entries = { keys: null, items: [] };

export function linkFor(tag: For, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker, "list");
  const body = linkScopeBody(tag.body, tag, linker);
  const otherwise = linkOtherwise(tag, linker);
  const filter = tag.filter && linkExpression(tag.filter, tag, linker);
  const unpack = tag.unpack && linkTarget(tag.unpack, linker);
  const turnSlot = linker.slotOf(tag.turn ?? LOOP_NAME);
  const keySlot = linker.slotOf(tag.key ?? tag.name);
  const itemSlot = linker.slotOf(tag.name);
  const slots = [turnSlot, keySlot, itemSlot, ...namesOf(tag.unpack ?? []).map(linker.slotOf)];
  const assignItem = linkTarget(tag.name, linker);
  const { semantics } = linker.setting;

  return (render) => {
    const outcome = evaluate(render);
    const { value, origin, miss } = outcome;
    if (miss && !mayBeMissing(render, tag, outcome)) reportMiss(render, tag, miss);
    const all = isMissing(value) ? NO_ENTRIES : semantics.entriesOf(value, render);
    const restore = preserve(render.scope, slots);
    try {
      const { keys, items } = filter ? passing(render, tag, all, { filter, assignItem, unpack }) : all;
      const length = turnsKept(render, tag, outcome, items.length);
      if (length === 0) {
        restore();
        return otherwise?.(render);
      }
      render.spend(length);
      // One object serves every turn, as in Jinja.
      const turn: Turn = { index: 1, index0: 0, first: true, last: false, length };
      const key = localOf(keySlot, null, origin);
      const item = localOf(itemSlot, null, origin);
      bind(render.scope, [localOf(turnSlot, semantics.loopOf?.(turn, items) ?? turn, origin), key, item]);
      for (let index = 0; index < length; index++) {
        turn.index = index + 1;
        turn.index0 = index;
        turn.first = index === 0;
        turn.last = index === length - 1;
        key.value = keys ? keys[index] : index;
        item.value = asItem(items[index], render);
        unpack?.(render, item.value, origin);
        render.within("iteration", tag, body);
        all.checkUnchanged?.();
      }
    } finally {
      restore();
    }
  };
}

function turnsKept({ cuts, frame }: Render, tag: For, outcome: Outcome, turns: number): number {
  const { priority } = tag;
  if (!cuts || priority === undefined) return turns;
  const kept = cuts.take({ kind: "turns", frame, tag, priority, argument: argumentOf(outcome) }, turns);
  if (kept === 0 && turns > 0 && tag.otherwise) cuts.noteElse(priority, turns);
  return kept;
}

/** A loop's `else` is a branch like any other, so its span too is an `if`. */
function linkOtherwise({ otherwise }: For, linker: Linker): Step | null {
  if (!otherwise) return null;
  const body = linkScopeBody(otherwise.body, otherwise, linker);
  return (render) => render.within("if", otherwise, body);
}

/** An `else` answers for a missing list, except where a miss only ever warns. */
function mayBeMissing({ policy, setting }: Render, tag: For, { origin }: Outcome): boolean {
  if (tag.otherwise) return policy.whenMissing === "error";
  const declared = policy.loopsOverOptional && setting.program.declared.find(({ name }) => name === origin?.argument);
  return declared ? isDeclaredOptional(declared, tag.value) : false;
}

interface Sieve {
  filter: Evaluate;
  assignItem: Assign;
  unpack: Assign | undefined;
}

/** The filter sees each item under the loop's names, and an outer loop's `loop`. */
function passing(render: Render, tag: For, { items }: Entries, { filter, assignItem, unpack }: Sieve): Entries {
  const passes = (item: unknown): boolean => {
    render.spend();
    assignItem(render, asItem(item, render), null);
    unpack?.(render, item, null);
    return test(render, tag, filter(render).value);
  };
  return { keys: null, items: items.filter(passes) };
}
