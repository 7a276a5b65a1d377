import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { describeProject } from "../src/project/layout.ts";
import { readScanned, scanFiles } from "../src/project/scan.ts";
import { writeAtomically } from "../src/write-atomically.ts";
import { type Files, projectFolder, utf16 } from "./project-folder.ts";

async function scan(root: string, patterns: string[], options = {}) {
  const found = await scanFiles({ root, workingFolder: root, patterns, ...options });
  return { ...found, paths: found.files.map(({ path }) => path) };
}

describe("scanning", () => {
  test.each([
    [["."], ["a.ts", "src/.h.ts", "src/b.ts", "src/c.tsx", "src/deep/d.ts"]],
    [
      ["src/deep", "a.ts", "./a.ts"],
      ["a.ts", "src/deep/d.ts"],
    ],
    [["glob:./src/**/*.ts"], ["src/.h.ts", "src/b.ts", "src/deep/d.ts"]],
    [
      ["glob:*.ts", "glob:src/b.ts"],
      ["a.ts", "src/b.ts"],
    ],
    [["regex:a\\.ts|src/[bc]\\.ts"], ["a.ts", "src/b.ts"]],
  ])("%j", async (patterns, paths) => {
    const root = projectFolder({ "src/deep/d.ts": "", "src/c.tsx": "", "src/b.ts": "", "src/.h.ts": "", "a.ts": "" });
    expect((await scan(root, patterns)).paths).toEqual(paths);
  });

  test("takes neither a coloured log nor text in a legacy encoding for binary", async () => {
    const root = projectFolder({
      "colours.txt": "\x1b[32mok\x1b[0m\n".repeat(30),
      "cyrillic.txt": Buffer.from("cff0e8e2e5f20a".repeat(30), "hex"),
    });
    const { files, paths } = await scan(root, ["."]);
    expect(paths).toEqual(["colours.txt", "cyrillic.txt"]);
    expect(() => files.map(readScanned)).toThrow(/cyrillic\.txt: line 1 is not valid UTF-8/);
  });

  test("keeps to a .gitignore that has a comment in Latin-1", async () => {
    const root = projectFolder({ ".gitignore": Buffer.from("# privé\n*.log\n", "latin1"), "a.log": "", "b.txt": "" });
    expect((await scan(root, ["glob:*.{log,txt}"])).paths).toEqual(["b.txt"]);
  });

  test.each([".", "glob:**", "regex:.*"])("%s passes over side files, unless one is given by name", async (pattern) => {
    const sideFiles = ["._a.md", "a.md~", "src/.cuecard-1f.tmp", "src/~$b.md", "__MACOSX/a.md"];
    const root = projectFolder(Object.fromEntries(["a.md", "src/b.md", ...sideFiles].map((path) => [path, "text"])));
    const { paths, passedOver } = await scan(root, [pattern]);
    expect(paths).toEqual(["a.md", "src/b.md"]);
    expect(passedOver).toEqual({ "left by an editor or the system": 5 });
    expect((await scan(root, [pattern, "a.md~"])).paths).toEqual(["a.md", "a.md~", "src/b.md"]);
  });

  test("counts what it passes over, and always reads a file given by name", async () => {
    const root = projectFolder({
      ".gitignore": "*.log\n",
      "a.log": "",
      ".env": "",
      "../outside.txt": "",
      "out.txt": { link: "../outside.txt" },
      "a.png": Buffer.from([0x89, 0, 1]),
      "wide.txt": utf16("é\r\n"),
      "node_modules/x/a.js": "",
      "notes/a.md": "",
      "vendor/v.js": "",
      "src/loop": { link: ".." },
      circle: { link: "circle" },
      dangling: { link: "nothing" },
    });
    const { files, passedOver } = await scan(root, ["."], { exclude: ["vendor/**"], outDir: "notes" });
    expect(files.map(readScanned)).toEqual(["*.log\n", "é\n"]);
    expect(passedOver).toEqual({
      binary: 1,
      excluded: 1,
      "git-ignored": 1,
      "in the output folder": 1,
      node_modules: 1,
      "refused by the read policy": 2,
      "repeated through a link": 1,
      unreadable: 2,
    });
    const named = await scan(root, [".env", "a.log", "a.png"]);
    expect(named.paths).toEqual([".env", "a.log", "a.png"]);
    expect(() => named.files.map(readScanned)).toThrow(/^a\.png: cannot read a\.png: it holds NUL/);
    expect((await scan(root, ["glob:*.txt"], { allowRead: [".."] })).paths).toEqual(["out.txt", "wide.txt"]);
  });

  test("a deeper .gitignore wins, but not inside an ignored folder", async () => {
    const root = projectFolder({
      ".gitignore": "\ufeffbuild/\r\n*.log\r\n.gitignore",
      "a/.gitignore": utf16("!build/\n!keep.log\n/own.txt\n"),
      "build/.gitignore": "!x.js",
      ...Object.fromEntries(
        ["build/x.js", "a/build/x.js", "a/build/x.log", "a/keep.log", "a/own.txt", "a/b/own.txt"].map((name) => [
          name,
          "",
        ]),
      ),
    });
    expect((await scan(root, ["."])).paths).toEqual(["a/b/own.txt", "a/build/x.js", "a/keep.log"]);
  });

  test.each([
    [{ "../.git/HEAD": "", "../.gitignore": "*.log" }, ["a.ts"]],
    [{ "../.git/info/exclude": "*.log" }, ["a.ts"]],
    [{ "../.git/HEAD": "", "../.gitignore": "*" }, ["a.log", "a.ts"]],
  ])("rules of a repository above the root: %j", async (files, paths) => {
    expect((await scan(projectFolder({ ...files, "a.log": "", "a.ts": "" }), ["."])).paths).toEqual(paths);
  });

  test("a root reached through a link, and a working folder below it", async () => {
    const root = projectFolder({ "../alias": { link: "root" }, ".gitignore": "/src/b", "src/a": "", "src/b": "" });
    const { paths } = await scan(join(root, "../alias"), ["."], { workingFolder: join(root, "src") });
    expect(paths).toEqual(["src/a"]);
  });

  test.each([
    ["glob:*.log", /no file matches `glob:\*\.log` \(passed over: 1 git-ignored\)/],
    ["*.ts", /write `glob:\*\.ts`/],
    ["regex:a", /whole path/],
    ["regex:a)(b", /files_pattern_invalid/],
    ["glob:", /files_pattern_invalid/],
    ["", /files_unmatched/],
  ])("%j is an error, even beside a pattern that matches", async (pattern, message) => {
    const root = projectFolder({ ".gitignore": "*.log", "a.log": "", "a.ts": "" });
    await expect(scan(root, ["a.ts", pattern])).rejects.toThrow(message);
  });
});

test.each<[string, Files, object]>([
  [
    "folder",
    { "src/a": "", "docs/a": "" },
    { PROJECT_NAME: "root", SOURCE_FOLDERS: "src", TEST_FOLDERS: "", DOCS_FOLDERS: "docs" },
  ],
  ["npm", { "package.json": "{ broken" }, { PROJECT_NAME: "root" }],
  [
    "npm-workspaces",
    {
      "package.json": '\ufeff{"name":"n","workspaces":["p/*","../x"]}',
      "p/a/package.json": "",
      "p/a/test/t": "",
      "p/b/x": "",
      "../x/package.json": "",
    },
    { PROJECT_NAME: "n", MODULES: "p/a", TEST_FOLDERS: "p/a/test" },
  ],
  [
    "pnpm-workspaces",
    { "pnpm-workspace.yaml": "packages:\r\n- p/**\r\n- '!p/b'", "p/a/package.json": "", "p/b/package.json": "" },
    { MODULES: "p/a" },
  ],
  [
    "maven",
    {
      "package.json": "{}",
      "pom.xml":
        "<parent><artifactId>no</artifactId></parent><artifactId>m</artifactId><module>a</module><!--<module>b</module>-->",
      "a/pom.xml": "<module>c</module>",
      "a/c/src/main/java/A": "",
      "b/x": "",
    },
    { PROJECT_NAME: "m", MODULES: "a, a/c", SOURCE_FOLDERS: "a/c/src/main/java" },
  ],
  [
    "gradle",
    {
      "settings.gradle.kts": 'rootProject.name = "g"\ninclude(\n":a:b",\n"c")\n// include("d")',
      "a/b/src/test/kotlin/T": "",
      "c/x": "",
      "d/x": "",
    },
    { PROJECT_NAME: "g", MODULES: "a/b, c", TEST_FOLDERS: "a/b/src/test/kotlin" },
  ],
  [
    "cargo",
    {
      "Cargo.toml": '[package]\nname = "c"\n[workspace]\nmembers = ["k/*"]\nexclude = ["k/b"]',
      "k/a/Cargo.toml": "",
      "k/b/Cargo.toml": "",
    },
    { PROJECT_NAME: "c", MODULES: "k/a" },
  ],
  [
    "go",
    { "go.mod": "module x.test/g // y", "go.work": "use (\n.\n./a\n)\nuse ./b", "a/cmd/x": "", "b/x": "" },
    { PROJECT_NAME: "x.test/g", MODULES: "a, b", SOURCE_FOLDERS: "a/cmd" },
  ],
  [
    "python",
    { "pyproject.toml": '[project]\nname = "My-App"', "my_app/a.py": "", "tests/t.py": "" },
    { PROJECT_NAME: "My-App", SOURCE_FOLDERS: "my_app", TEST_FOLDERS: "tests" },
  ],
  [
    "folder",
    { "../other.json": '{"name":"outside"}', "package.json": { link: "../other.json" } },
    { PROJECT_NAME: "root" },
  ],
])("layout: %s", async (layout, files, variables) => {
  expect(await describeProject(projectFolder(files))).toMatchObject({ LAYOUT_TYPE: layout, ...variables });
});

test("an atomic write makes folders, and leaves no draft when it fails", () => {
  const root = projectFolder();
  writeAtomically(join(root, "a/b.md"), "text");
  expect(() => writeAtomically(join(root, "a"), "")).toThrow(/it is a folder \[file_unwritable/);
  expect(() => writeAtomically(join(root, "a/b.md/c"), "")).toThrow(/a file stands where/);
  expect(readFileSync(join(root, "a/b.md"), "utf8")).toBe("text");
  expect(readdirSync(root)).toEqual(["a"]);
});
