// Under `explain`: which parts of the output depend on an argument, directly or through a local.

import type { Instruction } from "../program/instructions.ts";
import type { Linker } from "./linker.ts";
import type { Render } from "./render.ts";
import { assignedBy } from "./targets.ts";
import type { Trace } from "./trace.ts";

/** After an instruction whose pieces start at `from`, and which did not depend on an argument then. */
export function endDependence(render: Render, trace: Trace, tag: Instruction, from: number, linker: Linker): void {
  const { scope, memory } = render;
  const { dependsOn } = trace;
  const { hasChanged } = memory;
  memory.hasChanged = false;
  if (dependsOn === null) return;
  trace.dependsOn = null;

  // Also those of a branch that did not run: another call may take it.
  const assigned = assignedBy(tag).maybe.map((name) => scope[linker.slotOf(name)]);
  // Any local may lead to the list, dict or namespace that was changed.
  const holders = hasChanged ? scope.filter((local) => typeof local?.value === "object") : [];
  for (const local of [...assigned, ...holders]) if (local) local.dependsOn ??= dependsOn;
  if (tag.kind !== "set" && tag.kind !== "capture") trace.addVariation(from, render.frame, tag, dependsOn);
}
