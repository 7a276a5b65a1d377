import { describe, expect, test } from "vitest";
import { nameFor, project, sample } from "./marked.ts";

const DOCS =
  "---\narguments:\n  docs: { items: { title: 'string, The heading' } }\n  tone: { description: How, choices: [dry, warm], default: dry }\n---\n";
const INPUT = "---\ninput:\n  schema:\n    tone?: string, How\n    docs(array):\n      title: string\n---\n";

describe("hover", () => {
  test.each([
    ["plain", "---\narguments:\n  file: The file\n---\n{{fi^le}}", ["file: any", "The file", "A required argument"]],
    ["plain", "pro^se {{file}}", null],
    ["agent", "---\narguments: [file]\n---\n$fi^le", ["file: any", "A required argument"]],
    ["agent", "$ARG^UMENTS", ["$ARGUMENTS", "The free text, and each value that no name claims"]],
    ["harn", "{{ for d in do^cs }}{{ d.title }}{{ end }}", ["docs: { title: any }[]", "An optional argument"]],
    ["rich", `${DOCS}{{ tone^ }}`, ['tone: "dry" | "warm"', "How", 'An argument, by default "dry"']],
    ["rich", `${DOCS}{{ for d in docs }}{{ d.ti^tle }}`, ["title: string", "The heading", "The value of docs[].title"]],
    [
      "rich",
      `${DOCS}{{ for ^d in docs }}{{ end }}`,
      ["d: { title: string }", "The value of docs[]", "From {{ for d in docs }}"],
    ],
    ["rich", "{{ for d in ds }}{{ loop.fi^rst }}", ["first", "True in the first turn"]],
    ["rich", "{{ a | ind^ent: 2 }}", ["indent: width, [first]", expect.any(String)]],
    ["rich", "{{ a | sh^out", ["shout", "The app supplies it"]],
    ["rich", "{{ i^f", ["if condition", "Keeps its text if the condition holds"]],
    [
      "rich",
      '{{ include "parts/p^.md" }}',
      ["Be {{ tone }}", "templates/parts/p.md, about 4 tokens as it is written", "Reads tone"],
    ],
    ["jinja", "{{ a | repl^ace('a', 'b') }}", ["replace(old, new, [count])", expect.any(String)]],
    ["jinja", "{{ a is defi^ned }}", ["defined", expect.any(String)]],
    ["jinja", "{{ a.ite^ms() }}", ["items()", expect.any(String)]],
    ["jinja", "{% set n = 1 %}{{ ^n }}", ["n", "From {% set n = 1 %}"]],
    ["dotprompt", `${INPUT}{{to^ne}}`, [expect.stringMatching(/^tone: string/), "How", "An optional argument"]],
    ["dotprompt", `${INPUT}{{#each docs}}{{ti^tle}}{{/each}}`, ["title: string", "The value of docs[].title"]],
    ["dotprompt", "{{#each docs}}{{@in^dex}}{{/each}}", ["index", "The turn, from 0"]],
    ["dotprompt", "{{#ea^ch", ["#each list", "Repeats its text with each item as `this`"]],
  ])("%s: %j", async (syntax, marked, expected) => {
    const { service, path, offset } = sample(syntax, marked, { "parts/p.md": "Be {{ tone }}\n" });
    const hover = await service.hover(path, offset);
    expect(hover && [hover.code, ...hover.notes]).toEqual(expected);
  });
});

/** Each sample marks the caret with `^`, and the ranges that are expected with «». */
async function expectMarked(ask, syntax, main, others = {}) {
  const each = (files, change) => Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
  const bare = (text) => text.replace(/[«»]/g, "");
  const setting = sample(syntax, bare(main), each(others, bare));
  const all = each({ [nameFor(syntax)]: main, ...others }, (text) => text.replace("^", ""));
  const expected = Object.fromEntries(Object.entries(all).filter(([, text]) => text.includes("«")));
  expect(setting.shown(await ask(setting))).toEqual(expected);
}

describe("definition", () => {
  test.each([
    ["plain", "---\narguments: [a, «file»]\n---\n{{fi^le}}"],
    ["plain", "{{fi^le}}"],
    ["agent", "---\narguments: issue «branch»\n---\n$bra^nch"],
    ["harn", "{{ for «x» in x }}{{ ^x }}{{ end }}"],
    ["rich", "---\narguments:\n  - name: '«x»'\n---\n{{ for x in ^x }}{{ x }}{{ end }}"],
    ["rich", "{{ set x = 1 }}{{ set «x» = x }}{{ ^x }}"],
    ["rich", "{{ for k, «v» in xs }}{{ ^v }}{{ if "],
    [
      "rich",
      "---\narguments:\n  docs: { items: { «title»: string } }\n---\n{{ for d in docs }}{{ d.ti^tle }}{{ end }}",
    ],
    ["rich", '{{ incl^ude "parts/p.md" }}', { "parts/p.md": "«»text" }],
    ["rich", ">>> file://templates/pa^rts/p.md", { "parts/p.md": "«»text" }],
    ["rich", '{{ include "parts/go^ne.md" }}'],
    [
      "rich",
      '{{ include "parts/p.md" with { «x»: y } }}',
      { "b.prompt": '{{ for «x» in y }}{{ include "parts/p.md" }}{{ end }}', "parts/p.md": "{{ ^x }}" },
    ],
    ["jinja", "{% for a, («b», c) in xs %}{{ ^b }}{% endfor %}"],
    ["jinja", "{% set «t» %}a{% endset %}{{ t^ }}"],
    ["jinja", '{% extends "ba^se.j2" %}{% block b %}{% endblock %}', { "base.j2": "«»{% block b %}{% endblock %}" }],
    [
      "dotprompt",
      "---\ninput:\n  schema:\n    «tone»?: string\n  default: { tone: a }\n---\n{{#each xs}}{{../to^ne}}{{/each}}",
    ],
    [
      "dotprompt",
      "---\ninput:\n  schema:\n    docs(array):\n      «title»: string\n---\n{{#each docs}}{{ti^tle}}{{/each}}",
    ],
    ["dotprompt", "«{{#each xs as |x|}}»{{^x.a}}{{/each}}"],
    ["dotprompt", "{{#each xs}}{{> ca^rd}}{{/each}}", { "_card.prompt": "«»{{title}}" }],
  ])("%s: %j", (...written) =>
    expectMarked(({ service, path, offset }) => service.definitions(path, offset), ...written),
  );
});

describe("references", () => {
  test.each([
    [
      "rich",
      "---\narguments: [«x^»]\n---\n{{ «x» }}{{ for x in «x» }}{{ x }}{{ end }}{{ a.x }}",
      { "main.test.yaml": "- arguments: { «x»: 1 }" },
    ],
    [
      "rich",
      '«{{ include "parts/p.md" }}»',
      { "b.prompt": '{{ include "parts/q.md" }}', "parts/q.md": '«{{ include "p.md" }}»', "parts/p.md": "te^xt" },
    ],
    ["jinja", '«{% extends "base.j2" %}»{% block b %}{% endblock %}', { "base.j2": "^ {% block b %}{% endblock %}" }],
    ["dotprompt", "«{{> c^ard}}» «{{> card}}»", { "_card.prompt": "" }],
  ])("%s: %j", (...written) =>
    expectMarked(({ service, path, offset }) => service.references(path, offset), ...written),
  );
});

describe("rename", () => {
  const CASES =
    "- name: a\n  arguments: &base\n    «x»: 1\n    y: { x: 2 }\n- name: b\n  arguments: { <<: *base, '«x»': 3 }\n";
  test.each([
    [
      "plain",
      "---\ndescription: x: y\narguments:\n  «x»: The x\n---\nx {{«^x»}} {{ «x» }}",
      { "main.test.yaml": CASES },
    ],
    ["agent", "---\narguments: [«in»]\n---\n$«i^n» ${input:«in»} {{«in»}}"],
    ["rich", "{{ «^x» | unheard_of: «x» }}"],
    ["harn", "{{ for «^x» in x }}{{ «x».x }}{{ end }}{{ x }}"],
    ["rich", "{{ if a }}{{ set «x» = «x» | trim }}{{ end }}{{ a[«^x»] | default: («x») }}"],
    [
      "rich",
      '{{ «^x» }}{{ include "parts/p.md" }}{{ include "parts/q.md" with { x: «x» } }}',
      { "parts/p.md": "{{ «x» }}", "parts/q.md": "{{ x }}", "other.prompt": "{{ x }}" },
    ],
    [
      "rich",
      '{{ include "parts/p.md" }}',
      {
        "parts/p.md": "{{ «^x» }}",
        "b.prompt": '{{ include "parts/p.md" with { «x»: x } }}',
        "c.prompt": '---\narguments: [«x»]\n---\n{{ include "parts/p.md" }}',
        "c.test.yaml": CASES,
      },
    ],
    ["dotprompt", "{{«^x»}}{{> p y=1}}{{#each xs}}{{json this}}{{/each}}", { "_p.prompt": "{{«x»}}{{y}}" }],
    ["jinja", "{% set «inés» = 1 %}{{ «^inés» }}"],
    ["rich", "{{ for «éin» in xs }}{{ «^éin» }}{{ end }}"],
    ["jinja", "{% for a in «^x» if «x» %}{{ «x».upper() ~ a.x }}{% endfor %}{% with x = «x» %}{{ x }}{% endwith %}"],
    [
      "jinja",
      '{% extends "base.j2" %}{% block b %}{{ «^x» }}{{ super() }}{% endblock %}',
      { "base.j2": "{% for x in xs %}{% block b %}{{ «x» }}{% endblock %}{{ x }}{% endfor %}" },
    ],
    [
      "jinja",
      "",
      { "a.prompty": "---\nname: a\ninputs:\n  «x»: { type: string }\nsample:\n  «x»: b\n---\nuser:\n{{ «^x» }}" },
    ],
    [
      "dotprompt",
      "---\ninput:\n  schema:\n    «x»?(array, the x): string\n  default: { «x»: [] }\n---\n{{#each «^x»}}{{x}}{{../«x»}}{{> p}}{{/each}}{{this.«x»}}",
      { "_p.prompt": "{{@root.«x»}}" },
    ],
    [
      "dotprompt",
      "---\ninput:\n  schema:\n    type: object\n    properties: { «x»: { type: string } }\n    required: [«x»]\n---\n{{> x}}{{> y x=«x»}}",
      { "_x.prompt": "{{«^x»}}", "_y.prompt": "{{x}}" },
    ],
  ])("%s: %j %j", (...written) =>
    expectMarked(({ service, path, offset }) => service.rename(path, offset, "fresh"), ...written),
  );

  test.each([
    ["rich", "{{ ^x }}{{ y }}", {}, "y", "templates/main.prompt already uses `y`"],
    [
      "rich",
      '{{ for y in ys }}{{ include "parts/p.md" }}{{ end }}',
      { "parts/p.md": "{{ ^x }}" },
      "y",
      "already uses `y`",
    ],
    ["rich", "{{ ^x }}", { "main.test.yaml": "- arguments: { x: 1, y: 2 }" }, "y", "already passes `y`"],
    ["rich", "{{ ^x }}", { "main.test.yaml": "- arguments: { x: 1" }, "y", "is not valid YAML"],
    ["rich", "{{ ^x }}{{ x | }}", {}, "y", "has an error"],
    [
      "rich",
      "{{ ^x }}{{ include which }}",
      { "parts/p.prompt": "{{ x }}" },
      "y",
      "may lead to templates/parts/p.prompt",
    ],
    [
      "rich",
      "{{ include which }}",
      { "parts/p.prompt": "{{ if ^x }}Yes{{ end }}" },
      "y",
      "templates/main.prompt computes the path of an include",
    ],
    ["rich", "{{ ^x }}", {}, "end", "`end` cannot be a name in `rich`"],
    ["rich", "{{ ^x }}", {}, "a b", "cannot be a name"],
    ["rich", "{{ ^x }}", {}, "llm", "cannot be a name"],
    ["rich", "{{ x.^a }}", {}, "y", "Only an argument"],
    ["rich", "{{ for x in xs }}{{ lo^op.index }}{{ end }}", {}, "y", "Only an argument"],
    ["agent", "---\narguments: [x]\n---\n$^x lies in $HOME", {}, "HOME", "would be read in another way"],
    ["dotprompt", "{{^x}}{{^x}}none{{/x}}", {}, "y", "would be read in another way"],
    ["dotprompt", "{{^x}}{{json this}}", {}, "y", "reads all its values as one"],
    ["dotprompt", "{{^x}}{{> p}}", { "_p.prompt": "{{lookup @root key}}" }, "y", "reads all its values as one"],
    ["dotprompt", "{{^x}}{{#flag}}{{x}}{{/flag}}", {}, "y", "reads all its values as one"],
    ["jinja", "{{ ^x }}", {}, "None", "cannot be a name"],
    [
      "dotprompt",
      "{{^x}}{{> p}}{{#each xs}}{{> p}}{{/each}}",
      { "_p.prompt": "{{x}}" },
      "y",
      "it is a field of a value",
    ],
    [
      "dotprompt",
      "---\ninput:\n  schema: Named\n---\n{{^x}}",
      { "../cuecard.yaml": "syntax: dotprompt\nschemas:\n  Named: { x: string }" },
      "y",
      "a schema in another place",
    ],
  ])("%s: %j %j is not renamed to %s", async (syntax, main, others, newName, why) => {
    const { service, path, offset } = sample(syntax, main, others);
    expect(await service.rename(path, offset, newName)).toEqual({ refusal: expect.stringContaining(why) });
  });
});

describe("code actions", () => {
  const declared = (before, after) => [
    `---\n${before}\n---\n{{a}}{{^b}}`,
    "Declare `b`",
    `---\n${after}\n---\n{{a}}{{b}}`,
  ];
  test.each([
    ["rich", "{{ a | up^er }}", "Change to `upper`", "{{ a | upper }}"],
    ["plain", "---\nmodel: a^: b\n---\n", "Fix front_matter_lenient", '---\nmodel: "a: b"\n---\n'],
    ["plain", ...declared("arguments: [a]", "arguments: [a, b]")],
    ["plain", ...declared("arguments: { a: A, }", "arguments: { a: A, b: { required: true } }")],
    ["agent", ...declared("arguments:\n- a # first\nname: n", "arguments:\n- a # first\n- b\nname: n")],
    [
      "rich",
      ...declared(
        "arguments:\n    a: |\n      A\n\nname: n",
        "arguments:\n    a: |\n      A\n    b: { required: true }\n\nname: n",
      ),
    ],
    [
      "dotprompt",
      ...declared(
        "input:\n  schema:\n    a: string\n  default: {}",
        "input:\n  schema:\n    a: string\n    b: any\n  default: {}",
      ),
    ],
    [
      "rich",
      "---\narguments: [a]\n---\n{{ if ^b }}{{ a }}{{ end }}",
      "Declare `b`",
      "---\narguments: [a, { name: b, optional: true }]\n---\n{{ if b }}{{ a }}{{ end }}",
    ],
  ])("%s: %j", async (syntax, marked, title, expected) => {
    const { service, path, offset, edited } = sample(syntax, marked);
    const actions = await service.actions(path, { start: offset, end: offset });
    expect(actions.map((action) => [action.title, edited(action.edits)])).toEqual([
      [title, { [nameFor(syntax)]: expected }],
    ]);
  });

  test("a name that only a partial uses is declared in its includer", async () => {
    const main = '---\narguments: [a]\n---\n{{ a }}{{ include "parts/p.md" }}';
    const { service, path, edited } = sample("rich", main, { "parts/p.md": "^{{ b }}" });
    const [{ title, edits }] = await service.actions(path, { start: 0, end: 0 });
    expect([title, edited(edits)]).toEqual([
      "Declare `b` in templates/main.prompt",
      { "main.prompt": main.replace("[a]", "[a, b]") },
    ]);
  });

  test.each([
    ["rich", '{{ include "parts/n^ew.md" }}', ["/p/templates/parts/new.md"]],
    ["rich", '{{ include "../../n^ew.md" }}', []],
    ["jinja", '{% include "n^ew.j2" %}', ["/p/templates/new.j2"]],
    ["dotprompt", "{{> n^ew}}", ["/p/templates/_new.prompt"]],
  ])("%s: %j creates %j", async (syntax, marked, expected) => {
    const { service, path, offset } = sample(syntax, marked);
    expect((await service.actions(path, { start: offset, end: offset })).map(({ creates }) => creates)).toEqual(
      expected,
    );
  });
});

describe("outline and folding", () => {
  const drawn = (parts) =>
    parts.map(({ label, children }) => (children.length ? `${label} (${drawn(children)})` : label)).join(", ");
  test.each([
    [
      "main.prompt",
      '«---\narguments: [a]\n---»\n«{{ role "system" }}\n«{{ if a }}\nA»\n«{{ else }}\n{{ include "p" }}»\n{{ end }}»\n«{{ role "user" }}\n«{{# a\nb #}}»»\n',
      'a, role "system" (if a, else (include "p")), role "user"',
    ],
    [
      "main.j2",
      "«{% block intro %}\n«{%- for x in xs %}\n{{ x }}»\n{% endfor %}»\n{% endblock %}{% if a %}b{% endif %}",
      "block intro (for x in xs), if a",
    ],
    ["main.prompt", "«{{#each xs}}\n{{> card}}\n{{»", "#each xs (> card)"],
    ["main.prompty", "«---\nname: a\n---»\n«system:\nBe brief.»\n\n«user:\nHi»\n", "system:, user:"],
  ])("%s: %j", async (name, folded, outline) => {
    const text = folded.replace(/[«»]/g, "");
    const { service, pathOf, edited } = project({ [name]: text });
    const path = pathOf(name);
    const marks = (await service.folds(path)).flatMap(({ start, end }) => [
      { path, start, end: start, text: "«" },
      { path, start: end, end, text: "»" },
    ]);
    expect([edited(marks)[name], drawn(await service.parts(path))]).toEqual([folded, outline]);
  });
});

describe("what counts as a template", () => {
  test.each([
    ["../README.md", "\u200b", []],
    ["../notes/a.md", "---\nsyntax: rich\n---\n{{ end }}", ["block_stray"]],
    ["../src/a.prompt", "{{ end }}", ["block_stray"]],
    ["../site/a.j2", "{% endif %}", []],
    ["../.claude/commands/a.md", "\u200b", ["character_invisible"]],
    ["../.claude/skills/a/reference.md", "\u200b", []],
    ["a.prompt", "{{ a | shout }}\n>>> https://example.invalid/a", []],
  ])("%s: %j", async (name, text, codes) => {
    const { service, pathOf } = sample("plain", "text", { [name]: text });
    expect((await service.diagnostics(pathOf(name))).map(({ code }) => code)).toEqual(codes);
  });

  test("a partial is read in its includer's syntax, and by itself once nothing includes it", async () => {
    const { service, pathOf } = project({
      "a.harn.prompt": '{{ include "parts/p.prompt" }}',
      "parts/p.prompt": "${public.a}",
    });
    expect(await service.diagnostics(pathOf("parts/p.prompt"))).toEqual([]);
    service.setText(pathOf("a.harn.prompt"), "");
    expect(await service.diagnostics(pathOf("parts/p.prompt"))).toMatchObject([{ code: "reference_unknown" }]);
  });
});

test.each([
  ["a.prompt", "{{ a | shout: 1, 2 }}"],
  ["a.j2", "{{ a | shout(1) }}{{ shout(a) }}{% if a is shout %}{% endif %}"],
  ["a.prompt", "{{#if a}}{{shout a loud=true}}{{/if}}"],
])("%s: %s is sound once cuecard.yaml names the filter, as the help says", async (name, text) => {
  const { service, pathOf } = project({ [name]: text });
  expect((await service.diagnostics(pathOf(name)))[0].help).toContain("name it under `filters` in cuecard.yaml");
  service.setText("/p/cuecard.yaml", "filters: [shout]");
  expect(await service.diagnostics(pathOf(name))).toEqual([]);
});
