import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../src/diagnostics/catalogue.ts";
import { compile, lint, parseTemplate } from "../src/index.ts";
import { codesOf, diagnosticsOf, SEEDED } from "./support.ts";

const FILES = {
  "print.prompt": "{{ v }}",
  "guard.prompt": "{{ if v }}{{ v }}{{ end }}",
  "flag.prompt": "{{ if has }}{{ x }}{{ end }}",
  "name.prompt": "{{ v.label }}",
  "compare.prompt": '{{ x == "c" }}',
  "x.prompt": "{{ x }}",
  "loop.prompt": '{{ include "loop.prompt" }}',
  "bad.prompt": "\n{{ a | uper }}",
};
const REFERENCES = { public: { name: "Atlas" }, texts: { "jinja.md": "{% if a %}", "hidden.md": "a\u200bb" } };
const OPTIONS = { path: "t.prompt", files: FILES, references: REFERENCES };
const skill = (keys) => `---\nsyntax: agent\n${keys}\n---\nSkill`;
const pathOf = (text) => (text.endsWith("Skill") ? "pdf/SKILL.md" : OPTIONS.path);
const found = (text, rules?) => lint(parseTemplate(text, { ...OPTIONS, path: pathOf(text) }), { rules });
const declaring = (names, body, syntax = "rich") => `---\nsyntax: ${syntax}\narguments: ${names}\n---\n${body}`;
const capabilities = (count) => "{{ if llm.capabilities.a and llm.capabilities.b }}.{{ end }}".repeat(count);
const TICKET =
  "{ t: { fields: { title: string, tags(array): { name: string }, scores: { (*): number }, extra: any } } }";
const TREE = `{ t: { schema: { properties: { id: {}, next: { anyOf: [{ $ref: "#" }, { properties: { url: {} } }] } } } } }`;

const SAMPLES = {
  filter_unknown: [["{{ a | uper }}", '{{ if a }}{{ include "bad.prompt" }}{{ end }}'], ["{{ a | upper }}"]],
  field_undeclared: [
    [
      ...[
        "{{ t.titel }}",
        "{{ if t.titel }}{{ end }}",
        "{{ t.title.text }}",
        "{{ for tag in t.tags | reverse }}{{ tag.nmae }}{{ end }}",
        "{{ t.tags[0].nmae }}",
        "{{ for k, s in t.scores }}{{ s.value }}{{ end }}",
        "{{ for c in t.title }}{{ end }}",
        '{{ include "name.prompt" with { v: t.tags | first } }}',
        '{{ include "name.prompt" with { v: t | default: 1 } }}',
      ].map((body) => declaring(TICKET, body)),
      declaring(TREE, "{{ t.next.next.di }}"),
    ],
    [
      ...[
        "{{ t.title[0] }}{{ t.tags[0].name }}{{ t.extra.a.b }}{{ t.scores.any }}",
        "{{ for t in t.tags }}{{ t.name }}{{ loop.index }}{{ end }}",
        "{{ for k, field in t }}{{ field.whatever }}{{ end }}",
      ].map((body) => declaring(TICKET, body)),
      declaring(TREE, "{{ t.next.next.id }}{{ t.next.url }}"),
      declaring("{ t: { type: object } }", "{{ t.anything }}"),
    ],
  ],
  include_missing: [
    ['{{ if a }}{{ include "gone.prompt" }}{{ end }}'],
    ['{{ include "x.prompt" }}', ">>> https://example.com/a"],
  ],
  include_cycle: [['{{ include "loop.prompt" }}'], ['{{ include "x.prompt" }}{{ include "x.prompt" }}']],
  reference_unknown: [["${public.nmae}"], ["${public.name} ${HOME}"]],
  front_matter_lenient: [["---\ndescription: Note: short\n---\nHi"], ['---\ndescription: "Note: short"\n---\nHi']],
  front_matter_tag: [
    ['---\nstopSequences: ["{{ a }}"]\n---\n{{ a }}'],
    ['---\nsyntax: agent\nmodel: "{{a}}"\n---\n{{a}}'],
  ],
  argument_unguarded: [
    [declaring("{ x: { optional: true } }", "{{x}}", "plain")],
    [declaring('{ x: { optional: true, default: "" } }', "{{x}}", "plain")],
  ],
  argument_undeclared: [
    [declaring("[a]", '{{ a }}{{ include "x.prompt" }}'), declaring("[a]", "$a {{b}}", "agent")],
    [
      "{{ a }}",
      declaring("[a]", '{{ for x in a }}{{ loop.index }}{{ include "x.prompt" }}{{ end }}{{ llm.model }}'),
      declaring("[a]", "$a `{{b}}`", "agent"),
    ],
  ],
  declaration_unused: [
    [declaring("[a]", "$ARGUMENTS", "plain"), declaring("[a]", "Hi", "agent"), declaring("[a]", "{{# a #}}")],
    [
      declaring("[x]", '{{ include "x.prompt" }}'),
      declaring("[a, b]", "{{ include a }}"),
      declaring("[a]", "$ARGUMENTS", "agent"),
      declaring("[a]", "$1", "agent"),
    ],
  ],
  assignment_lost: [
    [
      "{{ set n = 0 }}{{ for x in xs }}{{ set n = n + x }}{{ end }}{{ n }}",
      "{{ set hit = false }}{{ for x in xs }}{{ if x }}{{ set hit = true }}{{ end }}{{ end }}{{ if hit }}!{{ end }}",
    ],
    [
      "{{ for x in xs }}{{ set n = x }}{{ n }}{{ end }}",
      "{{ set n = 0 }}{{ for x in xs }}{{ set n = x }}{{ n }}{{ end }}",
      "{{ set n = 0 }}{{ for x in xs }}{{ set n = x }}{{ n }}{{ end }}{{ set n = 1 }}{{ n }}",
      "{{ set n = 0 }}{{ if a }}{{ set n = 1 }}{{ end }}{{ n }}",
    ],
  ],
  logic_foreign: [
    ["{% if a %}", "{{ raw }}.{{ endraw }}{%- endfor -%}", "---\nsyntax: plain\n---\n{% if $ARGUMENTS %}"],
    [
      "`{% if a %}`\n```\n{% endif %}\n```",
      "{{ raw }}\n{% if a %}\n{{ endraw }}",
      '{{# {% if a %} #}}{{ "{% if a %}" }} {%d} 5%}',
      "---\nsyntax: agent\n---\n{% if a %}",
      ">>> file://jinja.md",
    ],
  ],
  choice_unknown: [
    [
      declaring("{ x: { choices: [free, team] } }", '{{ if x == "teem" }}{{ end }}'),
      declaring("{ x: { choices: [free, team] } }", '{% set y = x %}{{ "Team" != y }}', "jinja"),
      declaring("{ x: { type: list, choices: [a, b] } }", '{{ for y in x }}{{ y == "c" }}{{ end }}'),
      declaring("{ x: { type: object, schema: { properties: { a: { enum: [b, null] } } } } }", '{{ x.a == "c" }}'),
    ],
    [
      declaring(
        "{ x: { choices: [free, 1] } }",
        '{{ x == "free" }}{{ x == "1" }}{{ x > "a" }}{{ (x | upper) == "FREE" }}',
      ),
      declaring("{ x: { choices: [a, b] } }", '{{ include "compare.prompt" }}'),
      declaring("{ x: { schema: { enum: [2] } } }", '{{ x == "2.0" }}'),
      declaring("{ x: { choices: [a, b] } }", '{{ set y = x | default: "c" }}{{ y == "c" }}{{ x[0] == "c" }}'),
      declaring("{ x: { schema: { anyOf: [{ enum: [a] }, { type: string }] } } }", '{{ x == "c" }}'),
    ],
  ],
  condition_names_model: [
    ['{{ if llm.provider == "openai" }}{{ end }}', '{{ if a }}{{ elif not ("gpt" != (llm.family | lower)) }}{{ end }}'],
    ['{{ if llm.model != nil and llm.model == a and a.model == "x" }}{{ llm.model }}{{ end }}'],
  ],
  dollar_replaced: [[declaring("[]", "$1,500", "agent")], [declaring("[]", "\\$1,500 $1", "agent"), "$1,500"]],
  argument_hint_invalid: [["---\nsyntax: agent\nargument-hint: [a]\n---\nHi"], ["---\nargument-hint: [a]\n---\nHi"]],
  skill_name_invalid: [[skill("name: PDF\ndescription: Reads")], [skill("name: pdf\ndescription: Reads")]],
  skill_description_invalid: [[skill("name: pdf")], [skill("name: pdf\ndescription: Reads")]],
  capabilities_overused: [[capabilities(4), capabilities(9)], [capabilities(3)]],
  character_invisible: [
    [
      "a\u202eb",
      "a\u200db",
      "a\ufeffb",
      "a\u001bb",
      "🏴\u{e0068}\u{e0069}\u{e007f}",
      "❤\ufe0f\ufe01",
      "می\u200c\u200cخ",
      "---\nname: a\u200bb\n---\nHi",
      ">>> file://hidden.md",
    ],
    [
      "\ufeffé\tü\u00a0日本語",
      "👩🏽\u200d💻 ❤\ufe0f\u200d🔥 ⚠\ufe0f 1\ufe0f\u20e3",
      "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
      "می\u200cخواهم क्\u200dष ไทย\u200bไทย 葛\u{e0100}",
    ],
  ],
};

test("every rule has samples", () => {
  const rules = Object.entries(CATALOGUE).filter(([, entry]) => "isRule" in entry);
  expect(Object.keys(SAMPLES).sort()).toEqual(rules.map(([code]) => code).sort());
});

describe.each(Object.entries(SAMPLES))("%s", (code, [firing, nearMisses]) => {
  test.each(firing)("fires, unless it is off, on %j", (text) => {
    expect(found(text)).toMatchObject([{ code, severity: CATALOGUE[code].severity }]);
    expect(found(text, { [code]: "off" })).toEqual([]);
  });
  test.each(nearMisses)("is silent on %j", (text) => expect(found(text)).toEqual([]));
});

describe("guards", () => {
  const optional = { x: { optional: true }, y: { optional: true } };
  const prompt = (body) => compile(body, { ...OPTIONS, syntax: "rich", arguments: optional });
  const fires = (body) => codesOf(lint(prompt(body))).includes("argument_unguarded");
  const canFail = (body) =>
    [{}, { x: "a" }, { y: "a" }, { x: "" }, { y: "" }, { x: "a", y: "a" }].some((values) => {
      try {
        return prompt(body).render(values) === null;
      } catch (thrown) {
        return codesOf(thrown.diagnostics).includes("argument_missing");
      }
    });

  test.each([
    ["{{ if x and y }}{{ x }}{{ y }}{{ end }}", false],
    ["{{ if not x }}{{ elif y }}{{ x }}{{ else }}{{ x }}{{ end }}", false],
    ["{{ if x == nil or not y }}{{ else }}{{ x }}{{ y }}{{ end }}", false],
    ["{{ if x != nil }}{{ x }}{{ end }}{{ if (y | length) > 0 }}{{ y }}{{ end }}", false],
    ['{{ if (x | default: "") != "" }}{{ x }}{{ end }}', false],
    ['{{ x | upper | default: "-" }}{{ x or "-" }}', false],
    ["{{ if x or y }}{{ y or x }}{{ end }}", false],
    ["{{ for line in x | lines }}{{ x }}{{ else }}{{ end }}", false],
    ['{{ for x in "a" | lines }}{{ x }}{{ end }}', false],
    ['{{ if x }}{{ include "x.prompt" }}{{ include "print.prompt" with { v: x } }}{{ end }}', false],
    ['{{ include "guard.prompt" with { v: x or y } }}{{ include "x.prompt" with { x: 1 } }}', false],
    ['{{ include "flag.prompt" with { has: x != nil } }}', false],
    ["{{ if y }}{{ x }}{{ end }}", true],
    ["{{ if x or y }}{{ x }}{{ end }}", true],
    ["{{ if x }}{{ else }}{{ x }}{{ end }}", true],
    ["{{ if x }}{{ end }}{{ x }}", true],
    ['{{ if x != "a" }}{{ x }}{{ end }}', true],
    ['{{ if x | default: "a" }}{{ x }}{{ end }}', true],
    ["{{ y | default: x }}", true],
    ["{{ for line in x | lines }}{{ end }}", true],
    ["{{ for line in x | lines }}{{ else }}{{ x }}{{ end }}", true],
    ['{{ if x }}{{ include "x.prompt" }}{{ end }}{{ include "x.prompt" }}', true],
    ['{{ if x }}{{ include "x.prompt" with { x: y } }}{{ end }}', true],
    ['{{ include "print.prompt" with { v: x } }}', true],
  ])("%s agrees with rendering", (body, expected) => {
    expect([fires(body), canFail(body)]).toEqual([expected, expected]);
  });

  test("no condition hides a render that fails", () => {
    const { condition } = fc.letrec((tie) => ({
      condition: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("x", "y", "x == nil", "y != nil", 'x == "a"', 'y != "a"', '(x | default: "a") == "a"'),
        tie("condition").map((inner) => `not (${inner})`),
        fc
          .tuple(tie("condition"), fc.constantFrom(") and (", ") or ("), tie("condition"))
          .map((parts) => `(${parts.join("")})`),
      ),
    }));
    const printed = fc.constantFrom("", "{{ x }}", "{{ x or y }}", "{{ x and y }}");
    const property = fc.property(condition, printed, printed, (test, yes, no) => {
      const body = `{{ if ${test} }}${yes}{{ else }}${no}{{ end }}`;
      return fires(body) || !canFail(body);
    });
    fc.assert(property, SEEDED);
  });

  test("a partial that is reached in a billion ways is reported once", () => {
    const level = (n) => [`${n}.prompt`, n === 30 ? "{{ x }}" : `{{ include "${n + 1}.prompt" }}`.repeat(2)];
    const files = Object.fromEntries(Array.from({ length: 31 }, (_, n) => level(n)));
    const deep = compile('{{ include "0.prompt" }}', { syntax: "rich", files, arguments: { x: optional.x } });
    expect(lint(deep)).toMatchObject([{ code: "argument_unguarded", file: "30.prompt" }]);
  });
});

test("findings are sorted by file and line, and carry their repairs", () => {
  expect(found('{% if a %}\n{{ include "bad.prompt" }}\n{{ end }}')).toMatchObject([
    {
      file: "bad.prompt",
      line: 2,
      suggestion: { start: 8, end: 12, text: "upper" },
      via: [{ file: "t.prompt", line: 2 }],
    },
    { file: "t.prompt", line: 1 },
    { file: "t.prompt", line: 3 },
  ]);
});

test("a syntax error cannot be turned off", () => {
  expect(codesOf(found("{{ end }}", { block_stray: "off" }))).toEqual(["block_stray"]);
});

test("a broken list of arguments is not repaired by quoting it", () => {
  const findings = found("---\narguments:\n  a: Note: short\n---\n{{ a }}");
  expect(codesOf(findings)).toContain("front_matter_lenient");
  expect(findings.filter(({ fix }) => fix)).toEqual([]);
});

test("findings past the limit are counted, and those that are off take no room", () => {
  const text = `${"{{ a | uper }}".repeat(150)}{{ end }}`;
  expect(found(text).slice(100)).toMatchObject([{ message: "and 51 more problems", severity: "error" }]);
  expect(codesOf(found(text, { filter_unknown: false }))).toEqual(["block_stray"]);
});

test("text in place of a prompt is refused", () => {
  expect(codesOf(diagnosticsOf(() => lint("{{a}}" as never)))).toEqual(["option_invalid"]);
});

test("an undeclared field is reported once at each read, in the partial that holds it", () => {
  const body = '{{ t.titel }} {{ if t.titel }}{{ end }}{{ include "name.prompt" with { v: t } }}'.repeat(2);
  const findings = found(declaring(TICKET, body));
  expect(findings.map(({ file, column }) => `${file}:${column}`)).toEqual([
    "name.prompt:4",
    "t.prompt:4",
    "t.prompt:21",
    "t.prompt:84",
    "t.prompt:101",
  ]);
  expect(findings[1].help).toContain("did you mean `title`?");
});

describe("in Jinja and Dotprompt", () => {
  const dotprompt = (body) =>
    `---\ninput:\n  schema:\n    note?: string\n    items(array): { title: string }\n---\n${body}`;
  const jinja = (body) => declaring("{ user: { optional: true } }", body, "jinja");

  test("help is in the file's own syntax, and names a context that is not written", () => {
    expect(found(dotprompt("{{note}}{{#each items}}{{titel}}{{/each}}{{items.length}}"))).toMatchObject([
      { code: "argument_unguarded", help: expect.stringContaining("{{#if note}}") },
      { code: "field_undeclared", message: "`items[]` is declared with no field `titel`" },
    ]);
  });

  test.each([
    ["{% if user.admin %}!{% endif %}", ["argument_unguarded"]],
    ["{% if user and user.admin %}!{% endif %}", []],
    ["{% if user is defined %}{{ user.name }}{% endif %}", []],
    ['{% if user %}{% set llm = user %}{% if llm.model == "x" %}{% endif %}{% endif %}', []],
  ])("%s gives %j", (body, codes) => expect(codesOf(found(jinja(body)))).toEqual(codes));
});

test.each([
  ["output:\n  schema:\n    tips(array): string, at most {{ n }}", ["{{ n }}"]],
  ['tools:\n  find: { description: "Finds {{n | json}} of {{ topic.name }}" }', ["{{n | json}}", "{{ topic.name }}"]],
  ["model: {{id}}\ninput:\n  schema:\n    id: string", ["{{id}}"]],
  ["output:\n  schema:\n    letter: string, with {{ name }} for the reader's name", []],
  ["model: openai:gpt-5 # not {{ n }}\ndescription: Gives {{ n }} tips", []],
])("an argument's tag in the front matter %j", (yaml, tags) => {
  const text = `---\n${yaml}\n---\nGive {{n}} tips on {{topic}}.`;
  const found = lint(parseTemplate(text, { path: "a.prompt" })).filter(({ code }) => code === "front_matter_tag");
  expect(found.map(({ start, end }) => text.slice(start ?? 0, end ?? 0))).toEqual(tags);
});
