import { isError, withStrictness } from "@cuecard/core/diagnostics";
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
  suitesOfTemplate,
  unreached,
} from "@cuecard/tools/test";
import type { Command } from "commander";
import type { Invocation } from "../command.ts";
import { EXIT, Exit } from "../failure.ts";
import { modelThatRunLaysOutFor } from "../input/model.ts";
import { Workspace } from "../input/workspace.ts";
import { formatJson } from "../output/reporter.ts";
import { formatReport } from "../test/report.ts";

interface TestFlags {
  update?: boolean;
  coverage?: boolean;
  strict?: boolean;
}

export const examples = ["cuecard test", "cuecard test review --update", "cuecard test --coverage --strict"];

export function configure(command: Command): void {
  command
    .argument("[name...]", "the templates to test (default: all)")
    .option("-u, --update", "write the snapshots, and remove obsolete ones")
    .option("--coverage", "list the branches that no case reaches");
}

export async function run({ operands, flags, reporter }: Invocation<TestFlags>): Promise<void> {
  const { update = false, strict = false } = flags;
  const workspace = new Workspace({ flags, reporter }, { fetchesUrls: true });
  const found = operands.length > 0 ? await findNamed(workspace, operands) : findTests(await workspace.open());
  const coverage = flags.coverage ? new Coverage() : undefined;
  const results = await runTests(workspace.project, found, { model: flags.model, update, strict, coverage });
  const branches = coverage?.branches() ?? null;
  const missed = branches?.filter(({ reached }) => !reached) ?? [];

  // The text report lists them already.
  const ofBranches = strict || reporter.wantsJson ? missed.map(unreached) : [];
  const ofCases = results.cases.flatMap((result) => result.diagnostics);
  const diagnostics = withStrictness(reporter.unsilenced([...results.diagnostics, ...ofCases, ...ofBranches]), flags);
  const hasFailed = diagnostics.some(isError);

  if (reporter.wantsJson) {
    const cases = results.cases.map(({ diagnostics: _, ...result }) => result);
    const reach = branches && { branches: branches.length, reached: branches.length - missed.length };
    reporter.print(formatJson({ cases, coverage: reach, snapshotsRemoved: results.snapshotsRemoved, diagnostics }));
  } else {
    reporter.print(formatReport(results, branches, reporter.paintFor(process.stdout)));
    if (hasFailed) reporter.fail(diagnostics);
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
    if (isTestFile(operand)) suites.push(suiteOfFile(await workspace.open(), operand));
    else suites.push(...suitesOfTemplate(host, await workspace.template(operand)));
  }
  return onlySuites(host, suites);
}
