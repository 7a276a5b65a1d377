// The extension's files, in memory.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { importSource } from "../../tooling/scripts/import-source.mjs";

const HERE = import.meta.dirname;

/** @type {import("esbuild").BuildOptions & { write: false }} */
const COMMON = {
  absWorkingDir: HERE,
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2023",
  conditions: ["cuecard-source"],
  write: false,
};

/** `cuecard lsp` without the rest of the CLI. The tokenizer is a chunk of its own, which loads when it is needed. */
const SERVER = 'import { serve } from "../../packages/cli/src/lsp/server.ts"; serve({});';

/** @returns {Promise<Map<string, string>>} Each file's text, by its path in the extension. */
export async function buildExtension() {
  /** @type {typeof import("./src/package/contents.ts")} */
  const { DESCRIPTIONS } = await importSource(join(HERE, "src/package/contents.ts"));
  const bundles = await Promise.all([
    build({ ...COMMON, entryPoints: ["src/extension.ts"], platform: "node", external: ["vscode"] }),
    build({ ...COMMON, entryPoints: ["src/page/page.ts", "src/page/page.css"], outdir: "dist/page" }),
    build({
      ...COMMON,
      stdin: { contents: SERVER, resolveDir: HERE },
      entryNames: "server",
      outExtension: { ".js": ".mjs" },
      platform: "node",
      format: "esm",
      splitting: true,
      // Bundled CommonJS packages call `require` for Node's own modules.
      banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
    }),
  ]);
  const files = new Map([
    ["README.md", readFileSync(join(HERE, "README.md"), "utf8")],
    ["icon.svg", readFileSync(join(HERE, "../playground/public/favicon.svg"), "utf8")],
    ["LICENSE.txt", readFileSync(join(HERE, "../../LICENSE"), "utf8")],
  ]);
  for (const [path, json] of Object.entries(DESCRIPTIONS)) files.set(path, JSON.stringify(json, null, 2));
  for (const { path, text } of bundles.flatMap(({ outputFiles }) => outputFiles)) {
    files.set(relative(join(HERE, "dist"), path).replaceAll("\\", "/"), text);
  }
  return files;
}
