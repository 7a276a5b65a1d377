import { spawnSync } from "node:child_process";
import type { CuecardError } from "@cuecard/core";
import { failure } from "@cuecard/core/diagnostics";
import { error } from "../catalogue.ts";

/** A hook sets these for its own repository and folder. Elsewhere they would point git at the wrong one. */
const OF_ONE_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

interface Answer {
  output: Buffer;
  /** What git said, if it failed. */
  complaint: string | null;
}

export function askGit(folder: string, words: readonly string[], input = ""): Answer {
  // Without optional locks, git does not even refresh the index.
  const env = { ...process.env, ...OF_ONE_REPOSITORY, GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
  const result = spawnSync("git", ["-C", folder, ...words], { env, input, maxBuffer: Number.POSITIVE_INFINITY });
  if (result.error && result.status === null) {
    const isAbsent = "code" in result.error && result.error.code === "ENOENT";
    throw gitFailed(isAbsent ? "it is not installed, or not on the PATH" : result.error.message);
  }
  return { output: result.stdout, complaint: result.status === 0 ? null : result.stderr.toString().trim() };
}

/** The one line that git answers, or null if it fails. */
export function lineOfGit(folder: string, words: readonly string[]): string | null {
  const { output, complaint } = askGit(folder, words);
  return complaint === null ? output.toString().replace(/\n$/, "") : null;
}

/** Throws if git fails. */
export function runGit(folder: string, words: readonly string[], input?: string): Buffer {
  const { output, complaint } = askGit(folder, words, input);
  if (complaint !== null) throw gitFailed(complaint);
  return output;
}

/** What a command prints under `-z`. */
export function recordsOfGit(folder: string, words: readonly string[]): string[] {
  return runGit(folder, words).toString().split("\0").slice(0, -1);
}

export function gitFailed(complaint: string): CuecardError {
  const [first = "", ...advice] = complaint.replace(/^(?:fatal|error): /, "").split(/\s*\n\s*/);
  return failure(error("git_failed", `cannot use git: ${first}`, advice.join(" ") || null));
}
