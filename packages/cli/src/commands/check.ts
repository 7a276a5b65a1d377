import { diagnosticFor } from "@cuecard/core/diagnostics";
import { Repairer } from "@cuecard/tools/fix";
import { type Command, Option } from "commander";
import { warning } from "../check/catalogue.ts";
import { findingsOf } from "../check/findings.ts";
import { type ReportFlags, report } from "../check/report.ts";
import { loadTargets } from "../check/targets.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { STDIN } from "../input/inputs.ts";
import { HOW_TO_READ_MORE, noteOnJinjaFiles } from "../input/passed-over.ts";
import { Workspace } from "../input/workspace.ts";

interface CheckFlags extends ReportFlags {
  fix?: boolean;
}

/** A repair can bring another finding to light, as when quoting lets the rest of the front matter be read. */
const MOST_PASSES = 10;

export const examples = [
  "cuecard check",
  "cuecard check review prompts/drafts --fix",
  "cuecard check --strict --format github",
];

export function configure(command: Command): void {
  command
    .argument("[path...]", "files, folders or template names; by default the templates folder")
    .option("--fix", "apply the safe repairs")
    .addOption(new Option("--format <name>", "how to print findings").choices(["text", "github"]));
}

export async function run({ operands, flags, reporter }: Invocation<CheckFlags>): Promise<void> {
  if (flags.fix && operands.includes(STDIN)) throw usageError("--fix cannot repair standard input", "name a file");
  if (flags.format && reporter.wantsJson) throw usageError("--format and --json exclude each other", "pass only one");
  const workspace = new Workspace({ flags, reporter });
  const { config } = workspace.project;
  const repairer = flags.fix ? new Repairer(workspace.project, [...operands, ...(flags.dir ? [flags.dir] : [])]) : null;

  for (let pass = 1; ; pass++) {
    const targets = await loadTargets(operands, workspace);
    const found = findingsOf(targets, { rules: config.rules });
    if (pass < MOST_PASSES && repairer?.repair(found)) continue;
    const findings = [...found, ...(repairer?.refusals ?? [])];
    const templateCount = new Set(targets.templates.map(({ path }) => path)).size;
    if (templateCount === 0 && findings.length === 0) {
      const help = `name the folder that holds them; ${HOW_TO_READ_MORE}`;
      findings.push(diagnosticFor(warning("check_empty", "there are no templates to check", help)));
    }
    const folder = operands.length === 0 ? workspace.folder : undefined;
    const passedOver = folder && noteOnJinjaFiles(folder, targets.templates);
    if (passedOver) reporter.note(passedOver);
    return report({ templateCount, findings, fixed: repairer?.fixed ?? [] }, flags, reporter);
  }
}
