// Includes and references: the instructions that lead into another text.

import { error, Fault } from "../diagnostics/problem.ts";
import type { Include, Reference } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { linkBindings } from "./assignments.ts";
import { linkExpression } from "./evaluate.ts";
import { type Found, findIncluded, findPartial, findReferenced, isRead } from "./files.ts";
import { type Frame, refusalToEnter } from "./frame.ts";
import type { Linker } from "./linker.ts";
import { Margin } from "./margin.ts";
import { ALREADY_REPORTED, type Render, type Step } from "./render.ts";
import { kindOf } from "./values.ts";

export function linkInclude(tag: Include, linker: Linker): Step {
  const find = linkTarget(tag, linker);
  const enter = indented(tag, linkEntry(tag, linker));
  const bindAll = linkBindings(tag, linker);

  return (render) => {
    render.spend();
    const found = find(render);
    if (tag.isOptional && !isRead(found) && found.problem.code === "include_missing") return;
    const unbind = bindAll(render);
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
  const named = findIncluded(program, linker.file, tag);
  if (named) return () => named;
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

/** Runs a file from a tag, or reports why it cannot. */
type Entry = (render: Render, found: Found) => void;

function indented(tag: Include, enter: Entry): Entry {
  const { indent } = tag;
  if (!indent) return enter;
  return (render, found) => {
    const outer = render.margin;
    const margin = outer ?? new Margin(render.policy);
    margin.open({ indent, frame: render.frame, tag });
    render.margin = margin;
    enter(render, found);
    margin.close();
    render.margin = outer;
  };
}

function linkEntry(tag: Range, linker: Linker): Entry {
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
