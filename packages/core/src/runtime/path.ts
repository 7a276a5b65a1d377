import { Fault } from "../diagnostics/problem.ts";
import type { ArgumentType } from "../program/argument.ts";
import type { Expression, Path } from "../program/expressions.ts";
import type { Linker } from "./linker.ts";
import { missingName, missingStep, ownNameMissing } from "./missing.ts";
import { asNumber } from "./numeral.ts";
import type { Evaluate, Miss, Outcome } from "./outcome.ts";
import type { Render } from "./render.ts";
import type { Origin } from "./scope.ts";
import { isMissing } from "./values.ts";

/** Reads a local or else the caller's value, and steps into it. */
export function linkPath(
  path: Path,
  linker: Linker,
  linkOperand: (key: Expression) => Evaluate,
  wanted?: ArgumentType,
): Evaluate {
  const { name } = path;
  const slot = linker.slotOf(name);
  const keys = path.steps.map(({ key }) => (typeof key === "object" ? linkOperand(key) : key));
  const { stepInto } = linker.setting.semantics;
  const isOwnName = linker.setting.policy.ownNames.includes(name);
  const context = path.keptContext && linkOperand(path.keptContext);
  const passed: Origin = { argument: name, isFound: true };

  /** In most syntaxes null stays null only at the end of the path: a step into it finds nothing. */
  const missed = (render: Render, value: unknown, stepsTaken: number, { argument }: Origin, miss: Miss): Outcome => {
    const stepsLeft = keys.length - stepsTaken;
    if (render.policy.needsHolder && stepsLeft > (value === null ? 1 : 0)) throw new Fault(miss(render));
    const isOfEmptyDict = context !== undefined && isMissing(context(render).value);
    const keepsNull = !isOfEmptyDict && (stepsLeft === 0 || render.policy.keepsNull);
    return { value: keepsNull ? value : undefined, origin: { argument, isFound: false }, miss };
  };

  const evaluate: Evaluate = (render) => {
    const local = render.scope[slot];
    const origin = local ? local.origin : passed;
    render.noteRead(local?.dependsOn ?? origin.argument);
    let value = local ? local.value : render.inputs.valueOf(name);
    if (isOwnName && !local && value === undefined) throw new Fault(ownNameMissing(name));
    if (isMissing(value)) return missed(render, value, 0, origin, missingName(path, local !== undefined, wanted));
    if (local?.miss && keys.length === 0) return { value, origin, miss: local.miss };
    for (let index = 0; index < keys.length; index++) {
      const holder = value;
      const step = keys[index];
      const computed = typeof step === "function" ? step(render) : null;
      const key = computed ? computed.value : step;
      value = stepInto(holder, key, render);
      if (!isMissing(value)) continue;
      const outcome = missed(render, value, index + 1, origin, computed?.miss ?? missingStep(path, index, holder, key));
      return path.stopsAtFalse && !asNumber(holder) ? { ...outcome, value: holder } : outcome;
    }
    return { value, origin, miss: null };
  };
  const [key] = keys;
  if (keys.length > 1 || typeof key !== "string") return evaluate;

  // A short cut for `item.key` in a loop, which is what a long render mostly reads.
  return (render) => {
    const local = render.scope[slot];
    const value = stepInto(local?.value, key, render);
    if (!local || isMissing(value)) return evaluate(render);
    render.noteRead(local.dependsOn ?? local.origin.argument);
    return { value, origin: local.origin, miss: null };
  };
}
