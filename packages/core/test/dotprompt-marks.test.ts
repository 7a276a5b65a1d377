import { expect, test } from "vitest";
import { findMarks } from "../src/syntax/dotprompt/marks.ts";

const marksOf = (text: string): ReturnType<typeof findMarks> => findMarks(text, { start: 0, end: text.length });

test.each([
  ["a {{#if x}}b{{else}}c{{/if}}", "the Handlebars block `{{#if x}}`"],
  ["{{#unless x}}{{end}}{{/unless}}", "the Handlebars block `{{#unless x}}`"],
  ["{{#each xs as |x|}}{{x}}{{/each}}", "the Handlebars block `{{#each xs as |x|}}`"],
  ["{{>style a=1}}", "the Handlebars partial `{{>style a=1}}`"],
  ["{{! note }}", "the Handlebars comment `{{! note }}`"],
  ["{{!-- {{ if x }} --}}", "the Handlebars comment `{{!-- {{ if x }} --}}`"],
  ["{{{x}}}", "the triple braces of `{{{x}}}`"],
  ["{{json x.[0] indent=2}}", "the helper call `{{json x.[0] indent=2}}`"],
  ["{{media url=x}}", "the helper call `{{media url=x}}`"],
  ['{{role "model"}}', 'the helper call `{{role "model"}}`'],
  ["{{ @state.n }}", "the Handlebars tag `{{ @state.n }}`"],
  ["{{x~}}", "the Handlebars tag `{{x~}}`"],
])("%s is Dotprompt's", (text, what) => {
  expect(marksOf(text)).toMatchObject({ dotprompt: { what }, rich: null });
});

test.each([
  "{{ if x }}a{{ else }}b{{ end }}",
  "{{ raw }}{{#if x}}{{> p}}{{ endraw }}",
  "{{- raw -}}{{{x}}}{{ endraw }}",
  "{{#note {{> p}} #}}",
  '{{ "{{#if x}}" }}',
  "{{ x | upper }}",
  "{{ a or b }}",
  "{{ not a }}",
  "{{ !a }}",
  "{{ xs[0] }}",
  "{{- x }}",
  "{{ media x }}",
  "{{ messages history }}",
  '{{ section "a" }}b{{ endsection }}',
  "{{ llm.model }}",
  "Fix $ARGUMENTS",
  ">>> file://a.md",
])("%s is rich's", (text) => {
  expect(marksOf(text)).toMatchObject({ dotprompt: null, rich: { what: expect.any(String) } });
});

test.each([
  '{{role "system"}}{{a.b}} {{history}}',
  "{{start}} to {{end}}",
  "{{raw}}",
  '{{ section "task" }}with no end',
  "{{!done}}",
  "C:\\{{dir}}",
  "{{a",
])("%s settles nothing", (text) => {
  expect(marksOf(text)).toEqual({ dotprompt: null, rich: null });
});

test("only the body counts, and each syntax's first mark is given", () => {
  expect(findMarks("{{> a}} {{> b}} $ARGUMENTS {{> c}} {{ x | y }}", { start: 8, end: 34 })).toMatchObject({
    dotprompt: { start: 8, end: 15 },
    rich: { start: 16, end: 26 },
  });
});
