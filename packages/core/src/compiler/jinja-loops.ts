// Where Jinja's loops differ from the runtime's, their instructions are bent to match.

import { clausesOf, expressionsOf, walk, withOperands } from "../analysis/clauses.ts";
import type { For, Instruction } from "../program/instructions.ts";
import { LOOP_NAME } from "../runtime/names.ts";
import { namesOf } from "../runtime/targets.ts";
import { CHANGING_CALLS } from "../syntax/jinja/calls.ts";
import { unsupported } from "../syntax/jinja/cursor.ts";
import { isNamedBlock } from "../syntax/jinja/marks.ts";
import { holds, rewrite } from "../syntax/rewrite.ts";
import { leadsAway, namesReadBy, refused } from "./jinja-scopes.ts";

const HIDDEN_TURN = "unread loop";

/** What some file of the program does. Each is found out only if a loop asks. */
export interface Anywhere {
  /** The names whose values it changes. */
  changed(): ReadonlySet<string>;
  readsNeighbours(): boolean;
}

export function matchLoops(code: Instruction[], anywhere: Anywhere): Instruction[] {
  if (!holds(code, mayDiffer)) return code;
  return rewrite(code, (found) => (found.kind === "for" ? matchLoop(found, anywhere) : found));
}

/** The names whose values the code changes, as by `append`. */
export function namesChangedIn(code: readonly Instruction[]): Set<string> {
  const names = new Set<string>();
  walk(code, (instruction) => {
    for (const part of expressionsOf(instruction)) {
      if (part.kind !== "pipeline" || !part.filters.some(({ name }) => CHANGING_CALLS.has(name))) continue;
      for (const inner of withOperands([part.input])) if (inner.kind === "path") names.add(inner.name);
    }
  });
  return names;
}

function mayDiffer(found: Instruction): boolean {
  return found.kind === "for" && (found.filter !== undefined || holds(found.body, leadsAway));
}

function matchLoop(loop: For, anywhere: Anywhere): Instruction | Instruction[] {
  // With a filter, Jinja packs each item again, as a tuple.
  if (loop.unpack && loop.filter && anywhere.readsNeighbours() && readsTurn(loop.body)) {
    const what = "`loop.previtem` or `loop.nextitem` with a loop that unpacks and filters";
    return refused(loop, unsupported(what, "test the condition with `if`"));
  }
  const isLeft = holds(loop.body, leadsAway);
  const changed = namesInFilter(loop).filter((name) => anywhere.changed().has(name));
  if (!isLeft && changed.length === 0) return loop;
  // A partial sees `loop` only if the loop's own text reads it, or holds a scoped block.
  const hasTurn = readsTurn(loop.body) || holds([loop], (found) => isNamedBlock(found) && found.isScoped);
  const matched = hasTurn ? loop : { ...loop, turn: HIDDEN_TURN };
  const { filter, ...unfiltered } = matched;
  if (!filter) return matched;
  const changedInside = isLeft ? anywhere.changed() : namesChangedIn(loop.body);
  if (!changed.some((name) => changedInside.has(name))) return matched;
  // The runtime tests all the items first, and Jinja each when its turn has come.
  if (hasTurn || loop.otherwise) {
    return refused(loop, unsupported("a loop filter that the loop's text may change", "test the condition with `if`"));
  }
  const { start, end, body } = loop;
  const arms = [{ start, end, condition: filter, label: "the loop's filter", body }];
  return { ...unfiltered, body: [{ kind: "if", start, end, arms, otherwise: null }] };
}

/** Without the loop's own. */
function namesInFilter({ filter, unpack, name }: For): string[] {
  const own = new Set(namesOf(unpack ?? name));
  return withOperands(filter ? [filter] : []).flatMap((part) =>
    part.kind === "path" && !own.has(part.name) ? part.name : [],
  );
}

function readsTurn(code: readonly Instruction[]): boolean {
  return code.some(
    (instruction) =>
      !isNamedBlock(instruction) &&
      (namesReadBy(instruction).includes(LOOP_NAME) || clausesOf(instruction).some(({ body }) => readsTurn(body))),
  );
}
