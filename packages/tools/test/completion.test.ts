import { compile } from "@cuecard/core";
import { describe, expect, test } from "vitest";
import { suggestKeys } from "../src/language.ts";
import { project, sample } from "./marked.ts";

const PARTIALS = { "parts/a.prompt": "", "parts/_b.prompt": "", "main.test.yaml": "" };
const DOCS =
  "---\narguments:\n  docs: { items: { title: string, 'tags(array)': { label: string } } }\n  tone: How\n---\n";
const INPUT =
  "---\ninput:\n  schema:\n    tone: string\n    docs(array):\n      title: string\n      author(object):\n        name: string\n---\n";
const JINJA_DOCS = DOCS.replace("---\n", "---\nsyntax: jinja\n");

async function optionsAt({ service, path, offset }) {
  return (await service.complete(path, offset))?.options ?? [];
}

/** The text once an option is taken, with each field of its snippet in «». */
async function taking(label, setting) {
  const { service, path, offset } = setting;
  const { from, options } = await service.complete(path, offset);
  const { snippet, suffix = "", replaces = 0 } = options.find((option) => option.label === label);
  const text = service.textOf(path);
  return (
    text.slice(0, from) +
    (snippet?.replace(/\$\{\d+:?([^}]*)\}/g, "«$1»") ?? label + suffix) +
    text.slice(offset + replaces)
  );
}

describe("names and fields", () => {
  test.each([
    ["plain", "{{file}} {{^", ["file"]],
    ["plain", "Ask {{fi^ about {{file}}", ["file"]],
    ["plain", "{{file}} {{fi^le2}} {{a-b}}", ["file", "a-b"]],
    ["plain", "{{file}} ^", []],
    ["plain", "{{file}}{{file | ^", []],
    ["plain", "$A^", ["$ARGUMENTS"]],
    ["plain", "---\nname: {{^\n---\n{{file}}", []],
    ["plain", "---\nsyntax: rich\n---\n{{ file }}{{ if ^", ["file"]],
    ["agent", "{{file}} ${{ ^", []],
    ["agent", "---\narguments: [file]\n---\n$^", ["$ARGUMENTS", "$file"]],
    ["agent", "---\narguments: [file]\n---\n{{^}}", ["file"]],
    ["harn", "$A^", []],
    ["harn", "{{ for d in docs }}{{ d.title }}{{ d.^ }}{{ end }}", ["title"]],
    ["rich", "{{ file }}{{ fi^", ["file"]],
    ["rich", "{{ file }}{{ file ^", []],
    ["rich", "{{ xs }}{{ for ^", []],
    ["rich", "{{ xs }}{{ for x in ^ }}{{ x.a }}{{ end }}", ["xs"]],
    ["rich", "{{ for k, v in xs }}{{ if ^", ["loop", "v", "k", "xs"]],
    ["rich", "{{ for v in xs }}{{ else }}{{ if ^", ["xs"]],
    ["rich", "{{ for v in xs }}{{ end }}{{ loop.^", []],
    ["rich", "{{ for v in xs }}{{ loop.^", ["index", "index0", "first", "last", "length"]],
    ["rich", "{{ if a }}{{ set b = 1 }}{{ end }}{{ if not ^", ["b", "a"]],
    ["rich", "{{ llm.^", ["provider", "model", "family", "capabilities"]],
    ["rich", `${DOCS}{{ for d in docs }}{{ d.^`, ["title", "tags"]],
    ["rich", `${DOCS}{{ for d in docs }}{{ for t in d.tags }}\n{{ t.la^\nprose {{ end }}{{ end }}`, ["label"]],
    ["rich", `${DOCS}{{ set d = docs | first }}{{ if tone and d.^ }}`, ["title", "tags"]],
    ["rich", `${DOCS}{{ docs[0].^ }}`, ["title", "tags"]],
    ["rich", "{{ a.b }}{{ if\n  a.^\n}}{{ end }}", ["b"]],
    ["rich", "{{ a }} {{ if\n\nprose, and ^", []],
    ["rich", "{{ a }}{{# ^", []],
    ["rich", "{{ raw }}$A^", []],
    ["rich", '{{ a | default: "^', []],
    ["jinja", "{{ file }}{{ ^", ["file"]],
    ["jinja", "{{ file }}{% if ^ %}", ["file"]],
    ["jinja", "{{ file }}{% set ^", []],
    ["jinja", "{{ file }}{# ^", []],
    ["jinja", "{% for k, v in d.items() %}{{ 1 + ^", ["loop", "v", "k", "d"]],
    ["jinja", "{% with u = user %}{{ u.name }}{% endwith %}{{ user.^", ["name"]],
    ["jinja", `${JINJA_DOCS}{% for d in docs %}{{ d.^ }}{% endfor %}`, ["title", "tags"]],
    ["jinja", `${JINJA_DOCS}{% for d in docs %}{%- for t in d.ta^`, ["title", "tags"]],
    ["dotprompt", `${INPUT}{{^`, ["tone", "docs"]],
    ["dotprompt", `${INPUT}{{#if ^`, ["tone", "docs"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{^}}{{/each}}`, ["this", "title", "author"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{author.^`, ["name"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{this.^`, ["title", "author"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{../^`, ["tone", "docs"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{@root.t^`, ["tone", "docs"]],
    ["dotprompt", `${INPUT}{{#each docs as |d|}}{{#with d.author}}{{json ^`, ["d", "this", "name"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{@^`, ["index", "key", "first", "last", "root"]],
    ["dotprompt", `${INPUT}{{! ^`, []],
  ])("%s: %j", async (syntax, marked, expected) => {
    const options = await optionsAt(sample(syntax, marked));
    expect(options.filter(({ kind }) => kind !== "tag" && kind !== "filter").map(({ label }) => label)).toEqual(
      expected,
    );
  });

  test.each([
    [
      "rich",
      `${DOCS}{{ for d in docs }}{{ include "parts/p.md" with { doc: d } }}{{ end }}`,
      { "parts/p.md": "{{ doc.^" },
      ["title", "tags"],
    ],
    [
      "rich",
      `${DOCS}{{ for d in docs }}{{ include "parts/p.md" with { doc: d } }}{{ end }}`,
      { "parts/p.md": "{{ if ^" },
      ["doc", "loop", "d", "docs", "tone"],
    ],
    [
      "jinja",
      '{% extends "base.j2" %}{% block b %}{{ user.^ }}{% endblock %}',
      { "base.j2": "{{ user.name }}{% block b %}{% endblock %}" },
      ["name"],
    ],
    ["dotprompt", `${INPUT}{{#each docs}}{{> card}}{{/each}}`, { "_card.prompt": "{{#if ^" }, ["title", "author"]],
  ])("%s, across files: %j %j", async (syntax, main, others, expected) => {
    expect((await optionsAt(sample(syntax, main, others))).map(({ label }) => label)).toEqual(expected);
  });

  test("an argument comes with its shape and description", async () => {
    expect(await optionsAt(sample("rich", `${DOCS}{{ if ^`))).toMatchObject([
      { label: "docs", detail: ": { title: string, tags: { label: string }[] }[]" },
      { label: "tone", info: "How" },
    ]);
  });
});

describe("tags, filters and paths", () => {
  test.each([
    ["rich", "{{ if a }}{{ ^", ["end", "else", "elif", "for", "role"], ["endsection", "endfor"]],
    ["rich", '{{ section "task" }}{{ ^', ["endsection"], ["role", "end"]],
    ["rich", "{{ raw }}{{ ^", ["endraw"], ["if"]],
    ["rich", "{{ a | ^ }}", ["upper", "shout"], ["selectattr", "a", "if"]],
    ["rich", '{{ role "^', ["system", "assistant"], []],
    ["rich", '{{ include "^', ["parts/a.prompt"], ["main.prompt", "main.test.yaml"]],
    ["rich", '{{ include "@/te^" }}', ["@/templates/parts/a.prompt"], ["@/cuecard.yaml"]],
    ["rich", '{{ include "../../^" }}', [], ["../../p/templates/parts/a.prompt"]],
    ["jinja", "{% ^", ["if", "extends", "set"], ["endif", "else", "end"]],
    ["jinja", "{% for a in b %}{% set c %}{%- ^", ["endset"], ["endfor"]],
    ["jinja", "{% for a in b %}{% e^ %}", ["endfor", "else"], ["elif"]],
    ["jinja", "{{ ^", [], ["if"]],
    ["jinja", "{{ a|^", ["selectattr", "tojson", "shout"], ["defined", "."]],
    ["jinja", "{% if a is not ^", ["defined", "none"], ["tojson"]],
    ["jinja", "{{ a.^", ["items", "startswith"], []],
    ["jinja", "{% for i in ^", ["range"], []],
    ["jinja", '{% extends "^', ["parts/a.prompt"], []],
    ["dotprompt", "{{^", ["#each", ">", "role", "json", "shout"], ["else", "upper"]],
    ["dotprompt", "{{#if a}}{{#^", ["#each"], ["role", "a", "/if"]],
    ["dotprompt", "{{#each a}}{{/^", ["/each"], ["#each", "/if"]],
    ["dotprompt", "{{#if (^", ["lookup", "shout"], []],
    ["dotprompt", '{{role "^', ["model"], ["assistant"]],
    ["dotprompt", "{{> ^", ["parts/b"], ["parts/a"]],
  ])("%s: %j", async (syntax, marked, wanted, unwanted) => {
    const labels = (await optionsAt(sample(syntax, marked, PARTIALS))).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
  });

  test.each([
    ["plain", "{{file}} {{ f^", "file", "{{file}} {{ file }}"],
    ["rich", "{{fo^}}", "for", "{{ for «item» in «items» }}\n«»\n{{ end }}"],
    ["rich", "a {{ i^", "if", "a {{ if «condition» }}«»{{ end }}"],
    ["rich", "{{ a | jo^in }}", "join", '{{ a | join: "«, »" }}'],
    ["rich", '{{ include "p^', "parts/a.prompt", '{{ include "parts/a.prompt" }}'],
    ["jinja", "{%^}", "for", "{% for «item» in «list» %}\n«»\n{% endfor %}"],
    ["jinja", "{% if a %}b{% ^ %}", "endif", "{% if a %}b{% endif %}"],
    ["jinja", "{{ a | re^ }}", "replace", "{{ a | replace(«old», «new») }}"],
    ["jinja", '{% include "^', "parts/a.prompt", '{% include "parts/a.prompt" %}'],
    ["dotprompt", "{{#ea^}}", "#each", "{{#each «list»}}\n«»\n{{/each}}"],
    ["dotprompt", "{{#if a}}b{{/^", "/if", "{{#if a}}b{{/if}}"],
    ["dotprompt", "{{> pa^", "parts/b", "{{> parts/b}}"],
  ])("%s: in %j, %s", async (syntax, marked, label, expected) => {
    expect(await taking(label, sample(syntax, marked, PARTIALS))).toBe(expected);
  });

  test.each([
    ["rich", "{{ ^"],
    ["rich", "{{ a | ^ }}"],
    ["jinja", "{% ^"],
    ["dotprompt", "{{#^"],
  ])("%s: every snippet for %j is a sound template once its fields are filled", async (syntax, marked) => {
    const setting = sample(syntax, marked);
    const snippets = (await optionsAt(setting)).filter(({ snippet }) => snippet);
    expect(snippets.length).toBeGreaterThan(5);
    for (const { label } of snippets) {
      const text = (await taking(label, setting)).replace(/«(.*?)»/g, (_, field) =>
        field === "filter" ? "upper" : field || "a",
      );
      expect(compile(text, { syntax, files: { a: "" } }).validate(), text).toEqual([]);
    }
  });
});

describe("front matter", () => {
  test.each([
    ["main.md", "---\nde^\n---\n", "description", "input"],
    ["main.md", "---\nname: a\n^\n---\n", "temperature", "name"],
    ["main.md", "---\nsyntax: ^\n---\n", "jinja", "name"],
    ["main.md", "---\narguments:\n  a:\n    ty^\n---\n", "type", "model"],
    ["main.md", "---\narguments:\n  a: { optional: true, type: ^ }\n---\n", "list", "type"],
    ["main.md", "---\narguments:\n- name: a\n\n  ^\n---\n", "choices", "model"],
    ["main.md", "---\narguments:\n  - name: a\n    type: ^\n---\n", "number", "model"],
    ["main.prompt.md", "---\nname: a\n^\n---\n", "argument-hint", "temperature"],
    ["main.prompt", "---\nconfig:\n  topK: 1\n  ^\n---\n", "temperature", "schema"],
    ["main.prompty", "---\nname: a\n^\n---\n", "inputs", "arguments"],
  ])("%s: %j", async (name, marked, wanted, unwanted) => {
    const labels = (await optionsAt(project({ [name]: marked }))).map(({ label }) => label);
    expect(labels).toContain(wanted);
    expect(labels).not.toContain(unwanted);
  });

  test("every key that makes a request is offered", async () => {
    const { REQUEST_KEYS } = await import("../../core/src/template/request-spec.ts");
    const labels = (await optionsAt(sample("rich", "---\n^\n---\n"))).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining([...REQUEST_KEYS]));
  });
});

test.each([
  ["file: a\nx^", ["xs"]],
  ["file: x^", []],
  ["file: |\n  x^", []],
  ['{"file": 1, "^', ['"xs"']],
  ['{"file": {"^', []],
])("the keys of the values %j", (marked, expected) => {
  const found = suggestKeys(marked.replace("^", ""), marked.indexOf("^"), ["file", "xs"]);
  expect(found?.options.map(({ label }) => label) ?? []).toEqual(expected);
});
