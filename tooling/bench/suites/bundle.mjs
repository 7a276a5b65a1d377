// What a web page pays for importing only `compile`.
import assert from "node:assert/strict";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../../scripts/workspace.mjs";
import { figure, printReport, targetTable } from "../support/report.mjs";

const { outputFiles, metafile } = await build({
  stdin: { contents: 'export { compile } from "@cuecard/core";', resolveDir: join(ROOT, "tooling", "bench") },
  bundle: true,
  minify: true,
  format: "esm",
  platform: "browser",
  metafile: true,
  write: false,
});
const [bundle] = outputFiles;
assert(bundle, "esbuild gave no bundle");

// The size counts only if the bundle works by itself.
const { compile } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
assert.equal(compile("Fix {{ test | upper }}.", { syntax: "rich" }).render({ test: "t1" }), "Fix T1.");

const yamlBytes = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.entries(inputs))
  .filter(([path]) => path.includes("node_modules/yaml/"))
  .reduce((sum, [, { bytesInOutput }]) => sum + bytesInOutput, 0);
const gzipped = gzipSync(bundle.contents, { level: 9 }).length;

printReport("Bundle", [
  `A browser bundle that imports only \`compile\`, minified by esbuild to ${figure(bundle.contents.length / 1000)} kB.`,
  targetTable([
    { what: "Gzipped at level 9", value: gzipped / 1000, unit: " kB", bound: "at most", must: 20, aim: 12 },
    { what: "Code from `yaml`", value: yamlBytes, unit: " bytes", bound: "at most", must: 0 },
  ]),
]);
