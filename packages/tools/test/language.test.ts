import { compile, parseTemplate } from "@cuecard/core";
import { expect, test } from "vitest";
import { highlightValues } from "../src/language/highlight-values.ts";
import { suggest } from "../src/language/suggest.ts";
import { FILTERS, OPENING_TAGS } from "../src/language/vocabulary.ts";

const OPENERS = OPENING_TAGS.map(({ label }) => label);

/** What is offered at the `^`. */
function labelsAt(marked, syntax) {
  const names = { argumentNames: ["file", "xs"], partialPaths: ["parts/a.prompt"], isPartial: false };
  const language = { kind: syntax ? "template" : "values", syntax, ...names };
  return suggest(marked.replace("^", ""), marked.indexOf("^"), language)?.options.map(({ label }) => label) ?? [];
}

test.each([
  ["plain", "{{^", ["file", "xs"]],
  ["plain", "{{file | ^", []],
  ["plain", "{{file}} ^", []],
  ["plain", "$A^", ["$ARGUMENTS"]],
  ["plain", "---\nname: {{^\n---\n", []],
  ["plain", "---\nsyntax: rich\n---\n{{ if ^", ["file", "xs"]],
  ["agent", "${{ ^", []],
  ["agent", "---\narguments: [file]\n---\n$^", ["$ARGUMENTS", "$file"]],
  ["harn", "$A^", []],
  ["rich", "{{ ^", ["file", "xs", ...OPENERS]],
  ["rich", "{{ if file }}{{ ^", ["file", "xs", "end", "else", "elif", ...OPENERS]],
  ["rich", "{{ file | ^ }}", FILTERS.map(({ label }) => label)],
  ["rich", "{{ file ^", []],
  ["rich", "{{ for ^", []],
  ["rich", "{{ for k, v in xs }}{{ if ^", ["k", "v", "loop", "file", "xs"]],
  ["rich", "{{ for v in xs }}{{ else }}{{ if ^", ["file", "xs"]],
  ["rich", "{{ for v in xs }}{{ end }}{{ loop.^", []],
  ["rich", "{{ for v in xs }}{{ loop.^", ["index", "index0", "first", "last", "length"]],
  ["rich", '{{ include "pa^" }}', ["parts/a.prompt"]],
  ["rich", '{{ file | default: "^', []],
  ["rich", "{{# ^", []],
  ["rich", "{{ raw }}$A^", []],
  ["rich", "{{ raw }}{{ ^", ["endraw"]],
  ["rich", "{{ constructor }}{{ if ^", ["file", "xs"]],
  [null, "file: a\nx^", ["xs"]],
  [null, "file: x^", []],
  [null, "file: |\n  x^", []],
  [null, '{"file": 1, "^', ['"xs"']],
  [null, '{"file": {"^', []],
])("%s: %j", (syntax, marked, expected) => {
  expect(labelsAt(marked, syntax)).toEqual(expected);
});

test("an open tag in plain does not hide the name of the next one", () => {
  const text = "Ask {{ about {{file}}";
  const argumentNames = parseTemplate(text).arguments.map(({ name }) => name);
  const language = { kind: "template", syntax: "plain", isPartial: false, argumentNames, partialPaths: [] };
  expect(suggest(text, "Ask {{".length, language).options).toMatchObject([{ label: "file", suffix: "}}" }]);
});

test("the filters on offer are those of the engine", () => {
  const [{ help }] = compile("{{ a | unheard_of }}", { syntax: "rich" }).validate();
  expect(`the filters are ${FILTERS.map(({ label }) => `\`${label}\``).join(", ")}`).toBe(help);
});

test("every snippet is a valid template once its fields are filled", () => {
  const snippets = [
    ...FILTERS.map(({ snippet }) => `{{ a | ${snippet} }}`),
    ...OPENING_TAGS.map(({ snippet }) => `{{ ${snippet}`),
  ];
  for (const snippet of snippets) {
    const text = snippet.replace(/#\{(?:\d:)?([^}]*)\}/g, (_, field) => field || "a");
    expect(compile(text, { syntax: "rich", files: { a: "" } }).validate(), text).toEqual([]);
  }
});

test.each([
  ["a: 1 # one\nb: x#y", ["name:a", "number:1 ", "comment:# one", "name:b", "string:x#y"]],
  ["a: |\n  b: 1\n\n  # c\nd: [x]", ["name:a", "string:  b: 1", "string:  # c", "name:d", "string:x"]],
  ['{\n  "a":"[",\n  "b": null\n}', ['name:"a"', 'string:"["', 'name:"b"', "number:null"]],
])("colours the values %j", (text, expected) => {
  expect(highlightValues(text).map(({ kind, start, end }) => `${kind}:${text.slice(start, end)}`)).toEqual(expected);
});
