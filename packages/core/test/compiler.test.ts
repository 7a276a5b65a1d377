import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { programOf } from "../src/analysis.ts";
import { CuecardError, compile, parseTemplate } from "../src/index.ts";
import { fromProgram, jinjaSupport } from "../src/runtime.ts";
import { leavesOf, outlineOf, SYNTAXES, tokensOf, treeOf } from "../src/syntax.ts";
import stored from "./cases/program-1.json";
import { optionsOf, samples, soup } from "./rich-generator.ts";
import { codesOf, diagnosticsOf, SEEDED } from "./support.ts";

const PIECES = [
  "{{a}}",
  "{{ b }}",
  "{{}}",
  "{{",
  "}}",
  "$a",
  "${input:a:hint}",
  "$ARGUMENTS",
  "$ARGUMENTS[1]",
  "`",
  "\n",
];
const MORE_PIECES = [" ", "x", "🦊", "\r\n", "${public.p}", "${public.no}", "\n>>> file://r.md\n", "---\na: 1\n---\n"];
const flat = fc.array(fc.constantFrom(...PIECES, ...MORE_PIECES), { maxLength: 12 }).map((pieces) => pieces.join(""));
const sound = samples.map(({ template }) => template);
const cut = fc.tuple(sound, fc.nat(), fc.nat(9), soup).map(([text, at, length, inserted]) => {
  const start = at % (text.length + 1);
  return text.slice(0, start) + inserted.slice(0, 6) + text.slice(start + length);
});
const texts = fc.oneof(flat, sound, cut, soup);

const treeFor = (text, syntax) => treeOf(text, outlineOf(text, syntax), ["a"]);

describe.each(SYNTAXES)("in %s", (syntax) => {
  test("the tree's tokens join up to the source, sound or broken", () => {
    const property = fc.property(texts, (text) => {
      const pieces = tokensOf(treeFor(text, syntax)).map(({ kind, start, end }) => [kind, text.slice(start, end)]);
      expect(pieces.map(([, piece]) => piece).join("")).toBe(text);
      // Nothing hides in the tokens that stand for no content.
      for (const [kind, piece] of pieces) {
        if (kind === "space" || kind === "trimmed")
          expect(piece.trim()).toMatch(syntax === "dotprompt" ? /^\\?$/ : /^$/);
        if (kind === "delimiter" && syntax === "dotprompt") expect(piece.trim()).toMatch(/^[{}~#>/^&*]+$/);
        else if (kind === "delimiter") expect(piece.trim()).toMatch(/^(?:\{\{-?|-?\}\}|\$|\$\{input:|(?::.*)?\})$/);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
  });

  test("a program renders and fails the same after JSON.stringify and JSON.parse", () => {
    const outcomeOf = (renderer, values, llm) => {
      try {
        return renderer.explain(values, { llm });
      } catch (thrown) {
        if (thrown instanceof CuecardError) return thrown.diagnostics;
        throw thrown;
      }
    };
    let rendered = 0;
    const property = fc.property(samples, fc.oneof(texts, flat, fc.constant(null)), (sample, text) => {
      const references = { public: { p: 1 }, texts: { "r.md": "R ${public.p}" } };
      const prompt = compile(text ?? sample.template, {
        ...optionsOf(sample),
        syntax,
        references,
        limits: { steps: Infinity },
      });
      const values = [...Object.entries({ ...sample.values, a: "A", b: 2 }), ["", "free"], ["", "text"]];
      const revived = JSON.parse(JSON.stringify(programOf(prompt)));
      expect(revived).toStrictEqual(programOf(prompt));
      const expected = outcomeOf(prompt, values, sample.llm);
      expect(outcomeOf(fromProgram(revived, { jinjaSupport }), values, sample.llm)).toEqual(expected);
      if ("text" in expected) rendered++;
    });
    fc.assert(property, SEEDED);
    expect(rendered).toBeGreaterThan(100);
  });
});

test("the tree keeps comments, closing tags and the body of a broken block", () => {
  const text = "{{# why #}}\n{{ for x of xs }}{{ x }}{{ end }}";
  const tree = treeFor(text, "rich");
  expect(tree.nodes.map(({ kind }) => kind)).toEqual(["comment", "trimmed", "block"]);
  expect(leavesOf(tree).map(({ start, end }) => text.slice(start, end))).toEqual([
    "{{# why #}}",
    "\n",
    "{{ for x of xs }}",
    "{{ x }}",
    "{{ end }}",
  ]);
  expect(codesOf(tree.errors.kept)).toEqual(["expression_invalid"]);
});

test("a name under a broken tag is no argument, but free text does not take it either", () => {
  const files = { p: "{{ for x of xs }}{{ x }}{{ end }}" };
  const template = parseTemplate('{{ if no }}{{ include "p" }}{{ end }}[$ARGUMENTS]', { syntax: "rich", files });
  expect(template.arguments.map(({ name }) => name)).toEqual(["no"]);
  expect(template.render({ x: "read", y: "free" })).toBe("[free]");
});

describe("a stored program", () => {
  // Never rewrite this sample: users' repositories hold programs like it.
  test.each(stored)("of version 1 in $program.syntax renders as it did", ({ program, values, expected }) => {
    expect(fromProgram(program).assemble(values).messages).toEqual(expected);
  });

  const program = programOf(compile("{{ a | shout }}", { syntax: "rich", filters: { shout: String } }));

  test("takes the filters of your own again", () => {
    expect(fromProgram(program, { filters: { shout: (text) => `${text}!` } }).render({ a: "go" })).toBe("go!");
    expect(diagnosticsOf(() => fromProgram(program).render({ a: "go" }))).toMatchObject([
      { code: "filter_unknown", line: 1 },
    ]);
  });

  test.each([
    ["version", { version: 2 }],
    ["syntax", { syntax: "later" }],
    ["instruction", { root: { ...program.root, code: [{ kind: "later", start: 0, end: 1 }] } }],
  ])("with an unknown %s asks for an update", (_name, change) => {
    expect(() => fromProgram({ ...program, ...change }).render()).toThrow(/written by a later release/);
  });

  test("is no text", () => {
    expect(() => fromProgram("Fix {{test}}")).toThrow(/the program is text.*use `compile`/s);
  });
});
