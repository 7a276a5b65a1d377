import { loadConfig } from "@cuecard/core/config";
import { isError, withStrictness } from "@cuecard/core/diagnostics";
import { nodeHost } from "@cuecard/core/node";
import { compareWithRevision, formatMarkdown } from "@cuecard/tools/diff";
import { type Command, Option } from "commander";
import type { Invocation } from "../command.ts";
import { formatReport } from "../diff/report.ts";
import { EXIT, Exit, usageError } from "../failure.ts";
import { projectOptionsOf } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";

interface DiffFlags {
  format?: "text" | "markdown";
  exitCode?: boolean;
  strict?: boolean;
}

export const examples = [
  "cuecard diff",
  "cuecard diff HEAD~3 --exit-code",
  "cuecard diff origin/main... --format markdown",
];

export function configure(command: Command): void {
  command
    .argument("[revision]", "the commit to compare with; `main...` is where this branch left main (default: HEAD)")
    .addOption(new Option("--format <name>", "how to print the changes").choices(["text", "markdown"]))
    .option("--exit-code", "exit with 1 if a prompt differs");
}

export async function run({ operands, flags, reporter }: Invocation<DiffFlags>): Promise<void> {
  if (flags.format && reporter.wantsJson) throw usageError("--format and --json exclude each other", "pass only one");
  reporter.obey(loadConfig(nodeHost, process.env).config.rules);
  const compared = await compareWithRevision(operands[0], { ...projectOptionsOf(flags), model: flags.model });
  const diagnostics = withStrictness(reporter.unsilenced(compared.diagnostics), flags);
  const comparison = { ...compared, diagnostics };
  const differs = comparison.prompts.length > 0;
  const hasFailed = diagnostics.some(isError);

  if (reporter.wantsJson) {
    reporter.print(formatJson(comparison));
  } else {
    if (flags.format === "markdown") reporter.print(formatMarkdown(comparison));
    else if (differs) reporter.print(formatReport(comparison, reporter.paintFor(process.stdout)));
    else reporter.note(`no prompt differs from ${comparison.revision}`);
    if (hasFailed) reporter.fail(diagnostics);
    else reporter.advise(diagnostics);
  }
  if (hasFailed || (flags.exitCode && differs)) throw new Exit(EXIT.failure);
}
