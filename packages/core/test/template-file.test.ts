import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { fileOf } from "../src/analysis.ts";
import { compile, parseTemplate, parseValues } from "../src/index.ts";
import { codesOf, diagnosticsOf, SEEDED } from "./support.ts";

const withFrontMatter = (yaml, body = "Body", options = {}) => parseTemplate(`---\n${yaml}\n---\n${body}`, options);

describe("front matter", () => {
  test.each([
    ["version: 1.10", { version: "1.10" }],
    ["name: true", { name: "true" }],
    ["description: 'it''s' # note", { description: "it's" }],
    ["description: one\n  two\n# note\nmodel: m", { description: "one two", model: "m" }],
    ["tags: [a, b]\ncount: 2", { tags: ["a", "b"], count: 2 }],
    ["  name: indented\n  model: m", { name: "indented", model: "m" }],
    ['{\n  "name": "json",\n  "version": 1.10\n}', { name: "json", version: "1.10" }],
    ["__proto__: own", JSON.parse('{"__proto__": "own"}')],
  ])("reads %j without a warning", (yaml, expected) => {
    const template = withFrontMatter(yaml);
    expect(template.frontMatter).toEqual(expected);
    expect(template.warnings).toEqual([]);
  });

  test.each([
    ["description: Note: be brief\ntools:\n- a\n- b", { description: "Note: be brief", tools: ["a", "b"] }],
    ["tools:\n\t- a\n\t- b", { tools: ["a", "b"] }],
    ["tools: *\nmodel: m", { tools: "*", model: "m" }],
    ["tools: *all", { tools: "*all" }],
    ['description: "Quoted" and more', { description: '"Quoted" and more' }],
    ["description: first\nsecond line\nmodel: m", { description: "first\nsecond line", model: "m" }],
    ["description:tight\nmodel: m", { description: "tight", model: "m" }],
    ["  description: a: b\n  model: m", { description: "a: b", model: "m" }],
  ])("recovers %j, with a repair that makes it strict", (yaml, expected) => {
    const text = `---\n${yaml}\n---\nBody`;
    const { frontMatter, warnings } = parseTemplate(text);
    expect(frontMatter).toEqual(expected);
    expect(codesOf(warnings)).toEqual(["front_matter_lenient"]);
    const { fix } = warnings[0];
    expect(parse((text.slice(0, fix.start) + fix.text + text.slice(fix.end)).split("---")[1])).toEqual(expected);
  });

  test("shows the quoted spelling at the value", () => {
    expect(withFrontMatter("argument-hint: [a] [b]").warnings).toMatchObject([
      { line: 2, column: 16, help: 'write argument-hint: "[a] [b]"' },
    ]);
  });

  test("warns of a repeated key, an unclosed block and a line with no key", () => {
    expect(codesOf(withFrontMatter("a: 1\na: 2").warnings)).toEqual(["front_matter_duplicate"]);
    expect(codesOf(parseTemplate("---\na: 1\nBody").warnings)).toEqual(["front_matter_unclosed"]);
    expect(withFrontMatter("stray\na: 1").warnings).toMatchObject([{ code: "front_matter_lenient", line: 2 }]);
  });

  test.each([
    ["syntax: rcih", "front_matter_invalid"],
    ["enabledTools: { a: 1 }", "front_matter_invalid"],
    ["arguments: 3", "declaration_invalid"],
    ["arguments:\n  a: { tpye: number }", "declaration_invalid"],
    ["arguments:\n  a: { type: number, default: x }", "declaration_invalid"],
    ["arguments: [a, a]", "declaration_invalid"],
    [`a: &a [1, 1, 1, 1, 1, 1]\nb: &b [${"*a, ".repeat(20)}]\nc: [${"*b, ".repeat(20)}]`, "limit_exceeded"],
    ["a: &a [*a]", "limit_exceeded"],
    [`a: ${"x".repeat(256 * 1024)}`, "limit_exceeded"],
  ])("fails the render, never the parse (%#)", (yaml, code) => {
    const template = withFrontMatter(yaml);
    expect(codesOf(template.validate())).toEqual([code]);
    expect(codesOf(diagnosticsOf(() => template.render({ a: 1 })))).toEqual([code]);
  });

  test("is found after a byte-order mark", () => {
    expect(parseTemplate("\ufeff---\r\nname: n\r\n---\r\nA\r\nB")).toMatchObject({ name: "n", body: "A\nB" });
  });
});

test.each([
  ["a.md", {}, "plain"],
  ["a.PROMPT", {}, "rich"],
  ["a.harn.prompt", {}, "harn"],
  ["a.prompt.md", {}, "agent"],
  ["x/SKILL.md", {}, "agent"],
  ["/repo/.claude/commands/git/a.md", { defaultSyntax: "rich" }, "agent"],
  ["a.md", { defaultSyntax: "rich" }, "rich"],
  ["a.prompt", { syntax: "plain" }, "plain"],
])("the syntax of %s with %j is %s", (path, options, syntax) => {
  expect(parseTemplate("x", { path, ...options }).syntax).toBe(syntax);
});

test("front matter's syntax beats the option, but a harn file has none", () => {
  expect(withFrontMatter("syntax: rich", "x", { syntax: "plain" }).syntax).toBe("rich");
  expect(withFrontMatter("syntax: rich", "x\n", { path: "a.harn.prompt" }).render()).toBe(
    "---\nsyntax: rich\n---\nx\n",
  );
});

describe("declared arguments", () => {
  const template = withFrontMatter(
    `arguments:
  test: The failing test
  depth: { type: number, default: 3 }
  tone: { choices: [dry, warm], optional: true }
  release: { default: 1.10 }`,
    "{{test}} {{depth}} {{release}} {{file}} [$ARGUMENTS]",
  );

  test("are listed before the names that the body adds", () => {
    expect(template.arguments).toEqual([
      { name: "test", required: true, description: "The failing test" },
      { name: "depth", required: false, type: "number", default: 3 },
      { name: "tone", required: false, choices: ["dry", "warm"] },
      { name: "release", required: false, default: "1.10" },
      { name: "file", required: true },
    ]);
  });

  test("fill defaults, convert text, and never reach $ARGUMENTS", () => {
    expect(template.render({ test: "t", file: "f", tone: "dry", note: "n" })).toBe("t 3 1.10 f [n]");
    expect(template.render({ test: "t", file: "f", depth: "07" })).toBe("t 7 1.10 f []");
  });

  test("report each misfit at its use, or else at its declaration", () => {
    expect(diagnosticsOf(() => template.render({ test: "t", file: "f", depth: "", tone: "wram" }))).toMatchObject([
      { code: "argument_invalid", line: 5, help: expect.stringContaining("did you mean `warm`?") },
      { code: "argument_invalid", line: 8, message: "`depth` must be a number, not ``" },
    ]);
  });

  test("are required even when unused, and missing when optional but printed", () => {
    const unused = compile("{{b}}", { arguments: ["a", { name: "b", required: false }] });
    expect(diagnosticsOf(() => unused.render({})).map(({ message }) => message)).toEqual([
      "no value for `b`",
      "no value for `a`",
    ]);
  });
});

describe("parseValues", () => {
  test.each([
    "a: 1.10\nb: [01234, 2, 1e3]\nc: 12345678901234567890",
    '\ufeff{\r\n\t"a": 1.10,\r\n\t"b": ["01234", 2, 1e3],\r\n\t"c": 12345678901234567890\r\n}',
  ])("keeps numbers as they are written (%#)", (text) => {
    expect(parseValues(text)).toEqual({ a: "1.10", b: ["01234", 2, "1e3"], c: "12345678901234567890" });
  });

  test.each([
    ["a:\u00a01\nb: 2", "non-breaking"],
    ['{\n  // note\n  "a": 1\n}', "comments"],
    ['{\n  "a": 1 // note\n}', "comments"],
    ['{\n  "a": "x" /* note */\n}', "comments"],
  ])("names what was pasted into %j", (text, cause) => {
    expect(diagnosticsOf(() => parseValues(text))[0].message).toContain(cause);
  });

  test.each([
    ["a: 1\na: 2", 2],
    ["a: 1\nb: c: d", 2],
    ["- a", 1],
    ["a: 1\n---\nb: 2", 2],
  ])("locates the mistake in %j", (text, line) => {
    expect(diagnosticsOf(() => parseValues(text, { path: "v.yaml" }))).toMatchObject([
      { code: "yaml_invalid", file: "v.yaml", line },
    ]);
  });
});

test("simple front matter reads as it does through the YAML library", () => {
  const key = fc.constantFrom("a", "b", "name", "description", "arguments", "type", "constructor", "null", "x-y");
  const word = fc.constantFrom(
    "a",
    "é",
    "number",
    "true",
    "Null",
    " ",
    ":",
    "#",
    '"',
    "'",
    "\\",
    "[x]",
    "1.10",
    ",",
    "\t",
    "\u00a0",
    "🦊",
  );
  const words = fc.array(word, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(""));
  const value = fc.oneof(
    fc.constant(""),
    fc.constant(" some words"),
    words.map((text) => ` a${text}`),
    words.map((text) => ` ${text}`),
    words.map((text) => ` "${text}"`),
  );
  const line = fc
    .tuple(fc.constantFrom("", "", "", "  ", "  ", "    ", " "), key, fc.constant(":"), value)
    .map((parts) => parts.join(""));
  const read = (yaml) => {
    const template = withFrontMatter(yaml);
    const diagnostics = template.validate().map(({ code, start, end }) => [code, start, end]);
    return [template.frontMatter, template.arguments, diagnostics, [...fileOf(template).frontMatter.entries.values()]];
  };
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
      // A comment is not part of the simple form, so it sends the same entries through the library.
      const yaml = lines.join("\n");
      expect(read(yaml)).toEqual(read(`${yaml}\n#`));
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test.each(["t: >\n\t\ns: 1", "s: 1\nt: |\n\t", "t:\n\t- a\n\t# note\n\t\ns: 1"])(
  "the repair of the tabs in %j reaches the lines after the value",
  (yaml) => {
    const text = `---\n${yaml}\n---\nHi`;
    const { warnings, frontMatter } = parseTemplate(text);
    expect(warnings).toMatchObject([{ code: "front_matter_lenient" }]);
    const { fix } = warnings[0];
    const repaired = parseTemplate(text.slice(0, fix.start) + fix.text + text.slice(fix.end));
    expect(repaired.warnings).toEqual([]);
    expect(repaired.frontMatter).toEqual(frontMatter);
  },
);
