import { type Assembly, CuecardError, type Diagnostic, type Template } from "@cuecard/core";
import { programOf } from "@cuecard/core/analysis";
import { diagnosticAt, diagnosticFor, isError, quote, withoutSilenced } from "@cuecard/core/diagnostics";
import { readText } from "@cuecard/core/files";
import type { Project } from "@cuecard/core/node";
import type { Source } from "@cuecard/core/text";
import type { Coverage } from "../coverage/coverage.ts";
import { readCases, type TestCase } from "./cases.ts";
import { error, warning } from "./catalogue.ts";
import { checkFailure, checkText } from "./expectations.ts";
import { snapshotFileOf } from "./find.ts";
import { diffLines } from "./line-diff.ts";
import { renderCase } from "./render-case.ts";
import { SnapshotFile } from "./snapshot-file.ts";
import { type Snapshots, snapshotOf, withoutSchema } from "./snapshot-format.ts";
import type { Suite } from "./suites.ts";

/** The options of `runTests`. */
export interface TestOptions {
  /** Writes the snapshots to the disk, and removes obsolete ones. */
  update?: boolean;
  /** A warning fails its case. */
  strict?: boolean;
  /** The model for a case that names none. */
  model?: string;
  /** Is told which branches the cases reach. */
  coverage?: Coverage;
}

export interface Settings extends TestOptions {
  project: Pick<Project, "host" | "config" | "describeModel">;
}

/** A problem of one case. */
export interface TestDiagnostic extends Diagnostic {
  case?: string;
  /** From the snapshot to the render, in the unified format. */
  diff?: string;
}

/** How one case went. */
export interface CaseResult {
  template: string;
  file: string;
  name: string;
  /** The model that it was rendered for, if any. */
  model?: string;
  passed: boolean;
  snapshotWritten: boolean;
  diagnostics: TestDiagnostic[];
}

/** How a run of tests went. */
export interface Results {
  cases: CaseResult[];
  /** The problems that belong to no one case. */
  diagnostics: Diagnostic[];
  snapshotsRemoved: number;
}

interface Outcome {
  /** Null when there is no render to keep. */
  snapshot: string[] | null;
  diagnostics: TestDiagnostic[];
}

const UPDATE_HELP = "if the render is right, store it with `cuecard test --update`";

/** Throws when the test file or its snapshots cannot be read or written. */
export async function runSuite({ template, file }: Suite, settings: Settings): Promise<Results> {
  const source = { file, text: readText(settings.project.host, file) };
  const warnings: Diagnostic[] = [];
  const cases = readCases(source, (found) => warnings.push(found));
  const snapshots = new SnapshotFile(settings.project.host, snapshotFileOf(file), settings.update);
  const kept: Snapshots = new Map();
  const results: CaseResult[] = [];
  for (const testCase of cases) {
    const name = testCase.name.value;
    const stored = snapshots.stored.get(name);
    const { snapshot, diagnostics } = await runCase(template, source, testCase, settings);
    const isNew = snapshot !== null && snapshot.join("\n") !== stored?.join("\n");
    if (isNew && !settings.update && !lacksOnlyDeclaredSchema(template, stored, snapshot))
      diagnostics.push(mismatch(source, testCase, stored, snapshot));
    const passed = !diagnostics.some((diagnostic) => settings.strict || isError(diagnostic));
    // A render that fails its own checks must not become the standard.
    const latest = passed ? snapshot : stored;
    if (latest && !testCase.error) kept.set(name, latest);
    const named = diagnostics.map((diagnostic) => ({ ...diagnostic, case: name }));
    const model = testCase.model ?? settings.model;
    results.push({
      template: template.name,
      file,
      name,
      ...(model && { model }),
      passed,
      snapshotWritten: isNew && passed,
      diagnostics: named,
    });
  }
  const { diagnostics, snapshotsRemoved } = settle(snapshots, kept, settings.update);
  return { cases: results, diagnostics: [...warnings, ...diagnostics], snapshotsRemoved };
}

/** For a snapshot file whose test file is gone. */
export function settleStray(path: string, { project, update }: Settings): Results {
  return { cases: [], ...settle(new SnapshotFile(project.host, path, update), new Map(), update) };
}

function settle(file: SnapshotFile, kept: Snapshots, update = false): Omit<Results, "cases"> {
  const obsolete = [...file.stored.keys()].filter((name) => !kept.has(name));
  if (update) {
    file.save(kept);
    return { diagnostics: [], snapshotsRemoved: obsolete.length };
  }
  const help = "`cuecard test --update` removes it";
  const problems = obsolete.map((name) =>
    warning("snapshot_obsolete", `no case has the snapshot ${quote(name)}`, help),
  );
  return { diagnostics: problems.map((problem) => diagnosticFor(problem, file.path)), snapshotsRemoved: 0 };
}

async function runCase(template: Template, source: Source, testCase: TestCase, settings: Settings): Promise<Outcome> {
  let result: Assembly;
  try {
    const { coverage } = settings;
    result = await renderCase(template, testCase, settings, coverage && ((trace) => coverage.record(template, trace)));
  } catch (thrown) {
    if (!(thrown instanceof CuecardError)) throw thrown;
    return { snapshot: null, diagnostics: checkFailure(source, testCase, thrown.diagnostics) };
  }
  // A warning with no place of its own, such as that of an unused value, is about this case.
  const warnings = withoutSilenced(result.warnings, settings.project.config.rules).map((found) =>
    found.line === null ? diagnosticAt(found, source, testCase.name.range) : found,
  );
  const diagnostics = [...warnings, ...(await checkText(source, testCase, result.text))];
  return { snapshot: testCase.error ? null : snapshotOf(result), diagnostics };
}

/** Snapshots from before `output.schema` was read do not hold it. They still pass, and an update adds it. */
function lacksOnlyDeclaredSchema(template: Template, stored: string[] | undefined, now: string[]): boolean {
  if (!programOf(template).request?.outputSchema) return false;
  return withoutSchema(now).join("\n") === stored?.join("\n");
}

function mismatch(source: Source, { name }: TestCase, stored: string[] | undefined, now: string[]): TestDiagnostic {
  const problem = stored
    ? error("snapshot_differs", `${quote(name.value)} differs from its snapshot`, UPDATE_HELP)
    : error("snapshot_missing", `${quote(name.value)} has no snapshot`, "write it with `cuecard test --update`");
  return { ...diagnosticAt(problem, source, name.range), ...(stored && { diff: diffOf(stored, now) }) };
}

function diffOf(before: readonly string[], after: readonly string[]): string {
  return diffLines(before, after, 3)
    .flatMap(({ place, lines }) => [`@@ ${place} @@`, ...lines])
    .join("\n");
}
