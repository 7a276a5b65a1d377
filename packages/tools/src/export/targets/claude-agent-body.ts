// An `agent` source for Claude Code. Its own files pass unchanged, and another agent's have their dollars respelled.

import type { Problem } from "@cuecard/core";
import { fileOf, type Instruction, programOf } from "@cuecard/core/analysis";
import { diagnosticAt, quote } from "@cuecard/core/diagnostics";
import type { Range } from "@cuecard/core/text";
import { error, warning } from "../catalogue.ts";
import type { Outline } from "../outline.ts";

/** Claude Code does not fill a `$1` that this follows. */
const RUNS_ON = /^(?:\w|[.,]\d)/;

export function agentBodyForClaude({ template, diagnostics }: Outline): string {
  const { source } = fileOf(template);
  const { root, dialect = "claude" } = programOf(template);
  const report = (problem: Problem, range: Range): void => void diagnostics.push(diagnosticAt(problem, source, range));
  const written = ({ start, end }: Range): string => source.text.slice(start, end);

  for (const node of root.code) {
    if (node.kind !== "placeholder" || !written(node).includes("{") || node.whenMissing === "keep") continue;
    const help = `to fill it, write $${node.name} and list it under \`arguments\``;
    report(warning("export_differs", `${quote(written(node))} stays as it is written`, help), node);
  }
  if (dialect === "claude") return template.body;

  const refuseBackslashBefore = (start: number): void => {
    if (source.text[start - 1] !== "\\") return;
    const message = "the agent would take the backslash before this dollar as an escape";
    const help = "remove the backslash: the export adds its own to a dollar that is text";
    report(error("export_inexpressible", message, help), { start: start - 1, end: start + 1 });
  };
  const respell = (node: Instruction): string => {
    if (node.kind === "text") {
      return written(node).replace(/\$(?=\d|ARGUMENTS)/g, (_, offset: number) => {
        refuseBackslashBefore(node.start + offset);
        return "\\$";
      });
    }
    if (node.kind !== "freeText" || node.appended) return written(node);
    refuseBackslashBefore(node.start);
    if (!node.isNumbered) return written(node);
    const runsOn = RUNS_ON.test(source.text.slice(node.end, node.end + 2));
    return runsOn ? `$ARGUMENTS[${node.index}]` : `$${node.index}`;
  };
  return root.code.map(respell).join("");
}
