import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { describeConfiguredModel, loadConfig } from "../src/config.ts";
import { CuecardError } from "../src/index.ts";
import { nodeHost } from "../src/node-host.ts";
import { parseConfig } from "../src/project/config.ts";
import { findTemplatesFolder } from "../src/project/templates-folder.ts";

/** A host whose working folder is `workingFolder`, inside a temporary folder that holds `files`. */
function hostWith(files: Record<string, string>, workingFolder = ".") {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-config-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ ...files, [`${workingFolder}/.keep`]: "" })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const at = (path: string) => resolve(root, workingFolder, path);
  return {
    workingFolder: () => at("."),
    realPath: (path: string) => nodeHost.realPath(at(path)),
    stat: (path: string) => nodeHost.stat(at(path)),
    list: (path: string) => nodeHost.list(at(path)),
    read: (path: string) => nodeHost.read(at(path)),
  };
}

function problemsIn(text: string) {
  try {
    loadConfig(hostWith({ "cuecard.yaml": text }, "src"));
    return [];
  } catch (error) {
    return (error as CuecardError).diagnostics;
  }
}

test.each([
  ["", {}],
  ["# only a comment\n", {}],
  ["---\ntemplates:\n", {}],
  ['maxTemplates: "200"\nrecursive: "false"', { maxTemplates: 200, recursive: false }],
  ["recursive: Yes", { recursive: true }],
  ["templates: 1.10", { templates: "1.10" }],
  ["templates: .\\my\\prompts", { templates: "./my/prompts" }],
  ["recursive: true\nmaxTemplates: 200\nsyntax: agent", { recursive: true, maxTemplates: 200, syntax: "agent" }],
])("reads %j", (text, config) => {
  expect(loadConfig(hostWith({ "cuecard.yaml": text })).config).toEqual(config);
});

test("every problem is reported at its place, with a fix", () => {
  expect(problemsIn("tempaltes: x\nrecursive: 3\nmaxTemplates: 0\nsyntax: agnet\nconstructor: 1")).toMatchObject([
    { code: "config_invalid", file: "../cuecard.yaml", line: 1, column: 1, help: "did you mean `templates`?" },
    { line: 2, column: 12, message: "`recursive` must be true or false" },
    { line: 3, column: 15, message: "`maxTemplates` must be a whole number above 0" },
    { line: 4, column: 9, help: "did you mean `agent`?" },
    { line: 5, message: "unknown key `constructor`" },
  ]);
});

test.each([
  ["- templates", "config_invalid"],
  ["templates: [a, b]", "config_invalid"],
  ["templates: [", "yaml_invalid"],
])("%j is %s", (text, code) => {
  expect(problemsIn(text)).toMatchObject([{ code, line: 1 }]);
});

test("no text throws anything but a CuecardError", { timeout: 60_000 }, () => {
  const piece = fc.constantFrom(..."templates|syntax|: |\n|  |- |&a |*a|[|]|{|}|? |1|x|!!set |---".split("|"));
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    try {
      parseConfig({ file: "cuecard.yaml", text: pieces.join("") });
    } catch (error) {
      expect(error).toBeInstanceOf(CuecardError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [{ "templates/a.md": "", "prompts/a.md": "" }, ".", "templates"],
  [{ "templates/page.html": "", "prompts/a.md": "" }, ".", "prompts"],
  [{ ".claude/commands/git/a.md": "" }, ".", ".claude/commands"],
  [{ "cuecard.yaml": "", "prompts/a.md": "" }, "src/deep", "../../prompts"],
  [{ "cuecard.yaml": "recursive: true", "prompts/git/a.md": "" }, ".", "prompts"],
  [{ "cuecard.yaml": "templates: ./cards", "templates/a.md": "" }, "src", "../cards"],
  [{ "cuecard.yaml": "templates: /srv/cards" }, "src", "/srv/cards"],
  [{ "cuecard.yaml": "templates: outer", "app/cuecard.yaml": "templates: inner" }, "app", "inner"],
  [{ "templates/a.md": "" }, "src", undefined],
])("the templates folder of %j from %s is %s", (files, workingFolder, folder) => {
  const host = hostWith(files, workingFolder);
  expect(findTemplatesFolder(host, loadConfig(host))).toBe(folder);
});

test("the environment beats the project, which beats the user's own file", () => {
  const host = hostWith({
    "cuecard.yaml": "model: a:project\nstyle: project\npublic: { team: { name: core }, version: 1.10 }",
    "xdg/cuecard/config.yaml":
      "style: user\ntemperature: 0.50\nallowHosts: example.com\npublic: { team: { name: mine, size: 2 } }",
  });
  expect(loadConfig(host, { XDG_CONFIG_HOME: "xdg", CUECARD_MODEL: "a:environment" }).config).toEqual({
    model: "a:environment",
    style: "project",
    temperature: 0.5,
    allowHosts: ["example.com"],
    public: { team: { name: "core", size: 2 }, version: "1.10" },
  });
});

test.each([
  ["allowHosts: [example.com]", "a project cannot set `allowHosts`"],
  ["allowRun: true", "a project cannot set `allowRun`"],
  ["providers: { openai: { baseUrl: x } }", "a project cannot set `providers`"],
  ["providers: { mine: { type: compatible, baseUrl: x } }", "a project cannot set `providers`"],
  ["models: { a: { baseUrl: x } }", "unknown key `baseUrl`"],
  ["rules: { tag_unclosed: off }", "`tag_unclosed` cannot be turned off"],
  ["export: [claude, cursor]", "`export` must be one of skills, claude, gemini, opencode"],
  ["model: sonnet", "`model` must be a model id of the form provider:model"],
])("%s is refused", (text, message) => {
  expect(() => parseConfig({ file: "cuecard.yaml", text })).toThrow(message);
});

test("models extend the families, the most exact entry last", () => {
  const text = `models:
  ollama:big: { family: claude, capabilities: { a: exact } }
  "OLLAMA:*": { capabilities: { a: pattern, b: true } }
  "*:other*": { capabilities: { c: true } }`;
  const { models } = parseConfig({ file: "cuecard.yaml", text });
  expect(describeConfiguredModel("ollama:small", models).capabilities).toEqual({ a: "pattern", b: true });
  expect(describeConfiguredModel("ollama:big", models).capabilities).toMatchObject({
    a: "exact",
    b: true,
    prefers_xml_scaffolding: true,
  });
});

test("a further server has a plain name and says what it is, so a misspelt provider is still an error", () => {
  const providersIn = (entry: string) =>
    loadConfig(hostWith({ "xdg/cuecard/config.yaml": `providers: { ${entry} }` }), { XDG_CONFIG_HOME: "xdg" }).config
      .providers;
  expect(providersIn("groq: { type: compatible, baseUrl: u }, google: { apiKey: k }")).toEqual({
    groq: { type: "compatible", baseUrl: "u" },
    google: { apiKey: "k" },
  });
  expect(() => providersIn("antropic: { baseUrl: u }")).toThrow("did you mean `anthropic`");
  expect(() => providersIn("My.Server: { type: compatible }")).toThrow("cannot name a server");
});
