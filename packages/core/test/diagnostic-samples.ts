// By code, and then by name. A sample returns its diagnostics, or throws them.

import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";
import {
  compile,
  describeModel,
  lint,
  parseTemplate,
  parseValues,
  readValues,
  resolveStyle,
  Templates,
} from "../src/index.ts";
import { discover, loadStyles, loadTemplate, openProject } from "../src/node.ts";
import { folderWith } from "./support.ts";

async function warningsOf(call) {
  const warnings = [];
  await call((warning) => warnings.push(warning));
  return warnings;
}

function rendered(text, values, { llm, ...options }) {
  return () => warningsOf((onWarning) => parseTemplate(text, options).render(values, { llm, onWarning }));
}

const plain = (text, values = {}, options = {}) => rendered(text, values, { path: "t.md", ...options });
const agent = (text, values = {}) => plain(text, values, { syntax: "agent" });
const rich = (text, values = {}, options = {}) => rendered(text, values, { path: "t.prompt", ...options });
/** For a mistake that would make a `.prompt` file Dotprompt's. */
const stated = (text) => rich(text, {}, { syntax: "rich" });
const harn = (text, values = {}) => rich(text, values, { syntax: "harn" });
const requested =
  (text, values = {}) =>
  () =>
    parseTemplate(text, { path: "t.prompt" }).request(values).warnings;
const budgeted = (text, tokens) => () =>
  warningsOf((onWarning) => {
    const budget = { tokens, count: ({ length }) => length };
    parseTemplate(text, { path: "t.prompt" }).render({ log: "a line\n".repeat(9) }, { budget, onWarning });
  });
const linted =
  (text, options = {}) =>
  () =>
    lint(parseTemplate(text, { path: "t.prompt", ...options }));
const skill = (text) => linted(text, { path: "skills/review/SKILL.md", syntax: "agent" });
const declaring = (declarations, body = "{{ n }}") => `---\narguments:\n  ${declarations}\n---\n${body}`;

/** Runs in a folder that holds `files`, so that every path is shown from there. */
function among(files, call) {
  return async () => {
    const before = process.cwd();
    process.chdir(folderWith(files));
    try {
      return await call();
    } finally {
      process.chdir(before);
    }
  };
}

function loaded(files, options = {}) {
  return among(files, async () => (await loadTemplate("t.prompt", { root: ".", ...options })).render({}));
}

function configured(text) {
  return among({ "cuecard.yaml": text }, () => openProject());
}

async function fromFailingServer(options) {
  const server = createServer((_request, response) => response.writeHead(404).end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const references = { ...options, public: { url: `127.0.0.1:${server.address().port}` } };
  return loaded({ "t.prompt": ">>> http://${public.url}/rules.md" }, references)();
}

function warningsOfStyles() {
  // Or the developer's own styles would be read too.
  vi.stubEnv("CLAUDE_CONFIG_DIR", "absent");
  onTestFinished(() => void vi.unstubAllEnvs());
  return warningsOf((onWarning) => loadStyles({ root: ".", onWarning }));
}

const circular = {};
circular.self = circular;

export const WITHOUT_SAMPLE = {
  output_unwritable: "Core never gives it. The CLI's tests have its sample.",
};

export const SAMPLES = {
  argument_duplicate: {
    "two pairs": plain("Fix {{file}}", [
      ["file", "a.ts"],
      ["file", "b.ts"],
    ]),
  },
  argument_hint_invalid: {
    "a list": linted("---\nargument-hint: [file]\n---\nFix $ARGUMENTS", { path: "t.md", syntax: "agent" }),
  },
  argument_invalid: {
    "not a number": rich(declaring("n: { type: number }"), { n: "many" }),
    "not a boolean": rich(declaring("n: { type: boolean }"), { n: "maybe" }),
    "not a list": rich(declaring("n: { type: list }"), { n: "a" }),
    "not text": rich(declaring("n: { type: string }"), { n: [1] }),
    "not a choice": rich(declaring("n: { choices: [short, long] }"), { n: "shrot" }),
    "a list in plain": plain("Fix {{files}}", { files: ["a.ts"] }),
    "a list as free text": plain("Fix $ARGUMENTS", [["", ["a.ts"]]]),
    "a function": rich("{{ user }}", { user: () => "Ada" }),
    "a value that contains itself": rich("{{ user }}", { user: circular }),
    "a loop over text": rich("{{ for file in files }}{{ file }}{{ end }}", { files: "a.ts" }),
    "a loop over a number": rich("{{ for file in files }}{{ file }}{{ end }}", { files: 3 }),
    "text against a number": rich("{{ if count > 2 }}many{{ end }}", { count: "3" }),
    "a path that is not text": rich("{{ include part }}", { part: 3 }),
  },
  argument_missing: {
    plain: plain("Fix {{file}} now."),
    "a near name": plain("Fix {{file}}", { fiel: "a.ts" }),
    null: plain("Fix {{file}}", { file: null }),
    "several, one of them twice": plain("{{file}} in {{language}}\nAgain: {{file}}"),
    "logic in plain": plain("{{ if urgent }}Hurry."),
    "another tool's braces in plain": plain("run: ${{ github.ref }}"),
    "a numbered free value": agent("Compare $ARGUMENTS[1]", [["", "a.ts"]]),
    "declared in agent": agent(declaring("n: the issue", "Fix $n")),
    "declared with choices": rich(declaring("n: { description: The length, choices: [short, long] }")),
    "declared and never reached": rich(declaring("n: the issue", "Hello")),
    optional: rich(declaring("n: { optional: true }")),
    "a list": rich("{{ for file in files }}{{ file }}{{ end }}"),
    history: rich("{{ messages history }}"),
    "an object": rich("{{ user.name }}"),
    "a key": rich("{{ user.nmae }}", { user: { name: "Ada", age: 36 } }),
    "a null key": rich("{{ user.name }}", { user: { name: null } }),
    "a key that is a number": rich("{{ user[0] }}", { user: { name: "Ada" } }),
    "a key of text": rich("{{ user.name }}", { user: "Ada" }),
    "a computed key": rich("{{ user[field] }}", { user: { name: "Ada" } }),
    "an item": rich("{{ files[2] }}", { files: ["a.ts"] }),
    "`length` as a key": rich("{{ files.length }}", { files: ["a.ts"] }),
    "a loop's item": rich("{{ for file in files }}{{ file }}{{ end }}", { files: [null] }),
    "a joined item": rich('{{ files | join: ", " }}', { files: ["a.ts", null] }),
    "a filter's input": rich("{{ file | upper }}"),
    "a filter's argument": rich("{{ file | default: other }}"),
    "a filter's result": rich("{{ files | first }}", { files: [] }),
    nil: rich("{{ nil }}"),
    "the model": rich("{{ llm.model }}"),
    "an include's path": rich("{{ include part }}"),
    "in a partial of a partial": rich(
      '{{ include "a.prompt" }}',
      {},
      {
        files: { "a.prompt": 'A\n{{ include "b.prompt" }}', "b.prompt": "Fix {{ file }}" },
      },
    ),
    "after tabs and wide characters": plain("\t修正 🙂 {{file}}"),
    "in a long line": plain(`${"before ".repeat(40)}{{file}}${" after".repeat(40)}`),
  },
  argument_shadows_llm: {
    "a value and a model": rich("{{ llm }}", { llm: "mine" }, { llm: describeModel("openai:gpt-5") }),
  },
  argument_undeclared: { "a second name": linted(declaring("n: the issue", "{{ n }} {{ file }}")) },
  argument_unfilled: {
    agent: agent("Fix {{file}}"),
    harn: harn("Fix {{ file }}"),
    "a key in harn": harn("{{ user.name }}", { user: {} }),
  },
  argument_unguarded: { printed: linted(declaring("n: { optional: true }")) },
  argument_unused: {
    "a key": plain("Hello", { file: "a.ts" }),
    "single braces": plain("Fix {file}", { file: "a.ts" }),
    "free text": plain("Hello", [["", "quickly"]]),
    "free text in harn": harn("Hello", [["", "quickly"]]),
    "an empty message": rich("{{ messages history }}", { history: [{ role: "user", content: "" }] }),
    "a message's key": rich("{{ messages history }}", { history: [{ role: "user", content: "Hi", id: 1 }] }),
  },
  assignment_lost: {
    "a count": () =>
      lint(compile("{{ set n = 0 }}{{ for x in xs }}{{ set n = n + 1 }}{{ end }}{{ n }}", { syntax: "rich" })),
  },
  block_mismatched: {
    "`end` for a section": rich('{{ section "task" }}\nFix it.\n{{ end }}'),
    "`endsection` for an `if`": rich("{{ if a }}\nFix it.\n{{ endsection }}"),
    "another section's name": rich('{{ section "task" }}\nFix it.\n{{ endsection "rules" }}'),
    "`elif` in a loop": rich("{{ for a in b }}\n{{ elif c }}\n{{ end }}", { b: [] }),
    "`elif` after `else`": rich("{{ if a }}\n{{ else }}\n{{ elif b }}\n{{ end }}"),
    "a second `else`": rich("{{ if a }}\n{{ else }}\n{{ else }}\n{{ end }}"),
    "`else` in a section": rich('{{ section "task" }}\n{{ else }}\n{{ endsection }}'),
  },
  block_stray: {
    end: rich("Fix it.\n{{ end }}"),
    else: rich("{{ else }}"),
    elif: rich("{{ elif a }}"),
    endsection: rich("{{ endsection }}"),
    endraw: rich("{{ endraw }}"),
  },
  block_unclosed: {
    if: rich("{{ if urgent }}\nHurry."),
    for: rich("{{ for file in files }}\n{{ file }}", { files: [] }),
    section: rich('{{ section "task" }}\nFix it.'),
    raw: rich("{{ raw }}\n{{ file }}"),
    "inside a section": rich('{{ section "task" }}\n{{ if urgent }}\n{{ endsection }}'),
  },
  capabilities_overused: {
    "four conditions": linted([..."abcd"].map((flag) => `{{ if llm.capabilities.${flag} }}x{{ end }}`).join("\n")),
  },
  character_invisible: { "a zero-width space": linted("Fix\u200bit.") },
  comment_unclosed: { "a note": rich("{{# a note }}\nFix it.") },
  comparison_mixed: {
    number: rich("{{ if tier == 1 }}x{{ end }}", { tier: "1" }),
    boolean: rich("{{ if vip == true }}x{{ end }}", { vip: "TRUE" }),
    order: rich("{{ if a > b }}x{{ end }}", { a: "10", b: "9" }),
  },
  choice_unknown: {
    typo: linted('---\narguments:\n  plan: { choices: [free, team] }\n---\n{{ if plan == "teem" }}x{{ end }}'),
  },
  condition_always_true: { text: rich("{{ if urgent }}Hurry.{{ end }}", { urgent: "false" }) },
  condition_names_model: { provider: linted('{{ if llm.provider == "openai" }}x{{ end }}') },
  config_invalid: {
    "an unknown key": configured("sintax: rich"),
    "the wrong kind": configured("recursive: often"),
  },
  construct_unsupported: {
    "a macro of Jinja": plain("{% macro item(x) %}- {{ x }}{% endmacro %}", {}, { syntax: "jinja" }),
  },
  declaration_invalid: {
    "an unknown key": rich(declaring("n: { tpye: number }"), { n: 1 }),
    "an unknown type": rich(declaring("n: { type: integer }"), { n: 1 }),
    "a default that does not fit": rich(declaring("n: { type: number, default: many }"), { n: 1 }),
    twice: rich(declaring("[n, n]"), { n: 1 }),
  },
  declaration_unused: { "never read": linted(declaring("n: the issue", "Hello")) },
  diagnostics_omitted: { "past the limit": plain("{{a}} {{b}} {{c}}", {}, { limits: { diagnostics: 1 } }) },
  dollar_replaced: {
    "a price": linted("It costs $1.50. $ARGUMENTS", { path: ".claude/commands/t.md", syntax: "agent" }),
  },
  expression_invalid: {
    "no condition": rich("{{ if }}x{{ end }}"),
    "no operand": rich("{{ a and }}"),
    "two names": stated("{{ first name }}"),
    "one `=`": rich("{{ if a = 1 }}x{{ end }}"),
    "a call": rich("{{ name.trim() }}"),
    "a filter with parentheses": rich('{{ files | join(", ") }}'),
    "no filter": rich("{{ name | }}"),
    "a comparison after a filter": rich("{{ if files | length > 2 }}x{{ end }}"),
    "a ternary": rich('{{ a ? "b" : "c" }}'),
    "a dash in a name": rich("{{ file-name }}"),
    "a role without quotes": stated("{{ role user }}"),
    "is defined": rich("{{ if user.name is defined }}x{{ end }}"),
    includes: rich('{{ if tags.includes("bug") }}x{{ end }}'),
    "an open list": rich("{{ for a in [1, 2 }}x{{ end }}"),
    "an open parenthesis": rich("{{ (a or b }}"),
    "an open bracket": rich("{{ files[0 }}"),
    "a number after a dot": rich("{{ files.0 }}"),
    "a fraction as an index": rich("{{ files[1.5] }}"),
    "a loop with no name": rich("{{ for }}x{{ end }}"),
    "a loop with no `in`": rich("{{ for file of files }}x{{ end }}"),
    "an include with no path": rich("{{ include }}"),
    "`with` and no braces": rich('{{ include "a.prompt" with file }}'),
    "`with` and no colon": rich('{{ include "a.prompt" with { file = 1 } }}'),
    "a section with no quotes": rich("{{ section task }}x{{ endsection }}"),
    "a section's argument with no value": rich('{{ section "tools" tools }}x{{ endsection }}'),
    "words after a role": rich('{{ role "user" now }}'),
  },
  file_encoding: { "Latin-1": loaded({ "t.prompt": Buffer.from("Un café.", "latin1") }) },
  field_undeclared: {
    misspelt: linted(declaring("ticket: { fields: { title: string, body: string } }", "{{ ticket.titel }}")),
    "of a list": linted(declaring("tickets: { items: { title: string } }", "{{ tickets.length }} {{ tickets.title }}")),
    "a loop": linted(declaring("ticket: { fields: { title: string } }", "{{ for c in ticket.title }}{{ end }}")),
  },
  file_forbidden: {
    "outside the given files": rich('{{ include "../a.prompt" }}'),
    "a likely secret": loaded({ "t.prompt": ">>> file://.env", ".env": "A=1" }),
  },
  file_unreadable: {
    absent: loaded({}),
    "a folder": loaded({ "t.prompt/a.md": "A" }),
  },
  filter_arguments: {
    "too few": rich("{{ files | join }}"),
    "too many": rich("{{ name | upper: 1 }}"),
    "one of two": rich('{{ name | replace: "a" }}'),
    "outside a range": rich("{{ name | indent }}"),
  },
  filter_failed: {
    length: rich("{{ count | length }}", { count: 3 }),
    join: rich('{{ count | join: ", " }}', { count: 3 }),
    indent: rich('{{ name | indent: "two" }}', { name: "Ada" }),
    "your own": rich(
      "{{ name | shout }}",
      { name: "Ada" },
      {
        filters: {
          shout() {
            throw new Error("too loud");
          },
        },
      },
    ),
  },
  filter_unknown: { "a slip": rich("{{ name | uper }}"), "nothing near": rich("{{ name | slugify }}") },
  folder_unreadable: { absent: among({}, () => discover("prompts")) },
  front_matter_duplicate: { "a key": linted("---\nname: a\nname: b\n---\nHello") },
  front_matter_invalid: { syntax: plain("---\nsyntax: rihc\n---\nHello") },
  front_matter_lenient: { "a colon": linted("---\ndescription: Use when: tests fail\n---\nHello") },
  front_matter_foreign: { config: rich("---\nconfig: { temperature: 0 }\n---\n{{ 1 | json }}") },
  front_matter_misspelt: { key: plain("---\ntemprature: 0\n---\nHi") },
  front_matter_tag: {
    "in a schema": linted("---\noutput:\n  schema:\n    tips(array): string, at most {{ n }}\n---\nGive {{n}} tips."),
  },
  front_matter_unclosed: { "one fence": linted("---\nname: a\nHello") },
  include_ambiguous: {
    "two folders": loaded({ "t.prompt": "{{> tone}}", "a/_tone.prompt": "", "b/_tone.prompt": "" }),
  },
  include_cycle: {
    itself: rich('{{ include "t.prompt" }}'),
    "through another": rich(
      '{{ include "a.prompt" }}',
      {},
      {
        files: { "a.prompt": '{{ include "b.prompt" }}', "b.prompt": '{{ include "a.prompt" }}' },
      },
    ),
  },
  include_missing: {
    "a partial by its file's name": loaded({ "t.prompt": "{{> _tone}}", "_tone.prompt": "" }),
    "a slip": rich('{{ include "rulse.prompt" }}', {}, { files: { "rules.prompt": "" } }),
    "no extension": rich('{{ include "rules" }}', {}, { files: { "rules.prompt": "" } }),
    computed: rich("{{ include part }}", { part: "rules.prompt" }),
    "a reference": loaded({ "t.prompt": ">>> file://rules.md" }),
    "on disk": loaded({ "t.prompt": '{{ include "rules.prompt" }}' }),
  },
  limit_exceeded: {
    fileBytes: plain("Hello there", {}, { limits: { fileBytes: 4 } }),
    frontMatterBytes: plain("---\nname: review\n---\nHello", {}, { limits: { frontMatterBytes: 4 } }),
    "depth of blocks": rich("{{ if a }}{{ if b }}x{{ end }}{{ end }}", {}, { limits: { depth: 1 } }),
    "depth of an expression": rich("{{ ((a)) }}", {}, { limits: { depth: 1 } }),
    "depth of a value": rich("{{ a }}", { a: [[1]] }, { limits: { depth: 1 } }),
    includeDepth: rich(
      '{{ include "a.prompt" }}',
      {},
      {
        files: { "a.prompt": '{{ include "b.prompt" }}', "b.prompt": "B" },
        limits: { includeDepth: 1 },
      },
    ),
    output: plain("Fix {{file}}", { file: "a-long-name.ts" }, { limits: { output: 8 } }),
    steps: rich("{{ for a in b }}x{{ end }}", { b: [1, 2, 3] }, { limits: { steps: 2 } }),
    spans: () => compile("{{a}} and {{a}}", { limits: { spans: 2 } }).explain({ a: 1 }),
    templates: () => new Templates([parseTemplate("A"), parseTemplate("B")], { maxTemplates: 1 }),
  },
  logic_foreign: {
    Jinja: linted("{% if urgent %}Hurry.{% endif %}"),
    "in plain": linted("{{ if urgent }}Hurry.{{ end }}", { path: "t.md" }),
  },
  marker_ignored: { include: agent('{{ include "a.md" }}'), index: plain("Move $ARGUMENTS[0].") },
  budget_cut: { "a clip": budgeted("{{ clip log priority=1 }}", 20) },
  budget_exceeded: { "no priority": budgeted("Read this: {{ log }}", 20) },
  cache_misplaced: { "at the start": requested('{{ cache "5m" }}Hello') },
  media_invalid: {
    "a path": requested("{{ media photo }}", { photo: "cat.png" }),
    "a file URL": requested("{{ media photo }}", { photo: "file:///cat.png" }),
    "bytes of no type": requested("{{ media photo }}", { photo: new Uint8Array([1]) }),
  },
  message_not_text: {
    media: rich("{{ media photo }}", { photo: "https://example.com/cat.png" }),
    "a tool call": rich("{{ messages history }}", {
      history: [{ role: "assistant", content: [{ type: "tool_use" }] }],
    }),
  },
  output_conflict: {
    "two schemas": rich(
      '---\noutput: { schema: string }\n---\n{{ section "output_format" schema=s }}{{ endsection }}',
      { s: {} },
    ),
  },
  schema_unknown: { output: plain("---\nsyntax: dotprompt\noutput:\n  schema: Recipe\n---\nHi") },
  setting_invalid: {
    "in a render": rich("---\ntopP: 5\n---\nHello"),
    "in a request": requested("---\ntemperature: hot\n---\nHello"),
    "a shape": requested("---\noutput:\n  schema:\n    reason: strng\n---\nHello"),
  },
  messages_invalid: {
    "not a list": rich("{{ messages history }}", { history: "Hi" }),
    "a role": rich("{{ messages history }}", { history: [{ role: "system", content: "Hi" }] }),
    "no content": rich("{{ messages history }}", { history: [{ role: "user" }] }),
  },
  model_invalid: { "no provider": () => describeModel("gpt-5") },
  option_invalid: {
    "the text": () => compile(3),
    "the syntax": () => compile("Hello", { syntax: "fancy" }),
    "the values": plain("Hello", "a.ts"),
    "what to lint": () => lint("Hello"),
  },
  reference_invalid: {
    "a tag": rich(">>> file://{{ name }}.md", { name: "rules" }),
    "remote text": rich(
      ">>> https://example.com/a",
      {},
      {
        references: { texts: { "https://example.com/a": ">>> file://notes.md" } },
      },
    ),
  },
  reference_unknown: {
    "a slip": plain("${public.tema}", {}, { references: { public: { team: "Docs" } } }),
    "a list": plain("${public.team}", {}, { references: { public: { team: ["Ada"] } } }),
    "in front matter": plain("---\ndescription: For ${public.team}\n---\nHello", {}, { references: { public: {} } }),
  },
  reference_unresolved: { "a file": plain(">>> file://rules.md"), "a public value": plain("${public.team}") },
  role_invalid: {
    "a slip": rich('{{ role "sytem" }}'),
    "in a section": rich('{{ section "task" }}\n{{ role "user" }}\n{{ endsection }}'),
    "in a section's partial": rich(
      '{{ section "task" }}{{ include "a.prompt" }}{{ endsection }}',
      {},
      {
        files: { "a.prompt": '{{ role "user" }}' },
      },
    ),
  },
  section_argument_unknown: {
    "it reads none": rich('{{ section "task" tone="dry" }}x{{ endsection }}'),
    "it reads another": rich('{{ section "output_format" shape=1 }}x{{ endsection }}'),
  },
  skill_description_invalid: { absent: skill("---\nname: review\n---\nReview it.") },
  skill_name_invalid: { "not its folder's": skill("---\nname: audit\ndescription: Reviews code.\n---\nReview it.") },
  style_unknown: { "nothing near": () => warningsOf((onWarning) => resolveStyle("pirate", { onWarning })) },
  style_unreadable: {
    "Latin-1": among({ ".claude/output-styles/terse.md": Buffer.from("Un café.", "latin1") }, warningsOfStyles),
  },
  tag_empty: { plain: plain("Fix {{ }}"), rich: rich("Fix {{ }}") },
  tag_foreign: {
    endif: rich("{{ if a }}x{{ endif }}"),
    elseif: rich("{{ if a }}x{{ elseif b }}y{{ end }}"),
    "#if": stated("{{#if a}}x{{/if}}"),
    "#each": stated("{{#each files}}x{{/each}}"),
    "a partial": stated("{{> rules}}"),
    "three braces": stated("{{{ name }}}"),
  },
  tag_invalid: {
    "words after `end`": rich("{{ if a }}x{{ end if }}"),
    "words after `else`": rich("{{ if a }}x{{ else b }}y{{ end }}"),
    "words after `raw`": rich("{{ raw json }}x{{ endraw }}"),
    "a section's name": rich('{{ section "my task" }}x{{ endsection }}'),
  },
  tag_unclosed: {
    plain: plain("Fix {{file"),
    rich: rich("Fix {{ file"),
    "before the next tag": rich("Fix {{ file in {{ language }}", { language: "Go" }),
    "a quote": rich('{{ name | default: "Ada }}'),
  },
  template_duplicate: {
    "two extensions": () => new Templates(["fix.md", "fix.prompt"].map((path) => parseTemplate("Fix.", { path }))),
  },
  template_unknown: { "a slip": () => new Templates([parseTemplate("x", { path: "review.md" })]).require("reveiw") },
  templates_missing: { "an empty project": among({}, () => openProject()) },
  url_forbidden: { "no host allowed": () => fromFailingServer({}) },
  url_unreadable: { "not found": () => fromFailingServer({ allowHosts: ["127.0.0.1"] }) },
  yaml_text_dropped: { comment: () => warningsOf((onWarning) => readValues("q: Fix issue #12", { onWarning })) },
  yaml_invalid: {
    "a tag": () => readValues("q: !important do it"),
    "an open list": () => parseValues("files: [a, b", { path: "values.yaml" }),
    "not a map": () => parseValues("- a", { path: "values.yaml" }),
    "a comment in JSON": () => parseValues('{ "a": 1 // one\n}', { path: "values.json" }),
  },
};
