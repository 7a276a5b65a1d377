import { parseTemplate } from "@cuecard/core";
import { outlineOf, SYNTAXES } from "@cuecard/core/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import { highlightValues } from "../src/language/highlight-values.ts";
import { highlight } from "../src/language.ts";

/** Each range as `kind:text`, less the braces and operators. */
function shown(text, syntax, options = {}) {
  return highlight(text, syntax, options)
    .filter(({ kind }) => kind !== "tag")
    .map(({ kind, start, end }) => `${kind}:${text.slice(start, end)}`);
}

test.each([
  ["plain", "Fix {{ the test }}. $ARGUMENTS", ["name:the test", "marker:$ARGUMENTS"]],
  ["plain", "{{ if a }}", ["name:if a"]],
  ["plain", ">>> file://a.md\n${public.x}", ["marker:>>> file://a.md", "marker:${public.x}"]],
  ["plain", "---\nname: {{x}}\n---\n{{y}}", ["frontMatter:---\nname: {{x}}\n---\n", "name:y"]],
  ["agent", "${{ sha }} {{ top: 0 }} $1 $file {{a}}", ["name:a"]],
  ["agent", "${input:in:hint} $ARGUMENTS[0]", ["name:in", "marker:$ARGUMENTS[0]"]],
  ["rich", '{{ xs[0] | join: "}}" }}', ["name:xs", "number:0", "filter:join", 'string:"}}"']],
  ["rich", "{{ for x in a.in }}", ["keyword:for", "name:x", "keyword:in", "name:a", "name:in"]],
  ["rich", "{{ else if not nil }}", ["keyword:else", "keyword:if", "keyword:not", "number:nil"]],
  ["rich", '{{ role }}{{ role "user" }}', ["name:role", "keyword:role", 'string:"user"']],
  ["rich", "{{# {{a}} #}}$ARGUMENTS", ["comment:{{# {{a}} #}}", "marker:$ARGUMENTS"]],
  ["rich", "{{ raw }}{{a}} $ARGUMENTS{{ endraw }}", ["keyword:raw", "raw:{{a}} $ARGUMENTS", "keyword:endraw"]],
  ["rich", "{{ half\nprose below {{ b }}", ["name:half", "name:b"]],
  ["harn", "---\na: {{ b }}\n---\n$ARGUMENTS", ["name:b"]],
])("%s: %j", (syntax, text, expected) => {
  expect(shown(text, syntax)).toEqual(expected);
});

test("a declared name is a marker in agent", () => {
  expect(shown("$file $other", "agent", { declared: ["file"] })).toEqual(["name:file"]);
});

test.each([
  "syntax: rich",
  "syntax: 'rich' # logic",
  '"syntax": "agent"',
  "syntax: agent\nsyntax: rich",
  "syntax: other",
  "meta:\n  syntax: rich",
  "description: |\n  syntax: rich",
])("finds the syntax that a parse finds in %j", (lines) => {
  const text = `---\n${lines}\n---\nsyntax: harn`;
  expect(outlineOf(text, "plain").syntax).toBe(parseTemplate(text).syntax);
});

test("a partial keeps its includer's syntax", () => {
  expect(outlineOf("---\nsyntax: plain\n---\n", "rich", true).syntax).toBe("rich");
});

const PIECES = ["{{", "}}", "{{-", "#", " ", "\n", "a", "if ", " raw ", " endraw ", '"', "|", "1", "😀", "$", "{"];
const MARKERS = ["$ARGUMENTS", "${input:a}", "---\na: 1\n---\n", ">>> file://a"];
const texts = fc.array(fc.constantFrom(...PIECES, ...MARKERS), { maxLength: 30 }).map((pieces) => pieces.join(""));

test("ranges are in order, apart, and inside the text", () => {
  fc.assert(
    fc.property(texts, fc.constantFrom(...SYNTAXES), (text, syntax) => {
      const edges = [0, ...highlight(text, syntax).flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("in plain, the names that are coloured are the template's arguments", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      const names = shown(text, "plain").map((range) => range.slice("name:".length));
      expect([...new Set(names)]).toEqual(parseTemplate(text).arguments.map(({ name }) => name));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["a: 1 # one\nb: x#y", ["name:a", "number:1 ", "comment:# one", "name:b", "string:x#y"]],
  ["a: |\n  b: 1\n\n  # c\nd: [x]", ["name:a", "string:  b: 1", "string:  # c", "name:d", "string:x"]],
  ['{\n  "a":"[",\n  "b": null\n}', ['name:"a"', 'string:"["', 'name:"b"', "number:null"]],
])("colours the values %j", (text, expected) => {
  expect(highlightValues(text).map(({ kind, start, end }) => `${kind}:${text.slice(start, end)}`)).toEqual(expected);
});
