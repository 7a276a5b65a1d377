import { type Command, InvalidArgumentError, Option } from "commander";
import { addRequestFlags } from "../arguments/request.ts";
import type { Invocation } from "../command.ts";
import { collectPath, parseColumns, parseCount, parsePath } from "../flags.ts";
import { checkFlags, checkForShellGlob, PRESENTERS, type RunFlags } from "../run/flags.ts";

const DECIMAL = /^(\d+(\.\d*)?|\.\d+)$/;
const MAX_TIMEOUT_SECONDS = 24 * 60 * 60;

export const examples = [
  "cuecard run bugfix test=parses_crlf file=src/parse.ts --model anthropic:MODEL",
  "git diff | cuecard run review --model ollama:MODEL",
  "cuecard run document --files 'glob:src/**/*.ts' --jobs 4 --out-dir notes --resume",
  "cuecard run bugfix test=parses_crlf file=src/parse.ts -i",
  "git diff | cuecard run review --dry-run",
  "cuecard run triage --args ticket.yaml --media screenshot=shot.png --bare",
  "cuecard run triage --each tickets.csv --keep id -o results.jsonl --jobs 8 --resume",
];

export function configure(command: Command): void {
  addRequestFlags(command)
    .option("--bare", "send the template's request and nothing else, as an app would")
    .option(
      "--files <pattern>",
      "run once for each file: a file, a folder, glob:… or regex:… (repeatable)",
      collectPath,
    )
    .option("--each <rows>", "run bare once per row of JSON Lines or CSV, or - for standard input", parsePath)
    .option("-o, --output <file>", "where --each writes its results, a line of JSON for each row", parsePath)
    .option("--keep <columns>", "copy these columns of each row to its result, as in id,label", parseColumns)
    .option("-j, --jobs <count>", "how many files or rows run at once (default: 1)", parseCount)
    .option("--out-dir <folder>", "write each reply to FOLDER/RELATIVE_PATH.md", parsePath)
    .option("--resume", "skip the files or rows whose request is unchanged and whose reply is stored")
    .option("-i, --interactive", "go on as a conversation after each reply")
    .option("--dry-run", "print the requests; needs no key and calls no model")
    .option("--instructions <text>", "add this to the system text, in place of the configuration's")
    .option("--style <name>", "the output style")
    .option("--temperature <number>", "how much the model's replies vary", parseTemperature)
    .option("--max-output-tokens <count>", "the longest reply", parseCount)
    .option("--max-steps <count>", "the most model calls in one turn (default: 25)", parseCount)
    .option("--timeout <seconds>", "how long a reply may be silent (default: 120)", parseSeconds)
    .option("--allow-write", "let the model write files in the project without asking")
    .option("--allow-run", "let the model run any command without asking")
    .addOption(new Option("--presenter <name>", "by default rich on a terminal, else console").choices(PRESENTERS))
    .option("--log <file>", "append each event to a file, as a line of JSON", parsePath)
    .option("--verbose", "show the tokens and time of each step");
}

export async function run(invocation: Invocation<RunFlags>): Promise<void> {
  checkFlags(invocation.flags);
  checkForShellGlob(invocation);
  // The help and a wrong command line do not wait for the runner.
  const { each } = invocation.flags;
  if (each !== undefined) return (await import("../run/run-each.ts")).runEach(each, invocation);
  await (await import("../run/run-prompt.ts")).runPrompt(invocation);
}

function parseTemperature(text: string): number {
  if (!DECIMAL.test(text)) throw new InvalidArgumentError("Use a number from 0 up, such as 0.2.");
  return Number(text);
}

function parseSeconds(text: string): number {
  const seconds = DECIMAL.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InvalidArgumentError(`Use a number of seconds above 0, up to ${MAX_TIMEOUT_SECONDS}.`);
}
