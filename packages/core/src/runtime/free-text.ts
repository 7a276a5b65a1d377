// `$ARGUMENTS`: the free text, and each value that no name claims.

import { Fault, warning } from "../diagnostics/problem.ts";
import { plural, quote } from "../diagnostics/words.ts";
import type { FreeText } from "../program/instructions.ts";
import { cached } from "../source/cached.ts";
import type { Given } from "./inputs.ts";
import { noValue } from "./missing.ts";
import { FREE_TEXT } from "./names.ts";
import { printScalar } from "./print.ts";
import type { Render, Step } from "./render.ts";

/** A template may hold the marker any number of times, so what it takes is found once for each render. */
const unclaimed = new WeakMap<Render, readonly Given[]>();

export function linkFreeText(tag: FreeText): Step {
  const { index, appended } = tag;
  if (index !== null) return (render) => printPosition(render, tag, index);
  if (appended) return (render) => printAll(render, tag, toAppend(render), "\n\nARGUMENTS: ");
  return (render) =>
    printAll(
      render,
      tag,
      cached(unclaimed, render, () => findUnclaimed(render)),
      "",
    );
}

/** Many agent files declare a name only as a hint, and print `$ARGUMENTS`. Its free value then stays free text. */
export function isPrintedByName({ setting }: Render, { takenBy }: Given): boolean {
  return takenBy !== null && setting.reads(takenBy);
}

function printAll(render: Render, tag: FreeText, values: readonly Given[], lead: string): void {
  render.noteRead(FREE_TEXT);
  values.forEach((given, position) => {
    given.isPrinted = true;
    render.writeGenerated(position === 0 ? lead : " ", tag);
    printScalar(render, tag, given.key, given.value);
  });
}

function findUnclaimed(render: Render): Given[] {
  const { setting, inputs } = render;
  const declared = new Set(setting.program.declared.map(({ name }) => name));
  return inputs.given.filter((given) =>
    given.key === "" ? !isPrintedByName(render, given) : !declared.has(given.key) && !setting.reads(given.key),
  );
}

/** Where the body has no marker, only free text is appended, and not when it is empty. */
function toAppend(render: Render): Given[] {
  const free = render.inputs.free.filter((given) => !isPrintedByName(render, given));
  return free.every(({ value }) => value === "") ? [] : free;
}

function printPosition(render: Render, tag: FreeText, index: number): void {
  const { free } = render.inputs;
  const values = free.slice(index, tag.takesRest ? undefined : index + 1);
  if (values.length > 0) {
    printAll(render, tag, values, "");
    return;
  }
  const help = `pass ${plural(index + 1, "free value")}, not ${free.length}`;
  if (!tag.isNumbered)
    throw new Fault(noValue(`${FREE_TEXT}[${index}]`, null, `${help}; the first is ${FREE_TEXT}[0]`));
  const written = render.frame.file.text.slice(tag.start, tag.end);
  const message = `${quote(written)} was not passed, so it stays as it is written`;
  render.warn(tag, () => warning("argument_unfilled", message, `to fill it, ${help}`));
  render.writeText(written, tag);
}
