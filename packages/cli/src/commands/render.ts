import { programOf, warningsWithCuts } from "@cuecard/core/analysis";
import { withSystemText } from "@cuecard/core/styles";
import { replaceFile } from "@cuecard/tools/output";
import { type Command, Option } from "commander";
import { fill } from "../arguments/fill.ts";
import { addRequestFlags, type Request, readRequest } from "../arguments/request.ts";
import type { RenderFlags } from "../batch/plan.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { parseColumns, parseCount, parsePath } from "../flags.ts";
import { llmOf } from "../input/model.ts";
import { systemTextOf } from "../input/style.ts";
import { BODY_NAMES, type BodyName, loadBodyMaker, stringifyBody } from "../output/bodies.ts";
import { makeFolderFor } from "../output/make-folder.ts";
import { formatJson } from "../output/reporter.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { withFinalNewline } from "../output/streams.ts";

export const examples = [
  'cuecard render bugfix test=parses_crlf file=src/parse.ts "only on CI"',
  "git diff | cuecard render review",
  "cuecard render notes.md --args values.yaml --file changes=log.txt -o prompt.txt",
  "cuecard render bugfix test=t1 file=a.ts -- timeout=30 is too low",
  "cuecard render triage --args ticket.yaml --media screenshot=shot.png --to anthropic",
  "cuecard render bugfix --each failures.csv -o prompts.jsonl",
];

export function configure(command: Command): void {
  addRequestFlags(command)
    .option("-o, --output <file>", "write to a file, which a failure leaves untouched", parsePath)
    .option("--style <name>", "put a system message with this output style first")
    .addOption(new Option("--to <name>", "print the whole request as JSON, in this shape").choices(BODY_NAMES))
    .option("--each <rows>", "render once per row of JSON Lines or CSV, or - for standard input", parsePath)
    .option("--keep <columns>", "copy these columns of each row to its line, as in id,label", parseColumns)
    .addOption(
      new Option("--format <name>", "what --each writes").choices(["jsonl", "openai-batch", "anthropic-batch"]),
    )
    .option("--max-output-tokens <count>", "the longest reply, with --to or a provider's batch format", parseCount);
}

export async function run(invocation: Invocation<RenderFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const { output = "-", each, to } = flags;
  if (each !== undefined) return (await import("../batch/run-batch.ts")).runBatch(each, invocation);
  if (flags.keep !== undefined) throw usageError("--keep needs --each", "add --each ROWS");
  if (flags.format !== undefined)
    throw usageError("--format needs --each", "add --each ROWS, or use --to for one request");
  if (flags.maxOutputTokens !== undefined && to === undefined) {
    throw usageError("--max-output-tokens needs --each or --to", "add --each ROWS, or --to request");
  }
  const request = await readRequest(invocation);
  if (output !== "-") spareInputs(request, [output]);

  const text = await (to === undefined ? renderText(request, invocation) : renderBody(to, request, invocation));
  if (output === "-") return reporter.print(text);
  makeFolderFor(output);
  replaceFile(output, text);
}

async function renderText(request: Request, invocation: Invocation<RenderFlags>): Promise<string> {
  const { flags, reporter } = invocation;
  const llm = llmOf(request, reporter);
  const { template, budget } = request;
  let result = await fill(request, invocation, (values) => {
    const assembly = template.assemble(values, { llm, budget });
    return { ...assembly, warnings: warningsWithCuts(programOf(template), assembly) };
  });
  reporter.refuseIfStrict(result.warnings);
  if (flags.style !== undefined) {
    const system = await systemTextOf(request.workspace, flags.style);
    result = withSystemText(
      { ...result, warnings: [...result.warnings, ...reporter.unsilenced(system.warnings)] },
      system.text,
    );
  }
  if (reporter.wantsJson) return formatJson(result);
  reporter.advise(result.warnings);
  const count = result.messages.length;
  if (count > 1) reporter.note(`${count} messages are printed as one text; --json keeps their roles`);
  return withFinalNewline(result.text);
}

/** A provider would refuse a body that held warnings, so they go to standard error even under `--json`. */
async function renderBody(to: BodyName, request: Request, invocation: Invocation<RenderFlags>): Promise<string> {
  const { flags, reporter } = invocation;
  const system = flags.style === undefined ? undefined : await systemTextOf(request.workspace, flags.style);
  const makeBody = await loadBodyMaker(to, request.template, {
    llm: request.workspace.llm(),
    budget: request.budget,
    systemText: system?.text ?? "",
    maxOutputTokens: flags.maxOutputTokens,
  });
  const { body, warnings } = await fill(request, invocation, makeBody);
  reporter.warn(warnings);
  reporter.advise(system?.warnings ?? []);
  return `${stringifyBody(body, 2)}\n`;
}
