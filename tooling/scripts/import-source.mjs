import { build } from "esbuild";

/**
 * Imports a TypeScript module of the workspace. It bundles first, because Node 20 cannot import TypeScript.
 * @template Exports
 * @param {string} path
 * @returns {Promise<Exports>}
 */
export async function importSource(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    conditions: ["cuecard-source"],
    write: false,
  });
  const code = Buffer.concat(outputFiles.map((file) => file.contents));
  return import(`data:text/javascript;base64,${code.toString("base64")}`);
}
