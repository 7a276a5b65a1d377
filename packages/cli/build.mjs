// Bundles the CLI into dist/. A process that started from the previous build keeps working: chunks are named by their
// content, each file appears whole, the entries come last, and the previous build's chunks stay.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

const QUICK_COMMANDS = ["render", "list", "show", "check"];
const KEEP_OLD_CHUNKS_MS = 10 * 60 * 1000;
const dist = join(import.meta.dirname, "dist");
const entry = join(dist, "cli.js");
const chunks = join(dist, "chunks");
const requireFromCore = createRequire(join(import.meta.dirname, "../core/package.json"));

const common = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20.19",
  conditions: ["cuecard-source"],
  // V8 builds the character sets of every `\p{…}` literal while it parses a file, used or not. This defers them.
  supported: { "regexp-unicode-property-escapes": false },
  // yaml's Node entry is CommonJS, which cannot be tree-shaken. This is the same code as ES modules.
  alias: { yaml: join(dirname(requireFromCore.resolve("yaml/package.json")), "browser/index.js") },
  write: false,
};

const onlyQuickCommands = {
  name: "only-quick-commands",
  setup(bundler) {
    // Commander asks for this to start subcommands that are other programs, of which there are none.
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
    // The launcher sends `--to` and `--budget` to the split bundle.
    bundler.onResolve({ filter: /^@cuecard\/(?:adapters|tools\/tokens)/ }, ({ path }) => ({ path, external: true }));
    bundler.onResolve({ filter: /^\.\/[\w-]+\.ts$/ }, ({ path, kind, importer }) => {
      const isCommand = kind === "dynamic-import" && importer === join(import.meta.dirname, "src/commands/index.ts");
      return isCommand && !QUICK_COMMANDS.includes(basename(path, ".ts")) ? { path, external: true } : undefined;
    });
  },
};

// src/launcher.cts says why there are two bundles.
const split = await build({
  ...common,
  entryPoints: { main: "src/cli.ts" },
  outdir: chunks,
  splitting: true,
  format: "esm",
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: { js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);' },
});
const quick = await build({
  ...common,
  entryPoints: ["src/cli.ts"],
  entryNames: "quick-[hash]",
  outdir: chunks,
  banner: { js: '(function(require){"use strict";' },
  footer: { js: "})" },
  plugins: [onlyQuickCommands],
});
const [quickBundle] = quick.outputFiles;
const launcher = await build({
  ...common,
  entryPoints: ["src/launcher.cts"],
  outfile: entry,
  external: ["./chunks/main.js"],
  define: {
    QUICK_COMMANDS: JSON.stringify(QUICK_COMMANDS),
    QUICK_BUNDLE: JSON.stringify(`chunks/${basename(quickBundle.path)}`),
  },
});
const bytecode = {
  path: `${quickBundle.path}.${process.version}-${process.platform}-${process.arch}.bin`,
  contents: compileWhole(quickBundle.text),
};
const manifests = [
  { path: join(dist, "package.json"), contents: '{ "type": "commonjs" }\n' },
  { path: join(chunks, "package.json"), contents: '{ "type": "module" }\n' },
];

mkdirSync(chunks, { recursive: true });
const previousBuild = modifiedAt(entry);
const isEntry = ({ path }) => Number(path === entry || path === join(chunks, "main.js"));
const files = [...manifests, ...split.outputFiles, quickBundle, bytecode, ...launcher.outputFiles];
for (const file of files.sort((a, b) => isEntry(a) - isEntry(b))) {
  const draft = `${file.path}.${process.pid}.tmp`;
  writeFileSync(draft, file.contents, { mode: file.path === entry ? 0o755 : 0o644 });
  renameSync(draft, file.path);
}
for (const name of readdirSync(chunks)) {
  const chunk = join(chunks, name);
  if (modifiedAt(chunk) < previousBuild - KEEP_OLD_CHUNKS_MS) rmSync(chunk, { force: true });
}

copyPage();

/** `cuecard playground` serves this copy. Turbo and pnpm build the page first; a bundle built alone may lack it. */
function copyPage() {
  const page = join(import.meta.dirname, "../../apps/playground/dist");
  const copy = join(dist, "playground");
  const index = (folder) =>
    modifiedAt(join(folder, "index.html")) ? readFileSync(join(folder, "index.html"), "utf8") : null;
  // The page's files are named by their content, so an equal index means an equal page.
  if (index(page) === null || index(page) === index(copy)) return;
  rmSync(copy, { recursive: true, force: true });
  cpSync(page, copy, { recursive: true });
  // Or packaging tools would read the page's modules as CommonJS, like the launcher above them.
  writeFileSync(join(copy, "package.json"), '{ "type": "module" }\n');
}

/** V8 compiles a function when it is first called, unless it is told otherwise. The flag must be back before serialising. */
function compileWhole(text) {
  setFlagsFromString("--no-lazy");
  const script = new Script(text);
  setFlagsFromString("--lazy");
  return script.createCachedData();
}

function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
