import { existsSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

describe("`.yml`", () => {
  const files = { "cuecard.yml": "templates: mine\npublic: { a: project }", "mine/t.md": "${public.a} ${public.b}" };

  test("is read for the project, from below it too, and for the user", () => {
    const { shell } = sandbox({ ...files, ".config/cuecard/config.yml": "public: { b: user }" });
    expect(shell("cd mine; cuecard render t")).toEqual(printed("project user\n"));
  });

  test.each(["cuecard", ".config/cuecard/config"])("beside %s.yaml is an error", (stem) => {
    const { run } = sandbox({ [`${stem}.yaml`]: "", [`${stem}.yml`]: "", "templates/t.md": "Hi" });
    expect(codesOf(run("list", "--json"))).toEqual(["config_invalid"]);
  });

  test("may have a link of the other spelling", () => {
    const { run, path } = sandbox(files);
    symlinkSync("cuecard.yml", path("cuecard.yaml"));
    expect(run("render", "t", "--set", "public.b=flag")).toEqual(printed("project flag\n"));
  });

  test("gets no twin from init", () => {
    const { run, path } = sandbox(files);
    expect(JSON.parse(run("init", "--json").stdout).kept).toEqual(["cuecard.yml"]);
    expect(existsSync(path("cuecard.yaml"))).toBe(false);
  });
});

test("side files are no templates, tests, snapshots or styles, but other hidden files are", () => {
  const junk = Uint8Array.of(0, 5, 22, 7, 0xff, 0xfe);
  const names = ["._a.md", "~$a.md", "._a.test.yaml", "._a.test.snap", "__MACOSX/b.md", ".ipynb_checkpoints/a-1.md"];
  const { run, path } = sandbox({
    "cuecard.yaml": "recursive: true",
    "templates/a.md": "A",
    "templates/.draft.md": "Draft",
    "templates/a.test.yaml": "- name: one",
    ".claude/output-styles/._mine.md": junk,
    ...Object.fromEntries(names.map((name) => [`templates/${name}`, junk])),
  });
  symlinkSync("ada@host.1234", path("templates/.#a.md"));
  expect(JSON.parse(run("list", "--json").stdout).map(({ name }) => name)).toEqual([".draft", "a"]);
  for (const words of [["check"], ["generate"], ["styles"], ["test", "--update"]]) {
    expect(run(...words, "--strict").status, words[0]).toBe(0);
  }
  expect(existsSync(path("templates/._a.test.snap"))).toBe(true);
});

test("a test notes that `run` would lay the sections out otherwise, until a case names a model", () => {
  const { run, write } = sandbox({
    "templates/t.prompt": '---\nmodel: anthropic:claude-x\n---\n{{ section "task" }}Go{{ endsection }}',
    "templates/t.test.yaml": "- name: one",
    "templates/flat.prompt": "---\nmodel: anthropic:claude-x\n---\nGo",
    "templates/flat.test.yaml": "- name: one",
  });
  expect(run("test", "--update", "--strict")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^note: the cases of templates\/t.test.yaml .* `model: anthropic:claude-x`.*\n$/),
  });
  expect(run("test", "--update", "--model", "openai:gpt-5").stderr).toBe("");
  write("templates/t.test.yaml", "- { name: one, model: 'anthropic:claude-x' }");
  expect(run("test", "--update").stderr).toBe("");
});
