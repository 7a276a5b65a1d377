import { appendFileSync, openSync } from "node:fs";
import { canRedraw } from "@cuecard/core/terminal";
import { consolePresenter, logPresenter, type Presenter, richPresenter } from "@cuecard/runner";
import { unwritable } from "@cuecard/tools/output";
import type { Invocation } from "../command.ts";
import { makeFolderFor } from "../output/make-folder.ts";
import type { Reporter } from "../output/reporter.ts";
import { withFinalNewline, writeStderr, writeStdout } from "../output/streams.ts";
import type { RunFlags } from "./flags.ts";

export function createPresenter({ flags, reporter }: Invocation<RunFlags>): Presenter {
  // The first write of each sets up what a closed pipe does.
  writeStdout("");
  writeStderr("");
  const { verbose, quiet, interactive, outDir, log } = flags;
  const isTerminal = process.stdout.isTTY && canRedraw(process.stderr);
  const name = flags.presenter ?? (isTerminal && !reporter.wantsJson ? "rich" : "console");
  const presenter = (name === "rich" ? richPresenter : consolePresenter)({
    // With --json, standard output holds the result alone.
    stdout: reporter.wantsJson ? process.stderr : process.stdout,
    verbose,
    quiet,
    ...(flags.color === false && { color: false }),
    hidesReplies: !interactive && (reporter.wantsJson || outDir !== undefined),
  });
  return log === undefined ? presenter : logPresenter(presenter, logWriter(log, reporter));
}

/** Each line is written at once, so a kill loses none. A log that fails later must not cost the replies. */
function logWriter(path: string, reporter: Reporter): (line: string) => void {
  let descriptor: number | undefined;
  makeFolderFor(path);
  try {
    descriptor = openSync(path, "a", 0o600);
  } catch (thrown) {
    throw unwritable(path, thrown);
  }
  return (line) => {
    try {
      if (descriptor !== undefined) appendFileSync(descriptor, withFinalNewline(line));
    } catch (thrown) {
      descriptor = undefined;
      reporter.advise(unwritable(path, thrown).diagnostics.map((found) => ({ ...found, severity: "warning" })));
    }
  };
}
