import { parseTemplate } from "@cuecard/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { offersFor } from "../src/assist/offers.ts";
import { FIRST_SESSION } from "../src/shell/examples.ts";
import { completeValues, evaluate } from "../src/worker/evaluate.ts";

test.each([
  ["Translate {text} into {language}.", "Translate {{text}} into {{language}}."],
  ["Hello ${user}, see ${HOME}", "Hello {{user}}, see ${HOME}"],
  ["Fix {file}:\n```\n{code}\nf'{x}' {file}\n```", "Fix {{file}}:\n```\n{{code}}\nf'{x}' {{file}}\n```"],
  ['Rate {text} as {{"score": 1}}', 'Rate {{text}} as {"score": 1}'],
  ['Rate {text} as {"a": {"b": 1}}', 'Rate {{text}} as {"a": {"b": 1}}'],
  ["Review PR #{pr} in {owner}/{repo}.", "Review PR #{{pr}} in {{owner}}/{{repo}}."],
  ["Ask @{user} about {a}_{b}{c}, v{n}, ?q={q}", "Ask @{{user}} about {{a}}_{{b}}{{c}}, v{{n}}, ?q={{q}}"],
  ["{item} costs ${price}", "{{item}} costs ${{price}}"],
  ["Solve {a}: \\frac{a}{b}", "Solve {{a}}: \\frac{a}{b}"],
  ['Answer {q} as {"a": {"b": 1}}. Example: {{"x": 1}}', 'Answer {{q}} as {"a": {"b": 1}}. Example: {"x": 1}'],
  ['Give {q} as {{"a": {{"b": {n}}}}}', 'Give {{q}} as {"a": {"b": {{n}}}}'],
  ["Style {it}: <p style={{ top: 0 }}>", "Style {{it}}: <p style={{ top: 0 }}>"],
  ["---\nname: a {b}\n---\n{b}", "---\nname: a {b}\n---\n{{b}}"],
])("converts %j", (text, template) => {
  expect(offersFor(text, "plain")).toMatchObject([{ id: "convert", template }]);
});

test.each([
  'Answer as {"name": "x", "tags": {}}',
  "a { color: red } b{margin}",
  "```py\nprint(f'{name}')\n```\nand `{id}`",
  "GET /users/{id}, \\frac{a}{b}, <a href={url}>, import {x} from 'y', ${HOME}",
  "Fix {{file}} and print {count}",
  "Do $ARGUMENTS and print {count}",
  "Half {{na and {{whole}}",
  "{{user.name}} {{role}}",
  "Open /?id={{ user.id }}",
  "It costs ${{ price }}",
  "---\ndescription: Fix {{file}}\nargument-hint: '{{file}}'\n---\nFix {{file}}",
])("has nothing to offer for %j", (text) => {
  expect(offersFor(text, "plain")).toEqual([]);
});

test.each([
  ["{{ if a }}x{{ end }}", "plain", "rich"],
  ["{{ name | upper }}", "agent", "rich"],
  ["{{ if a }}x{{ end }}", "harn", undefined],
  ["Use ${{ github.sha }} for $ARGUMENTS", "plain", "agent"],
  ["<p style={{ top: 0 }}>", "plain", "agent"],
  ["{{ if .Values.on }}x{{ end }}", "plain", "agent"],
  ["```\n{{ if a }}\n```", "plain", "agent"],
  ["Use ${{ github.sha }}", "agent", undefined],
  ["Move $ARGUMENTS[0] to $ARGUMENTS[1].", "plain", "agent"],
  ["Move $ARGUMENTS[0] to {{user.home}}.", "plain", undefined],
  ["Move $ARGUMENTS[0] to {{ dir | upper }}.", "agent", undefined],
  ["${{ github.sha }} by {{first name}}", "plain", undefined],
  ["${{ github.sha }}\n>>> file://rules.md", "plain", undefined],
  ["{% if a %}{{ b | upper }}{% endif %}", "plain", "jinja"],
  ["{% if a %}x{% endif %}", "jinja", undefined],
  ["```\n{% if a %}x{% endif %}\n```", "agent", undefined],
  ["```\n{{#if a}}x{{/if}}\n```", "plain", "agent"],
  ["{{> header}}", "plain", "dotprompt"],
  ["{{ xs | tojson }}", "rich", "jinja"],
  ["{{ items[0] }}", "plain", "rich"],
])("%j in %s leads to %s", (text, syntax, offered) => {
  expect(offersFor(text, syntax)[0]?.syntax).toBe(offered);
});

test("a switch also changes the syntax that the front matter names", () => {
  const [offer] = offersFor("---\nsyntax: plain # mine\n---\n{{ if a }}x{{ end }}", "rich");
  expect(offer.template).toContain("syntax: rich # mine");
  expect(parseTemplate(offer.template).render({ a: true })).toBe("x");
});

const PROMPTY = "---\nmodel:\n  api: chat\n---\n# system:\nBe brief.\nuser:\n{{ q }}";

test.each([
  ["{{#if vip}}A{{else}}B{{/if}}", "Handlebars", "B"],
  ["{{#each xs}}{{name}}{{/each}}", "Handlebars", "<xs.name>"],
  ["{{#with user}}{{name}}{{/with}} {{{body}}}", "Handlebars", "<body>"],
  ["---\ninput:\n  schema:\n    n: integer\n---\nCount to {{n}}", "Dotprompt", "Count to 1"],
  ['---\nmodel: googleai/gemini-x\n---\n{{role "system"}}Hi{{history}}', "Dotprompt", "Hi"],
  ["{{ name | truncate(50) }}", "Jinja", "<name>"],
  ["{% for k, v in d.items() %}{{ k }}={{ v.n }}{% endfor %}", "Jinja", "key=<d.key.n>"],
  ["{% set u = a.get('user') %}{{ u.name }} {{ n + 1 }}", "Jinja", "<a.user.name> 2"],
  ["{# a note #}{{ docs | map(attribute='id') | join }}", "Jinja", "<docs.id>"],
  ["---\ntitle: {{ name }}\n---\nHi", "Jinja", "---\ntitle: <name>\n---\nHi"],
  ['---\ntitle: "{{ name | truncate(50) }}"\n---\nHi', "Jinja", '---\ntitle: "<name>"\n---\nHi'],
  ["{% for x in xs | reject('none') %}{{ x.id }}{% endfor %} {{ -n }}", "Jinja", "<xs.id> -1"],
  ["{{#if b}}{{/if}}{{lookup a 'key'}}", "Handlebars", "<a.key>"],
  [PROMPTY, "Prompty", "Be brief.\n\n<q>"],
])("one click renders %j as %s", (template, engine, text) => {
  const [{ action, syntax, path }] = offersFor(template, "plain");
  expect(action).toBe(`Render as ${engine}`);
  const session = { ...FIRST_SESSION, template, syntax, path, values: "" };
  const { offers, renderings } = evaluate({ ...session, values: completeValues(session) });
  expect(offers).toEqual([]);
  expect(renderings[0].view?.text.trim()).toBe(text);
});

test("a conversion names what it leaves", () => {
  const [offer] = offersFor("Sell {item} to {user.name} at {price:.2f}, as `{id}` or {0}", "plain");
  expect(offer.caveat).toBe("Left as text: {user.name}, {price:.2f}, {id}, {0}.");
  expect(offer.message).toContain(offer.caveat);
});

test("converting changes nothing in the JSON around a placeholder", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom("a", "b"), fc.jsonValue({ stringUnit: fc.constant("x") })), (value) => {
      const json = JSON.stringify(value);
      const doubled = json.replace(/[{}]/g, "$&$&");
      expect(offersFor(`Say {q} ${json} ${doubled}`, "plain")[0].template).toBe(`Say {{q}} ${json} ${json}`);
    }),
    { seed: 7 },
  );
});
