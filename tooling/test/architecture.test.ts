import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { libraryEntries } from "../scripts/entries.mjs";
import { MANIFEST, ROOT } from "../scripts/workspace.mjs";
import { importCircles, workspaceSources, wrongImports } from "./support/import-rules.ts";

describe("imports", () => {
  test("run one way", () => {
    const sources = workspaceSources();
    expect(Object.keys(sources)).toContain("packages/core/src/index.ts");
    expect(wrongImports(sources)).toEqual([]);
  });

  test.each([
    ["core/src/syntax/a.ts", 'import type { A } from "../compiler/a.ts";', "only from those before it"],
    ["core/src/syntax/a.ts", 'export {\n  a,\n  type B,\n} from "../load/a.ts";', "only from those before it"],
    ["core/src/syntax/a.ts", 'type A = import("../compiler/a.ts").A;', "only from those before it"],
    ["core/src/runtime/a.ts", 'import { parse } from "../syntax/parse.ts";', "only from those before it"],
    ["core/src/load/a.ts", 'import "../index.ts";', "only from those before it"],
    ["core/src/extra/a.ts", 'import "../source/a.ts";', "CORE_FOLDERS"],
    ["core/src/load/a.ts", 'import type { Stats } from "node:fs";', "only the Node entry"],
    ["core/src/load/a.ts", 'const fs = await import("fs");', "only the Node entry"],
    ["core/src/index.ts", 'export * from "./node.ts";', "only the Node entry"],
    ["core/src/compiler/a.ts", 'import { parse } from "yaml";', "first folder to import yaml"],
    ["core/src/source/a.ts", 'import { a } from "@exodus/bytes/utf16.js";', "first folder to import @exodus/bytes"],
    ["core/src/load/a.ts", 'import { globby } from "globby";', "yaml alone"],
    ["runner/src/a.ts", 'import type { A } from "@cuecard/cli";', "runner may not import cli"],
    ["tools/src/a.ts", 'import { a } from "@cuecard/runner";', "tools may not import runner"],
    ["runner/src/a.ts", 'import { a } from "@cuecard/tools/test";', "runner may not import tools"],
    ["adapters/src/a.ts", 'import { a } from "@cuecard/runner";', "adapters may not import runner"],
    ["adapters/src/a.ts", 'import type { A } from "@cuecard/core";', "only @cuecard/core/requests"],
    ["cli/src/a.ts", 'import { a } from "@cuecard/core/internal";', "no internal entry"],
    ["core/src/a.ts", 'export * from "./internal.ts";', "no internal entry"],
    ["cli/src/a.ts", 'import { a } from "../../core/src/index.ts";', "by its name"],
  ])("refuse in %s: %j", (path, text, reason) => {
    expect(wrongImports({ [`packages/${path}`]: text })).toEqual([expect.stringContaining(reason)]);
  });
});

describe("circles of imports", () => {
  test("do not exist", () => {
    expect(importCircles(workspaceSources())).toEqual([]);
  });

  test("are found through types, re-exports and other folders", () => {
    const sources = {
      "a.ts": 'import type { B } from "./in/b.ts";',
      "in/b.ts": 'export { c } from "../c.ts";',
      "c.ts": 'import "./leaf.ts";\nconst a = await import("./a.ts");',
      "leaf.ts": "",
      "main.ts": 'import "./a.ts";',
    };
    expect(importCircles(sources)).toEqual([["a.ts", "c.ts", "in/b.ts"]]);
  });
});

test("no package has an internal entry", () => {
  const names = libraryEntries().map(({ name }) => name);
  expect(names).toContain("cuecard/tools/test");
  expect(names.filter((name) => name.includes("internal"))).toEqual([]);
});

test.each(["language", "coverage", "tokens"])("@cuecard/tools/%s bundles for a browser", async (entry) => {
  const { errors } = await build({
    stdin: { contents: `export * from "@cuecard/tools/${entry}";`, resolveDir: join(ROOT, "apps", "playground") },
    bundle: true,
    format: "esm",
    platform: "browser",
    conditions: ["cuecard-source"],
    external: ["gpt-tokenizer"],
    write: false,
  });
  expect(errors).toEqual([]);
});

describe("a browser bundle of core", () => {
  /** An import of Node fails the build. */
  function bundle(names, entry = "@cuecard/core") {
    return build({
      stdin: { contents: `export ${names} from "${entry}";`, resolveDir: join(ROOT, "apps", "playground") },
      bundle: true,
      minify: true,
      format: "esm",
      platform: "browser",
      conditions: ["cuecard-source"],
      metafile: true,
      write: false,
    });
  }

  /** The packages that leave code in the bundle. */
  async function bundledPackages(names) {
    const { metafile } = await bundle(names);
    const paths = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
    return [...new Set(paths.flatMap((path) => path.match(/.*node_modules\/([^/]+)/)?.[1] ?? []))];
  }

  test("needs its few libraries and nothing from Node", async () => {
    expect((await bundledPackages("*")).sort()).toEqual(["get-east-asian-width", "unicode-segmenter", "yaml"]);
  });

  test("leaves yaml out when it imports only compile", async () => {
    expect(await bundledPackages("{ compile }")).toEqual([]);
  });

  test("of the runtime reaches no parser and no library, even before unused code is dropped", async () => {
    const { metafile } = await bundle("*", "@cuecard/core/runtime");
    const folders = Object.keys(metafile.inputs).map((path) => /^packages\/core\/src\/(\w+)/.exec(path)?.[1] ?? path);
    expect([...new Set(folders)].sort()).toEqual(["<stdin>", "diagnostics", "program", "runtime", "source"]);
  });
});

test("no command but run can load the runner or the AI SDK", async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["packages/cli/src/cli.ts"],
    bundle: true,
    splitting: true,
    outdir: "unwritten",
    format: "esm",
    platform: "node",
    conditions: ["cuecard-source"],
    metafile: true,
    write: false,
  });
  const chunks = metafile.outputs;
  const chunkOf = (source) =>
    Object.keys(chunks).find((path) => chunks[path].entryPoint === `packages/cli/src/${source}`);
  /** The runner's sources in every chunk that the entry can import, now or later, without passing `barrier`. */
  function runnerSources(barrier) {
    const reached = new Set([chunkOf("cli.ts")]);
    for (const chunk of reached) {
      for (const { path, external } of chunks[chunk].imports) if (!external && path !== barrier) reached.add(path);
    }
    const sources = [...reached].flatMap((chunk) => Object.keys(chunks[chunk].inputs));
    return sources.filter((path) => /^packages\/runner\/|node_modules\/(ai|@ai-sdk)\//.test(path));
  }
  expect(runnerSources(undefined)).toContain("packages/runner/src/run.ts");
  expect(runnerSources(chunkOf("commands/run.ts"))).toEqual([]);
});

test("the root package, which a git install gives, repeats and bundles core's dependencies", () => {
  const [root, core] = [".", "packages/core"].map((folder) =>
    JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")),
  );
  expect(root.dependencies).toMatchObject(core.dependencies);
  expect(root.bundleDependencies).toEqual(Object.keys(root.dependencies));
});

test("the root package exports every entry of the libraries", () => {
  const expected = libraryEntries().map(({ name, folder, stem, hasCommonJs }) => {
    const path = name.replace(/^cuecard/, ".");
    const file = folder === "core" ? `./packages/core/dist/${stem}` : `./dist/${folder}/${stem}`;
    if (!hasCommonJs) return [path, { types: `${file}.d.ts`, default: `${file}.js` }];
    const cjs = file.replace(/[^/]+$/, "cjs/$&");
    const types = { require: `${cjs}.d.ts`, default: `${file}.d.ts` };
    return [
      path,
      { types, "module-sync": `${file}.js`, module: `${file}.js`, require: `${cjs}.js`, default: `${file}.js` },
    ];
  });
  expect(MANIFEST.exports).toEqual({ ...Object.fromEntries(expected), "./package.json": "./package.json" });
});
