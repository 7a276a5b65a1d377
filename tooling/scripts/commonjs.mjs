// Run in a package's folder after `tsc`. Writes dist/cjs/ for the entries that have a `require` condition, which is what
// Jest loads. Each module stays a file of its own, because entries share state and classes.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";
import { libraryEntries } from "./entries.mjs";

const OUT = join("dist", "cjs");

/** @type {{ peerDependencies?: Record<string, string> }} */
const { peerDependencies = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const stems = libraryEntries()
  .filter(({ folder, hasCommonJs }) => hasCommonJs && folder === basename(process.cwd()))
  .map(({ stem }) => stem);

await build({
  entryPoints: reachedFiles(".js").map((file) => join("dist", file)),
  outbase: "dist",
  outdir: OUT,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  // Only the libraries are bundled, since they may have no CommonJS of their own.
  bundle: true,
  external: ["@cuecard/*", ...Object.keys(peerDependencies)],
  plugins: [
    {
      name: "own-modules",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^\./ }, ({ path, kind, importer }) =>
          kind !== "entry-point" && importer.startsWith(join(process.cwd(), "dist")) ? { path, external: true } : null,
        ),
    },
  ],
});

// Below this manifest, Node and TypeScript read the same extensions as CommonJS.
writeFileSync(join(OUT, "package.json"), '{ "type": "commonjs", "sideEffects": false }\n');
for (const file of reachedFiles(".d.ts")) {
  mkdirSync(dirname(join(OUT, file)), { recursive: true });
  copyFileSync(join("dist", file), join(OUT, file));
}

/**
 * The entries' files in dist/, and all that they import from there.
 * @param {".js" | ".d.ts"} extension
 * @returns {string[]}
 */
function reachedFiles(extension) {
  const files = new Set(stems.map((stem) => stem + extension));
  for (const file of files) {
    const text = readFileSync(join("dist", file), "utf8");
    for (const [, stem] of text.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)\.[jt]s"/g)) {
      files.add(join(dirname(file), stem + extension));
    }
  }
  return [...files];
}
