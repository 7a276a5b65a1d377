// The folders and files of a commit.

import { existsSync } from "node:fs";
import { Blobs } from "./blobs.ts";
import { recordsOfGit } from "./run-git.ts";

export interface Folder {
  kind: "folder";
  entries(): Map<string, Entry>;
}

/** `ignored` stands for what git ignores. That has no history, so the disk answers for it. */
export type Entry = Folder | { kind: "file" | "link"; read(): Buffer } | { kind: "ignored" };

const LINK_MODE = "120000";
const SUBMODULE_MODE = "160000";

/** With no commit, it holds only what git ignores. */
export function readTree(repository: string, commit: string | null): Folder {
  const top = emptyFolder();
  const blobs = new Blobs(repository);
  for (const record of commit === null ? [] : recordsOfGit(repository, ["ls-tree", "-r", "-z", commit])) {
    const tab = record.indexOf("\t");
    const [mode, , id = ""] = record.slice(0, tab).split(" ");
    const path = record.slice(tab + 1);
    if (mode === SUBMODULE_MODE) place(top, path, submodule(`${repository}/${path}`, id));
    else place(top, path, { kind: mode === LINK_MODE ? "link" : "file", read: blobs.add(path, id) });
  }
  const listIgnored = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  for (const path of recordsOfGit(repository, listIgnored)) place(top, path.replace(/\/$/, ""), { kind: "ignored" });
  return top;
}

function emptyFolder(): Folder {
  const entries = new Map<string, Entry>();
  return { kind: "folder", entries: () => entries };
}

/** It is read only if a template lies in it. One that is not checked out is empty on both sides. */
function submodule(folder: string, commit: string): Folder {
  let tree: Folder | undefined;
  return {
    kind: "folder",
    entries: () => {
      tree ??= existsSync(`${folder}/.git`) ? readTree(folder, commit) : emptyFolder();
      return tree.entries();
    },
  };
}

/** What was placed first stays. */
function place(top: Folder, path: string, entry: Entry): void {
  const names = path.split("/");
  let reached: Entry = top;
  for (const [index, name] of names.entries()) {
    if (reached.kind !== "folder") return;
    const next: Entry = reached.entries().get(name) ?? (index === names.length - 1 ? entry : emptyFolder());
    reached.entries().set(name, next);
    reached = next;
  }
}
