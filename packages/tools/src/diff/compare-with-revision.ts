import { CuecardError, Templates } from "@cuecard/core";
import { CONFIG_FILE, DEFAULT_FOLDERS, ProjectReader, yamlSpellings } from "@cuecard/core/config";
import { failure } from "@cuecard/core/diagnostics";
import { type Host, holdsTemplate, isWithin, joinPath, kindAt, realLocation } from "@cuecard/core/files";
import { nodeHost, type ProjectOptions } from "@cuecard/core/node";
import { error } from "./catalogue.ts";
import { compareProjects } from "./compare-projects.ts";
import type { Comparison, Side } from "./comparison.ts";
import { findRepository, resolveRevision } from "./git/revision.ts";
import { RevisionHost } from "./git/revision-host.ts";

/** A comparison, and what the old side was. */
export interface RevisionComparison extends Comparison {
  /** As it was given. */
  revision: string;
  /** Null in a repository with no commit. */
  commit: string | null;
}

/**
 * Compares the project that `folder` lies in with itself at a git revision, which has its own `cuecard.yaml`. `main...` is the
 * commit at which HEAD left `main`. `model` is for test cases that name none.
 */
export async function compareWithRevision(
  revision = "HEAD",
  options: ProjectOptions & { folder?: string; model?: string } = {},
): Promise<RevisionComparison> {
  const { host = nodeHost, folder = ".", model, ...given } = options;
  const nearest = new ProjectReader(host, folder, given);
  const repository = repositoryOf(nearest);
  const commit = resolveRevision(repository, revision);
  const past = new RevisionHost(host, repository, commit);
  const readerAt = (side: Host, root: string) => new ProjectReader(side, root, given);

  // With no cuecard.yaml to lead up from a subfolder, the repository's top is the likely root.
  const isLost = !hasConfig(host, nearest.root) && nearest.templatesFolder === undefined;
  const now = isLost && !existedAt(past, nearest.root) ? readerAt(host, repository) : nearest;
  if (now.templatesFolder !== undefined && past.lacksHistory(now.templatesFolder)) {
    const message = `git keeps no history of ${now.templatesFolder}, so there is nothing to compare it with`;
    throw failure(error("repository_missing", message, "take it out of .gitignore, or pass another --dir"));
  }

  const after = await openSide(now);
  const before = await atRevision(revision, past, async () => {
    const then = kindAt(past, now.root) === "folder" ? readerAt(past, now.root) : null;
    // A project that is new inside another is not that other one.
    const isAnother = then && then.root !== now.root && hasConfig(host, then.root);
    return then && !isAnother ? openSide(then) : null;
  });
  // Where neither side has a folder, opening it says which was looked for.
  if (!before && !after) await now.open();
  const comparison = await compareProjects(before ?? emptySide(now, past), after ?? emptySide(now, host), { model });
  past.throwIfGitFailed();
  return { revision, commit, ...comparison };
}

/** The project's, unless its templates lie outside that. */
function repositoryOf({ host, root, templatesFolder }: ProjectReader): string {
  const own = findRepository(root);
  const exists = templatesFolder !== undefined && kindAt(host, templatesFolder) === "folder";
  const folder = realLocation(host, exists ? templatesFolder : root);
  const repository = own !== null && isWithin(own, folder) ? own : findRepository(folder);
  if (repository !== null) return repository;
  const help = "`cuecard diff` compares with a commit: run `git init`, and commit the templates";
  throw failure(error("repository_missing", `${folder} is not in a git repository`, help));
}

function hasConfig(host: Host, root: string): boolean {
  return yamlSpellings(joinPath(root, CONFIG_FILE)).some((path) => kindAt(host, path) === "file");
}

/** Whether a project lay in this very folder. */
function existedAt(past: Host, root: string): boolean {
  return hasConfig(past, root) || DEFAULT_FOLDERS.some((name) => holdsTemplate(past, joinPath(root, name)));
}

/** Null if it has no templates folder. */
async function openSide(reader: ProjectReader): Promise<Side | null> {
  const { host, templatesFolder } = reader;
  return templatesFolder === undefined || kindAt(host, templatesFolder) === null ? null : reader.open();
}

function emptySide(reader: ProjectReader, host: Host): Side {
  const { root, config } = reader;
  return { host, root, config, templates: Templates.none(), describeModel: (id) => reader.describeModel(id) };
}

/** A failure there must not pass for one of the files on the disk. */
async function atRevision(
  revision: string,
  past: RevisionHost,
  open: () => Promise<Side | null>,
): Promise<Side | null> {
  try {
    return await open();
  } catch (thrown) {
    past.throwIfGitFailed();
    if (!(thrown instanceof CuecardError)) throw thrown;
    throw new CuecardError(
      thrown.diagnostics.map((found) => ({ ...found, message: `at ${revision}, ${found.message}` })),
    );
  }
}
