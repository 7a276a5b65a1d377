// Conditions that tie a template to particular models.

import { walk, withOperands } from "../../analysis/clauses.ts";
import { warning } from "../../diagnostics/problem.ts";
import type { Expression } from "../../program/expressions.ts";
import type { ConditionalArm } from "../../program/instructions.ts";
import type { Frame } from "../../runtime/frame.ts";
import { POLICIES } from "../../runtime/policy.ts";
import type { Subject } from "../rule.ts";

const IDENTITY_KEYS: readonly unknown[] = ["provider", "model", "family"];
const MOST_CAPABILITY_CONDITIONS = 3;

interface Condition {
  arm: ConditionalArm;
  frame: Frame;
}

export function modelComparisons(subject: Subject): void {
  for (const { arm, frame } of conditionsOf(subject)) {
    for (const part of withOperands([arm.condition])) {
      if (part.kind !== "comparison") continue;
      const sides = [part.left, part.right];
      const key = sides.map(llmKeyOf).find((found) => IDENTITY_KEYS.includes(found));
      if (!key || !sides.some((side) => side.kind === "literal" && side.value !== null)) continue;
      const message = `this compares \`llm.${key}\` with a literal, so it misses every other model that needs the same`;
      const help = "branch on a capability, such as `llm.capabilities.prefers_xml_scaffolding`";
      subject.report(warning("condition_names_model", message, help), frame, part);
    }
  }
}

export function capabilityConditions(subject: Subject): void {
  const excess = conditionsOf(subject).filter(({ arm }) =>
    withOperands([arm.condition]).some((part) => llmKeyOf(part) === "capabilities"),
  )[MOST_CAPABILITY_CONDITIONS];
  if (!excess) return;
  const message = "this template has more than three conditions on `llm.capabilities`";
  const help = 'use sections: {{ section "task" }}…{{ endsection }} is laid out to suit each model';
  subject.report(warning("capabilities_overused", message, help), excess.frame, excess.arm);
}

function conditionsOf({ program, files }: Subject): Condition[] {
  if (!POLICIES[program.syntax].knowsModel) return [];
  return files.flatMap((frame) => {
    const chains: ConditionalArm[][] = [];
    walk(frame.file.code, (instruction) => {
      if (instruction.kind === "if") chains.push(instruction.arms);
    });
    const arms = chains.flat().sort((a, b) => a.start - b.start);
    return arms.map((arm) => ({ arm, frame }));
  });
}

/** `model` for `llm.model`, filtered or not. */
function llmKeyOf(expression: Expression): unknown {
  if (expression.kind === "pipeline") return llmKeyOf(expression.input);
  return expression.kind === "path" && expression.name === "llm" ? expression.steps[0]?.key : undefined;
}
