import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const PROJECTS = {
  jinja: {
    "prompts/base.j2": "{% block task %}{% endblock %}\nBe brief.",
    "prompts/fix.j2":
      '{% extends "base.j2" %}{% block task %}Fix {{ test }}{% for f in files %} in {{ f }}{% endfor %}.{% endblock %}',
  },
  dotprompt: {
    "prompts/_rules.prompt": "Be brief.",
    "prompts/fix.prompt": "Fix {{test}}{{#each files}} in {{this}}{{/each}}.\n{{> rules}}",
  },
};
const TEXT = "Fix t1 in a.ts.\nBe brief.";

describe.each(Object.entries(PROJECTS))("a folder of %s, with no configuration,", (_, files) => {
  const call = ["fix", "test=t1", 'files=["a.ts"]'];

  test("renders, explains, runs and renders rows", () => {
    const box = sandbox({ ...files, "rows.csv": 'test,files\nt1,"[""a.ts""]"\n' });
    const json = (...words) => JSON.parse(box.run(...words).stdout);
    expect(json("explain", ...call, "--json")).toMatchObject({ text: TEXT, prefix: { argument: "test" } });
    expect(json("render", "fix", "--each", "rows.csv").text).toBe(TEXT);
    const { requests } = json("run", ...call, "--bare", "--dry-run", "--json", "--model", "openai:gpt-5");
    expect(requests[0].messages).toEqual([{ role: "user", content: TEXT }]);
    expect(box.run("render", "fix", "files=[]").stderr).toContain("no value for `test`");
  });

  test("is checked and tested, with its branches", () => {
    const cases = "- name: one\n  arguments: { test: t1, files: [a.ts] }\n  contains: [Be brief]\n";
    const box = sandbox({ ...files, "prompts/fix.test.yaml": cases });
    expect(box.run("check", "--strict").status).toBe(0);
    expect(box.run("test", "--update", "--coverage").stdout).toContain("Branches reached: 1 of 1");
  });
});

test("a word or a cell is a number where Jinja calculates with it, and else stays text", () => {
  const body = '{{ a + 1 }} {{ "-" * b }} {{ c > 0.5 }} {{ range(d) | list }} {{ text[:e] }} {{ text + text }}';
  const box = sandbox({ "t.j2": body, "rows.csv": "a,b,c,d,e,text\n2,3,1.0,2,1,45\n" });
  const expected = "3 --- True [0, 1] 4 4545";
  expect(box.run("render", "t.j2", "a=2", "b=3", "c=1.0", "d=2", "e=1", "text=45").stdout).toBe(`${expected}\n`);
  expect(JSON.parse(box.run("render", "t.j2", "--each", "rows.csv").stdout).text).toBe(expected);
});

test.each([
  ["t.j2", "{% if llm %}a{% endif %}", "a branch reads the argument `llm`"],
  ["t.prompt", "{{json this}}", "a filter reads the argument `this`"],
])("export refuses the logic in %s", (name, body, message) => {
  expect(sandbox({ [`prompts/${name}`]: body }).run("export", "--to", "claude").stderr).toContain(message);
});
