// Where each syntax looks for the file that an include names. The loader, the compiler and a render all ask here.

import type { Program, Syntax } from "../program/program.ts";
import { baseName, joinPath, resolvePath } from "../source/paths.ts";
import { own } from "./values.ts";

/** All that a search depends on. Each path starts at the root. */
export interface IncludeSearch extends Pick<Program, "syntax" | "folder" | "assetRoots"> {
  root: { key: string };
}

export const PATH_RULES = "a path is relative to the including file, and `@/` starts at the root";

export function searchesFolder(syntax: Syntax): boolean {
  return syntax === "jinja" || syntax === "dotprompt";
}

/** The help for an include that finds nothing at `key`. */
export function pathRulesOf(syntax: Syntax, key: string): string {
  if (syntax === "jinja") return "a path starts at the templates folder, or else at the template's own";
  if (syntax === "dotprompt") {
    const meant = /^__(.+)\.prompt$/.exec(baseName(key))?.[1];
    return meant === undefined
      ? "the partial `name` is `_name.prompt`, beside the file or anywhere in the templates folder"
      : `a tag leaves out the \`_\` of its file's name: write {{> ${meant}}}`;
  }
  if (syntax === "harn")
    return "a path is relative to the including file, and `@/` starts at `harn.toml`, or else at the root";
  return PATH_RULES;
}

/** The path from the root that a relative path in the file `from` names. */
export function includeKey(from: string, path: string): string {
  return path.startsWith("@/") ? joinPath(".", path.slice(2)) : resolvePath(folderPart(from), path);
}

/** The paths from the root that an include in the file `from` may mean. The first that exists is the one. */
export function includeKeys(
  { syntax, folder = ".", assetRoots = {}, root }: IncludeSearch,
  from: string,
  path: string,
): string[] {
  const [beside, besideTemplate] = [folderPart(from), folderPart(root.key)];
  if (syntax === "jinja") return under([folder, besideTemplate, beside], path);
  if (syntax === "dotprompt") {
    return under([beside, besideTemplate, folder], `${folderPart(path)}_${baseName(path)}.prompt`);
  }
  const alias = aliasOf(path);
  const start = alias === undefined ? undefined : own(own(assetRoots, from) ?? {}, alias);
  return [typeof start === "string" ? joinPath(start, path.slice(path.indexOf("/") + 1)) : includeKey(from, path)];
}

/**
 * The files that a Dotprompt partial may mean when `includeKeys` finds none. Genkit knows each partial by its file's name
 * alone, however deep in the templates folder it lies.
 */
export function keysBelow({ syntax, folder = "." }: IncludeSearch, path: string, known: () => string[]): string[] {
  if (syntax !== "dotprompt" || path.includes("/")) return [];
  const start = folder === "." ? "" : `${folder}/`;
  return known().filter((key) => key.startsWith(start) && baseName(key) === `_${path}.prompt`);
}

/** What stands between the `@` that starts a path and its first `/`. */
export function aliasOf(path: string): string | undefined {
  return /^@([^/]*)\//.exec(path)?.[1];
}

function under(folders: readonly string[], path: string): string[] {
  return [...new Set(folders.map((folder) => joinPath(folder || ".", path)))];
}

function folderPart(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
