import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadTemplate, nodeHost, openProject } from "../src/node.ts";
import { codesOf, diagnosticsOf, folderWith, rejectionOf } from "./support.ts";

const RICH = {
  "cuecard.yaml": "syntax: rich\ntemplates: my/prompts\npublic: { team: Atlas, tone: dry }\n",
  "my/prompts/a.md": '{{ if x }}{{ include "@/shared/p.prompt" }}{{ end }} ${public.team} ${public.tone}',
  "shared/p.prompt": "{{ x | upper }}",
};

/** A host with no disk behind it, whose working folder is `/app`. */
function memoryHost(files) {
  const paths = Object.keys(files);
  const full = (path) => posix.resolve("/app", path);
  const below = (folder) => paths.filter((path) => path.startsWith(posix.join(full(folder), "/")));
  const stat = (path) => {
    if (full(path) in files) return { kind: "file", bytes: files[full(path)].length };
    if (below(path).length > 0) return { kind: "folder", bytes: 0 };
    throw Object.assign(new Error(path), { code: "ENOENT" });
  };
  const namesIn = (folder) => new Set(below(folder).map((path) => posix.relative(full(folder), path).split("/")[0]));
  return {
    workingFolder: () => "/app",
    realPath: (path) => stat(path) && full(path),
    stat,
    list: (folder) => stat(folder) && [...namesIn(folder)].map((name) => ({ name, ...stat(`${folder}/${name}`) })),
    read: (path) => new TextEncoder().encode(files[full(path)]),
    fetch: () => Promise.reject(new Error("no network")),
  };
}

test.each([
  ["its root", (root) => root],
  ["a folder below it", (root) => join(root, "my/prompts")],
  ["a URL", (root) => pathToFileURL(`${root}/`)],
])("applies cuecard.yaml from another working folder, given %s", async (_, name) => {
  const root = folderWith(RICH);
  const project = await openProject(name(root));
  expect(project.templates.render("a", { x: "b" })).toBe("B Atlas dry");
  expect(project).toMatchObject({ root, config: { syntax: "rich" }, host: nodeHost });
});

test("with no arguments, opens the project of the working folder", async () => {
  const root = folderWith(RICH);
  const before = process.cwd();
  process.chdir(join(root, "shared"));
  onTestFinished(() => process.chdir(before));
  const { templates } = await openProject();
  expect(templates.require("a").path).toBe("../my/prompts/a.md");
});

test("reads everything through a host that the caller supplies", async () => {
  const host = memoryHost(Object.fromEntries(Object.entries(RICH).map(([path, text]) => [`/app/${path}`, text])));
  const project = await openProject(undefined, { host });
  expect(project.templates.render("a", { x: "b" })).toBe("B Atlas dry");
  expect(project).toMatchObject({ root: "/app", templatesFolder: "my/prompts" });
});

test("options beat the configuration, and public is merged", async () => {
  const root = folderWith({ ...RICH, "other/b.md": "{{ if }}" });
  const merged = await openProject(root, { public: { tone: "warm" } });
  expect(merged.templates.render("a", { x: "b" })).toBe("B Atlas warm");
  const plain = await openProject(root, { templatesFolder: join(root, "other"), syntax: "plain" });
  expect(plain.templates.render("b", { if: "text" })).toBe("text");
});

test("honours recursive and maxTemplates", async () => {
  const root = folderWith({
    "cuecard.yaml": "recursive: true\nmaxTemplates: 1\n",
    "prompts/a.md": "A",
    "prompts/in/b.md": "B",
  });
  expect(codesOf(await rejectionOf(openProject(root)))).toEqual(["limit_exceeded"]);
  expect((await openProject(root, { maxTemplates: 2 })).templates.names()).toEqual(["a", "in/b"]);
  expect((await openProject(root, { recursive: false })).templates.names()).toEqual(["a"]);
});

test("describes a model with the configuration's models", async () => {
  const root = folderWith({ "cuecard.yaml": 'models: { "ollama:*": { family: claude } }', "templates/a.md": "A" });
  expect((await openProject(root)).describeModel("ollama:own")).toMatchObject({ family: "claude" });
});

test("reads the user's file and the environment only when asked", async () => {
  const home = folderWith({ ".config/cuecard/config.yaml": "public: { me: Ada }" });
  const root = folderWith({ "templates/a.md": "${public.me}" });
  const environment = { HOME: home, XDG_CONFIG_HOME: "", CUECARD_MODEL: "ollama:m" };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  const alone = await openProject(root);
  expect(alone.config).toEqual({});
  expect(diagnosticsOf(() => alone.templates.render("a", {}))).toHaveLength(1);
  const asked = await openProject(root, { environment });
  expect(asked.config.model).toBe("ollama:m");
  expect(asked.templates.render("a", {})).toBe("Ada");
});

test("an agent's numbers mean the same from inside its folder", async () => {
  const folder = join(folderWith({ ".opencode/commands/fix.md": "Fix $1" }), ".opencode/commands");
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  const template = await loadTemplate("fix.md", { syntax: "agent" });
  expect([template.path, template.render([["", "t1"]])]).toEqual(["fix.md", "Fix t1"]);
});

test("an agent's folder is read as one", async () => {
  const { templates } = await openProject(folderWith({ ".claude/commands/git/fix.md": "Fix $0" }));
  expect(templates.require("git/fix").syntax).toBe("agent");
});

test.each([
  ["no templates folder", { "cuecard.yaml": "" }, ".", "templates_missing"],
  ["a templates folder that is gone", { "cuecard.yaml": "templates: gone" }, ".", "folder_unreadable"],
  ["a mistyped folder inside a project", RICH, "gone", "folder_unreadable"],
  ["a file for a folder", RICH, "cuecard.yaml", "folder_unreadable"],
  ["a mistake in cuecard.yaml", { "cuecard.yaml": "syntax: poor" }, ".", "config_invalid"],
])("%s is an error", async (_, files, folder, code) => {
  expect(codesOf(await rejectionOf(openProject(join(folderWith(files), folder))))).toEqual([code]);
});

test("a named folder with no templates is an empty set", async () => {
  const root = folderWith({ "cuecard.yaml": "templates: later", "later/.gitkeep": "" });
  expect((await openProject(root)).templates.isEmpty).toBe(true);
});
