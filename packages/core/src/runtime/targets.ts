// The names that `set` binds. The runtime and the analyses share this answer.

import type { Instruction, Target } from "../program/instructions.ts";

/** The names that stay bound for what follows. */
export interface Assigned {
  /** In some render. */
  readonly maybe: readonly string[];
  /** In every render. They are among `maybe`. */
  readonly surely: readonly string[];
}

const NOTHING: Assigned = { maybe: [], surely: [] };

/** An `if` is asked about once for each `if` around it. */
const assignedByIf = /* @__PURE__ */ new WeakMap<Instruction, Assigned>();

export function namesOf(target: Target): string[] {
  return typeof target === "string" ? [target] : target.flatMap(namesOf);
}

/** What an instruction leaves bound for those after it. Of the blocks, only an `if` lets a name out. */
export function assignedBy(instruction: Instruction): Assigned {
  if (instruction.kind === "set" || instruction.kind === "capture") {
    const names = namesOf(instruction.kind === "set" ? instruction.target : instruction.name);
    return { maybe: names, surely: names };
  }
  if (instruction.kind !== "if") return NOTHING;
  const known = assignedByIf.get(instruction);
  if (known) return known;
  const ways = [...instruction.arms, instruction.otherwise].map((arm) => (arm ? assignedIn(arm.body) : NOTHING));
  if (ways.every((way) => way === NOTHING)) return NOTHING;
  const maybe = [...new Set(ways.flatMap((way) => way.maybe))];
  const sure = ways.map((way) => new Set(way.surely));
  const assigned = { maybe, surely: maybe.filter((name) => sure.every((names) => names.has(name))) };
  assignedByIf.set(instruction, assigned);
  return assigned;
}

export function assignedIn(code: readonly Instruction[]): Assigned {
  let found: Assigned[] | undefined;
  for (const instruction of code) {
    const assigned = assignedBy(instruction);
    if (assigned === NOTHING) continue;
    found ??= [];
    found.push(assigned);
  }
  if (!found) return NOTHING;
  return { maybe: [...new Set(found.flatMap(({ maybe }) => maybe))], surely: found.flatMap(({ surely }) => surely) };
}
