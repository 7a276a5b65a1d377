import { CuecardError, type Diagnostic } from "@cuecard/core";
import { diagnosticFor, messageOf } from "@cuecard/core/diagnostics";
import { absolute, folderOf, type Host, joinPath, kindAt, readText } from "@cuecard/core/files";
import { isDict, own } from "@cuecard/core/values";
import { warning } from "./catalogue.ts";

const WHOLE = "cuecard";
const SCOPE = "@cuecard/";
const CORE = `${SCOPE}core`;

/**
 * The name under which a project has the library. What is committed comes before what is installed, so that every
 * checkout gets the same answer: a package.json, then the file that is about to be replaced, then node_modules.
 */
export function installedName(host: Host, root: string, output: string | undefined, warnings: Diagnostic[]): string {
  const starts = output === undefined ? [root] : [folderOf(absolute(host, output)), root];
  const folders = new Set([root, ...starts.flatMap((start) => foldersUpFrom(host, start))]);
  for (const folder of folders) {
    const name = nameListedIn(readManifest(host, joinPath(folder, "package.json"), warnings));
    if (name) return name;
  }
  const isInstalled = (name: string): boolean =>
    [...folders].some((folder) => kindAt(host, joinPath(folder, `node_modules/${name}`)) !== null);
  const imported = output === undefined ? undefined : nameImportedBy(host, output);
  return imported ?? [WHOLE, CORE].find(isInstalled) ?? WHOLE;
}

/** Any other module, such as a path or a user's own re-export, may have no subpaths. The main entry has what is needed too. */
export function runtimeOf(library: string): string {
  return library === CORE || library === WHOLE ? `${library}/runtime` : library;
}

/** It stops at the top of a repository, since what lies above differs between checkouts. */
function foldersUpFrom(host: Host, folder: string): string[] {
  const parent = folderOf(folder);
  const isTop = parent === folder || kindAt(host, joinPath(folder, ".git")) !== null;
  return isTop ? [folder] : [folder, ...foldersUpFrom(host, parent)];
}

function nameListedIn(manifest: object): string | undefined {
  const namesIn = (...keys: string[]): string[] =>
    keys
      .map((key) => own(manifest, key))
      .filter(isDict)
      .flatMap(Object.keys);
  const direct = namesIn("dependencies", "devDependencies");
  const all = [...direct, ...namesIn("peerDependencies", "optionalDependencies")];
  // The other scoped packages are installed beside core.
  const bringsCore = all.some((name) => name.startsWith(SCOPE));
  return [CORE, WHOLE].find((name) => direct.includes(name)) ?? (bringsCore ? CORE : undefined);
}

function nameImportedBy(host: Host, path: string): string | undefined {
  if (kindAt(host, path) !== "file") return undefined;
  // Only the first import is the file's own. A later one is a template's text.
  const specifier = /^import .* from "(.*)";/m.exec(readText(host, path, Number.POSITIVE_INFINITY))?.[1];
  return [CORE, WHOLE].find((name) => specifier === name || specifier === runtimeOf(name));
}

function readManifest(host: Host, path: string, warnings: Diagnostic[]): object {
  if (kindAt(host, path) === null) return {};
  try {
    return Object(JSON.parse(readText(host, path)));
  } catch (thrown) {
    const cause =
      thrown instanceof CuecardError ? thrown.diagnostics[0]?.message : `it is not JSON: ${messageOf(thrown)}`;
    const message = `package.json is ignored, so the code may import the wrong package; ${cause}`;
    warnings.push(
      diagnosticFor(warning("package_unreadable", message, "repair it, or name the package to import"), path),
    );
    return {};
  }
}
