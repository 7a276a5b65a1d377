import { execFile, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { describeModel } from "@cuecard/core";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { CLI, codesOf, EXAMPLES, sandbox } from "./sandbox.ts";

const ROOT = join(import.meta.dirname, "../../..");
const CORE = join(ROOT, "packages/core/src/index.ts");
const ODD = "`${alert(1)}` \\u0041 \\ */ \u2028 end ";

const PROJECT = {
  "cuecard.yaml": "public: { team: { name: Atlas, secret: hidden-value }, doc: rules, deep: nested-value }",
  "docs/rules.md": "Shared rules, ${public.deep}.\n",
  "templates/fix.md": "Fix {{test}} for ${public.team.name}. $ARGUMENTS\n>>> file://docs/${public.doc}.md",
  "templates/typed.prompt": `---
arguments:
  tone: { choices: [dry, warm], default: dry }
  count: { type: number }
  note: { optional: true }
---
{{ role "system" }}{{ tone }} {{ count }} {{ user.name }} {{ note | default: "-" }}{{# \${public.team.secret} #}}
{{ role "user" }}{{ section "task" }}{{ for x in xs }}{{ include "parts/item.prompt" }}{{ end }}{{ endsection }}`,
  "templates/pick.prompt": "{{ include which }}",
  "templates/parts/item.prompt": "Item {{ x }}.\n>>> file://docs/rules.md\n",
  "templates/a-b.md": "dash",
  "templates/a_b.md": "underscore",
  "templates/aB.md": "camel",
  "templates/class.md": "reserved {{a b}}",
  "templates/2fa.md": "digit",
  "templates/__proto__.md": `---
description: "*/ throw 1; /* @ts-expect-error"
arguments:
  - { name: __proto__, description: "*/ } \\n // @ts-expect-error" }
  - { name: constructor, default: "*/" }
---
{{__proto__}} {{constructor}} ${ODD}\n.`,
};

/** Bundles and loads the generated file, as an app would. */
function load(box) {
  const { outputFiles } = buildSync({
    entryPoints: [box.path("prompts.ts")],
    alias: { "cuecard/runtime": join(ROOT, "packages/core/src/runtime.ts") },
    bundle: true,
    format: "cjs",
    write: false,
  });
  const module = { exports: {} };
  new Function("module", outputFiles[0].text)(module);
  return module.exports;
}

test("a wrong call does not compile, under strict settings", () => {
  const admitted = [
    'fix.render({ test: "t" }, { freeText: "x" });',
    'typed.assemble({ count: 1, user: { name: "n" }, xs: [1], tone: "warm", note: undefined });',
    'prompts["a-b"].render(); aB.render({});',
    'prompts.__proto__.render({ ["__proto__"]: "p" });',
  ];
  const refused = [
    'fix.render({ tset: "t" });',
    'fix.render({ test: "t", extra: 1 });',
    "fix.render({});",
    "fix.render();",
    "fix.render({ test: [] });",
    "aB.render({ extra: 1 });",
    'aB.render({}, { freeText: "x" });',
    'typed.render({ count: "1", user: { name: "n" }, xs: [] });',
    'typed.render({ count: 1, user: { name: "n" }, xs: [], tone: "loud" });',
    'typed.render({ count: 1, user: { name: "n" }, xs: "text" });',
    "typed.render({ count: 1, user: {}, xs: [] });",
    'typed.render({ count: 1, user: "text", xs: [] });',
  ];
  const lines = ['import { aB, fix, prompts, typed } from "./prompts.ts";', ...admitted, ...refused];
  const compilerOptions = {
    noEmit: true,
    allowImportingTsExtensions: true,
    rewriteRelativeImportExtensions: false,
    exactOptionalPropertyTypes: true,
    typeRoots: [join(ROOT, "node_modules/@types")],
  };
  const box = sandbox({
    ...PROJECT,
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ extends: join(ROOT, "tsconfig.base.json"), compilerOptions }),
    "use.ts": lines.join("\n"),
  });
  expect(box.run("generate", "-o", "prompts.ts", "--import-from", CORE).status).toBe(0);
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), ["-p", "."], { cwd: box.root, encoding: "utf8" });
  // Core's own source is not written for exactOptionalPropertyTypes. An app sees only its declarations.
  const errors = stdout.split("\n").filter((line) => line.includes("error TS") && !line.includes("packages/core/src/"));
  expect(errors.map((line) => lines[Number(/^use\.ts\((\d+)/.exec(line)?.[1]) - 1] ?? line)).toEqual(refused);
});

test("the right call gives what `render` gives", () => {
  const box = sandbox(PROJECT);
  box.run("generate", "-o", "prompts.ts");
  const { fix, typed, pick, aB, prompts } = load(box);
  const rendered = (...words: string[]) => JSON.parse(box.run("render", ...words, "--json").stdout);

  expect(fix.assemble({ test: "t", password: "x" }, { freeText: ["a", "b"] })).toEqual(
    rendered("fix", "test=t", "a", "b"),
  );
  expect(typed.assemble({ count: 2, user: { name: "n" }, xs: [1, 2] }, { llm: describeModel("openai:gpt-5") })).toEqual(
    rendered("typed", "count=2", "user.name=n", "xs:=[1,2]", "--model", "openai:gpt-5"),
  );
  expect(pick.render({ which: "parts/item.prompt", x: 1 })).toBe("Item 1.\nShared rules, nested-value.");
  expect([aB, prompts["a-b"], prompts.a_b, prompts["2fa"]].map((prompt) => prompt.render())).toEqual([
    "camel",
    "dash",
    "underscore",
    "digit",
  ]);
  expect(new Map(Object.entries(prompts)).get("__proto__").render(JSON.parse('{"__proto__":"p"}'))).toBe(
    `p */ ${ODD}\n.`,
  );
  expect(() => fix.render({})).toThrow(/fix\.md:1:5: no value for `test`/);

  const code = box.read("prompts.ts");
  expect(code.match(/Shared rules|Item \{\{|reserved \{\{a b\}\}`/g)).toHaveLength(3);
  expect(code).not.toContain("hidden-value");
  expect(code).not.toContain(box.root);
  expect(box.shell('cd templates/parts && cuecard generate --dir "$HOME/templates"').stdout).toBe(code);
});

test("with no cuecard.yaml, the bytes do not depend on the working folder either", () => {
  const box = sandbox({ "templates/t.prompt": '{{ include "parts/p.prompt" }}', "templates/parts/p.prompt": "P" });
  box.run("generate", "-o", "prompts.ts");
  expect(load(box).t.render()).toBe("P");
  expect(box.shell("cd templates/parts && cuecard generate --dir ..").stdout).toBe(box.read("prompts.ts"));
});

test("--check fails for a missing or stale file, and not for CRLF", () => {
  const box = sandbox();
  cpSync(EXAMPLES, box.root, { recursive: true });
  const check = () => box.run("generate", "-o", "prompts.ts", "--check", "--json");
  expect(codesOf(check())).toEqual(["generated_stale"]);
  const withCrlf = box.run("generate").stdout.replaceAll("\n", "\r\n");
  box.write("prompts.ts", withCrlf);
  expect(check().status).toBe(0);
  box.write("docs/commit-style.md", "Changed");
  expect(codesOf(check())).toEqual(["generated_stale"]);
  expect(box.read("prompts.ts")).toBe(withCrlf);
});

test("a broken template, or a file of the user's, leaves the output untouched", () => {
  const box = sandbox({ "templates/t.md": "T", "mine.ts": "export {};\n" });
  expect(codesOf(box.run("generate", "-o", "mine.ts", "--json"))).toEqual(["generated_foreign"]);
  expect(box.read("mine.ts")).toBe("export {};\n");
  box.run("generate", "-o", "prompts.ts");
  const before = box.read("prompts.ts");
  box.write("templates/a.prompt", "{{ if x }}");
  box.write("templates/b.md", ">>> file://gone.md");
  expect(codesOf(box.run("generate", "-o", "prompts.ts", "--json"))).toEqual(["block_unclosed", "include_missing"]);
  expect(box.read("prompts.ts")).toBe(before);
});

test("the text of a URL is fetched and embedded", async () => {
  const server = createServer((_, response) => response.end("Remote rules\n"));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const box = sandbox({ "templates/t.md": `>>> http://127.0.0.1:${server.address().port}/rules` });
  const words = [CLI, "generate", "-o", "prompts.ts", "--allow-host", "127.0.0.1"];
  await promisify(execFile)(process.execPath, words, { cwd: box.root, env: box.env });
  expect(load(box).t.render()).toBe("Remote rules");
});

const CORE_NAME = "@cuecard/core";
const listing = (key: string, ...names: string[]) =>
  JSON.stringify({ [key]: Object.fromEntries(names.map((name) => [name, "*"])) });
const releasedFile = (name: string) =>
  `// Generated by \`cuecard generate\`. Do not edit.\r\n\r\nimport { compile as $compile } from "${name}";\r\n`;

test.each([
  ["nothing", {}, "cuecard"],
  ["cuecard", { "p/package.json": listing("dependencies", "cuecard") }, "cuecard"],
  ["core", { "p/package.json": listing("devDependencies", CORE_NAME) }, CORE_NAME],
  ["both", { "p/package.json": listing("dependencies", "cuecard", CORE_NAME) }, CORE_NAME],
  ["core as a peer", { "p/package.json": listing("peerDependencies", CORE_NAME) }, CORE_NAME],
  ["only the scoped runner", { "p/package.json": listing("dependencies", "@cuecard/runner") }, CORE_NAME],
  ["core in the app", { "p/package.json": "{}", "p/app/package.json": listing("dependencies", CORE_NAME) }, CORE_NAME],
  ["core above it", { "package.json": listing("dependencies", CORE_NAME) }, CORE_NAME],
  ["core outside its repository", { "package.json": listing("dependencies", CORE_NAME), "p/.git": "" }, "cuecard"],
  ["core installed, and not listed", { "p/node_modules/@cuecard/core/package.json": "{}" }, CORE_NAME],
  ["only a file that imports core", { "p/app/src/p.ts": releasedFile(CORE_NAME) }, CORE_NAME],
  [
    "moved to cuecard",
    { "p/app/src/p.ts": releasedFile(CORE_NAME), "p/app/package.json": listing("dependencies", "cuecard") },
    "cuecard",
  ],
])("the code imports the package that the project has: %s", (_, files, name) => {
  const box = sandbox({ "p/cuecard.yaml": "", "p/templates/a.md": 'import { a } from "@cuecard/core";', ...files });
  const { status, stderr } = box.shell(
    "cd p && cuecard generate -o app/src/p.ts && cd app && cuecard generate -o src/p.ts --check",
  );
  expect(status, stderr).toBe(0);
  expect(box.read("p/app/src/p.ts")).toContain(`RenderOptions } from "${name}/runtime";`);
});
