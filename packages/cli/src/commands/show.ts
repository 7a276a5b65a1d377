import { CuecardError, type Template } from "@cuecard/core";
import { fileOf } from "@cuecard/core/analysis";
import { isError } from "@cuecard/core/diagnostics";
import { hasLogic } from "@cuecard/core/syntax";
import { showControls } from "@cuecard/core/text";
import { traitsOf } from "@cuecard/tools/language";
import type { Command } from "commander";
import type { Invocation } from "../command.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import type { Paint } from "../output/streams.ts";
import { revisionOf, summaryOf } from "../output/summary.ts";
import { formatTable } from "../output/table.ts";

export const examples = ["cuecard show bugfix", "cuecard show prompts/review.md --json"];

export function configure(command: Command): void {
  command.argument("<template>", "a name in the templates folder, the path of a file, or - for standard input");
}

export async function run({ operands: [operand = ""], flags, reporter }: Invocation): Promise<void> {
  const template = await new Workspace({ flags, reporter }).template(operand);
  // URLs are fetched only for a render.
  const diagnostics = template.validate().filter(({ code }) => code !== "reference_unresolved");
  if (diagnostics.some(isError)) throw new CuecardError(diagnostics);
  reporter.warn(diagnostics);

  const { takesFreeText, frontMatter, body, version, hash } = template;
  const { syntaxReason } = fileOf(template);
  if (reporter.wantsJson)
    reporter.print(
      formatJson({ ...summaryOf(template), syntaxReason, takesFreeText, frontMatter, body, version, hash }),
    );
  else reporter.print(describe(template, reporter.paintFor(process.stdout)));
}

function describe(template: Template, paint: Paint): string {
  const rows = template.arguments.map((argument) => [
    argument.name,
    [argument.required ? "required" : "optional", ...traitsOf(argument)].join(", "),
    argument.description ?? "",
  ]);
  if (template.takesFreeText) rows.push(["$ARGUMENTS", "optional", "Free text"]);
  const why = hasLogic(template.syntax) ? `, because ${fileOf(template).syntaxReason}` : "";
  return [
    `${paint("strong", showControls(template.name))}: ${showControls(template.description)}`,
    paint("faint", `${showControls(template.path)} (${template.syntax}${showControls(why)})`),
    ...(template.version === null ? [] : [paint("faint", revisionOf(template))]),
    "",
    rows.length > 0 ? "Arguments:" : "Arguments: none",
    ...formatTable(rows, paint).map((line) => `  ${line}`),
    "",
    showControls(template.body),
  ].join("\n");
}
