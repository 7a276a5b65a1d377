// The package `cuecard` as it is published: the root's built files, under a manifest with nothing of the workspace.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

/** Any of these would make a package manager build, or treat the package as a project. */
const WORKSPACE_KEYS = ["private", "packageManager", "scripts", "devDependencies", "bundleDependencies"];

/**
 * Copies the built package into a folder.
 * @param {string} folder
 * @returns {void}
 */
export function copyOnePackage(folder) {
  const manifest = manifestIn(ROOT);
  for (const pattern of [...manifest.files, "README.md", "LICENSE"]) {
    const path = pattern.replace(/\/\*\*$/, "");
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  // pnpm and Yarn show a package the app's SDKs only if it names them.
  const { peerDependencies, peerDependenciesMeta } = manifestIn(join(ROOT, "packages", "adapters"));
  const kept = Object.entries(manifest).filter(([key]) => !WORKSPACE_KEYS.includes(key));
  const published = { ...Object.fromEntries(kept), peerDependencies, peerDependenciesMeta };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(published, null, 2)}\n`);
}

/**
 * @param {string} folder
 * @returns {{ files: string[], peerDependencies?: object, peerDependenciesMeta?: object }}
 */
function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}
