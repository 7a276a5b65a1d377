import { assembleIfText } from "@cuecard/core/analysis";
import { ENCODING, loadTokenizer, tokenShares } from "@cuecard/tools/tokens";
import type { Command } from "commander";
import { fill } from "../arguments/fill.ts";
import { addRequestFlags, type RequestFlags, readRequest } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { formatAnswer } from "../explain/answer.ts";
import { formatBlame } from "../explain/blame.ts";
import { formatBranches } from "../explain/branches.ts";
import { lookFor } from "../explain/look.ts";
import { answerAt, type Position, parsePosition } from "../explain/place.ts";
import { formatShares } from "../explain/shares.ts";
import { llmOf } from "../input/model.ts";
import { formatJson } from "../output/reporter.ts";
import { revisionOf } from "../output/summary.ts";

interface ExplainFlags extends RequestFlags {
  at?: Position;
}

export const examples = [
  "cuecard explain bugfix test=parses_crlf file=src/parse.ts",
  "cuecard explain coding-agent --args coding-agent.args.yaml --model anthropic:claude-sonnet-5-5",
  "cuecard explain coding-agent --args coding-agent.args.yaml --at 12:5",
];

export function configure(command: Command): void {
  addRequestFlags(command).option("--at <line:col>", "say what made one character of the prompt", parsePosition);
}

export async function run(invocation: Invocation<ExplainFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const request = await readRequest(invocation);
  const { template } = request;
  const llm = llmOf(request, reporter);
  const { isText, ...result } = await fill(request, invocation, (values) => ({
    ...template.explain(values, { llm }),
    isText: assembleIfText(template, values, { llm }) !== null,
  }));
  if (reporter.wantsJson) reporter.refuseIfStrict(result.warnings);
  else reporter.warn(result.warnings);

  const paint = reporter.paintFor(process.stdout);
  const at = flags.at && answerAt(result, flags.at);
  if (at && !reporter.wantsJson) return reporter.print(formatAnswer(at, result, template, paint));

  const shares = tokenShares(result, (await loadTokenizer()).starts(result.text));
  if (reporter.wantsJson)
    return reporter.print(formatJson({ ...result, tokens: { encoding: ENCODING, ...shares }, at }));

  const look = lookFor(result, template.path, paint, outputWidth());
  const parts = [
    formatBlame(result, look),
    formatBranches(result.decisions, look),
    formatShares(shares, look, !isText),
    [paint("faint", revisionOf(template))],
  ];
  reporter.print(parts.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}

/** A pipe gets whole lines, for `grep`, unless `COLUMNS` says otherwise. */
function outputWidth(): number {
  const asked = Number(process.env.COLUMNS);
  return Number.isInteger(asked) && asked > 0 ? asked : process.stdout.columns || Infinity;
}
