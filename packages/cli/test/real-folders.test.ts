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
    expect(JSON.parse(run("init", "--json").stdout).kept).toEqual(["mine", "cuecard.yml"]);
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

describe("`rules` turns off a warning", () => {
  const files = {
    "templates/t.md": "---\na: 1\na: 2\n---\nHi {{who}}",
    "templates/t.test.yaml": "- { name: one, arguments: { who: Ada, idle: 1 } }",
    "rows.csv": "who\nAda\n",
  };
  const codes = ["front_matter_duplicate", "argument_unused", "export_dropped", "column_overridden"];
  const rules = `rules: { ${codes.map((code) => `${code}: off`).join(", ")} }`;

  test.each([
    "render t who=Ada idle=1 --json",
    "render t --each rows.csv who=Bo",
    "explain t who=Ada --json",
    "show t",
    "list",
    "check",
    "generate --json",
    "test --update --json",
    "export --to claude --json",
    "run t who=Ada --dry-run --model ollama:m --json",
  ])("in %s", (line) => {
    const { run, write } = sandbox(files);
    const words = [...line.split(" "), "--strict"];
    expect(run(...words).status).toBe(1);
    write("cuecard.yaml", rules);
    const { status, stdout, stderr } = run(...words);
    expect(status, stdout + stderr).toBe(0);
    expect(stdout + stderr).not.toMatch(new RegExp(codes.join("|")));
  });

  test.each([
    ["export_droped", "did you mean `export_dropped`?"],
    ["export_edited", "`export_edited` cannot be turned off"],
  ])("but refuses %s", (code, message) => {
    const { run } = sandbox({ ...files, "cuecard.yaml": `rules: { ${code}: off }` });
    expect(run("list")).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});

describe("export", () => {
  const SKILL = "---\nname: s\ndescription: S\n---\nRun out/tool.js";
  const filesOf = ({ stdout }) => JSON.parse(stdout).files.map(({ path }) => path.replace(".agents/skills/s/", ""));

  test("says one thing about many commands once", () => {
    const command = "---\nmodel: sonnet\n---\nHi";
    const { run } = sandbox(Object.fromEntries([..."abcdef"].map((name) => [`.claude/commands/${name}.md`, command])));
    const { stderr } = run("export", "--to", "skills,gemini");
    expect(stderr.match(/^warning/gm)).toHaveLength(1);
    expect(stderr).toMatch(/also at \.claude\/commands\/b\.md:2:1, .* and 2 more/);
    expect(codesOf(run("export", "--to", "skills,gemini", "--json"))).toHaveLength(6);
  });

  test("leaves out of a skill what a clone would lack", () => {
    const local = ["__pycache__/a.pyc", "debug.log", "out/tool.js", "._a.py", "a.py~", ".a.py.swp", "Thumbs.db"];
    const { run, shell } = sandbox({
      ".gitignore": "*.log\nout/",
      ".claude/skills/s/.gitignore": "!kept.log",
      ".claude/skills/s/SKILL.md": SKILL,
      ...Object.fromEntries([...local, "a.py", "kept.log"].map((name) => [`.claude/skills/s/${name}`, "x"])),
    });
    const words = ["export", "--to", "skills", "--dir", ".claude/skills", "--json"];
    const result = run(...words);
    expect(filesOf(result)).toEqual([".gitignore", "a.py", "kept.log", "SKILL.md"]);
    expect(JSON.parse(result.stdout).diagnostics).toMatchObject([{ message: expect.stringContaining("s/out`") }]);
    shell(`cd .claude/skills/s; rm ${local.join(" ")}`);
    expect(run(...words, "--check").status).toBe(0);
  });

  test("copies all of a skill that git ignores whole", () => {
    const { run } = sandbox({
      ".gitignore": ".claude/",
      ".claude/skills/s/SKILL.md": SKILL,
      ".claude/skills/s/a.py": "",
    });
    expect(filesOf(run("export", "--to", "skills", "--dir", ".claude/skills", "--json"))).toEqual(["a.py", "SKILL.md"]);
  });

  test("warns of each link that dies, for the targets where it does", () => {
    const { run } = sandbox({
      "docs/my style.md": "",
      "docs/a.md": "",
      ".claude/commands/other.md": "Hi",
      ".claude/commands/t.md": [
        "[a](../../docs/a.md#top)",
        "![b](../../docs/my%20style.md)",
        "[c]: <../../docs/my style.md>",
        "Read `../../docs/a.md`.",
        "[d](other.md)",
        "[e](docs/a.md) [f](https://example.com/a.md) [g](#top) [h](../gone.md) `[i](../../docs/a.md)`",
      ].join("\n"),
    });
    const { diagnostics } = JSON.parse(run("export", "--to", "skills,opencode", "--json").stdout);
    expect(diagnostics.map(({ code, line, targets }) => `${code} ${line} ${targets}`)).toEqual(
      [1, 2, 3, 4, 5].map((line) => `export_link_broken ${line} skills`),
    );
    expect(diagnostics[0].help).toContain("`docs/a.md`");
  });

  test("follows the links of a skill's other pages, and those between skills", () => {
    const { run } = sandbox({
      "guide.md": "",
      "skills/s/SKILL.md": `${SKILL} [a](more.md) [b](../u/notes.md)`,
      "skills/s/more.md": "[c](../../guide.md)",
      "skills/u/SKILL.md": SKILL.replace("name: s", "name: u"),
      "skills/u/notes.md": "",
    });
    const { stdout } = run("export", "--to", "claude", "--dir", "skills", "--syntax", "agent", "--json");
    expect(JSON.parse(stdout).diagnostics).toMatchObject([{ code: "export_link_broken", file: "skills/s/more.md" }]);
  });

  test.each([
    ["обзор-pr", ["export_renamed"]],
    ["straße", ["export_renamed"]],
    ["レビュー", ["export_name"]],
    ["café", []],
  ])("tells whether the name %s loses letters", (name, codes) => {
    const { run } = sandbox({ [`templates/${name}.md`]: "Hi" });
    expect(codesOf(run("export", "--to", "skills", "--json"))).toEqual(codes);
  });
});

test("a folder whose files are passed over says how to read them, and they can then be tested", () => {
  const { run } = sandbox({
    "prompts/chat/greet.tmpl": "Hi {{ name }}",
    "prompts/chat/greet.test.yaml": "- { name: usual, arguments: { name: Ada }, contains: Hi Ada }",
  });
  for (const words of [["list"], ["render", "greet"], ["list", "--dir", "prompts"]])
    expect(run(...words).stderr).toMatch(/`prompts` holds no templates.*--syntax jinja/s);
  expect(run("test", "--update", "--syntax", "jinja").stdout).toContain("ok   chat/greet: usual");
});

test("a test case that lacks a value is told where to write it", () => {
  const { run } = sandbox({ "templates/t.md": "Hi {{name}}", "templates/t.test.yaml": "- name: usual" });
  expect(run("test").stderr).toContain("give `name` a value under this case's `arguments`");
});
