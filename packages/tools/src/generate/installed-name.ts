import { type Host, joinPath, readText } from "@cuecard/core/files";
import { isDict, own } from "@cuecard/core/values";

const CORE = "@cuecard/core";
const FROM_GIT = "cuecard";

/** The name under which a project has the library. It goes by package.json, so every checkout gets the same answer. */
export function installedName(host: Host, root: string): string {
  const manifest = readManifest(host, joinPath(root, "package.json"));
  const lists = [own(manifest, "dependencies"), own(manifest, "devDependencies")].filter(isDict);
  const has = (name: string): boolean => lists.some((list) => Object.hasOwn(list, name));
  return has(FROM_GIT) && !has(CORE) ? FROM_GIT : CORE;
}

/** Any other module, such as a path or a user's own re-export, may have no subpaths. The main entry has what is needed too. */
export function runtimeOf(library: string): string {
  return library === CORE || library === FROM_GIT ? `${library}/runtime` : library;
}

function readManifest(host: Host, path: string): object {
  try {
    return Object(JSON.parse(readText(host, path)));
  } catch {
    return {};
  }
}
