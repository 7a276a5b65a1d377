// The runner, the tools and the adapters, for the one package. There their own dist cannot work: it imports @cuecard/core,
// a name that the root package does not have, and dependencies that the root cannot bundle from pnpm's linked folders.
// So this writes a folder in dist/ for each, which holds those dependencies and reaches the one copy of core by a path.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build } from "esbuild";
import { libraryEntries } from "./entries.mjs";
import { MANIFEST, ROOT } from "./workspace.mjs";

const ENTRIES = libraryEntries();
const OUT = join(ROOT, "dist");
const AI_STAND_IN = join(OUT, "runner", "ai");

/** Bundled CommonJS packages call `require` for Node's own modules. The tools have none, and some run in a browser. */
const REQUIRE = 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);';

/** What the public types need from the AI SDK, which the one package has only inside the bundle. */
const AI_TYPES = `/** A Standard Schema, such as Zod's, or what the AI SDK's \`jsonSchema\` and \`zodSchema\` give. */
export type FlexibleSchema<Value = unknown> =
  | { readonly "~standard": { readonly types?: { readonly output: Value } | undefined } }
  | { readonly _type: Value; readonly jsonSchema: unknown };
`;

rmSync(OUT, { recursive: true, force: true });
await bundle("runner", REQUIRE);
await bundle("tools", "");
await bundle("adapters", "", ["ai"]);
writeFileSync(`${AI_STAND_IN}.d.ts`, AI_TYPES);

/**
 * @param {string} library A folder of packages/.
 * @param {string} banner
 * @param {string[]} [peers] The packages of which the app's own copy must be used.
 * @returns {Promise<void>}
 */
async function bundle(library, banner, peers = []) {
  const built = join(ROOT, "packages", library, "dist");
  const outdir = join(OUT, library);
  await build({
    entryPoints: ENTRIES.filter(({ folder }) => folder === library).map(({ stem }) => join(built, `${stem}.js`)),
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: [...MANIFEST.bundleDependencies, ...peers],
    banner: { js: banner },
    plugins: [
      {
        name: "core-by-path",
        // Every chunk lies directly in `outdir`, so one path serves them all.
        setup: (bundler) =>
          bundler.onResolve({ filter: /^@cuecard\/core(?:\/|$)/ }, ({ path }) => ({
            path: specifierFrom(outdir, path),
            external: true,
          })),
      },
    ],
  });

  // Declarations and the CommonJS build need no bundling, only the path to core.
  for (const name of readdirSync(built, { recursive: true, encoding: "utf8" })) {
    const isCommonJs = name.startsWith(`cjs${sep}`);
    if (!(isCommonJs ? /\.(?:d\.ts|js|json)$/ : /\.d\.ts$/).test(name)) continue;
    const folder = dirname(join(outdir, name));
    const text = readFileSync(join(built, name), "utf8").replace(
      /(?<=from "|import\("|require\(")(ai|@cuecard\/core[^"]*)(?=")/g,
      (specifier) => (peers.includes(specifier) ? specifier : specifierFrom(folder, specifier, isCommonJs)),
    );
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(outdir, name), text);
  }
}

/**
 * The relative import that stands for `ai` or an entry of core.
 * @param {string} folder
 * @param {string} specifier
 * @param {boolean} [isCommonJs]
 * @returns {string}
 */
function specifierFrom(folder, specifier, isCommonJs = false) {
  const stem = ENTRIES.find(({ scopedName }) => scopedName === specifier)?.stem;
  const target =
    specifier === "ai" ? AI_STAND_IN : join(ROOT, "packages", "core", "dist", isCommonJs ? "cjs" : "", `${stem}`);
  const path = `${relative(folder, target).replaceAll("\\", "/")}.js`;
  return path.startsWith("../") ? path : `./${path}`;
}
