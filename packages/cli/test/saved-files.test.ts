import { expect, test } from "vitest";
import { project } from "./run-support.ts";
import { codesOf, printed, sandbox } from "./sandbox.ts";

const FILES = {
  "cuecard.yaml": "# Settings\ntemplates: cards\n",
  "cards/t.md": "---\ndescription: Blåbær\narguments:\n  a: A\n---\nÅ {{a}}\n{{b}} {{c}} {{input}}\n",
  "values.yaml": "a: |\n  én\n  to\n",
  "values.json": '{\n  "b": "blå"\n}\n',
  "c.txt": "tre\nfire",
  "piped.txt": "fem\nsøks\n",
};
const LINE = "cat piped.txt | cuecard render t --args values.yaml --args values.json --file c=c.txt";

const withCrlf = (text: string) => text.replaceAll("\n", "\r\n");
const asUtf16 = (text: string) => Buffer.from(`\uFEFF${withCrlf(text)}`, "utf16le");

test.each([
  ["LF", (text: string) => text],
  ["CRLF", withCrlf],
  ["CR", (text: string) => text.replaceAll("\n", "\r")],
  ["a BOM", (text: string) => `\uFEFF${withCrlf(text)}`],
  ["UTF-16 LE", asUtf16],
  ["UTF-16 BE", (text: string) => asUtf16(text).swap16()],
])("every input saved with %s gives the same prompt", (_, save) => {
  const { shell } = sandbox(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, save(text)])));
  expect(shell(LINE)).toEqual(printed("Å én\nto\n\nblå tre\nfire fem\nsøks\n"));
});

test.each(["cards/t.md", "values.yaml", "values.json", "piped.txt"] as const)("%s in Latin-1 is refused", (name) => {
  const result = sandbox({ ...FILES, [name]: Buffer.from(FILES[name], "latin1") }).shell(`${LINE} --json`);
  expect(codesOf(result)).toEqual(["file_encoding"]);
  expect(JSON.parse(result.stdout).diagnostics[0].file).toBe(name === "piped.txt" ? "<stdin>" : name);
});

const EXPORTS = [".claude/skills/t/SKILL.md", ".gemini/commands/t.toml"];
const EXPORT = ["export", "--to", "claude,gemini"];

test.each([
  ["no last line break", (text: string) => text.trimEnd()],
  ["blank lines at the end", (text: string) => withCrlf(`${text}\n  \n`)],
])("exports and generated code saved with %s pass --check", (_, save) => {
  const { run, read, write } = sandbox({ "templates/t.md": "Blåbær\n" });
  run(...EXPORT);
  run("generate", "-o", "p.ts");
  for (const name of [...EXPORTS, "p.ts"]) write(name, save(read(name)));
  expect(run(...EXPORT, "--check").status).toBe(0);
  expect(run("generate", "-o", "p.ts", "--check").status).toBe(0);
});

test.each([
  ["UTF-16", asUtf16],
  ["CR", (text: string) => text.replaceAll("\n", "\r")],
])("an export saved with %s is stale, and is written again", (_, save) => {
  const { run, read, write } = sandbox({ "templates/t.md": "Blåbær\n" });
  run(...EXPORT);
  const written = EXPORTS.map(read);
  for (const name of EXPORTS) write(name, save(read(name)));
  expect(run(...EXPORT, "--check").stderr).toContain("export_stale");
  expect(run(...EXPORT).status).toBe(0);
  expect(EXPORTS.map(read)).toEqual(written);
});

test("spaces at the ends of an export's lines are an edit, and its mark is still known", () => {
  const { run, read, write } = sandbox({ "templates/t.md": "Blåbær\n" });
  run(...EXPORT);
  write(EXPORTS[0], read(EXPORTS[0]).replaceAll("\n", "  \n"));
  expect(run(...EXPORT).stderr).toContain("export_edited");
});

test("a package.json that is not JSON is named, and not passed over", () => {
  const { run } = sandbox({ "package.json": '{ "dependencies": { "cuecard": "*", } }', "templates/t.md": "A" });
  expect(run("generate").stderr).toMatch(/package_unreadable.*may import the wrong package; it is not JSON/);
});

test("records and replies that were saved again are never paid for twice", async () => {
  const { run, read, write, model, bodies } = await project({ "a.txt": "a", "b.txt": "b" });
  model.on({}, { content: "Blåbær" });
  const resume = () =>
    run("t.md", "--files", "glob:*.txt", "--model", "ollama:m", "--out-dir", "o", "--resume", "--json");
  await resume();
  const records = read("o/.cuecard-resume.jsonl");
  write("o/.cuecard-resume.jsonl", `\uFEFF${records.replaceAll("\n", "\r")}`);
  write("o/a.txt.md", asUtf16("Edited å"));
  expect((await resume()).stdout).toContain('"Edited å"');
  write("o/.cuecard-resume.jsonl", asUtf16(records));
  expect((await resume()).stdout).toMatch(/resume_unreadable.*UTF-16/s);
  expect(bodies()).toHaveLength(2);
});
