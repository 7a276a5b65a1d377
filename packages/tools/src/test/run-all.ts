import { CuecardError } from "@cuecard/core";
import { withoutSilenced } from "@cuecard/core/diagnostics";
import type { Project } from "@cuecard/core/node";
import type { Found } from "./find.ts";
import { type Results, runSuite, settleStray, type TestOptions } from "./run-suite.ts";

/** A broken file fails alone, and the others still run. */
export async function runTests(
  project: Pick<Project, "host" | "config" | "describeModel">,
  found: Found,
  options: TestOptions = {},
): Promise<Results> {
  const settings = { ...options, project };
  for (const template of found.templates) settings.coverage?.add(template);
  const jobs = [
    ...found.suites.map((suite) => () => runSuite(suite, settings)),
    ...found.straySnapshots.map((path) => () => settleStray(path, settings)),
  ];
  const all: Results = { cases: [], diagnostics: [...found.diagnostics], snapshotsRemoved: 0 };
  for (const job of jobs) {
    try {
      const { cases, diagnostics, snapshotsRemoved } = await job();
      all.cases.push(...cases);
      all.diagnostics.push(...withoutSilenced(diagnostics, project.config.rules));
      all.snapshotsRemoved += snapshotsRemoved;
    } catch (thrown) {
      if (!(thrown instanceof CuecardError)) throw thrown;
      all.diagnostics.push(...thrown.diagnostics);
    }
  }
  return all;
}
