import { CuecardError, type Diagnostic } from "@cuecard/core";
import { diagnosticFor, messageOf } from "@cuecard/core/diagnostics";
import { type Host, joinPath, kindAt, readText } from "@cuecard/core/files";
import { isDict, own } from "@cuecard/core/values";
import { warning } from "./catalogue.ts";

const CORE = "@cuecard/core";
const FROM_GIT = "cuecard";

/** The name under which a project has the library. It goes by package.json, so every checkout gets the same answer. */
export function installedName(host: Host, root: string, warnings: Diagnostic[]): string {
  const manifest = readManifest(host, joinPath(root, "package.json"), warnings);
  const lists = [own(manifest, "dependencies"), own(manifest, "devDependencies")].filter(isDict);
  const has = (name: string): boolean => lists.some((list) => Object.hasOwn(list, name));
  return has(FROM_GIT) && !has(CORE) ? FROM_GIT : CORE;
}

/** Any other module, such as a path or a user's own re-export, may have no subpaths. The main entry has what is needed too. */
export function runtimeOf(library: string): string {
  return library === CORE || library === FROM_GIT ? `${library}/runtime` : library;
}

function readManifest(host: Host, path: string, warnings: Diagnostic[]): object {
  if (kindAt(host, path) === null) return {};
  try {
    return Object(JSON.parse(readText(host, path)));
  } catch (thrown) {
    const cause =
      thrown instanceof CuecardError ? thrown.diagnostics[0]?.message : `it is not JSON: ${messageOf(thrown)}`;
    const message = `package.json is ignored, so the code imports \`${CORE}\`; ${cause}`;
    warnings.push(
      diagnosticFor(warning("package_unreadable", message, "repair it, or name the package to import"), path),
    );
    return {};
  }
}
