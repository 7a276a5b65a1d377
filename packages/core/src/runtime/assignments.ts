// The instructions that bind names, and where those names end.

import { error, Fault } from "../diagnostics/problem.ts";
import { plural } from "../diagnostics/words.ts";
import type { Assignment, Capture, Include, Instruction, Scope, Target } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { linkExpression } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import type { Outcome } from "./outcome.ts";
import { Output } from "./output.ts";
import type { Render, Step } from "./render.ts";
import { bind, type Local, localOf, type Origin, preserve } from "./scope.ts";
import { assignedIn } from "./targets.ts";
import { isMissing } from "./values.ts";

/** Binds a value to a target, for as long as the scope around it lasts. */
export type Assign = (render: Render, value: unknown, origin: Origin | null, miss?: Local["miss"]) => void;

/** Like `linkBody`, for a body with whose end the names that it sets end. */
export function linkScopeBody(code: readonly Instruction[], owner: Range, linker: Linker): Step {
  const body = linker.linkBody(code, owner);
  const slots = assignedIn(code).maybe.map(linker.slotOf);
  if (slots.length === 0) return body;
  return (render) => {
    const restore = preserve(render.scope, slots);
    body(render);
    restore();
  };
}

export function linkAssignment(tag: Assignment, linker: Linker): Step {
  const evaluate = linkExpression(tag.value, tag, linker);
  const assign = linkTarget(tag.target, linker);
  return (render) => {
    const outcome = evaluate(render);
    assign(render, outcome.value, outcome.origin, lastingMiss(render, outcome));
  };
}

/** A name that holds no value says so itself. One that holds what was made of none must remember why. */
function lastingMiss(render: Render, { value, miss }: Outcome): Local["miss"] {
  if (!miss || isMissing(value)) return null;
  const { frame } = render;
  // A miss quotes the file that is being rendered, and the name may be printed in another.
  return () => {
    const reader = render.frame;
    render.frame = frame;
    const problem = miss(render);
    render.frame = reader;
    return problem;
  };
}

export function linkTarget(target: Target, linker: Linker): Assign {
  if (typeof target === "string") {
    const slot = linker.slotOf(target);
    return (render, value, origin, miss) => {
      render.scope[slot] = localOf(slot, value, origin, miss);
    };
  }
  const parts = target.map((part) => linkTarget(part, linker));
  return (render, value, origin) => {
    const items = isMissing(value) ? [] : render.semantics.entriesOf(value, render).items;
    if (items.length !== parts.length) {
      const message = `${plural(items.length, "value")} cannot be unpacked into ${plural(parts.length, "name")}`;
      throw new Fault(error("argument_invalid", message));
    }
    for (const [index, assign] of parts.entries()) assign(render, items[index], origin);
  };
}

export function linkCapture(tag: Capture, linker: Linker): Step {
  const body = linkScopeBody(tag.body, tag, linker);
  const assign = linkTarget(tag.name, linker);
  return (render) => {
    const { output, margin, trace } = render;
    // Its text is traced where it is printed.
    const forget = trace?.setAside();
    const captured = new Output(render.limits.output, null, output.site);
    render.output = captured;
    render.margin = null;
    body(render);
    render.output = output;
    render.margin = margin;
    forget?.();
    assign(render, captured.text, null);
  };
}

export function linkScope(tag: Scope, linker: Linker): Step {
  const bindAll = linkBindings(tag, linker);
  const body = linkScopeBody(tag.body, tag, linker);
  const { priority } = tag;
  return (render) => {
    const { cuts, frame } = render;
    if (priority !== undefined && cuts?.take({ kind: "block", frame, tag, priority, argument: null }, 1) === 0) return;
    const unbind = bindAll(render);
    body(render);
    unbind();
  };
}

/** Gives what binds a tag's pairs, which in turn gives what unbinds them. */
export function linkBindings(tag: Include | Scope, linker: Linker): (render: Render) => () => void {
  const bindings = tag.bindings.map(({ name, value }) => ({
    slot: linker.slotOf(name),
    evaluate: linkExpression(value, tag, linker),
  }));
  return (render) => {
    // Every pair is evaluated before any is bound, so `with { a: b, b: a }` swaps.
    const locals = bindings.map(({ slot, evaluate }) => {
      const { trace } = render;
      const before = trace?.dependsOn ?? null;
      const outcome = evaluate(render);
      const value = render.policy.whenMissing === "error" ? outcome.value : (outcome.value ?? null);
      const local = localOf(slot, value, outcome.origin, lastingMiss(render, outcome));
      // To bind a value prints nothing: the output depends on it only where the name is read.
      if (trace) [local.dependsOn, trace.dependsOn] = [trace.dependsOn, before];
      return local;
    });
    return bind(render.scope, locals);
  };
}
