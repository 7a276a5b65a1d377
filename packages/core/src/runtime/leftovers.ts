// After a render: what was declared or passed, and did not come out right or did not come out at all.

import type { Advice } from "../diagnostics/advice.ts";
import type { Diagnostic, Problem } from "../diagnostics/diagnostic.ts";
import { addFinding } from "../diagnostics/findings.ts";
import { error, warning } from "../diagnostics/problem.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { Argument } from "../program/argument.ts";
import type { Range } from "../source/source.ts";
import { convert, expectationOf } from "./convert.ts";
import { diagnosticIn, type Frame } from "./frame.ts";
import { isPrintedByName } from "./free-text.ts";
import { missingArgument } from "./missing.ts";
import type { Render } from "./render.ts";
import type { Describe } from "./report.ts";
import { isMissing, kindOf, shownValue } from "./values.ts";

/** A declared argument must fit, and must be passed if it is required, whether or not the render reached it. */
export function checkDeclared(render: Render): void {
  for (const argument of render.setting.program.declared) {
    const { name, required, at } = argument;
    const value = render.inputs.valueOf(name);
    const shapeProblem = render.inputs.misfits?.get(name);
    if (shapeProblem) {
      render.openReport().addError(render.frame, () => shapeProblem, at);
    } else if (!isMissing(value)) {
      if (convert(value, argument) === undefined)
        render.openReport().addError(render.frame, () => misfit(argument, value), at);
    } else if (required && !render.report?.errors.kept.some((found) => found.argument === name)) {
      render.openReport().addError(render.frame, () => missingArgument(render, name), at);
    }
  }
}

function misfit(argument: Argument, value: unknown): Problem {
  const { name, type, choices } = argument;
  const found = type === "string" && typeof value !== "string" ? kindOf(value) : shownValue(value);
  const suggestion = typeof value === "string" ? didYouMean(value, choices?.map(String) ?? []) : "";
  return error("argument_invalid", `${quote(name)} must be ${expectationOf(argument)}, not ${found}`, [
    ...(suggestion ? [suggestion] : []),
    { kind: "value", name, ...(type && { type }), ...(choices && { choices }) },
  ]);
}

/** Warns of each value that left no mark on the output. */
export function checkUnused(render: Render): void {
  const { setting, inputs, policy, frame } = render;
  if (inputs.hasOnlyKeys((key) => key !== "" && setting.reads(key))) return;
  const readByComputed = new Set([...(render.computedPartials ?? [])].flatMap(({ reads }) => reads));
  const warn = (describe: Describe, range?: Range): void => render.openReport().addWarning(frame, describe, range);
  const seen = new Set<string>();

  for (const given of inputs.given) {
    const { key, value } = given;
    if (given.isPrinted || isPrintedByName(render, given)) continue;
    if (key === "") {
      const lead = policy.freeValues === "none" ? [] : ["put $ARGUMENTS in the template, or "];
      const advice: Advice = [...lead, { kind: "value" }];
      if (value !== "")
        warn(() => warning("argument_unused", `the free text ${shownValue(value)} is not used`, advice));
    } else if (inputs.isAllRead || setting.reads(key) || readByComputed.has(key)) {
      if (seen.has(key))
        warn(() => warning("argument_duplicate", `${quote(key)} is passed more than once`, "the first value is used"));
    } else if (!seen.has(key)) {
      addFinding(render.openReport().warnings, render.limits, () => unusedKey(frame, key));
    }
    seen.add(key);
  }
}

/** `{key}` in the template is most likely a placeholder in another tool's spelling. */
function unusedKey(frame: Frame, key: string): Diagnostic {
  const { text, body, reads } = frame.file;
  const unused = (help: string): Problem => warning("argument_unused", `${quote(key)} is not used`, help);
  const start = text.indexOf(`{${key}}`, body.start);
  if (start < 0 || text[start - 1] === "{") {
    return diagnosticIn(frame, unused(`${didYouMean(key, reads)}put {{${key}}} in the template, or remove it`));
  }
  const range = { start: text[start - 1] === "$" ? start - 1 : start, end: start + `{${key}}`.length };
  return diagnosticIn(frame, unused(`write {{${key}}}`), range);
}
