import { joinPath, readText } from "@cuecard/core/files";
import { nodeHost } from "@cuecard/core/node";
import { isDict, own } from "@cuecard/core/values";

export const CORE = "@cuecard/core";
const FROM_GIT = "cuecard";

/** The name under which a project has the library. It goes by package.json, so every checkout gets the same answer. */
export function installedName(root: string): string {
  const manifest = readManifest(joinPath(root, "package.json"));
  const lists = [own(manifest, "dependencies"), own(manifest, "devDependencies")].filter(isDict);
  const has = (name: string): boolean => lists.some((list) => Object.hasOwn(list, name));
  return has(FROM_GIT) && !has(CORE) ? FROM_GIT : CORE;
}

function readManifest(path: string): object {
  try {
    return Object(JSON.parse(readText(nodeHost, path)));
  } catch {
    return {};
  }
}
