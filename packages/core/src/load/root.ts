import { folderOf, joinPath, leavesFolder, relativePath, resolvePath } from "../source/paths.ts";
import type { Host } from "./host.ts";
import { kindAt } from "./read.ts";

/** The name of a project's configuration, whose folder is the project's root. */
export const CONFIG_FILE = "cuecard.yaml";

/** A `.yaml` file's path, and the same with `.yml`, which counts alike. */
export function yamlSpellings(path: string): string[] {
  return [path, path.replace(/\.yaml$/, ".yml")];
}

/** The folder of the nearest `cuecard.yaml` at or above `from`; with none, `from` itself. */
export function findRoot(host: Host, from = "."): { root: string; hasConfig: boolean } {
  const start = absolute(host, from);
  for (let folder = start; ; folder = folderOf(folder)) {
    const hasConfig = yamlSpellings(joinPath(folder, CONFIG_FILE)).some((path) => kindAt(host, path) === "file");
    if (hasConfig) return { root: folder, hasConfig };
    if (folderOf(folder) === folder) return { root: start, hasConfig: false };
  }
}

/** Whether an absolute path is a folder or lies below it, by their spelling alone. */
export function isWithin(folder: string, path: string): boolean {
  return !leavesFolder(relativePath(folder, path));
}

/** The path, from the host's working folder if it is relative. */
export function absolute(host: Host, path: string): string {
  return resolvePath(host.workingFolder(), path);
}

/** The path with its links resolved. What does not exist yet is resolved as far as it does. */
export function realLocation(host: Host, path: string): string {
  const full = absolute(host, path);
  try {
    return host.realPath(full);
  } catch {
    const parent = folderOf(full);
    return parent === full ? full : joinPath(realLocation(host, parent), relativePath(parent, full));
  }
}
