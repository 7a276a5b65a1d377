// Tells whether what the templates were read from has changed. It compares the state of files instead of listening for events,
// so a save by rename, a recreated folder, a link and a mounted drive need no care of their own.

import { statSync } from "node:fs";
import type { Template } from "@cuecard/core";
import { computesPaths, programOf } from "@cuecard/core/analysis";
import { absolute, folderOf, joinPath, scanFolder } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { readsOf } from "./contents.ts";
import type { Workspace } from "./workspace.ts";

const LOOK_EVERY_MS = 300;
/** In a large folder, the pause between two looks is this many times as long as a look. */
const REST_FACTOR = 20;
const LONGEST_PAUSE_MS = 5000;

/** What templates read besides their own files. */
export interface Sources {
  /** Partials, media, referenced files and Harn's manifests, also those that are absent. */
  paths: readonly string[];
  /** A computed include can name a file in any subfolder. */
  readsSubfolders: boolean;
}

export function sourcesOf(templates: readonly Template[]): Sources {
  const paths = templates.flatMap((template) => {
    const reads = readsOf(template).map(({ path }) => path);
    return template.syntax === "harn" ? [...reads, ...[template.path, ...reads].flatMap(harnManifestsAbove)] : reads;
  });
  return { paths: [...new Set(paths)], readsSubfolders: templates.map(programOf).some(computesPaths) };
}

/** The nearest one says where a file's includes start, and one may appear in any of these places. */
function harnManifestsAbove(path: string): string[] {
  const folder = folderOf(absolute(nodeHost, path));
  return folder === path ? [] : [joinPath(folder, "harn.toml"), ...harnManifestsAbove(folder)];
}

/** A text that differs whenever loading might give something else. */
export function stampOf(workspace: Workspace, sources: Sources): string {
  const { project, folder } = workspace;
  const options = project.loadOptions;
  const recursive = sources.readsSubfolders || options.recursive;
  const found = folder === undefined ? [] : [...scanFolder(nodeHost, folder, { ...options, recursive })];
  const paths = [...found.map(({ path }) => path), ...sources.paths];
  return JSON.stringify([project.root, project.config, folder, paths, paths.map(stateOf)]);
}

/** How long to wait after a look that took this long. */
export function pauseAfter(lookMs: number): number {
  return Math.max(LOOK_EVERY_MS, Math.min(LONGEST_PAUSE_MS, lookMs * REST_FACTOR));
}

/** What changes when a file does. */
export function stateOf(path: string): number[] | null {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs];
  } catch {
    return null;
  }
}
