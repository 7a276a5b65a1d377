// What the libraries in packages/ let others import, read from their manifests.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

/**
 * @typedef {object} LibraryEntry
 * @property {string} name What a user imports, such as `cuecard/node`.
 * @property {string} scopedName Its name in its own package, such as `@cuecard/core/node`.
 * @property {string} folder Its package's folder in packages/.
 * @property {string} stem Its file in src/ and in dist/, less the extension.
 * @property {boolean} hasCommonJs Whether dist/cjs/ has it too.
 */

/** @returns {LibraryEntry[]} */
export function libraryEntries() {
  const folders = readdirSync(join(ROOT, "packages")).filter((name) => !name.startsWith("."));
  return folders.flatMap((folder) => {
    /** @type {{ name: string, exports?: Record<string, string | { default: string, require?: string }> }} */
    const { name, exports = {} } = JSON.parse(readFileSync(join(ROOT, "packages", folder, "package.json"), "utf8"));
    return Object.entries(exports).flatMap(([path, files]) =>
      typeof files === "string"
        ? []
        : {
            name: `cuecard${prefixOf(folder, path)}${path.slice(1)}`,
            scopedName: name + path.slice(1),
            folder,
            stem: files.default.slice("./dist/".length, -".js".length),
            hasCommonJs: "require" in files,
          },
    );
  });
}

/**
 * Core's entries and each SDK's adapter stand directly under `cuecard`.
 * @param {string} folder
 * @param {string} path
 * @returns {string}
 */
function prefixOf(folder, path) {
  return folder === "core" || (folder === "adapters" && path !== ".") ? "" : `/${folder}`;
}
