// Each tool on a project that lies outside the working folder, as a build script or an editor would open it.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { lint } from "@cuecard/core";
import { nodeHost, openProject } from "@cuecard/core/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { exportAll } from "../src/export.ts";
import { Repairer } from "../src/fix.ts";
import { generateModule } from "../src/generate.ts";
import { findTests, runTests } from "../src/test.ts";

const UNQUOTED = "---\ndescription: Fix: now\n---\nHello {{name}}";
const FILES = {
  "cuecard.yaml": "",
  "templates/greet.md": UNQUOTED,
  "templates/greet.test.yaml": "- { name: one, arguments: { name: Ada }, contains: [Hello Ada] }",
};

function projectFolder() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return { root, read: (path) => readFileSync(join(root, path), "utf8") };
}

/** The disk as seen from `root`, with some files' unsaved texts in their place. */
function hostIn(root, unsaved = {}) {
  const texts = new Map(Object.entries(unsaved).map(([path, text]) => [join(root, path), Buffer.from(text)]));
  return {
    ...nodeHost,
    workingFolder: () => root,
    realPath: (path) => nodeHost.realPath(resolve(root, path)),
    stat: (path) => nodeHost.stat(resolve(root, path)),
    list: (path) => nodeHost.list(resolve(root, path)),
    read: (path) => texts.get(resolve(root, path)) ?? nodeHost.read(resolve(root, path)),
  };
}

describe.each([
  ["by its path", (root) => openProject(root)],
  ["through a host that stands in it", (root) => openProject(".", { host: hostIn(root) })],
])("a project opened %s", (_, open) => {
  test("has its snapshots written beside its tests, and compared", async () => {
    const { root, read } = projectFolder();
    const project = await open(root);
    const run = async (options) => (await runTests(project, findTests(project), options)).cases;
    expect(await run({})).toMatchObject([
      { passed: false, diagnostics: [{ code: "front_matter_lenient" }, { code: "snapshot_missing" }] },
    ]);
    expect(await run({ update: true })).toMatchObject([{ passed: true, snapshotWritten: true }]);
    expect(read("templates/greet.test.snap")).toContain("| Hello Ada");
    expect(await run({})).toMatchObject([{ passed: true, snapshotWritten: false }]);
  });

  test("is exported into its root", async () => {
    const { root, read } = projectFolder();
    const project = await open(root);
    expect(exportAll(project, ["gemini"]).files).toMatchObject([{ source: "templates/greet.md", action: "created" }]);
    expect(read(".gemini/commands/greet.toml")).toContain("Hello");
    expect(exportAll(project, ["gemini"], { check: true }).files).toMatchObject([{ action: "unchanged" }]);
  });

  test("is repaired in place", async () => {
    const { root, read } = projectFolder();
    const project = await open(root);
    expect(new Repairer(project).repair(lint(project.templates.require("greet")))).toBe(true);
    expect(read("templates/greet.md")).toContain('description: "Fix: now"');
  });
});

test("generated code does not depend on how the project was opened", async () => {
  const { root } = projectFolder();
  const { code } = generateModule(await openProject(root));
  expect(code).toContain("export const greet");
  expect(generateModule(await openProject(".", { host: hostIn(root) })).code).toBe(code);
});

test("tests are read from the host", async () => {
  const { root } = projectFolder();
  const host = hostIn(root, { "templates/greet.test.yaml": "- { name: unsaved, error: argument_missing }" });
  const project = await openProject(".", { host });
  expect((await runTests(project, findTests(project))).cases).toMatchObject([{ name: "unsaved", passed: true }]);
});

test("a repair of an unsaved text leaves the saved file alone", async () => {
  const { root, read } = projectFolder();
  const project = await openProject(".", {
    host: hostIn(root, { "templates/greet.md": UNQUOTED.replace("now", "it") }),
  });
  const repairer = new Repairer(project);
  expect(repairer.repair(lint(project.templates.require("greet")))).toBe(false);
  expect(repairer.refusals).toMatchObject([{ code: "output_unwritable" }]);
  expect(read("templates/greet.md")).toBe(UNQUOTED);
});
