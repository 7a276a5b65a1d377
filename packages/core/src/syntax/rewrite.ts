import type { Arm, Instruction } from "../program/instructions.ts";

/** Whether some instruction, at any depth, is a wanted one. */
export function holds(code: readonly Instruction[], isWanted: (instruction: Instruction) => boolean): boolean {
  for (const instruction of code) {
    const { kind } = instruction;
    if (isWanted(instruction)) return true;
    if (kind === "text" || kind === "print") continue;
    if (kind === "if" && instruction.arms.some(({ body }) => holds(body, isWanted))) return true;
    if ("body" in instruction && holds(instruction.body, isWanted)) return true;
    if ((kind === "if" || kind === "for") && instruction.otherwise && holds(instruction.otherwise.body, isWanted))
      return true;
  }
  return false;
}

/** A copy of an instruction, with each body directly inside it replaced. One that has no body comes back itself. */
export function withBodies(instruction: Instruction, change: (body: Instruction[]) => Instruction[]): Instruction {
  const changed = <Part extends Arm>(arm: Part): Part => ({ ...arm, body: change(arm.body) });
  if (instruction.kind === "if") {
    const { arms, otherwise } = instruction;
    return { ...instruction, arms: arms.map(changed), otherwise: otherwise && changed(otherwise) };
  }
  if (instruction.kind === "for") {
    return { ...changed(instruction), otherwise: instruction.otherwise && changed(instruction.otherwise) };
  }
  return "body" in instruction ? changed(instruction) : instruction;
}

/** A copy of some code, with each instruction replaced, the inner ones first. */
export function rewrite(
  code: readonly Instruction[],
  replace: (instruction: Instruction) => Instruction | Instruction[],
): Instruction[] {
  return code.flatMap((instruction) => replace(withBodies(instruction, (body) => rewrite(body, replace))));
}
