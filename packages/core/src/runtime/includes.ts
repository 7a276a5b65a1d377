// Includes and references: the instructions that lead into another text.

import { error, Fault } from "../diagnostics/problem.ts";
import type { Include, Reference } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { linkExpression } from "./evaluate.ts";
import { type Found, findPartial, findReferenced, isRead, literalPathOf } from "./files.ts";
import { type Frame, refusalToEnter } from "./frame.ts";
import type { Linker } from "./linker.ts";
import { ALREADY_REPORTED, type Render, type Step } from "./render.ts";
import { bind, localOf } from "./scope.ts";
import { kindOf } from "./values.ts";

export function linkInclude(tag: Include, linker: Linker): Step {
  const find = linkTarget(tag, linker);
  const enter = linkEntry(tag, linker);
  const bindings = tag.bindings.map(({ name, value }) => ({
    slot: linker.slotOf(name),
    evaluate: linkExpression(value, tag, linker),
  }));

  return (render) => {
    render.spend();
    const found = find(render);
    // Every pair is evaluated before any is bound, so `with { a: b, b: a }` swaps.
    const locals = bindings.map(({ slot, evaluate }) => {
      const { value, origin } = evaluate(render);
      return localOf(slot, render.policy.whenMissing === "error" ? value : (value ?? null), origin);
    });
    const unbind = bind(render.scope, locals);
    enter(render, found);
    unbind();
  };
}

export function linkReference(tag: Reference, linker: Linker): Step {
  const found = findReferenced(linker.setting.program, tag.key);
  const enter = linkEntry(tag, linker);
  return (render) => {
    render.spend();
    enter(render, found);
  };
}

function linkTarget(tag: Include, linker: Linker): (render: Render) => Found {
  const { program } = linker.setting;
  const literal = literalPathOf(tag);
  if (literal !== null) {
    const found = findPartial(program, linker.file, literal);
    return () => found;
  }
  const evaluate = linkExpression(tag.path, tag, linker);
  return (render) => {
    const { value, miss } = evaluate(render);
    if (miss) {
      // No syntax can go on without the path.
      render.fail(tag, () => miss(render));
      throw ALREADY_REPORTED;
    }
    if (typeof value !== "string") {
      throw new Fault(error("argument_invalid", `the path to include is ${kindOf(value)}, not text`));
    }
    const found = findPartial(program, linker.file, value);
    render.computedPartials ??= new Set();
    if (isRead(found)) render.computedPartials.add(found);
    return found;
  };
}

/** Gives what runs a file from the tag, or reports why it cannot. */
function linkEntry(tag: Range, linker: Linker): (render: Render, found: Found) => void {
  // A loop enters the same file from the same frame again and again, and its spans can share one frame.
  let frame: Frame | undefined;

  return (render, found) => {
    if (!isRead(found)) return render.fail(tag, () => found.problem);
    const outer = render.frame;
    if (frame?.parent !== outer || frame.file !== found) {
      const refusal = refusalToEnter(outer, found, render.limits);
      if (refusal) return render.recover(tag, new Fault(refusal));
      frame = { file: found, parent: outer, tag };
    }
    if (found.errors || found.warnings) render.openReport().addStored(frame);
    if (found.errors) return;

    render.trace?.open("include", outer, tag);
    render.frame = frame;
    linker.stepOf(found)(render);
    render.frame = outer;
    render.trace?.close();
  };
}
