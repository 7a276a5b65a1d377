import { CuecardError, type Explanation, type RenderOptions } from "@cuecard/core";
import { assembleIfText } from "@cuecard/core/analysis";
import { isError } from "@cuecard/core/diagnostics";
import { cachedPrefix, ENCODING, loadTokenizer, tokenShares } from "@cuecard/tools/tokens";
import type { Command } from "commander";
import { fill } from "../arguments/fill.ts";
import {
  addRequestFlags,
  type Request,
  type RequestFlags,
  readOtherValues,
  readRequest,
} from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { formatAnswer } from "../explain/answer.ts";
import { formatBlame } from "../explain/blame.ts";
import { formatBranches } from "../explain/branches.ts";
import { formatCuts, formatPrefix } from "../explain/cost.ts";
import { lookFor } from "../explain/look.ts";
import { answerAt, type Position, parsePosition } from "../explain/place.ts";
import { formatShares } from "../explain/shares.ts";
import { parsePath } from "../flags.ts";
import { nameOfInput } from "../input/inputs.ts";
import { llmOf } from "../input/model.ts";
import { formatJson } from "../output/reporter.ts";
import { revisionOf } from "../output/summary.ts";

interface ExplainFlags extends RequestFlags {
  at?: Position;
  vs?: string;
}

export const examples = [
  "cuecard explain bugfix test=parses_crlf file=src/parse.ts",
  "cuecard explain coding-agent --args coding-agent.args.yaml --model anthropic:claude-sonnet-5-5",
  "cuecard explain coding-agent --args coding-agent.args.yaml --at 12:5",
  "cuecard explain answer --args monday.yaml --vs tuesday.yaml",
];

export function configure(command: Command): void {
  addRequestFlags(command)
    .option("--at <line:col>", "say what made one character of the prompt", parsePosition)
    .option("--vs <file>", "say where a call with these values first differs, which ends the cached prefix", parsePath);
}

export async function run(invocation: Invocation<ExplainFlags>): Promise<void> {
  const { flags, reporter } = invocation;
  const request = await readRequest(invocation, flags.vs === undefined ? [] : [flags.vs]);
  const { template, budget } = request;
  const options = { llm: llmOf(request, reporter), budget };
  const other = flags.vs === undefined ? undefined : await explainOther(request, flags.vs, options);
  const { isText, ...result } = await fill(request, invocation, (values) => ({
    ...template.explain(values, options),
    isText: assembleIfText(template, values, options) !== null,
  }));
  if (reporter.wantsJson) reporter.refuseIfStrict(result.warnings);
  else reporter.warn(result.warnings);

  const paint = reporter.paintFor(process.stdout);
  const at = flags.at && answerAt(result, flags.at);
  if (at && !reporter.wantsJson) return reporter.print(formatAnswer(at, result, template, paint));

  const { starts, count } = await loadTokenizer();
  const shares = tokenShares(result, starts(result.text));
  const prefix = cachedPrefix(result, count, other);
  if (reporter.wantsJson)
    return reporter.print(
      formatJson({ ...result, varying: undefined, tokens: { encoding: ENCODING, ...shares }, prefix, at }),
    );

  const look = lookFor(result, template.path, paint, outputWidth());
  const parts = [
    formatBlame(result, look),
    formatBranches(result.decisions, look),
    formatCuts(result.dropped ?? [], look),
    formatPrefix(prefix, other !== undefined, look),
    formatShares(shares, look, !isText),
    [paint("faint", revisionOf(template))],
  ];
  reporter.print(parts.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}

/** Its mistakes say whose they are, since they point at the same template as the first call's. */
async function explainOther(request: Request, path: string, options: RenderOptions): Promise<Explanation> {
  const values = await readOtherValues(request, path, request.warnings);
  try {
    return request.template.explain(values, options);
  } catch (thrown) {
    if (!(thrown instanceof CuecardError) || request.template.validate().some(isError)) throw thrown;
    throw new CuecardError(
      thrown.diagnostics.map((found) => ({ ...found, message: `with ${nameOfInput(path)}: ${found.message}` })),
    );
  }
}

/** A pipe gets whole lines, for `grep`, unless `COLUMNS` says otherwise. */
function outputWidth(): number {
  const asked = Number(process.env.COLUMNS);
  return Number.isInteger(asked) && asked > 0 ? asked : process.stdout.columns || Infinity;
}
