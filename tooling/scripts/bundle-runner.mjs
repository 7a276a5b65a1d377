// `cuecard/runner`, for a git install. There the runner's own dist cannot work: it imports @cuecard/core, a name that
// the root package does not have, and dependencies that the root cannot bundle from pnpm's linked folders. So this
// writes dist/runner/, which holds those dependencies and reaches the one copy of core by a relative path.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./workspace.mjs";

const RUNNER = join(ROOT, "packages", "runner", "dist");
const OUT = join(ROOT, "dist", "runner");
const CORE_NAME = /^@cuecard\/core(?:\/(.+))?$/;

/** What the public types need from the AI SDK, which a git install has only inside the bundle. */
const AI_TYPES = `/** A Standard Schema, such as Zod's, or what the AI SDK's \`jsonSchema\` and \`zodSchema\` give. */
export type FlexibleSchema<Value = unknown> =
  | { readonly "~standard": { readonly types?: { readonly output: Value } | undefined } }
  | { readonly _type: Value; readonly jsonSchema: unknown };
`;

rmSync(OUT, { recursive: true, force: true });
await build({
  entryPoints: [join(RUNNER, "index.js")],
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
  plugins: [
    {
      name: "core-by-path",
      // Every chunk lies directly in OUT, so one path serves them all.
      setup: (bundler) =>
        bundler.onResolve({ filter: CORE_NAME }, ({ path }) => ({ path: specifierFrom(OUT, path), external: true })),
    },
  ],
});

writeFileSync(join(OUT, "ai.d.ts"), AI_TYPES);
for (const name of readdirSync(RUNNER, { recursive: true, encoding: "utf8" })) {
  if (!name.endsWith(".d.ts")) continue;
  const folder = dirname(join(OUT, name));
  const text = readFileSync(join(RUNNER, name), "utf8").replace(
    /(?<=from "|import\(")(ai|@cuecard\/core[^"]*)(?=")/g,
    (specifier) => specifierFrom(folder, specifier),
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(OUT, name), text);
}

/**
 * The relative import that stands for `ai` or an entry of core.
 * @param {string} folder
 * @param {string} name
 * @returns {string}
 */
function specifierFrom(folder, name) {
  const target = name === "ai" ? join(OUT, "ai.js") : createRequire(RUNNER).resolve(name);
  const path = relative(folder, target).replaceAll("\\", "/");
  return path.startsWith("../") ? path : `./${path}`;
}
