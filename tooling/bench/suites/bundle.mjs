// What a web page pays for generated code, and for `compile`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../../scripts/workspace.mjs";
import { figure, printReport, table, targetTable } from "../support/report.mjs";

const TEMPLATE = "Fix {{ test | upper }}.";
const COMPILER = /core\/dist\/(?:syntax|analysis|compiler)\/|node_modules\//;

const generated = await bundle(generate(), ({ fix }) => fix);
const compiler = await bundle('export { compile } from "@cuecard/core";', ({ compile }) =>
  compile(TEMPLATE, { syntax: "rich" }),
);

printReport("Bundle", [
  "Browser bundles, minified by esbuild and gzipped at level 9.",
  table(
    ["Bundle", "Minified, kB", "Gzipped, kB"],
    [
      ["Generated code of one short template, with the runtime", figure(generated.minified), figure(generated.gzipped)],
      ["`compile`", figure(compiler.minified), figure(compiler.gzipped)],
    ],
  ),
  targetTable([
    {
      what: "Parser or libraries in generated code",
      value: generated.compilerBytes,
      unit: " bytes",
      bound: "at most",
      must: 0,
    },
  ]),
]);

/** @returns {string} What `cuecard generate` writes for the template. */
function generate() {
  const folder = mkdtempSync(join(tmpdir(), "cuecard-bench-"));
  try {
    mkdirSync(join(folder, "templates"));
    writeFileSync(join(folder, "templates", "fix.prompt"), TEMPLATE);
    return execFileSync(
      process.execPath,
      [join(ROOT, "packages/cli/dist/cli.js"), "generate", "--import-from", "@cuecard/core"],
      {
        cwd: folder,
        encoding: "utf8",
      },
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @typedef {{ render(values: object): string }} Prompt
 * @param {string} contents
 * @param {(exports: { fix: Prompt, compile(text: string, options: object): Prompt }) => Prompt} promptOf
 * @returns {Promise<{ minified: number, gzipped: number, compilerBytes: number }>}
 */
async function bundle(contents, promptOf) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, loader: "ts", resolveDir: join(ROOT, "tooling", "bench") },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    metafile: true,
    write: false,
  });
  const [output] = outputFiles;
  assert(output, "esbuild gave no bundle");
  // The size counts only if the bundle works by itself.
  const prompt = promptOf(await import(`data:text/javascript,${encodeURIComponent(output.text)}`));
  assert.equal(prompt.render({ test: "t1" }), "Fix T1.");

  const compilerBytes = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([path]) => COMPILER.test(path))
    .reduce((sum, [, { bytesInOutput }]) => sum + bytesInOutput, 0);
  return {
    minified: output.contents.length / 1000,
    gzipped: gzipSync(output.contents, { level: 9 }).length / 1000,
    compilerBytes,
  };
}
