import { readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { ENCODERS } from "../../tools/test/encoders.ts";
import { codesOf, sandbox } from "./sandbox.ts";

const placesOf = ({ stdout }) => JSON.parse(stdout).diagnostics.map((at) => `${at.file}:${at.line} ${at.code}`);

test("a clean folder passes, and no URL is fetched", () => {
  const { run } = sandbox({ "templates/a.md": "Hi {{name}}\n>>> http://127.0.0.1:1/a\n" });
  expect(run("check")).toEqual({ status: 0, stdout: "", stderr: "note: no problems in 1 template\n" });
  const { status, stdout } = run("check", "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, { diagnostics: [] }]);
});

test("a folder without templates warns, and fails under --strict", () => {
  const { run } = sandbox({ "drafts/notes.json": "{}" });
  const result = run("check", "drafts", "--json");
  expect([result.status, codesOf(result)]).toEqual([0, ["check_empty"]]);
  expect(run("check", "drafts", "--strict", "--format", "github")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error title=check_empty::there are no templates/),
  });
});

test("files, folders and names are checked, and a shared partial is reported once", () => {
  const { run } = sandbox({
    "templates/a.prompt": '{{ include "parts/p.prompt" }}',
    "templates/b.prompt": '{{ include "parts/p.prompt" }}\n{% if a %}',
    "templates/parts/p.prompt": "\n{{ a | uper }}",
    "more/latin.md": Uint8Array.of(0xe9),
  });
  const result = run("check", "a", "./templates/b.prompt", "b", "more", "gone.md", "nameless", "--json");
  expect(result.status).toBe(1);
  expect(placesOf(result)).toEqual([
    "gone.md:null file_unreadable",
    "more/latin.md:null file_encoding",
    "templates/b.prompt:2 logic_foreign",
    "templates/parts/p.prompt:2 filter_unknown",
    "null:null template_unknown",
  ]);
});

test("a word that is both a template's name and a folder has both checked, and a path only the folder", () => {
  const { run } = sandbox({ "templates/test.prompt": "{{ a | uper }}", "test/notes.prompt": "{{ a | lowr }}" });
  const inFolder = "test/notes.prompt:1 filter_unknown";
  expect(placesOf(run("check", "test", "--json"))).toEqual(["templates/test.prompt:1 filter_unknown", inFolder]);
  expect(placesOf(run("check", "test/", "--json"))).toEqual([inFolder]);
});

test("a template that cannot be read is not passed over for a folder of its name", () => {
  const { run } = sandbox({ "templates/test.prompt": Uint8Array.of(0, 1, 2, 0, 0xff), "test/notes.prompt": "Hi" });
  expect(run("check", "test")).toMatchObject({ status: 1, stdout: expect.stringContaining("templates/test.prompt") });
});

test("a folder that is refused is still checked", () => {
  const { run } = sandbox({ "templates/a.md": "{{", "templates/a.prompt": "Hi" });
  expect(codesOf(run("check", "--json")).sort()).toEqual(["tag_unclosed", "template_duplicate"]);
});

test("a warning fails only under --strict, and a rule that is off is hidden from check alone", () => {
  const { run, write } = sandbox({ "templates/a.md": "{% if a %}" });
  expect(run("check")).toMatchObject({ status: 0, stdout: expect.stringContaining("warning[logic_foreign]") });
  expect(run("check", "--strict")).toMatchObject({ status: 1, stderr: "error[check_failed]: 1 error in 1 template\n" });
  write("templates/b.prompt", '{{ include "gone" }}');
  write("cuecard.yaml", "rules: { logic_foreign: off, include_missing: off }");
  expect(run("check", "--strict").status).toBe(0);
  expect(codesOf(run("render", "b", "--json"))).toEqual(["include_missing"]);
});

test("an annotation is one escaped line, with its path from the repository", () => {
  const { shell } = sandbox({ "app/templates/a,b%.md": "\n{% if\n::error::a %}" });
  const { stdout } = shell('export GITHUB_WORKSPACE="$PWD"; cd app; cuecard check --format github');
  expect(stdout).toMatch(
    /^::warning file=app\/templates\/a%2Cb%25\.md,line=2,col=1,title=logic_foreign::`\{%25 if.*%0Ahelp: .*\n$/,
  );
});

test("--fix changes no other byte, reaches every finding, and has nothing to do a second time", () => {
  const broken =
    '---\r\ndescription: Né: 😀\nmeta:\r\ta: 1\r\n\tb: 2\n---\r{{ a | upper }}\r\n{{ include "p/p.prompt" }}';
  const sound = broken.replace("Né: 😀", '"Né: 😀"').replaceAll("\t", "  ");
  const withKeys = (value) =>
    `---\r\n${Array.from({ length: 150 }, (_, n) => `k${n}: ${value}\r\n`).join("")}---\r\nHi`;
  const encoders = Object.values(ENCODERS);
  const { run, path, read } = sandbox({
    ...Object.fromEntries(encoders.map((encode, index) => [`templates/${index}.prompt`, encode(broken)])),
    "templates/many.md": withKeys("a: b"),
    "templates/p/p.prompt": "{% if a %}",
  });
  const expectRepaired = () => {
    const saved = encoders.map((_, index) => readFileSync(path(`templates/${index}.prompt`)));
    expect(saved).toEqual(encoders.map((encode) => encode(sound)));
    expect(read("templates/many.md")).toBe(withKeys('"a: b"'));
  };
  const first = run("check", "--fix");
  expect(first.stderr).toContain(
    'fixed templates/many.md:151:7: `k149` is not valid YAML, so it is read as text; wrote `"a: b"`',
  );
  expect(first.stderr).toContain("fixed 158 problems, which leaves 1 warning in 5 templates");
  expectRepaired();
  expect(run("check", "--fix")).toEqual({
    status: 0,
    stdout: first.stdout,
    stderr: "note: 1 warning in 5 templates\n",
  });
  expectRepaired();
});

test("--fix follows a link inside the root, and none that leaves it", () => {
  const broken = "---\nnote: a: b\n---\nHi";
  const sound = '---\nnote: "a: b"\n---\nHi';
  const outside = sandbox({ "out.prompt": broken });
  const { run, path, read } = sandbox({ "templates/a.md": "Hi", "in.prompt": broken });
  symlinkSync("../in.prompt", path("templates/in.prompt"));
  symlinkSync(outside.path("out.prompt"), path("templates/out.prompt"));
  expect(codesOf(run("check", "--fix", "--json"))).toEqual(["front_matter_lenient", "file_forbidden"]);
  expect([read("in.prompt"), readlinkSync(path("templates/in.prompt"))]).toEqual([sound, "../in.prompt"]);
  expect(outside.read("out.prompt")).toBe(broken);
  expect(run("check", "--fix", outside.path("out.prompt")).status).toBe(0);
  expect(outside.read("out.prompt")).toBe(sound);
});

test.each([
  "{{ files | list }}",
  "{{ a | uper }}",
  "---\nallowed-tools: [Read, Grep\n---\nHi",
  '---\ndescription: "Say "hi" twice"\n---\nHi',
  "---\nrecipe: |\n\tall:\n\t\tmake\n---\nHi",
  "---\nmetadata: {a: 1\n---\nHi",
  '---\ndescription: "Be brief\n---\nHi',
  "---\ndescription: |\n    one\n  two\n---\nHi",
])("--fix makes no guess about %j", (text) => {
  const { run, read } = sandbox({ "templates/t.prompt": text });
  const [finding] = JSON.parse(run("check", "--fix", "--json").stdout).diagnostics;
  expect(finding.help).toBeTruthy();
  expect(finding).not.toHaveProperty("fix");
  expect(read("templates/t.prompt")).toBe(text);
});

test("--fix leaves every value as it was read, a tab in a neighbour's text included", () => {
  const { run } = sandbox({
    "templates/t.md": "---\nrecipe: |\n  all:\n  \tmake\nm:\n\ta: 1\nnote: a: b # c\n---\nHi",
  });
  const values = () => JSON.parse(run("show", "t", "--json").stdout).frontMatter;
  const expected = { recipe: "all:\n\tmake\n", m: { a: 1 }, note: "a: b # c" };
  expect(values()).toEqual(expected);
  expect(run("check", "--fix", "--strict").stderr).toContain("fixed 2 problems, which leaves no problems");
  expect(values()).toEqual(expected);
});
