import { showControls } from "@cuecard/core/text";
import type { Invocation } from "../command.ts";
import { HOW_TO_READ_MORE, noteOnJinjaFiles } from "../input/passed-over.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import { summaryOf } from "../output/summary.ts";
import { formatTable } from "../output/table.ts";

export const examples = ["cuecard list", "cuecard list --dir .claude/commands", "cuecard list --recursive --json"];

export async function run({ flags, reporter }: Invocation): Promise<void> {
  const workspace = new Workspace({ flags, reporter });
  const templates = await workspace.templates();
  // A file that cannot be read fails only itself, so the list goes on without it.
  reporter.warn(templates.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: "warning" })));
  // A list would drown in the warnings of its templates, so they count only on request.
  reporter.refuseIfStrict([...templates].flatMap(({ warnings }) => warnings));
  const passedOver = workspace.folder && noteOnJinjaFiles(workspace.folder, [...templates]);
  if (passedOver) reporter.note(passedOver);

  if (reporter.wantsJson) reporter.print(formatJson([...templates].map(summaryOf)));
  else if (templates.isEmpty) reporter.note(`\`${workspace.folder}\` holds no templates; ${HOW_TO_READ_MORE}`);
  else if (process.stdout.isTTY) {
    const rows = [...templates].map(({ name, description }) => [name, description]);
    reporter.print(formatTable(rows, reporter.paintFor(process.stdout), process.stdout.columns).join("\n"));
  } else reporter.print(showControls(templates.catalog()));
}
