// Follows the README and docs/install.md, outside the checkout, on a snapshot of the working tree.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { libraryEntries } from "../scripts/entries.mjs";
import { MANIFEST, ROOT } from "../scripts/workspace.mjs";
import { Sandbox } from "./support/sandbox.ts";

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

const PACKAGE_CHECKERS = ["publint@0.3.25", "@arethetypeswrong/cli@0.18.5"];
const YARNS = ["yarn@1.22.22", "@yarnpkg/cli-dist@4.19.0"];
const SDK_VERSIONS = JSON.parse(readFileSync(join(ROOT, "packages/adapters/package.json"), "utf8")).devDependencies;

/** npm bundles a package by the `files` of its manifest, and these were published without being listed there. */
const NOT_BUNDLED = { "unicode-segmenter": ["CHANGELOG.md"] };

const sandbox = new Sandbox();
let repository: string;

beforeAll(async () => {
  repository = await sandbox.snapshot();
});
afterAll(() => sandbox.remove());

function newProject(name) {
  return sandbox.folder(name, {
    "package.json": '{ "private": true, "type": "module" }',
    "templates/greet.md": "---\ndescription: Greets\n---\nHello, {{name}}.\n",
  });
}

/** `command` is the words that start cuecard in the project. */
async function expectCliToWork(project, ...command: [string, ...string[]]) {
  const output = await sandbox.run(project, ...command, "render", "greet", "name=CLI");
  expect(output).toEqual({ stdout: "Hello, CLI.\n", stderr: "" });
  const dryRun = ["run", "greet", "name=model", "--model", "ollama:m", "--dry-run"];
  expect((await sandbox.run(project, ...command, ...dryRun)).stdout).toContain("Hello, model.");

  const server = sandbox.start(project, ...command, "playground", "--port", "0");
  const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = String(printed).trim();
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
}

/** Loads every entry of the one package. `node` is the words that start Node in the project. */
async function expectEveryEntry(project, ...node: [string, ...string[]]) {
  const program = `
    ${libraryEntries()
      .map(({ name }) => `import "${name}";`)
      .join("\n")}
    import { toAiSdk } from "cuecard/ai-sdk";
    import { loadTemplate } from "cuecard/node";
    import { loadBudget } from "cuecard/tools/tokens";
    const request = (await loadTemplate("templates/greet.md")).request({ name: "all" }, { budget: await loadBudget(9) });
    console.log(JSON.stringify(toAiSdk(request).messages));
  `;
  writeFileSync(join(project, "entries.js"), program);
  expect((await sandbox.run(project, ...node, "entries.js")).stdout).toBe(
    '[{"role":"user","content":"Hello, all."}]\n',
  );
}

/** A hard link in the tarball would show as a missing file, since npm drops links when it unpacks. */
function expectBundledPackagesWhole(installed) {
  const filesOf = (root, name) => readdirSync(join(root, "node_modules", name), { recursive: true });
  expect(MANIFEST.bundleDependencies).not.toEqual([]);
  for (const name of MANIFEST.bundleDependencies) {
    // pnpm adds a node_modules of its own, with links to the package's commands.
    const expected = filesOf(ROOT, name).filter((path) => !path.startsWith("node_modules"));
    const present = new Set(filesOf(installed, name));
    expect(expected.filter((path) => !present.has(path))).toEqual(NOT_BUNDLED[name] ?? []);
  }
}

async function expectTypedLibrary(project, name) {
  // If the types were missing or `any`, the expected error would not occur and tsc would fail.
  const program = `
    import { compile } from "${name}";
    import { discover } from "${name}/node";
    const templates = await discover("templates");
    console.log(compile("Fix {{test}}.").render({ test: "t1" }), templates.render("greet", { name: "library" }).trim());
    // @ts-expect-error
    export const fromMain: number = compile("text").render({});
    // @ts-expect-error
    export const fromNode: string = templates.size;
  `;
  writeFileSync(join(project, "main.ts"), program);
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  await sandbox.run(project, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
  expect((await sandbox.run(project, process.execPath, "main.js")).stdout).toBe("Fix t1. Hello, library.\n");
}

/** Runs a prompt through the installed runner, against a server that calls the program's own tool and then echoes it. */
async function expectTypedRunner(project, core, runner) {
  const server = createServer(async (request, response) => {
    const last = JSON.parse(Buffer.concat(await request.toArray()).toString()).messages.at(-1);
    const call = { index: 0, id: "1", function: { name: "shout", arguments: JSON.stringify({ text: last.content }) } };
    const choice =
      last.role === "tool"
        ? { delta: { content: last.content }, finish_reason: "stop" }
        : { delta: { tool_calls: [call] }, finish_reason: "tool_calls" };
    response.setHeader("content-type", "text/event-stream");
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const program = `
    import { CuecardError } from "${core}";
    import { loadTemplate } from "${core}/node";
    import { planRun, richPresenter, run, type Tool } from "${runner}";
    type Input = { text: string };
    const json = () => ({ type: "object", properties: { text: { type: "string" } } });
    const validate = (value: unknown) => ({ value: value as Input });
    const shout: Tool<Input> = {
      name: "shout",
      description: "Shouts.",
      inputSchema: { "~standard": { version: 1, vendor: "own", validate, jsonSchema: { input: json, output: json } } } as never,
      run: ({ text }) => text.toUpperCase(),
    };
    const prompts = await loadTemplate("templates/greet.md");
    const environment = { COMPATIBLE_BASE_URL: "http://127.0.0.1:${server.address().port}/v1" };
    const options = { prompts, model: "compatible:m", environment, files: ["glob:templates/*.md"], tools: [shout] };
    const { replies } = await run({ ...options, values: { name: "runner" } });
    const isCoresError = await planRun({ ...options, model: "nobody:m" }).catch((thrown) => thrown instanceof CuecardError);
    console.log(replies[0]?.text.trim(), isCoresError, typeof richPresenter);
    // @ts-expect-error
    export const fromRunner: number = replies[0]?.text;
    // @ts-expect-error
    export const fromCore = () => run({ prompts: 1 });
    // @ts-expect-error
    export const fromSdk: Tool = { ...shout, inputSchema: 1 };
  `;
  writeFileSync(join(project, "runner.ts"), program);
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  const nodeTypes = ["--typeRoots", join(ROOT, "node_modules", "@types"), "--types", "node"];
  // The AI SDK's declarations import types that it does not depend on.
  const lenience = runner === "@cuecard/runner" ? ["--skipLibCheck"] : [];
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", ...nodeTypes, ...lenience];
  await sandbox.run(project, tsc, ...flags, "runner.ts");
  expect((await sandbox.run(project, process.execPath, "runner.js")).stdout).toBe("HELLO, RUNNER. true function\n");
}

/** Imports every entry, and uses each dependency of the tools: the differ, the tokenizer, YAML and TOML. */
async function expectTypedTools(project, core, tools) {
  const entries = libraryEntries().filter(({ folder }) => folder === "tools");
  const program = `
    import { writeFileSync } from "node:fs";
    import { openProject } from "${core}/node";
    import { exportAll } from "${tools}/export";
    import { generateModule } from "${tools}/generate";
    import { findTests, runTests } from "${tools}/test";
    ${entries.map(({ stem }) => `export * as $${stem} from "${tools}/${stem}";`).join("\n")}
    const project = await openProject();
    const testWith = (name: string, update: boolean) => {
      writeFileSync("templates/greet.test.yaml", "- { name: a, maxTokens: 9, arguments: { name: " + name + " } }");
      return runTests(project, findTests(project), { update });
    };
    const first = await testWith("one", true);
    const second = await testWith("two", false);
    const { files } = exportAll(project, ["gemini", "claude"]);
    const diff = second.cases[0]?.diagnostics[0]?.diff;
    console.log(first.cases[0]?.passed, diff?.includes("+| Hello, two."), files.length);
    // @ts-expect-error
    export const fromTools: number = generateModule(project).code;
    // @ts-expect-error
    export const fromCore = () => generateModule({ ...project, templates: 1 });
  `;
  writeFileSync(join(project, "tools.ts"), program);
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  const nodeTypes = ["--typeRoots", join(ROOT, "node_modules", "@types"), "--types", "node"];
  await sandbox.run(project, tsc, "--strict", "--module", "nodenext", "--target", "es2022", ...nodeTypes, "tools.ts");
  expect((await sandbox.run(project, process.execPath, "tools.js")).stdout).toBe("true true 2\n");
}

/** Installs two of the SDKs. The adapters must use the app's own copy of each, and need no other. */
async function expectTypedAdapters(project, core, main, entries) {
  await sandbox.run(project, "npm", "install", ...["ai", "openai"].map((name) => `${name}@${SDK_VERSIONS[name]}`));
  const program = `
    import { CuecardError, parseTemplate } from "${core}";
    import { parseReply } from "${main}";
    import { toAiSdk } from "${entries}/ai-sdk";
    import { toAnthropic } from "${entries}/anthropic";
    import { toGemini } from "${entries}/gemini";
    import { toOpenAI } from "${entries}/openai";
    import type { generateText } from "ai";
    const text = "---\\nmodel: openai:gpt-5\\noutput: { schema: { a: string } }\\n---\\n{{ media file }}";
    const request = parseTemplate(text, { path: "t.prompt" }).request({ file: { data: new Uint8Array(3), mediaType: "image/png" } });
    let line;
    try {
      toAnthropic(request);
    } catch (thrown) {
      if (thrown instanceof CuecardError) line = thrown.diagnostics[0]?.line;
    }
    const hasImage = [toOpenAI(request), toGemini(request, { model: "m" })].every((body) => JSON.stringify(body).includes("AAAA"));
    console.log(hasImage, line, toAiSdk(request).output?.name, parseReply(request, '{"a":"b"}'));
    export const taken: Parameters<typeof generateText>[0] = { model: "m", ...toAiSdk(request) };
    // @ts-expect-error
    export const fromOpenAI: number = toOpenAI(request).messages;
    // @ts-expect-error
    export const fromAi: number = toAiSdk(request).messages[0];
  `;
  writeFileSync(join(project, "adapters.ts"), program);
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  await sandbox.run(
    project,
    tsc,
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--skipLibCheck",
    "adapters.ts",
  );
  expect((await sandbox.run(project, process.execPath, "adapters.js")).stdout).toBe("true 2 object { a: 'b' }\n");
}

/** Without `require` of ES modules, Node takes the CommonJS build, as Jest does. */
async function expectCommonJs(project, runtime, adapters, openai) {
  await sandbox.run(project, join(project, "node_modules/.bin/cuecard"), "generate", "-o", "prompts.cts");
  const program = `
    import { CuecardError } from "${runtime}";
    import { parseReply } from "${adapters}";
    import { toOpenAI } from "${openai}";
    import { greet } from "./prompts.cjs";
    const request = greet.request({ name: "CommonJS" });
    try {
      parseReply(request, "{}");
    } catch (thrown) {
      const { messages } = toOpenAI(request, { model: "m" });
      console.log(thrown instanceof CuecardError && thrown.diagnostics[0]?.file, JSON.stringify(messages));
    }
    // @ts-expect-error
    export const fromAdapter = () => toOpenAI({ ...request, messages: 1 });
  `;
  writeFileSync(join(project, "common.cts"), program);
  const flags = ["--strict", "--module", "node16", "--target", "es2022", "--skipLibCheck"];
  await sandbox.run(project, join(ROOT, "node_modules", ".bin", "tsc"), ...flags, "common.cts");
  const { stdout } = await sandbox.run(project, process.execPath, "--no-experimental-require-module", "common.cjs");
  expect(stdout).toBe('greet.md [{"role":"user","content":"Hello, CommonJS."}]\n');
}

async function expectOnePackageToWork(project) {
  await expectCliToWork(project, "node_modules/.bin/cuecard");
  await expectTypedLibrary(project, "cuecard");
  await expectTypedRunner(project, "cuecard", "cuecard/runner");
  await expectTypedTools(project, "cuecard", "cuecard/tools");
  await expectTypedAdapters(project, "cuecard", "cuecard/adapters", "cuecard");
  await expectCommonJs(project, "cuecard/runtime", "cuecard/adapters", "cuecard/openai");
  await expectEveryEntry(project, process.execPath);
}

describe("a fresh clone", () => {
  const clone = join(sandbox.root, "clone");
  beforeAll(() => sandbox.run(sandbox.root, "git", "clone", repository, clone));

  test("prints the README's example, and nothing else, with one command", async () => {
    const { stdout, stderr } = await sandbox.run(clone, "npm", "run", "-s", "example");
    expect(stdout).toContain("parses_crlf");
    expect(readFileSync(join(clone, "README.md"), "utf8")).toContain(`\`\`\`text\n${stdout}\`\`\``);
    expect(stderr).toBe("Installing and building cuecard for its first run...\n");
  });

  describe("packs tarballs", () => {
    const onePackage = join(clone, "out", "cuecard.tar.gz");
    const tools = join(sandbox.root, "tools", "node_modules");
    let tarballs: string[];
    beforeAll(async () => {
      await sandbox.run(clone, "npm", "run", "pack");
      const names = readdirSync(join(clone, "out")).filter((name) => name.endsWith(".tgz"));
      tarballs = names.map((name) => join(clone, "out", name));
      // Installed here and not in the workspace, which an install from git would have to download.
      const folder = sandbox.folder("tools", { "package.json": '{ "private": true }' });
      await sandbox.run(folder, "npm", "install", "--ignore-scripts", ...PACKAGE_CHECKERS, ...YARNS);
    });

    test("and the VS Code extension", () => {
      expect(readFileSync(join(clone, "out", "cuecard.vsix")).includes("extension/package.json")).toBe(true);
    });

    test("of which npm installs the one package, and it has no script to run", async () => {
      const project = newProject("one-local");
      await sandbox.run(project, "npm", "install", "--ignore-scripts", onePackage);
      const manifest = JSON.parse(readFileSync(join(project, "node_modules/cuecard/package.json"), "utf8"));
      expect(manifest).not.toHaveProperty("scripts");
      expect(existsSync(join(project, "node_modules/cuecard/packages/core/cuecard.schema.json"))).toBe(true);
      await expectOnePackageToWork(project);
    });

    test("of which npm installs the one package with -g", async () => {
      const project = newProject("one-global");
      await sandbox.run(project, "npm", "install", "-g", onePackage);
      await expectCliToWork(project, "global/bin/cuecard");
    });

    test.each([
      { name: "pnpm", manager: [join(ROOT, "node_modules/.bin/pnpm")], source: onePackage },
      { name: "Yarn 1", manager: [join(tools, "yarn/bin/yarn.js"), "-s"], source: `cuecard@file:${onePackage}` },
      // It keeps packages zipped, and lets each import only what its manifest names.
      { name: "Yarn 4", manager: [join(tools, "@yarnpkg/cli-dist/bin/yarn.js")], source: `cuecard@file:${onePackage}` },
    ])("of which $name installs the one package", async ({ name, manager, source }) => {
      const project = newProject(name);
      await sandbox.run(
        project,
        ...manager,
        "add",
        source,
        ...["ai", "zod"].map((sdk) => `${sdk}@${SDK_VERSIONS[sdk]}`),
      );
      await expectCliToWork(project, ...manager, "cuecard");
      await expectEveryEntry(project, ...manager, "node");
      if (name !== "Yarn 4") await expectTypedLibrary(project, "cuecard");
    });

    test("of which the separate packages install into a project", async () => {
      const project = newProject("tarballs-local");
      await sandbox.run(project, "npm", "install", ...tarballs);
      await expectCliToWork(project, "node_modules/.bin/cuecard");
      await expectTypedLibrary(project, "@cuecard/core");
      await expectTypedRunner(project, "@cuecard/core", "@cuecard/runner");
      await expectTypedTools(project, "@cuecard/core", "@cuecard/tools");
      await expectTypedAdapters(project, "@cuecard/core", "@cuecard/adapters", "@cuecard/adapters");
      await expectCommonJs(project, "@cuecard/core/runtime", "@cuecard/adapters", "@cuecard/adapters/openai");
      const scope = join(project, "node_modules", "@cuecard");
      const papers = readdirSync(scope).flatMap((name) => [`${name}/README.md`, `${name}/LICENSE`]);
      expect(papers.filter((path) => !existsSync(join(scope, path)))).toEqual([]);
    });

    test("that pass publint and attw", async () => {
      const run = (name, ...words) => sandbox.run(sandbox.root, join(tools, ".bin", name), ...words);
      expect(tarballs).toHaveLength(5);
      for (const tarball of [onePackage, ...tarballs]) {
        await run("publint", "run", tarball, "--strict");
        const { stdout } = await run("attw", tarball, "--profile", "esm-only", "--no-definitely-typed");
        // attw also succeeds on a package that has no types, which is right only for the CLI.
        expect(stdout.includes("does not contain types"), stdout).toBe(basename(tarball).startsWith("cuecard-cli-"));
      }
    });

    test("of which the separate packages install with -g", async () => {
      const project = newProject("tarballs-global");
      await sandbox.run(project, "npm", "install", "-g", ...tarballs);
      await expectCliToWork(project, "global/bin/cuecard");
    });
  });
});

describe("a git URL", () => {
  test("installs into a project", async () => {
    const project = newProject("git-local");
    await sandbox.run(project, "npm", "install", `git+${pathToFileURL(repository)}`);
    expectBundledPackagesWhole(join(project, "node_modules/cuecard"));
    await expectOnePackageToWork(project);
  });

  test("installs with -g", async () => {
    const project = newProject("git-global");
    await sandbox.run(project, "npm", "install", "-g", `git+${pathToFileURL(repository)}`);
    expectBundledPackagesWhole(join(project, "global/lib/node_modules/cuecard"));
    await expectCliToWork(project, "global/bin/cuecard");
    // Node finds a global package by name only from a folder beside the global node_modules.
    const neighbour = newProject("git-global/global/lib/project");
    await expectTypedLibrary(neighbour, "cuecard");
    await expectTypedRunner(neighbour, "cuecard", "cuecard/runner");
  });
});
