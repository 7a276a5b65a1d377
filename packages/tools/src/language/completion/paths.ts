// The files that an include could name, as its syntax spells them.

import { folderOf, type Host, isWithin, joinPath } from "@cuecard/core/files";
import { entriesOf } from "../../test/entries.ts";
import type { Document } from "../document.ts";

const MOST_FOLDERS = 200;
const MOST_FILES = 2000;
const NEVER_OFFERED = /^\.|^node_modules$|\.test\.(?:ya?ml|(?:yml\.)?snap)$|^cuecard\.ya?ml$/;

/** Those below the folder that `typed` has named so far. */
export function includePaths({ path, project, tree: { syntax } }: Document, typed: string): string[] {
  const lead = typed.slice(0, typed.lastIndexOf("/") + 1);
  const searchesFolder = syntax === "jinja" || syntax === "dotprompt";
  const { root, folder = root, host } = project;
  const starts = searchesFolder && isWithin(folder, path) ? [folder, folderOf(path)] : [folderOf(path)];
  const folders =
    lead.startsWith("@/") && !searchesFolder
      ? [joinPath(root, lead.slice(2))]
      : starts.map((start) => joinPath(start, lead));
  const found = [...new Set(folders)]
    .filter((start) => isWithin(root, start) || isWithin(folder, start))
    .flatMap((start) => filesBelow(host, start).filter((file) => joinPath(start, file) !== path));
  const names = syntax === "dotprompt" ? found.flatMap(partialName) : found;
  return [...new Set(names)].map((name) => lead + name);
}

function partialName(path: string): string[] {
  const [, folder = "", name] = /^(.*\/)?_([^/]+)\.prompt$/.exec(path) ?? [];
  return name === undefined ? [] : [folder + name];
}

/** The nearest first. */
function filesBelow(host: Host, top: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const { name, kind } of entriesOf(host, joinPath(top, folder))) {
      if (NEVER_OFFERED.test(name)) continue;
      if (kind !== "folder") files.push(folder + name);
      else if (folders.length < MOST_FOLDERS) folders.push(`${folder}${name}/`);
    }
  }
  return files.slice(0, MOST_FILES);
}
