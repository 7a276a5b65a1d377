import { chmodSync, cpSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, EXAMPLES, printed, sandbox } from "./sandbox.ts";

describe.each(["the examples", "the starter"])("%s", (origin) => {
  function project() {
    const box = sandbox();
    if (origin === "the starter") box.run("init");
    else cpSync(EXAMPLES, box.root, { recursive: true });
    return box;
  }

  test("bugfix renders", () => {
    const result = project().run("render", "bugfix", "test=parses_crlf", "file=src/parse.ts", "only on CI");
    expect(result).toEqual(printed(expect.stringMatching(/parses_crlf.*src\/parse\.ts.*only on CI\n$/s)));
  });

  test("a missing value is marked, and nothing is printed", () => {
    const { status, stdout, stderr } = project().run("render", "bugfix", "test=parses_crlf");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/--> templates\/bugfix\.md:7:\d+\n/);
    const lines = stderr.split("\n");
    const marked = lines.findIndex((line) => line.includes("{{file}}"));
    expect(lines[marked + 1].indexOf("^^^^^^^^")).toBe(lines[marked].indexOf("{{file}}"));
    expect(stderr).toContain("file=VALUE");
  });

  test("review takes a piped diff", () => {
    const result = project().shell("printf '%s\\n' '-old {{x}}' '+new' | cuecard render review");
    expect(result).toEqual(printed(expect.stringContaining("<diff>\n-old {{x}}\n+new\n")));
  });
});

test("the release notes example renders", () => {
  const result = sandbox({ log: "Add -o" }).run(
    ...["render", "release-notes", "--dir", `${EXAMPLES}/templates`, "version=1.10", "--file", "input=log"],
  );
  expect(result).toEqual(printed(expect.stringMatching(/Add -o.*version 1\.10.*readers are users/s)));
});

test("the prompt is written byte for byte, with one final newline", () => {
  expect(sandbox({ "t.md": "{{a}}" }).run("render", "t.md", "a=\x1b[1m\r\n")).toEqual(printed("\x1b[1m\r\n"));
});

test("--json prints the messages and every warning", () => {
  const result = sandbox({ "t.md": "Hi {{a}}" }).run("render", "t.md", "a=1", "a=2", "b=3", "--json");
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(result.stdout)).toMatchObject({
    text: "Hi 1",
    messages: [{ role: "user", content: "Hi 1" }],
    warnings: [{ code: "argument_duplicate" }, { code: "argument_unused" }],
  });
});

test("--json prints a failure's places", () => {
  const result = sandbox({ "t.md": "Hi {{a}}" }).run("render", "t.md", "--json");
  expect(result).toMatchObject({ status: 1, stderr: "" });
  expect(JSON.parse(result.stdout)).toMatchObject({
    diagnostics: [{ code: "argument_missing", file: "t.md", line: 1, column: 4, start: 3, end: 8 }],
  });
});

describe("-o", () => {
  test("replaces a file through its link, and keeps its permissions", () => {
    const { run, read, path, root } = sandbox({ "t.md": "new", "real.txt": "old" });
    chmodSync(path("real.txt"), 0o600);
    symlinkSync("real.txt", path("link.txt"));
    expect(run("render", "t.md", "-o", "link.txt")).toEqual(printed(""));
    expect(read("real.txt")).toBe("new\n");
    expect(statSync(path("real.txt")).mode & 0o777).toBe(0o600);
    expect(lstatSync(path("link.txt")).isSymbolicLink()).toBe(true);
    expect(readdirSync(root).sort()).toEqual(["link.txt", "real.txt", "t.md"]);
  });

  test.each([[[]], [["--json"]], [["a=1", "b=2", "--strict"]]])("is untouched by a failure (%j)", (words) => {
    const { run, read } = sandbox({ "t.md": "{{a}}", "out.txt": "old" });
    expect(run("render", "t.md", "-o", "out.txt", ...words).status).toBe(1);
    expect(read("out.txt")).toBe("old");
  });

  test.each(["v.yaml", "b.txt", "part.prompt", "rules.txt"])("refuses the input %s, with --each too", (output) => {
    const files = {
      "t.prompt": '{{ a }} {{ b }} {{ include "part.prompt" }}\n>>> file://rules.txt',
      "part.prompt": "Part",
      "rules.txt": "Rules",
      "v.yaml": "a: 1",
      "b.txt": "2",
      "r.jsonl": "{}",
    };
    const { run, read } = sandbox(files);
    const words = ["render", "t.prompt", "--args", "v.yaml", "--file", "b=b.txt", "-o", output];
    const refused = { status: 2, stderr: expect.stringContaining(`\`${output}\`, which is an input`) };
    expect(run(...words)).toMatchObject(refused);
    expect(run(...words, "--each", "r.jsonl")).toMatchObject(refused);
    expect(read(output)).toBe(files[output]);
  });

  test.each([
    "render t a=Ada",
    "render t --each r.csv",
    "render t --each r.csv --format openai-batch --model openai:m",
    "generate",
  ])("makes the file's folders for %s", (line) => {
    const { run, read } = sandbox({ "templates/t.md": "Hi {{a}}", "r.csv": "a\nAda" });
    expect(run(...line.split(" "), "-o", "new/deep/out.ts").status).toBe(0);
    expect(read("new/deep/out.ts")).toContain("Hi ");
  });

  test.each(["render t", "generate --check"])("makes no folder when %s fails", (line) => {
    const { run, root } = sandbox({ "templates/t.md": "{{a}}" });
    expect(run(...line.split(" "), "-o", "new/out.ts").status).toBe(1);
    expect(readdirSync(root)).toEqual(["templates"]);
  });

  test("refuses the template itself, a folder, and a path below a file", () => {
    const { run, read } = sandbox({ "t.md": "{{a}}" });
    expect(run("render", "t.md", "a=1", "-o", "./t.md").status).toBe(2);
    expect(read("t.md")).toBe("{{a}}");
    for (const output of [".", "t.md/out.txt"]) {
      expect(codesOf(run("render", "t.md", "a=1", "-o", output, "--json"))).toEqual(["output_unwritable"]);
    }
  });
});

test("several messages come with a note that --json keeps their roles", () => {
  const result = sandbox({ "t.prompt": '{{ role "system" }}\nBe brief.\n{{ role "user" }}\nHi' }).run(
    "render",
    "t.prompt",
  );
  expect(result).toEqual({ status: 0, stdout: "Be brief.\n\nHi\n", stderr: expect.stringContaining("--json keeps") });
});

test("--model and --allow-read reach the template", () => {
  const { shell } = sandbox({ "app/t.prompt": '{{ include "../part.prompt" }}', "part.prompt": "{{ llm.provider }}" });
  const line = "cd app && cuecard render t.prompt --model ollama:small";
  expect(codesOf(shell(`${line} --json`))).toEqual(["file_forbidden"]);
  expect(shell(`${line} --allow-read ../part.prompt`)).toEqual(printed("ollama\n"));
});

test("only --model lays a prompt out, and a note names the model that run would use instead", () => {
  const section = '{{ section "task" }}Go{{ endsection }}';
  const { run } = sandbox({
    "cuecard.yaml": "model: openai:gpt-5",
    "section.prompt": section,
    "own.prompt": "---\nmodel: anthropic:claude-x\n---\n{{ if llm }}A{{ else }}B{{ end }}",
    "plain.md": "Go",
  });
  const noted = (model: string) => ({ status: 0, stderr: expect.stringContaining(`add --model ${model} `) });
  expect(run("render", "section.prompt", "--strict")).toEqual({ ...noted("openai:gpt-5"), stdout: "Task:\nGo\n" });
  expect(run("explain", "own.prompt")).toMatchObject(noted("anthropic:claude-x"));
  expect(run("render", "section.prompt", "--model", "openai:gpt-5")).toEqual(printed("## Task\nGo\n"));
  expect(run("render", "plain.md")).toEqual(printed("Go\n"));
});
