// The instructions that print one value.

import { error, Fault, warning } from "../diagnostics/problem.ts";
import { quote } from "../diagnostics/words.ts";
import type { Path } from "../program/expressions.ts";
import type { Placeholder, Print } from "../program/instructions.ts";
import type { Range } from "../source/source.ts";
import { writeClipped } from "./clip.ts";
import { checkAddend } from "./dotprompt/sums.ts";
import { linkExpression } from "./evaluate.ts";
import type { Linker } from "./linker.ts";
import { missingArgument, noValue } from "./missing.ts";
import { FREE_TEXT } from "./names.ts";
import { argumentOf, type Evaluate, need } from "./outcome.ts";
import type { Render, Step } from "./render.ts";
import { isMissing, isScalar, kindOf } from "./values.ts";

const HUGE_FILE = 1_000_000;
const SHORT_TAG = 32;

export function linkPrint(tag: Print, linker: Linker): Step {
  if (tag.addend) return linkAddend(tag, linkExpression(tag.value, tag, linker));
  // The closures of a million short tags would fill a small heap, so those are linked at each use.
  if (linker.file.text.length > HUGE_FILE && tag.end - tag.start < SHORT_TAG) {
    return (render) => print(render, tag, linkExpression(tag.value, tag, linker));
  }
  const { value } = tag;
  const isSimple = value.kind === "path" && value.steps.length <= 1 && typeof value.steps[0]?.key !== "object";
  if (isSimple && !tag.clip) return linkSimplePrint(tag, value, linker);
  const evaluate = linkExpression(value, tag, linker);
  return (render) => print(render, tag, evaluate);
}

/** Most tags print a `name` or an `item.key` that holds text. Only a trace or another kind of value needs the long way. */
function linkSimplePrint(tag: Print, { name, steps }: Path, linker: Linker): Step {
  const slot = linker.slotOf(name);
  const key = steps[0]?.key;
  const { stepInto } = linker.setting.semantics;
  let evaluate: Evaluate | undefined;
  return (render) => {
    const local = render.scope[slot];
    const named = local ? local.value : render.inputs.valueOf(name);
    const value = key === undefined || isMissing(named) ? named : stepInto(named, key, render);
    if (typeof value === "string" && !local?.miss && !render.trace) return render.writeValue(value, tag, null);
    evaluate ??= linkExpression(tag.value, tag, linker);
    print(render, tag, evaluate);
  };
}

function linkAddend(tag: Print, evaluate: Evaluate): Step {
  return (render) => {
    const outcome = evaluate(render);
    const start = render.output.text.length;
    print(render, tag, () => outcome);
    checkAddend(tag, outcome.value, render.output, start);
  };
}

function print(render: Render, tag: Print, evaluate: Evaluate): void {
  const outcome = need(render, tag, evaluate);
  const { value } = outcome;
  if (isMissing(value)) {
    if (value === undefined && tag.standIn) render.writeValue(tag.standIn, tag, argumentOf(outcome));
    return;
  }
  const text = typeof value === "string" ? value : render.semantics.toText(value, render);
  if (tag.clip) writeClipped(render, tag, tag.clip, text, argumentOf(outcome));
  else render.writeValue(text, tag, argumentOf(outcome));
}

export function linkPlaceholder(tag: Placeholder): Step {
  const { name } = tag;
  return (render) => {
    const value = render.inputs.valueOf(name);
    if (tag.whenMissing !== "keep" || !isMissing(value)) render.noteRead(name);
    if (typeof value === "string") render.writeValue(value, tag, name);
    else if (isMissing(value)) leaveUnfilled(render, tag);
    else printScalar(render, tag, name, value);
  };
}

/** An empty `key` is free text. */
export function printScalar(render: Render, tag: Range, key: string, value: unknown): void {
  if (!isScalar(value)) {
    const message = `${key ? quote(key) : "free text"} is ${kindOf(value)}, which cannot be printed here`;
    throw new Fault(
      error("argument_invalid", message, "pass text, a number or a boolean, or name it in `syntax: rich`"),
    );
  }
  render.writeValue(String(value), tag, key || FREE_TEXT);
}

function leaveUnfilled(render: Render, tag: Placeholder): void {
  const { name, whenMissing, help } = tag;
  if (whenMissing === "fail") {
    render.fail(tag, () => (help ? { ...noValue(name, null, help), argument: name } : missingArgument(render, name)));
    return;
  }
  if (whenMissing === "warn") {
    const message = `${quote(name)} was not passed, so it stays as it is written`;
    render.warn(tag, () => warning("argument_unfilled", message, ["to fill it, ", { kind: "value", name }]));
  }
  render.writeText(render.frame.file.text.slice(tag.start, tag.end), tag);
}
