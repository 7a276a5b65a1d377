import { cpSync } from "node:fs";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { codesOf, EXAMPLES, sandbox } from "./sandbox.ts";

const AGENT = ["coding-agent", "--args", "coding-agent.args.yaml"];
const NESTED = {
  "templates/main.prompt": 'Hello {{ name }}\n{{ include "parts/outer.prompt" }}\n',
  "templates/parts/outer.prompt": '{{ for item in items }}\n{{ include "inner.prompt" }}\n{{ end }}\n',
  "templates/parts/inner.prompt":
    "---\ndescription: One item\n---\nitem\n{{ if item }}😀 {{ item }}{{ unit }}{{ end }}\n",
};
const VALUES = ["name=Ada", "items:=[1,2,0]", "unit=kg"];

function examples() {
  const box = sandbox();
  cpSync(EXAMPLES, box.root, { recursive: true });
  return box;
}

describe("the view", () => {
  test("puts each line beside its source, and folds repeated branches", () => {
    const { status, stdout, stderr } = sandbox(NESTED).run("explain", "main", ...VALUES);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout.split("\n").slice(0, 3)).toEqual([
      "1         main.prompt:1 │ Hello «Ada»  ← name",
      "2  parts/inner.prompt:4 │ item",
      "3                    :5 │ 😀 «1»«kg»  ← items, unit",
    ]);
    expect(stdout).toContain("parts/inner.prompt:5  took if item  ×2\n  parts/inner.prompt:5  skipped");
    expect(stdout).toContain("o200k_base. Other models count differently");
  });

  test("splits a line that two files made, and marks a long value once", () => {
    const box = sandbox({ "a.prompt": 'A {{ include "b.prompt" }}', "b.prompt": "{{ x }}" });
    expect(box.run("explain", "a.prompt", "x=1\n2").stdout).toMatch(
      /^1 {2}a.prompt:1 │ A \n\+ {2}b.prompt:1 │ «1 {2}← x\n2 +:1 │ 2»\n/,
    );
  });

  test("shows control characters", () => {
    const { stdout } = sandbox({ "a.md": "{{x}}" }).run("explain", "a.md", 'x:="\\u001b[2J\\t\\r\\u202e\\ud800"');
    expect(stdout).toContain("«␛[2J⇥   ␍<U+202E><U+D800>»");
  });

  test.each([40, 80])("fits %i columns, with each role", (columns) => {
    const { stdout } = examples().shell(`COLUMNS=${columns} cuecard explain ${AGENT.join(" ")}`);
    expect(stdout.split("\n").filter((line) => line.length > columns)).toEqual([]);
    expect(stdout.match(/(?<=^── )\w+/gm)).toEqual(["system", "user", "assistant", "user"]);
  });

  test("says that a prompt is empty", () => {
    const { stdout } = sandbox({ "a.prompt": "{{ if x }}x{{ end }}" }).run("explain", "a.prompt");
    expect(stdout).toMatch(/^The prompt is empty\..*skipped.*\n0 tokens/s);
  });
});

describe("--json", () => {
  test("adds to render's result, and each division of the tokens adds up", () => {
    const box = examples();
    const { spans, decisions, tokens, prefix, prompt, ...rest } = JSON.parse(
      box.run("explain", ...AGENT, "--json").stdout,
    );
    expect(rest).toEqual(JSON.parse(box.run("render", ...AGENT, "--json").stdout));
    expect(prompt).toEqual({ name: "coding-agent", version: null, hash: expect.stringMatching(/^[\da-f]{16}$/) });
    expect(rest.warnings).toEqual([]);
    expect(prefix.tokens).toBeLessThan(tokens.total);
    expect(spans.at(-1).end).toBe(rest.text.length);
    expect(decisions).toContainEqual(expect.objectContaining({ branch: "if", label: "history" }));
    expect(tokens.total).toBe(encode(rest.text).length);
    for (const shares of [tokens.files, tokens.sections, tokens.arguments]) {
      expect(shares.length).toBeGreaterThan(3);
      expect(shares.reduce((sum: number, share: { tokens: number }) => sum + share.tokens, 0)).toBe(tokens.total);
    }
  });

  test("a word counts for its argument, though its token starts with the template's space", () => {
    const { stdout } = sandbox({ "a.md": "Say hello {{x}}" }).run("explain", "a.md", "x=world", "--json");
    expect(JSON.parse(stdout).tokens.arguments).toEqual([
      { name: null, tokens: 2 },
      { name: "x", tokens: 1 },
    ]);
  });
});

describe("--at", () => {
  test("frames the tag, then what holds it, innermost first", () => {
    const { stdout } = sandbox(NESTED).run("explain", "main", ...VALUES, "--at", "5:4");
    expect(stdout).toContain("comes from the argument `unit`");
    expect(stdout).toContain("5 | {{ if item }}😀 {{ item }}{{ unit }}{{ end }}\n");
    expect(stdout).toContain("part 2 of the 3");
    expect(stdout.match(/(?<=--> templates\/).*/g)).toEqual([
      "parts/inner.prompt:5:26",
      "parts/inner.prompt:5:1",
      "parts/outer.prompt:2:1",
      "parts/outer.prompt:1:1",
      "main.prompt:2:1",
    ]);
  });

  test("finds the very character of template text", () => {
    const box = sandbox(NESTED);
    expect(box.run("explain", "main", ...VALUES, "--at", "2:3").stdout).toContain("parts/inner.prompt:4:3");
    const { at } = JSON.parse(box.run("explain", "main", ...VALUES, "--at", "1:7", "--json").stdout);
    expect(at).toMatchObject({ offset: 6, span: { argument: "name" } });
  });

  test.each([
    ["2:1", "it has 1 line"],
    ["1:4", "line 1 has 3 characters"],
    ["0:1", "needs LINE:COL"],
  ])("refuses %s", (place, why) => {
    const result = sandbox({ "a.md": "a😀c" }).run("explain", "a.md", "--at", place);
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(why) });
  });
});

describe("partials", () => {
  test("show lists the arguments that they use", () => {
    const { arguments: names } = JSON.parse(sandbox(NESTED).run("show", "main", "--json").stdout);
    expect(names.map(({ name }: { name: string }) => name)).toEqual(["name", "items", "unit"]);
  });

  test.each(["render", "explain"])("%s shows an error's own line, and each include on the way", (command) => {
    const box = sandbox(NESTED);
    const words = [command, "main", "name=Ada", "items:=[1]"];
    const { status, stdout, stderr } = box.run(...words);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(
      /inner.prompt:5:26.*{{ unit }}.*outer.prompt:2:1.*included from.*main.prompt:2:1.*included/s,
    );
    expect(codesOf(box.run(...words, "--json"))).toEqual(["argument_missing"]);
  });
});
