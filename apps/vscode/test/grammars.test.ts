import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { TAGS } from "@cuecard/core/syntax";
import { highlight } from "@cuecard/tools/language";
import { describe, expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { LANGUAGES, type Language } from "../src/languages.ts";
import { DESCRIPTIONS } from "../src/package/contents.ts";
import { SCOPES } from "../src/package/grammars.ts";

const ROOT = join(import.meta.dirname, "../../..");
/** VS Code brings the real one. */
const YAML = {
  scopeName: "source.yaml",
  patterns: [
    { name: "yaml", begin: '"', end: '"' },
    { name: "yaml", match: "\\w+" },
  ],
};

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) =>
    JSON.parse(JSON.stringify(DESCRIPTIONS[`grammars/${scope.replace("text.", "")}.json`] ?? YAML)),
});
const grammars = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (language) => [language, await registry.loadGrammar(`text.${language}`)])),
);
const KINDS = new Map(Object.entries(SCOPES).map(([kind, scope]) => [scope, kind]));

function tokenise(language: Language, text: string): { kind: string; text: string; start: number }[] {
  let [state, lineStart] = [textmate.INITIAL, 0];
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammars[language].tokenizeLine(line, state);
    const found = tokens.map(({ scopes, startIndex, endIndex }) => ({
      kind: KINDS.get(scopes.at(-1)) ?? scopes.at(-1).split(".")[0],
      text: line.slice(startIndex, endIndex),
      start: lineStart + startIndex,
    }));
    [state, lineStart] = [ruleStack, lineStart + line.length + 1];
    return found;
  });
}

/** Each coloured token but the braces and operators, as `kind:text`. */
function colours(language: Language, text: string): string {
  return tokenise(language, text)
    .filter(({ kind, text }) => text.trim() && !["text", "meta", "delimiter", "operator", "frontMatter"].includes(kind))
    .map(({ kind, text }) => `${kind}:${text}`)
    .join(" ");
}

const SAMPLES: Record<Language, [string, string][]> = {
  cuecard: [
    ['{{ user.tags[0] | join: "}}" }} a', 'name:user name:tags number:0 filter:join string:"}}"'],
    [
      "{{- if a || not b.in -}}x{{ else if nil }}",
      "keyword:if name:a keyword:not name:b name:in keyword:else if number:nil",
    ],
    [
      '{{ role "user" }}{{ role }}{{ messages | json }}{{ set -}}',
      'keyword:role string:"user" name:role name:messages filter:json name:set',
    ],
    ["{{ ending }}{{ größe }}", "name:ending name:größe"],
    ["{{# a\n{{ b }} #}} c", "comment:{{# comment: a comment:{{ b }}  comment:#}}"],
    ["{{ raw }}{{ a }}{{ endraw }}{{ b }}", "keyword:raw raw:{{ a }} keyword:endraw name:b"],
    [
      "$ARGUMENTS ${public.a} ${HOME}\n>>> file://a.md\n>>> 1",
      "marker:$ARGUMENTS marker:${public.a} marker:>>> file://a.md",
    ],
    ["{{ a\n  | trim }} b", "name:a filter:trim"],
    ["{{ a\n\nprose {{ b it's {{ c }} prose", "name:a name:b name:it name:s name:c"],
    ['## On {{ a }}\n    <doc id="{{ b }}"> a < b', "markup:## On  name:a entity:doc name:b"],
    ["{{#each a}}\nprose\n{{ b }}", "keyword:{{#each name:b"],
  ],
  "cuecard-jinja": [
    ["{%- for k in d.items() if k -%}", "keyword:for name:k keyword:in name:d filter:items keyword:if name:k"],
    ["{{ {'a': {'b': None}} | tojson }} c", "string:'a' string:'b' number:None filter:tojson"],
    ['{% include "a" ignore missing %}{{ missing }}', 'keyword:include string:"a" keyword:ignore missing name:missing'],
    [
      "{# {{ a }} #}{% raw %}{{ b }}{% endraw %}",
      "comment:{# comment: {{ a }}  comment:#} keyword:raw raw:{{ b }} keyword:endraw",
    ],
    ["{% if a % 2\n\n$ARGUMENTS prose", "keyword:if name:a number:2"],
  ],
  "cuecard-dotprompt": [
    [
      "{{#each a as |b|}}{{@index}}{{else}}{{/each}}",
      "keyword:#each name:a keyword:as name:b name:@index keyword:else keyword:/each",
    ],
    ['{{role "user"}}{{role}}{{history}}{{~{a}~}} b', 'keyword:role string:"user" name:role keyword:history name:a'],
    [
      "{{> sign-off tone=1}}{{json (lookup a b)}}",
      "keyword:> string:sign-off name:tone number:1 filter:json filter:lookup name:a name:b",
    ],
    [
      "{{!-- }} --}}{{! a }} \\{{b}}",
      "comment:{{!-- comment: }}  comment:--}} comment:{{! comment: a  comment:}} constant:\\{{",
    ],
  ],
};

describe.each(LANGUAGES)("%s", (language) => {
  test.each(SAMPLES[language])("%j", (text, expected) => expect(colours(language, text)).toBe(expected));

  test("front matter is YAML, only at the top, and ends even inside a string", () => {
    expect(colours(language, '---\na: "{{b}}\n---\n{{c}}\n---\nd: e')).toBe(
      'comment:--- yaml:a yaml:" yaml:{{b}} comment:--- name:c',
    );
  });
});

test("each declared tag is a keyword", () => {
  for (const { name, operands } of TAGS) {
    expect(colours("cuecard", `{{ ${name} ${operands.replace(/[<>]/g, "")} }}`)).toMatch(
      new RegExp(`^keyword:${name}\\b`),
    );
  }
});

test("the grammars agree with the parsers on the examples and the manual", () => {
  const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
  const blocks = (page: string, tag: string) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${tag}\\n(.*?)^\`\`\``, "gms"))].map(([, text]) => text);
  const examples = readdirSync(join(ROOT, "examples/templates")).filter((name) => name.endsWith(".prompt"));
  const sets = [
    [
      "cuecard",
      "rich",
      [...blocks("docs/rich.md", "prompt"), ...examples.map((name) => read(`examples/templates/${name}`))],
    ],
    ["cuecard-jinja", "jinja", blocks("docs/jinja.md", "jinja")],
    ["cuecard-dotprompt", "dotprompt", blocks("docs/dotprompt.md", "handlebars")],
  ] as const;
  for (const [language, syntax, texts] of sets) {
    expect(texts.length).toBeGreaterThan(0);
    for (const text of texts) {
      const tokens = tokenise(language, text);
      for (const { kind, start, end } of highlight(text, syntax)) {
        // Only the parser knows that `{{/footer}}` closes a partial.
        if (["tag", "frontMatter"].includes(kind) || text.startsWith("/footer", start - 1)) continue;
        const found = tokens.findLast((token) => token.start <= start);
        expect.soft(`${found.kind}: ${text.slice(start, end)}`).toBe(`${kind}: ${text.slice(start, end)}`);
      }
    }
  }
});
