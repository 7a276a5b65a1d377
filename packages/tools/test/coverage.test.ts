import { compile } from "@cuecard/core";
import { expect, test } from "vitest";
import { Coverage } from "../src/coverage.ts";

const rich = (text, files = {}, path = "t.prompt") => compile(text, { syntax: "rich", path, files });

function missed(prompt, ...renders) {
  const coverage = new Coverage();
  coverage.add(prompt);
  for (const values of renders) coverage.record(prompt, prompt.explain(values));
  return coverage
    .branches()
    .filter(({ reached }) => !reached)
    .map(({ file, line, label }) => `${file}:${line} ${label}`);
}

test("each arm counts, even one that prints nothing", () => {
  const prompt = rich("{{ if a }}\n{{ elif b }}\nB\n{{ else }}\n{{ end }}");
  expect(missed(prompt)).toEqual(["t.prompt:1 if a", "t.prompt:2 elif b", "t.prompt:4 else"]);
  expect(missed(prompt, { b: 1 })).toEqual(["t.prompt:1 if a", "t.prompt:4 else"]);
  expect(missed(prompt, { a: 1 }, { b: 1 }, {})).toEqual([]);
});

test("a loop's body and its else count apart", () => {
  const prompt = rich("{{ for x in xs }}\n{{ x }}\n{{ else }}\nnone\n{{ end }}");
  expect(missed(prompt, { xs: [1] })).toEqual(["t.prompt:3 else of for x"]);
  expect(missed(prompt, { xs: [] })).toEqual(["t.prompt:1 for x"]);
});

test.each([
  ["rich", "{{ for k, v in d }}{{ end }}", ["for k, v"]],
  ["jinja", "{% for k, v in d.items() %}{% else %}{% endfor %}", ["for k, v", "else of for k, v"]],
  ["dotprompt", "{{#each xs}}a{{else}}b{{/each}}", ["#each xs", "else of #each xs"]],
  ["dotprompt", "{{~#unless a~}}a{{else if b}}b{{else}}c{{/unless}}", ["#unless a", "else if b", "else"]],
])("in %s, the branches of %s are named in the author's words", (syntax, text, labels) => {
  expect(missed(compile(text, { syntax, path: "t" }))).toEqual(labels.map((label) => `t:1 ${label}`));
});

test("two branches on one line count apart", () => {
  expect(missed(rich("{{ if a }}A{{ end }}{{ if b }}B{{ end }}"), { a: 1 })).toEqual(["t.prompt:1 if b"]);
});

test("a branch counts in a message that is dropped as empty", () => {
  expect(missed(rich('{{ role "system" }}{{ if a }} {{ end }}{{ role "user" }}Hi'), { a: 1 })).toEqual([]);
});

test("a partial counts though its include never ran, and a cycle ends", () => {
  const files = { "p.prompt": '---\nx: 1\n---\n{{ if b }}{{ include "t.prompt" }}{{ end }}' };
  expect(missed(rich('{{ if a }}{{ include "p.prompt" }}{{ end }}', files), {})).toEqual([
    "p.prompt:4 if b",
    "t.prompt:1 if a",
  ]);
});

test("a computed include counts once a render names it", () => {
  const files = { "p.prompt": "{{ if a }}A{{ else }}B{{ end }}", "q.prompt": "{{ if c }}{{ end }}" };
  expect(missed(rich("{{ include which }}", files), { which: "p.prompt" })).toEqual(["p.prompt:1 if a"]);
});

test("prompts that share a partial cover it together", () => {
  const files = { "p.prompt": "{{ if a }}A{{ else }}B{{ end }}" };
  const coverage = new Coverage();
  for (const a of [true, false]) {
    const prompt = rich('{{ include "p.prompt" }}', files, `${a}.prompt`);
    coverage.record(prompt, prompt.explain({ a }));
  }
  expect(coverage.branches().map(({ reached }) => reached)).toEqual([true, true]);
});

test("a block counts in the file that holds it, and one that is replaced does not count", () => {
  const files = { "base.j2": "{% block a %}{% if old %}{% endif %}{% endblock %}\n{% if end %}{% endif %}" };
  const text = '{% extends "base.j2" %}{% block a %}\n{% if new %}{% endif %}{% endblock %}';
  const prompt = compile(text, { syntax: "jinja", path: "t.j2", files });
  expect(missed(prompt, {})).toEqual(["base.j2:2 if end", "t.j2:2 if new"]);
  expect(missed(prompt, { new: 1, end: 1 })).toEqual([]);
});
