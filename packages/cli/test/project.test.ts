import { existsSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

describe("finding a template", () => {
  test("a name beats a file, and ./ picks the file", () => {
    const { run } = sandbox({ "templates/a.md": "named", a: "file" });
    expect(run("render", "a")).toEqual(printed("named\n"));
    expect(run("render", "./a")).toEqual(printed("file\n"));
  });

  test("a file renders even when the folder is refused", () => {
    const { run } = sandbox({ "templates/a.md": "1", "templates/a/TEMPLATE.md": "2", "t.md": "fine" });
    expect(codesOf(run("render", "a", "--json"))).toEqual(["template_duplicate"]);
    expect(run("render", "t.md")).toEqual(printed("fine\n"));
  });

  test("an unknown name gets a suggestion, and a missing folder a way to make one", () => {
    expect(sandbox({ "prompts/bugfix.md": "x" }).run("render", "bugfx").stderr).toMatch(/template_unknown.*bugfix/s);
    expect(sandbox().run("list")).toMatchObject({ status: 1, stderr: expect.stringContaining("cuecard init") });
  });

  test("from a subfolder, paths start at the working folder", () => {
    const { shell } = sandbox({ "cuecard.yaml": "", "prompts/a.md": "{{x}}", "src/deep/.keep": "" });
    expect(shell("cd src/deep && cuecard render a").stderr).toContain("--> ../../prompts/a.md:1:1");
  });

  test("an agent's folder is still one from inside it", () => {
    const { shell } = sandbox({ "cuecard.yaml": "", ".claude/commands/git/a.md": "${{ sha }}" });
    expect(shell("cd .claude/commands && cuecard render git/a")).toEqual(printed("${{ sha }}\n"));
  });

  test("flags beat the configuration", () => {
    const { run } = sandbox({
      "cuecard.yaml": "templates: cards\nrecursive: true\nmaxTemplates: 1",
      "cards/a.md": "A",
      "cards/sub/b.md": "B",
      "other/c.md": "C",
    });
    expect(codesOf(run("list", "--json"))).toEqual(["limit_exceeded"]);
    expect(run("list", "--max-templates", "2")).toEqual(printed("- a: A\n- sub/b: B\n"));
    expect(run("list", "--no-recursive")).toEqual(printed("- a: A\n"));
    expect(run("--dir", "other", "list")).toEqual(printed("- c: C\n"));
  });

  test("the configuration's syntax is a default, and --syntax beats it", () => {
    const { run } = sandbox({ "cuecard.yaml": "syntax: agent", "t.md": "{{ a b }}" });
    expect(run("render", "t.md")).toEqual(printed("{{ a b }}\n"));
    expect(codesOf(run("render", "t.md", "--syntax", "plain", "--json"))).toEqual(["argument_missing"]);
  });
});

describe("list and show", () => {
  const BUGFIX = "---\ndescription: Fix it\narguments:\n  test: The test\n  depth: { type: number, default: 3 }\n---\n";
  const files = { "templates/fix.md": `${BUGFIX}{{test}} {{depth}} $ARGUMENTS` };

  test("list --json", () => {
    expect(JSON.parse(sandbox(files).run("list", "--json").stdout)).toEqual([
      {
        name: "fix",
        description: "Fix it",
        path: "templates/fix.md",
        syntax: "plain",
        arguments: [
          { name: "test", required: true, description: "The test" },
          { name: "depth", required: false, type: "number", default: 3 },
        ],
      },
    ]);
  });

  test("show", () => {
    expect(sandbox(files).run("show", "fix").stdout).toMatchInlineSnapshot(`
      "fix: Fix it
      templates/fix.md (plain)

      Arguments:
        test        required                     The test
        depth       optional, number, default 3
        $ARGUMENTS  optional                     Free text

      {{test}} {{depth}} $ARGUMENTS
      "
    `);
  });

  test("show says why a file is Dotprompt's", () => {
    const { run } = sandbox({ "prompts/a.short.prompt": "---\nconfig: { temperature: 0 }\n---\nHi" });
    expect(run("show", "a.short").stdout).toContain("(dotprompt, because it has Dotprompt's `config`)");
    expect(JSON.parse(run("show", "a.short", "--json").stdout).syntaxReason).toBe("it has Dotprompt's `config`");
  });

  test("list and check tell of Jinja files that they pass over", () => {
    const { run } = sandbox({ "prompts/README.md": "About", "prompts/b.md": "B", "prompts/chat/a.j2": "Hi" });
    for (const command of ["list", "check"]) expect(run(command).stderr).toContain("prompts/chat/a.j2 are passed over");
    expect(run("list", "--syntax", "jinja")).toMatchObject({ stdout: "- b: B\n- chat/a: Hi\n", stderr: "" });
  });

  test("a broken file never hides its neighbours", () => {
    const { run, path } = sandbox({
      "templates/good.md": "Good",
      "templates/latin.md": Buffer.from("blå", "latin1"),
      "templates/open.md": "Open {{",
    });
    symlinkSync("gone.md", path("templates/link.md"));
    const listed = run("list");
    expect(listed).toMatchObject({ status: 0, stdout: "- good: Good\n- open: Open {{\n" });
    expect(listed.stderr).toMatch(/latin\.md.*link\.md/s);
    expect(run("list", "--strict").status).toBe(1);
    expect(run("render", "good")).toEqual(printed("Good\n"));
    expect(codesOf(run("render", "latin", "--json"))).toEqual(["file_encoding"]);
    expect(codesOf(run("show", "open", "--json"))).toEqual(["tag_unclosed"]);
  });

  test.each([["list"], ["show", "a"], ["render", "a"]])("%s makes control characters visible", (...words) => {
    const { stdout, stderr } = sandbox({ "templates/a.md": "red\x1b[31m {{x\x07}}" }).run(...words);
    expect(stdout + stderr).toContain("[31m");
    for (const control of ["\x1b", "\x07"]) expect(stdout + stderr).not.toContain(control);
  });
});

describe("init", () => {
  test("overwrites nothing, and adds nothing to a folder of templates", () => {
    const { run, read, path } = sandbox({ "cuecard.yaml": "broken: [", "templates/review/TEMPLATE.md": "mine" });
    expect(JSON.parse(run("init", "--json").stdout)).toEqual({ created: [], kept: ["templates", "cuecard.yaml"] });
    expect(read("cuecard.yaml")).toBe("broken: [");
    expect(existsSync(path("templates/review.md"))).toBe(false);
  });

  test.each(["my: prompts", "null", "-"])("--dir names the folder %j", (folder) => {
    const { run } = sandbox();
    run("init", "--dir", folder);
    expect(run("list").stdout).toContain("- bugfix:");
  });

  test.each([
    ["cards", "templates: cards\nrecursive: true"],
    ["prompts", "recursive: true"],
  ])("leaves a project with its templates in %s as it is", (folder, config) => {
    const { run, path } = sandbox({ "cuecard.yaml": config, [`${folder}/git/a.md`]: "A" });
    expect(JSON.parse(run("init", "--json").stdout)).toEqual({ created: [], kept: [folder, "cuecard.yaml"] });
    expect(existsSync(path("templates"))).toBe(false);
  });

  test("puts the starters in the folder that the configuration names", () => {
    const { run } = sandbox({ "cuecard.yaml": "templates: cards" });
    run("init");
    expect(run("list").stdout).toContain("- bugfix:");
  });

  test("mentions templates that the new configuration hides", () => {
    expect(sandbox({ "prompts/a.md": "A" }).run("init").stderr).toContain("templates: prompts");
  });
});

test("a table lines up names whose characters are two columns wide", () => {
  const { stdout } = sandbox({ "t.md": "{{名前}} {{name}}" }).run("show", "t.md");
  expect(stdout).toContain("\n  名前  required\n  name  required\n");
});

test("below a project that has no cuecard.yaml, the error leads to its templates and not to init", () => {
  const box = sandbox({ "templates/a.md": "Hi", "src/lib/a.ts": "", "other/.git/HEAD": "", "own/cuecard.yaml": "" });
  expect(box.shell("cd src/lib && cuecard list").stderr).toContain("--dir ../../templates");
  expect(box.shell("cd templates && cuecard check").stderr).toContain("--dir ../templates");
  expect(box.shell("cd other && cuecard list").stderr).toContain("cuecard init");
  expect(box.shell("cd own && cuecard list").stderr).not.toContain("../templates");
});

test("-o does not replace the module of --filters", () => {
  const files = { "filters.mjs": "export const same = (a) => a;", "a.md": "Hi" };
  const box = sandbox(files);
  expect(box.run("render", "a.md", "--filters", "filters.mjs", "-o", "filters.mjs").stderr).toContain("is an input");
  expect(box.read("filters.mjs")).toBe(files["filters.mjs"]);
});

test("a filter of --filters gets ordinary numbers inside a list", () => {
  const box = sandbox({
    "f.mjs": "export const kinds = (xs) => xs.map((x) => typeof x);",
    "a.prompt": "{{ xs | kinds }}",
  });
  expect(box.run("render", "a.prompt", "--filters", "f.mjs", "xs:=[1.10, 2]").stdout).toBe("[number, number]\n");
});
