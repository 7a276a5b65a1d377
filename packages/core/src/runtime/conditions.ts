import type { If } from "../program/instructions.ts";
import { linkExpression, test } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { asNumber } from "./numeral.ts";
import type { Step } from "./render.ts";

export function linkIf(tag: If, linker: Linker): Step {
  const arms = tag.arms.map((arm, index) => ({
    arm,
    branch: index === 0 ? "if" : `elif:${index}`,
    condition: linkExpression(arm.condition, arm, linker),
    body: linker.linkBody(arm.body, arm),
  }));
  const otherwise = tag.otherwise && { arm: tag.otherwise, body: linker.linkBody(tag.otherwise.body, tag.otherwise) };

  return (render) => {
    for (const { arm, branch, condition, body } of arms) {
      try {
        const { value } = condition(render);
        if (!test(render, arm, value) && !(arm.includesZero && asNumber(value) === 0)) continue;
      } catch (thrown) {
        return render.recover(arm, thrown);
      }
      render.within("if", arm, body);
      return render.trace?.decide("if", render.frame, arm, branch, arm.label);
    }
    if (otherwise) render.within("if", otherwise.arm, otherwise.body);
    render.trace?.decide("if", render.frame, tag, otherwise ? "else" : "none");
  };
}
