import { existsSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, sandbox } from "./sandbox.ts";

const GREET = {
  "templates/greet.md": "Hello {{name}}\nBye $ARGUMENTS",
  "templates/greet.test.yaml": "- name: one\n  arguments: { name: 1.10, $ARGUMENTS: [for, now] }\n",
};
const SNAP = "templates/greet.test.snap";

const placesOf = ({ stdout }) =>
  JSON.parse(stdout).diagnostics.map((found) => `${found.code} ${found.file}:${found.line}`);

describe("snapshots", () => {
  test("are missing, then written, then compared", () => {
    const box = sandbox(GREET);
    expect(box.run("test")).toMatchObject({ status: 1, stderr: expect.stringContaining("snapshot_missing") });
    expect(existsSync(box.path(SNAP))).toBe(false);
    expect(box.run("test", "--update").stdout).toContain("1 passed, 1 snapshot written");
    expect(box.read(SNAP)).toContain("=== one\n--- user\n| Hello 1.10\n| Bye for now\n");
    box.write("templates/greet.md", "Hi {{name}}\nBye $ARGUMENTS");
    expect(box.run("test", "greet")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/-\| Hello 1.10\n +\+\| Hi 1.10/),
    });
    expect(JSON.parse(box.run("test", "--json").stdout).diagnostics).toMatchObject([
      { code: "snapshot_differs", case: "one", diff: expect.stringContaining("+| Hi") },
    ]);
  });

  test.each(["\n", "\r\n", "  \n"])("of format 1 are read, with the line end %j", (lineEnd) => {
    const stored = String.raw`# cuecard snapshots, format 1. Written by cuecard.

=== "\"odd\" name"
--- system
| Be brief.
--- user
| === one
|
"space "
"return\r"
| --- user
--- outputSchema
| {
|   "type": "object"
| }
`;
    const box = sandbox({
      "cuecard.yaml": 'models: { "ollama:*": { capabilities: { structured_output_mode: native_json } } }',
      "templates/t.prompt":
        '{{ role "system" }}Be brief.{{ role "user" }}{{ q }}{{ section "output_format" schema=s }}{{ endsection }}',
      "templates/t.test.yaml": String.raw`- name: '"odd" name'
  model: ollama:any
  arguments: { q: "=== one\n\nspace \nreturn\r\n--- user", s: { type: object } }`,
      "templates/t.test.snap": stored.replaceAll("\n", lineEnd),
    });
    expect(box.run("test", "--strict")).toMatchObject({ status: 0, stderr: "" });
  });

  test("that are obsolete are reported, and removed by --update", () => {
    const box = sandbox({ ...GREET, "templates/b.md": "B", "templates/b.test.yaml": "- name: b" });
    box.run("test", "-u");
    box.write(SNAP, `${box.read(SNAP)}\n=== gone\n--- user\n| x\n`);
    rmSync(box.path("templates/b.test.yaml"));
    const reported = box.run("test", "--json");
    expect([reported.status, ...codesOf(reported)]).toEqual([0, "snapshot_obsolete", "snapshot_obsolete"]);
    expect(box.run("test", "-u").stdout).toContain("2 snapshots removed");
    expect(box.read(SNAP)).not.toContain("gone");
    expect(existsSync(box.path("templates/b.test.snap"))).toBe(false);
  });

  test("of a failing case survive --update, and a merge conflict does not", () => {
    const box = sandbox(GREET);
    box.run("test", "-u");
    const good = box.read(SNAP);
    box.write(SNAP, `${good}<<<<<<< HEAD\n`);
    expect(placesOf(box.run("test", "--json"))).toEqual([`snapshot_invalid ${SNAP}:7`]);
    box.run("test", "-u");
    box.write("templates/greet.md", "{{other}}");
    expect(box.run("test", "-u").status).toBe(1);
    expect(box.read(SNAP)).toBe(good);
  });

  test.each(["my notes\n", "# cuecard snapshots, format 2\n"])("never replace the file %j", (text) => {
    const box = sandbox({ ...GREET, [SNAP]: text });
    expect(codesOf(box.run("test", "-u", "--json"))).toEqual(["snapshot_invalid"]);
    expect(box.read(SNAP)).toBe(text);
  });
});

test("each expectation fails at its own line", () => {
  const cases = `- { name: a, arguments: { x: one two }, contains: one, excludes: three, maxTokens: 2 }
- { name: b, arguments: { x: one two }, contains: [one, three] }
- { name: c, arguments: { x: one two }, excludes: two }
- { name: d, arguments: { x: one two }, maxTokens: 1 }
- { name: e, error: argument_missing }
- { name: f, arguments: { x: 1 }, error: argument_missing }
- { name: g, error: argument_invalid }`;
  const box = sandbox({ "templates/t.md": "{{x}}", "templates/t.test.yaml": cases });
  expect(placesOf(box.run("test", "-u", "--json"))).toEqual([
    ...[2, 3, 4, 6, 7].map((line) => `test_failed templates/t.test.yaml:${line}`),
    "argument_missing templates/t.md:1",
  ]);
  expect(box.read("templates/t.test.snap").match(/^=== .*/gm)).toEqual(["=== a"]);
});

test("every mistake in a test file is placed, and its neighbours still run", () => {
  const cases = `- { name: a, contain: x }
- { name: a }
- { contains: x }
- { name: b, excludes: [null] }
- { name: c, contains: "" }
- { name: d, error: x, contains: y }
- { name: e, model: "" }`;
  const box = sandbox({
    ...GREET,
    "templates/a.md": "A",
    "templates/a.test.yaml": cases,
    "templates/b.md": "B",
    "templates/b.test.yaml": "# nothing yet",
    "templates/gret.test.yaml": "- name: x",
  });
  expect(placesOf(box.run("test", "-u", "--json"))).toEqual([
    "test_orphaned templates/gret.test.yaml:null",
    ...[1, 2, 3, 4, 5, 6, 7].map((line) => `test_invalid templates/a.test.yaml:${line}`),
    "test_invalid templates/b.test.yaml:null",
  ]);
  expect(existsSync(box.path(SNAP))).toBe(true);
});

test("no tests is a failure", () => {
  const box = sandbox({ "templates/t.md": "T" });
  expect(codesOf(box.run("test", "--json"))).toEqual(["tests_missing"]);
  expect(codesOf(box.run("test", "t", "--json"))).toEqual(["tests_missing"]);
});

test.each(["templates", ".claude/commands"])(
  "tests are found in the subfolders of %s, and add no template",
  (folder) => {
    const names = ["a/TEMPLATE", "b/b", "c", "git/commit"];
    const box = sandbox(Object.fromEntries(names.map((name) => [`${folder}/${name}.test.yaml`, "- name: x"])));
    for (const name of ["a/TEMPLATE", "b/TEMPLATE", "c/TEMPLATE", "git/commit"])
      box.write(`${folder}/${name}.md`, name);
    const { cases } = JSON.parse(box.run("test", "-u", "--recursive", "--json").stdout);
    expect(cases.map(({ template }) => template)).toEqual(["a", "b", "c", "git/commit"]);
    expect(JSON.parse(box.run("list", "--recursive", "--json").stdout)).toHaveLength(4);
    expect(box.run("test", "git/commit", `${folder}/c.test.yaml`, "--recursive").stdout).toContain("2 passed");
  },
);

test("--coverage lists what no case reached, and fails only with --strict", () => {
  const box = sandbox({
    "templates/t.prompt": '{{ if a }}\nA\n{{ else }}\nB\n{{ end }}\n{{ include "parts/p.prompt" }}',
    "templates/parts/p.prompt": "{{ for x in xs }}\n{{ x }}\n{{ else }}\nnone\n{{ end }}",
    "templates/untested.prompt": "{{ if b }}B{{ end }}",
    "templates/t.test.yaml": "- { name: x, arguments: { a: true, xs: [1] } }",
  });
  const { status, stdout } = box.run("test", "-u", "--coverage");
  expect(status).toBe(0);
  expect(stdout.match(/\S+:\d+/g)).toEqual([
    "templates/parts/p.prompt:3",
    "templates/t.prompt:3",
    "templates/untested.prompt:1",
  ]);
  const strict = box.run("test", "t", "--coverage", "--strict", "--json");
  expect([strict.status, ...codesOf(strict)]).toEqual([1, "branch_unreached", "branch_unreached"]);
});

test("--json gives every case and the coverage when the run fails too", () => {
  const box = sandbox({
    "templates/t.prompt": "{{ if a }}A{{ else }}B{{ end }}",
    "templates/t.test.yaml": "- { name: good, contains: B }\n- { name: bad, contains: A }",
  });
  const { status, stdout, stderr } = box.run("test", "-u", "--coverage", "--json");
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({
    cases: [
      { name: "good", passed: true, snapshotWritten: true },
      { name: "bad", passed: false, snapshotWritten: false },
    ],
    coverage: { branches: 2, reached: 1 },
    diagnostics: [{ code: "test_failed", case: "bad" }, { code: "branch_unreached" }],
  });
});

test("an accent matches whether it was saved as one character or as two", () => {
  const box = sandbox({
    "templates/t.md": "Zoe\u0308",
    "templates/t.test.yaml": "- { name: a, contains: Zo\u00eb }\n- { name: b, excludes: Zo\u00eb }",
  });
  expect(placesOf(box.run("test", "-u", "--json"))).toEqual(["test_failed templates/t.test.yaml:2"]);
});

describe("naming a partial", () => {
  const files = {
    "templates/parts/inner.prompt": "Inner",
    "templates/parts/outer.prompt": '{{ include "inner.prompt" }}',
    "templates/direct.prompt": '{{ include "parts/inner.prompt" }}',
    "templates/nested.prompt": '{{ include "parts/outer.prompt" }}{{ include "direct.prompt" }}',
    "templates/computed.prompt": '{{ include path | default: "parts/outer.prompt" }}',
    "templates/other.md": ">>> file://rules.txt",
    "rules.txt": "Rules",
    "unused.txt": "Unused",
    ...Object.fromEntries(
      ["direct", "nested", "computed", "other"].map((name) => [`templates/${name}.test.yaml`, "- name: c"]),
    ),
  };

  test.each([
    ["templates/parts/inner.prompt", ["computed", "direct", "nested"]],
    ["direct", ["direct", "nested"]],
    ["rules.txt", ["other"]],
  ])("%s runs the tests of %s", (operand, names) => {
    const { cases } = JSON.parse(sandbox(files).run("test", operand, "--update", "--json").stdout);
    expect(cases.map(({ template }) => template)).toEqual(names);
  });

  test("one that nothing includes has no tests", () => {
    expect(codesOf(sandbox(files).run("test", "unused.txt", "--json"))).toEqual(["tests_missing"]);
  });
});

test("--format github marks a failure at its case, and no line of a prompt becomes a command", () => {
  const box = sandbox({
    "templates/t.md": "::warning::no\n##[error]no\nOld",
    "templates/t.test.yaml": "- name: usual",
  });
  box.run("test", "--update");
  box.write("templates/t.md", "::warning::no\n##[error]no\nNew");
  const { status, stdout, stderr } = box.run("test", "--format", "github");
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout.split("\n").filter((line) => /^\s*::|##\[/.test(line))).toEqual([
    expect.stringMatching(
      /^::error file=templates\/t.test.yaml,line=1,col=9,title=snapshot_differs::.*%0A-\| Old%0A\+\| New$/,
    ),
  ]);
});
