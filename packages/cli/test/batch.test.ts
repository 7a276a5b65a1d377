import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

const FILES = { "t.md": "Hi {{name}} of {{city}}. $ARGUMENTS!", "r.csv": "id,name,city\n1,Ada,Rome\n2,Bo,Oslo\n" };
const CHAT = '---\nmaxOutputTokens: 50\n---\n{{ role "system" }}\nBe brief.\n{{ role "user" }}\nHi {{ name }}';
const linesOf = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const textsOf = (text: string) => linesOf(text).map((line) => line.text);

test("writes a line for each row, with shared values and without other columns", () => {
  const prompt = { name: "t", version: null, hash: "353d938abaa0ac15" };
  const lines = ["Hi Ada of Rome. soon!", "Hi Bo of Oslo. soon!"].map(
    (text, at) => `${JSON.stringify({ row: at + 1, text, messages: [{ role: "user", content: text }], prompt })}\n`,
  );
  const { run, shell } = sandbox(FILES);
  expect(run("render", "t.md", "--each", "r.csv", "soon")).toEqual(printed(lines.join("")));
  expect(shell("cat r.csv | cuecard render t.md --each - soon")).toEqual(printed(lines.join("")));
});

test("a pipe never fills `input`", () => {
  const { shell } = sandbox({ ...FILES, "t.md": "{{name}} {{input}}" });
  expect(codesOf(shell("echo x | cuecard render t.md --each r.csv -o out --json"))).toEqual(["header_missing"]);
});

test("the command line wins over a row, merges into objects, and warns once", () => {
  const { run } = sandbox({ "t.prompt": "{{ user.name }} {{ user.role }}", "r.csv": "USER.NAME,user.role\nA,x\nB,y" });
  const { stdout, stderr } = run("render", "t.prompt", "--each", "r.csv", "user.role=dev");
  expect(textsOf(stdout)).toEqual(["A dev", "B dev"]);
  expect(stderr.match(/column_overridden/g)).toHaveLength(1);
  expect(run("render", "t.prompt", "--each", "r.csv", "user.role=dev", "--strict")).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test.each([
  ["r.csv", "People\nname,Langauge,id\nAda,fr,1\nBo,de,2\n", 2],
  ["r.jsonl", '{"name":"Ada","Langauge":"fr"}\n{"id":2,"name":"Bo","Langauge":"de"}\n', 1],
])("a misspelt column for an optional name warns once: %s", (file, rows, line) => {
  const { run } = sandbox({ "t.prompt": '{{ name }} {{ language | default: "en" }}', [file]: rows });
  const { status, stdout, stderr } = run("render", "t.prompt", "--each", file);
  expect([status, textsOf(stdout)]).toEqual([0, ["Ada en", "Bo en"]]);
  expect(stderr.match(/column_misspelt.*\n.*/g)).toEqual([
    `column_misspelt]: the column \`Langauge\` is ignored, and nothing fills \`language\`\n --> ${file}:${line}:1`,
  ]);
  expect(run("render", "t.prompt", "--each", file, "--strict")).toMatchObject({ status: 1, stdout: "" });
  expect(run("render", "t.prompt", "--each", file, "language=it").stderr).toBe("");
});

test("a column that resembles a filled name is ignored in silence", () => {
  const { run } = sandbox({ ...FILES, "r.csv": "name,names,city\nAda,x,Rome\n" });
  expect(run("render", "t.md", "--each", "r.csv")).toMatchObject({ status: 0, stderr: "" });
});

test("names a bad row by its line, and writes the others", () => {
  const { run, read } = sandbox({ ...FILES, "r.csv": 'Title\n\nname,city\n"A\nB",Rome\nCy,\nDi,Oslo\n' });
  const { status, stderr } = run("render", "t.md", "--each", "r.csv", "-o", "out");
  expect(status).toBe(1);
  expect(stderr).toMatch(/no value for `city` \(t\.md:1\)\n --> r\.csv:6:/);
  expect(stderr).toContain("1 of 3 rows failed; wrote 2 rows to out");
  expect(linesOf(read("out")).map(({ row }) => row)).toEqual([1, 3]);
});

test("shows only the first bad rows, and keeps -o when none is good", () => {
  const { run, read, root } = sandbox({ ...FILES, "r.jsonl": "nope\n".repeat(500), out: "old" });
  const { stderr } = run("render", "t.md", "--each", "r.jsonl", "-o", "out");
  expect(stderr.match(/row_invalid/g)).toHaveLength(100);
  expect(stderr).toContain("500 of 500 rows failed");
  expect(read("out")).toBe("old");
  expect(readdirSync(root).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a broken template fails once", () => {
  const { run } = sandbox({ ...FILES, "t.md": "{{name" });
  expect(codesOf(run("render", "t.md", "--each", "r.csv", "--json"))).toEqual(["tag_unclosed"]);
});

test("writes OpenAI's requests, with the flag before the front matter", () => {
  const { run } = sandbox({ ...FILES, "t.prompt": CHAT });
  const words = ["--format", "openai-batch", "--model", "openai:m", "--max-output-tokens", "9"];
  const messages = [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Hi Bo" },
  ];
  expect(linesOf(run("render", "t.prompt", "--each", "r.csv", ...words).stdout)[1]).toEqual({
    custom_id: "row-2",
    method: "POST",
    url: "/v1/chat/completions",
    body: { model: "m", messages, max_completion_tokens: 9 },
  });
});

test("writes Anthropic's body, with the system messages and the style hoisted", () => {
  const { run } = sandbox({ ...FILES, "t.prompt": CHAT, "cuecard.yaml": "maxOutputTokens: 7" });
  const words = ["--each", "r.csv", "--format", "anthropic-batch", "--model", "anthropic:m", "--style", "concise"];
  const system = expect.stringMatching(/# Output style: concise.*\n\nBe brief\.$/is);
  expect(JSON.parse(run("render", "t.prompt", ...words).stdout).requests[0]).toEqual({
    custom_id: "row-1",
    params: { model: "m", max_tokens: 50, system, messages: [{ role: "user", content: "Hi Ada" }] },
  });
  expect(JSON.parse(run("render", "t.md", ...words).stdout).requests[0].params.max_tokens).toBe(7);
});

test("--keep copies columns as they were written, whether or not the template reads them", () => {
  const { run } = sandbox({
    "t.md": "Hi {{name}}",
    "r.csv": "Ticket ID,name,label\n007,Ada\n",
    "r.jsonl": '{"id":12345678901234567890,"name":"Ada","tags":[1.0,null]}\n{"name":"Bo"}\n',
  });
  expect(
    linesOf(run("render", "t.md", "--each", "r.csv", "--keep", "ticket_id, name", "--keep", "label").stdout),
  ).toMatchObject([{ row: 1, kept: { ticket_id: "007", name: "Ada", label: "" }, text: "Hi Ada" }]);
  const { stdout, stderr } = run("render", "t.md", "--each", "r.jsonl", "--keep", "id,tags");
  expect(stdout).toMatch(/^\{"row":1,"kept":\{"id":12345678901234567890,"tags":\[1\.0,null\]\},"text":"Hi Ada".*\n$/);
  expect(stderr).toMatch(/no column `id` to keep\n --> r\.jsonl:2/);
});

test.each([
  "--keep name",
  "--each r.csv --keep name,",
  "--each r.csv --keep name --format openai-batch --model openai:m",
  "--each r.csv --format openai-batch",
  "--each r.csv --format openai-batch --model anthropic:m",
  "--each r.csv -o r.csv",
  "--format openai-batch",
])("%s is wrong usage", (words) => {
  expect(sandbox(FILES).run("render", "t.md", ...words.split(" "))).toMatchObject({ status: 2, stdout: "" });
});

test.each([
  "tools: [search]",
  "tools: search",
  "model: { api: chat }",
  "temperature: hot",
  "output: { schema: Recipe }",
])("a provider's batch is written in spite of %s, with a warning, unless --to asks for the whole request", (key) => {
  const { run } = sandbox({ "t.md": `---\n${key}\n---\nHi {{name}}`, "r.csv": "name\nAda\n" });
  const words = ["render", "t.md", "--each", "r.csv", "--format", "openai-batch", "--model", "openai:m"];
  const { status, stdout, stderr } = run(...words);
  expect([status, JSON.parse(stdout).body]).toEqual([
    0,
    { model: "m", messages: [{ role: "user", content: "Hi Ada" }] },
  ]);
  expect(stderr).toContain("batch_dropped");
  expect(run(...words, "--to", "openai").status).toBe(1);
});

test("a wrong token limit fails a provider's batch", () => {
  const { run } = sandbox({ "t.md": "---\nmaxOutputTokens: many\n---\nHi {{name}}", "r.csv": "name\nAda\n" });
  expect(run("render", "t.md", "--each", "r.csv", "--format", "openai-batch", "--model", "openai:m")).toMatchObject({
    status: 1,
    stdout: "",
  });
});
