// A price or an awk field that the agent would take for an argument.

import { warning } from "../../diagnostics/problem.ts";
import { plural, quote } from "../../diagnostics/words.ts";
import { DOLLAR_RULES, type DollarRules } from "../../syntax/flat/dollar-dialects.ts";
import { numberedDollarsIn } from "../../syntax/flat/numbered-dollars.ts";
import type { Subject } from "../rule.ts";

export function replacedDollars({ program, rootFrame, report }: Subject): void {
  // A file whose path names no agent is most often meant for Claude Code.
  const rules = program.syntax === "agent" ? DOLLAR_RULES[program.dialect ?? "claude"] : null;
  if (!rules) return;
  const { text, body } = program.root;
  for (const { at, written, number, meaning } of numberedDollarsIn(text, body, program.declared.length, rules)) {
    if (meaning === null) continue;
    const when = rules.keepsUnfilled ? ` when it is given ${plural(number + 1, "word")} or more` : "";
    const message = `${quote(written)} looks like ${meaning}, but ${rules.agent} puts an argument there${when}`;
    const range = { start: body.start + at, end: body.start + at + written.length };
    report(warning("dollar_replaced", message, helpFor(written, rules)), rootFrame, range);
  }
}

function helpFor(written: string, rules: DollarRules): string {
  if (rules.escape !== null) return `to keep it as text, write ${rules.escape}${written}`;
  return `${rules.agent} has no escape; put something between the dollar and the digit, as in \`USD 5\` or awk's \`$(1)\``;
}
