import { CuecardError } from "@cuecard/core";
import { isError, reworded, type Wording, withStrictness, wordRemedy } from "@cuecard/core/diagnostics";
import { Coverage } from "@cuecard/tools/coverage";
import {
  type CaseResult,
  type Found,
  findTests,
  isTestFile,
  onlySuites,
  runTests,
  type Suite,
  suiteOfFile,
  suitesOfIncluders,
  suitesOfTemplate,
  unreached,
} from "@cuecard/tools/test";
import { type Command, Option } from "commander";
import { annotationsOf, withoutCommands } from "../check/github.ts";
import type { Invocation } from "../command.ts";
import { EXIT, Exit, usageError } from "../failure.ts";
import { modelThatRunLaysOutFor } from "../input/model.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import { forCommandLine, ON_THE_COMMAND_LINE } from "../output/wording.ts";
import { formatReport } from "../test/report.ts";

interface TestFlags {
  update?: boolean;
  format?: "text" | "github";
  coverage?: boolean;
  strict?: boolean;
  quiet?: boolean;
}

const IN_A_CASE: Wording = (remedy) => {
  if (remedy.kind === "value") return `${wordRemedy(remedy)} under this case's \`arguments\``;
  return remedy.kind === "typedValue" ? `write a ${remedy.type}, with no quotes` : ON_THE_COMMAND_LINE(remedy);
};

export const examples = [
  "cuecard test",
  "cuecard test review --update",
  "cuecard test templates/parts/tone.prompt",
  "cuecard test --coverage --strict",
];

export function configure(command: Command): void {
  command
    .argument("[name...]", "the templates to test, with those that include them (default: all)")
    .option("-u, --update", "write the snapshots, and remove obsolete ones")
    .option("--coverage", "list the branches that no case reaches")
    .addOption(new Option("--format <name>", "how to print failures").choices(["text", "github"]));
}

export async function run({ operands, flags, reporter }: Invocation<TestFlags>): Promise<void> {
  if (flags.format && reporter.wantsJson) throw usageError("--format and --json exclude each other", "pass only one");
  const { update = false, strict = false } = flags;
  const workspace = new Workspace({ flags, reporter }, { fetchesUrls: true });
  const found = operands.length > 0 ? await findNamed(workspace, operands) : findTests(await workspace.open());
  const coverage = flags.coverage ? new Coverage() : undefined;
  const results = await runTests(workspace.project, found, { model: flags.model, update, strict, coverage });
  const branches = coverage?.branches() ?? null;
  const missed = branches?.filter(({ reached }) => !reached) ?? [];

  // The text report lists them already.
  const ofBranches = strict || reporter.wantsJson || flags.format === "github" ? missed.map(unreached) : [];
  const ofCases = results.cases.flatMap((result) => result.diagnostics).map((found) => reworded(found, IN_A_CASE));
  const diagnostics = withStrictness(reporter.unsilenced([...results.diagnostics, ...ofCases, ...ofBranches]), flags);
  const hasFailed = diagnostics.some(isError);

  if (reporter.wantsJson) {
    const cases = results.cases.map(({ diagnostics: _, ...result }) => result);
    const reach = branches && { branches: branches.length, reached: branches.length - missed.length };
    reporter.print(formatJson({ cases, coverage: reach, snapshotsRemoved: results.snapshotsRemoved, diagnostics }));
  } else {
    const isForGitHub = flags.format === "github";
    const report = formatReport(results, branches, reporter.paintFor(process.stdout));
    reporter.print(isForGitHub ? withoutCommands(report) : report);
    const shown = flags.quiet ? diagnostics.filter(isError) : diagnostics;
    if (isForGitHub && shown.length > 0) reporter.print(annotationsOf(shown.map(forCommandLine)));
    else if (hasFailed) reporter.fail(diagnostics);
    else reporter.advise(diagnostics);
  }
  for (const note of notesOnModels(found.suites, results.cases, workspace)) reporter.note(note);
  if (hasFailed) throw new Exit(EXIT.failure);
}

/** A snapshot for no model holds a layout that `run` never sends. One case with a model shows that the author knows. */
function notesOnModels(suites: readonly Suite[], cases: readonly CaseResult[], workspace: Workspace): string[] {
  const ran = new Set(cases.map(({ file }) => file));
  const withModel = new Set(cases.filter(({ model }) => model !== undefined).map(({ file }) => file));
  return suites.flatMap(({ template, file }) => {
    const model = ran.has(file) && !withModel.has(file) && modelThatRunLaysOutFor(template, workspace);
    const advice = `add \`model: ${model}\` to a case, or --model ${model}, for the one that \`run\` would use`;
    return model ? [`the cases of ${file} are rendered for no model; ${advice}`] : [];
  });
}

/** An operand is a template's name, its path, or the path of its test file. */
async function findNamed(workspace: Workspace, operands: readonly string[]): Promise<Found> {
  const { host } = workspace.project;
  const suites: Suite[] = [];
  for (const operand of operands) {
    if (isTestFile(operand)) {
      suites.push(suiteOfFile(await workspace.open(), operand));
    } else {
      const template = await workspace.template(operand);
      suites.push(...suitesOfTemplate(host, template, await findIncluders(workspace, template.path)));
    }
  }
  return onlySuites(host, suites);
}

/** Only their own URLs are fetched. A file needs no templates folder, so one that is missing or refused holds none. */
async function findIncluders({ project }: Workspace, path: string): Promise<Suite[]> {
  const find = async (fetched: readonly string[]): Promise<Suite[]> =>
    suitesOfIncluders(await project.open({ fetchUrls: (name) => fetched.includes(name) }), path);
  try {
    const names = (await find([])).map(({ template }) => template.name);
    return names.length === 0 ? [] : await find(names);
  } catch (thrown) {
    if (thrown instanceof CuecardError) return [];
    throw thrown;
  }
}
