import { withSystemText } from "@cuecard/core/styles";
import { replaceFile } from "@cuecard/tools/output";
import { type Command, Option } from "commander";
import { fill } from "../arguments/fill.ts";
import { addRequestFlags, readRequest } from "../arguments/request.ts";
import type { RenderFlags } from "../batch/plan.ts";
import type { Invocation } from "../command.ts";
import { usageError } from "../failure.ts";
import { parseCount, parsePath } from "../flags.ts";
import { llmOf } from "../input/model.ts";
import { systemTextOf } from "../input/style.ts";
import { formatJson } from "../output/reporter.ts";
import { spareInputs } from "../output/spare-inputs.ts";
import { withFinalNewline } from "../output/streams.ts";

export const examples = [
  'cuecard render bugfix test=parses_crlf file=src/parse.ts "only on CI"',
  "git diff | cuecard render review",
  "cuecard render notes.md --args values.yaml --file changes=log.txt -o prompt.txt",
  "cuecard render bugfix test=t1 file=a.ts -- timeout=30 is too low",
  "cuecard render bugfix --each failures.csv -o prompts.jsonl",
];

export function configure(command: Command): void {
  addRequestFlags(command)
    .option("-o, --output <file>", "write to a file, which a failure leaves untouched", parsePath)
    .option("--style <name>", "put a system message with this output style first")
    .option("--each <rows>", "render once per row of JSON Lines or CSV, or - for standard input", parsePath)
    .addOption(
      new Option("--format <name>", "what --each writes").choices(["jsonl", "openai-batch", "anthropic-batch"]),
    )
    .option("--max-output-tokens <count>", "the longest reply, in a provider's batch format", parseCount);
}

export async function run(invocation: Invocation<RenderFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const { output = "-", each } = flags;
  if (each !== undefined) return (await import("../batch/run-batch.ts")).runBatch(each, invocation);
  if (flags.format !== undefined || flags.maxOutputTokens !== undefined) {
    throw usageError(`${flags.format ? "--format" : "--max-output-tokens"} needs --each`, "add --each ROWS");
  }
  const request = await readRequest(invocation);
  if (output !== "-") spareInputs(request, [output]);
  const llm = llmOf(request, reporter);

  let result = await fill(request, invocation, (values) => request.template.assemble(values, { llm }));
  reporter.refuseIfStrict(result.warnings);
  if (flags.style !== undefined) {
    const system = await systemTextOf(request.workspace, flags.style);
    result = withSystemText(
      { ...result, warnings: [...result.warnings, ...reporter.unsilenced(system.warnings)] },
      system.text,
    );
  }
  if (!reporter.wantsJson) {
    reporter.advise(result.warnings);
    const count = result.messages.length;
    if (count > 1) reporter.note(`${count} messages are printed as one text; --json keeps their roles`);
  }

  const text = reporter.wantsJson ? formatJson(result) : withFinalNewline(result.text);
  if (output === "-") reporter.print(text);
  else replaceFile(output, text);
}
