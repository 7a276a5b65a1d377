// From what the user wrote to a commit.

import type { CuecardError } from "@cuecard/core";
import { failure, quote } from "@cuecard/core/diagnostics";
import { error } from "../catalogue.ts";
import { askGit, gitFailed, lineOfGit } from "./run-git.ts";

const DEEPEN = "fetch the history with `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`";

/** The top of the working tree that holds a folder, or null if there is none. */
export function findRepository(folder: string): string | null {
  const { output, complaint } = askGit(folder, ["rev-parse", "--show-toplevel"]);
  if (complaint === null) return output.toString().replace(/\n$/, "");
  if (/not a git repository|must be run in a work tree/.test(complaint)) return null;
  throw gitFailed(complaint);
}

/** `main...` is the commit at which HEAD left `main`. Null for the `HEAD` of a repository with no commit yet. */
export function resolveRevision(repository: string, revision: string): string | null {
  const [, base = "", dots, tip] = /^(.*?)(\.{2,3})(.*)$/s.exec(revision) ?? [];
  if (dots === undefined) {
    return revision === "HEAD" ? findCommit(repository, revision) : requireCommit(repository, revision);
  }
  if (dots === ".." || base === "" || (tip !== "" && tip !== "HEAD")) {
    const help = "name one revision, or write `main...` for the commit at which this branch left `main`";
    throw unknown(`${quote(revision)} is a range, but the other side is always the working tree`, help);
  }
  const shared = lineOfGit(repository, ["merge-base", requireCommit(repository, base), "HEAD"]);
  if (shared !== null) return shared;
  if (isShallow(repository))
    throw unknown(`this shallow clone lacks the commit at which HEAD left ${quote(base)}`, DEEPEN);
  throw unknown(`${quote(base)} and HEAD share no commit`, "leave the dots out, to compare with it as it is");
}

function findCommit(repository: string, revision: string): string | null {
  // git would read a dash as a flag, and `^main` as a commit to leave out.
  if (/^[-^]|\0/.test(revision)) return null;
  const object = lineOfGit(repository, ["rev-parse", "--verify", "--quiet", revision]);
  return object === null ? null : lineOfGit(repository, ["rev-parse", "--verify", "--quiet", `${object}^{commit}`]);
}

function requireCommit(repository: string, revision: string): string {
  const commit = findCommit(repository, revision);
  if (commit !== null) return commit;
  if (isShallow(repository)) throw unknown(`this shallow clone has no revision ${quote(revision)}`, DEEPEN);
  const remote = `origin/${revision}`;
  const help = findCommit(repository, remote)
    ? `did you mean ${quote(remote)}?`
    : "name a commit, a tag, or a branch that `git branch --all` lists; `HEAD~1` is the commit before the last";
  throw unknown(`there is no revision ${quote(revision)}`, help);
}

function isShallow(repository: string): boolean {
  return lineOfGit(repository, ["rev-parse", "--is-shallow-repository"]) === "true";
}

function unknown(message: string, help: string): CuecardError {
  return failure(error("revision_unknown", message, help));
}
