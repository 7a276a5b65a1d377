import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CuecardError } from "@cuecard/core";
import type { Project } from "@cuecard/core/node";
import type { Invocation } from "../command.ts";
import { pauseAfter, type Sources, sourcesOf, stampOf, stateOf } from "./sources.ts";
import { Workspace } from "./workspace.ts";

/** Calls `write` now and after each change to the project or to `output`, until the process is ended. A failure is shown once. */
export async function watchProject(
  invocation: Invocation,
  output: string,
  write: (project: Project) => void,
): Promise<never> {
  const { reporter } = invocation;
  let sources: Sources = { paths: [], readsSubfolders: false };
  let stamp = "";
  let outputState = "";
  let shownFailure = "";

  const look = async (): Promise<void> => {
    let workspace: Workspace;
    try {
      workspace = new Workspace(invocation, { fetchesUrls: true });
    } catch (thrown) {
      // The mended configuration may equal the last good one, and must count as a change all the same.
      stamp = "";
      throw thrown;
    }
    // package.json says which package generated code imports.
    const manifest = join(workspace.project.root, "package.json");
    const stampNow = (): string => stampOf(workspace, { ...sources, paths: [...sources.paths, manifest] });
    if (stampNow() === stamp && String(stateOf(output)) === outputState) return;
    outputState = String(stateOf(output));

    // A stamp is taken before the files are read, so that an edit in between is seen by the next look. Reading may
    // bring further files to light, which that stamp did not cover.
    let project: Project;
    do {
      stamp = stampNow();
      project = await workspace.open();
      sources = sourcesOf([...project.templates]);
    } while (stampNow() !== stamp);
    write(project);
    // If it was deleted the moment it was written, its absence must not become the state that is expected.
    const written = String(stateOf(output));
    outputState = existsSync(output) ? written : "";
    shownFailure = "";
  };

  reporter.note("watching for changes; press Ctrl+C to stop");
  for (;;) {
    const start = performance.now();
    await look().catch((thrown: unknown) => {
      if (!(thrown instanceof CuecardError)) throw thrown;
      if (thrown.message === shownFailure) return;
      shownFailure = thrown.message;
      reporter.fail(thrown.diagnostics);
      reporter.note(`${output} stays as it was`);
    });
    await sleep(pauseAfter(performance.now() - start));
  }
}
