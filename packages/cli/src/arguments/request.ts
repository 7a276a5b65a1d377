import { type Budget, type Diagnostic, readValues, type Template } from "@cuecard/core";
import { isDict, own, pairsOfWritten, valueOfText } from "@cuecard/core/values";
import type { Command } from "commander";
import type { Invocation } from "../command.ts";
import { collectPath, type KeyedPath, keyedPathsOf, parseCount } from "../flags.ts";
import { claimsStdin, isStdinRedirected, nameOfInput, readInput, STDIN } from "../input/inputs.ts";
import { Workspace } from "../input/workspace.ts";
import type { Reporter } from "../output/reporter.ts";
import { readMedia } from "./media.ts";
import { mergeValues } from "./merge.ts";
import { warnOfDuplicates, warnOfKeysInText } from "./warnings.ts";
import { FREE_KEY, namesKey, type Pair, parseWord, stepsOf } from "./words.ts";

const PIPED_ARGUMENT = "input";

export interface RequestFlags {
  file?: KeyedPath[];
  media?: KeyedPath[];
  args?: string[];
  budget?: number;
  stdin: boolean;
  input: boolean;
}

/** What `TEMPLATE [ARG...]` asks for. */
export interface Request {
  workspace: Workspace;
  template: Template;
  values: Pair[];
  /** The values that did not come from `--args`, with their keys as they were typed. */
  given: Pair[];
  budget: Budget | undefined;
  /** The other files that the command line names as input. */
  inputs: string[];
  /** About the command line itself. */
  warnings: Diagnostic[];
}

/** Gives a command `TEMPLATE [ARG...]` and the flags that supply values. */
export function addRequestFlags(command: Command): Command {
  return command
    .argument("<template>", "a name in the templates folder, the path of a file, or - for standard input")
    .argument("[arg...]", "key=value, key:=JSON, or free text; after -- every word is free text")
    .option(
      "--file <key=path>",
      "take a value from a file, or - for standard input (repeatable)",
      keyedPathsOf("--file", "input=notes.txt"),
    )
    .option(
      "--media <key=path>",
      "take an image, a PDF or audio from a file (repeatable)",
      keyedPathsOf("--media", "photo=shot.png"),
    )
    .option("--args <file>", "take values from JSON or YAML (repeatable)", collectPath)
    .option("--budget <tokens>", "cut what has a priority until the prompt fits", parseCount)
    .option("--no-stdin", "ignore a pipe or a redirected file")
    .option("--no-input", "never ask for a missing value");
}

/**
 * Loads the template and gathers its values: from `--args`, then the words, `--file`, `--media`, and a pipe.
 * `otherInputs` are the paths that the command will read itself.
 */
export async function readRequest(
  { operands, literalCount, flags, reporter }: Invocation<RequestFlags>,
  otherInputs: readonly string[] = [],
): Promise<Request> {
  const [operand = "", ...rest] = operands;
  const words = rest.slice(0, Math.max(0, rest.length - literalCount));
  const { file: files = [], media = [], args: argsFiles = [] } = flags;
  const named = [...argsFiles, ...[...files, ...media].map(({ path }) => path), ...otherInputs];
  const readsPipe = !claimsStdin([operand, ...named]) && flags.stdin && isStdinRedirected();

  const workspace = new Workspace({ flags, reporter }, { fetchesUrls: true });
  const template = await workspace.template(operand);
  const parsed = words.map((word) => parseWord(word, template));
  const given = [...parsed, ...rest.slice(words.length).map((word): Pair => [FREE_KEY, word])];
  for (const { key, path } of files) given.push([key, valueOfText(template, key, await readInput(path))]);
  given.push(...(await readMedia(media, template)));
  const warnings: Diagnostic[] = [];
  const values = mergeValues(await readArgsFiles(argsFiles, warnings), given, template);
  warnings.push(...warnOfDuplicates(given, template), ...warnOfKeysInText(words, parsed, template));

  const piped = readsPipe ? await readPipe(template, values, reporter) : [];
  const filters = flags.filtersFile === undefined ? [] : [flags.filtersFile];
  return {
    workspace,
    template,
    values: [...values, ...piped],
    given: [...given, ...piped],
    budget:
      flags.budget === undefined ? undefined : await (await import("@cuecard/tools/tokens")).loadBudget(flags.budget),
    inputs: [...named, ...filters].filter((path) => path !== STDIN),
    warnings,
  };
}

/** The text fills `input` if that is still open, and is free text otherwise. An empty pipe gives nothing. */
async function readPipe(template: Template, values: readonly Pair[], reporter: Reporter): Promise<Pair[]> {
  const text = await readInput(STDIN);
  const fillsInput = namesKey(template, PIPED_ARGUMENT) && !values.some(([key]) => key === PIPED_ARGUMENT);
  if (text !== "")
    return [fillsInput ? [PIPED_ARGUMENT, valueOfText(template, PIPED_ARGUMENT, text)] : [FREE_KEY, text]];
  if (fillsInput && template.arguments.some(({ name, required }) => name === PIPED_ARGUMENT && required))
    reporter.note("nothing was piped in");
  return [];
}

/** The values of a second call: those of a file in place of `--args`, and the command line's for the keys that it lacks. */
export async function readOtherValues(
  { template, given }: Request,
  path: string,
  warnings: Diagnostic[],
): Promise<Pair[]> {
  const written = await readArgsFiles([path], warnings);
  const hasFreeText = pairsOfWritten(written).some(([key]) => key === FREE_KEY);
  const at = (holder: unknown, step: string): unknown => (isDict(holder) ? own(holder, step) : undefined);
  const shared = given.filter(([key]) =>
    key === FREE_KEY ? !hasFreeText : stepsOf(key, template).reduce(at, written) === undefined,
  );
  return mergeValues(written, shared, template);
}

async function readArgsFiles(paths: readonly string[], warnings: Diagnostic[]): Promise<Record<string, unknown>> {
  const onWarning = (warning: Diagnostic): void => void warnings.push(warning);
  let values: Record<string, unknown> = {};
  for (const path of paths)
    values = { ...values, ...readValues(await readInput(path), { path: nameOfInput(path), onWarning }) };
  return values;
}
