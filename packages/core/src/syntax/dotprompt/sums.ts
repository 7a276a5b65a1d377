// Handlebars joins the pieces of a body with `+`, so it adds the first two if both are numbers or booleans. Here the tags that
// could print those are marked, and a render refuses the sum.

import type { Instruction, Print } from "../../program/instructions.ts";

export function markAddends([first, second]: readonly Instruction[]): void {
  if (!first || !second) return;
  const [lefts, rights] = [printsOf(first), printsOf(second)];
  if (lefts.length === 0 || rights.length === 0) return;
  for (const print of lefts) print.addend = "first";
  for (const print of rights) print.addend = "second";
}

/** The prints whose value can be all that an instruction gives, as it is. A loop over a list always gives text. */
function printsOf(instruction: Instruction): Print[] {
  switch (instruction.kind) {
    case "print":
      return [instruction];
    case "if":
      return [...instruction.arms, instruction.otherwise].flatMap((arm) => solePrintsOf(arm?.body));
    case "scope":
      return solePrintsOf(instruction.body);
    case "for":
      return [
        ...(isCallOf(instruction, "as turns") ? solePrintsOf(instruction.body) : []),
        ...solePrintsOf(instruction.otherwise?.body),
      ];
    default:
      return [];
  }
}

function solePrintsOf(body: readonly Instruction[] = []): Print[] {
  const [first] = body;
  const [only, other] = first && isUnwritten(first) ? body.slice(1, 3) : body;
  return only && !other ? printsOf(only) : [];
}

/** What the parser puts before a block's own text. */
function isUnwritten(instruction: Instruction): boolean {
  if (instruction.kind === "include") return instruction.isOptional === true;
  return isCallOf(instruction, "left level") || isCallOf(instruction, "reached level");
}

function isCallOf(instruction: Instruction, filter: string): boolean {
  const value = instruction.kind === "print" || instruction.kind === "for" ? instruction.value : null;
  return value?.kind === "pipeline" && value.filters[0]?.name === filter;
}
