import { describe, expect, test } from "vitest";
import { compile, parseTemplate } from "../src/index.ts";
import { codesOf, diagnosticsOf } from "./support.ts";

const rich = (text, options) => compile(text, { syntax: "rich", ...options });
const list = (length) => Array.from({ length }, () => 1);
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const chain = (length, link) =>
  Object.fromEntries(list(length).map((_, at) => [`${at}`, at === length - 1 ? "" : link(at + 1)]));

function expectRefusal(call, limit) {
  expect(diagnosticsOf(call)).toMatchObject([
    { code: "limit_exceeded", help: expect.stringContaining(`limits.${limit}`) },
  ]);
}

describe("each limit holds exactly, and can be raised", () => {
  const include = (next) => `{{ include "${next}" }}`;
  test.each([
    [
      "blocks",
      "depth",
      128,
      (size, limits) => rich("{{ if 1 }}".repeat(size) + "{{ end }}".repeat(size), { limits }).render(),
    ],
    [
      "parentheses",
      "depth",
      128,
      (size, limits) => rich(`{{ ${"(".repeat(size)}1${")".repeat(size)} }}`, { limits }).render(),
    ],
    ["negations", "depth", 128, (size, limits) => rich(`{{ ${"!".repeat(size)}1 }}`, { limits }).render()],
    ["printed values", "depth", 128, (size, limits) => rich("{{ v | json }}", { limits }).render({ v: nested(size) })],
    [
      "compared values",
      "depth",
      128,
      (size, limits) => rich("{{ a == b }}", { limits }).render({ a: nested(size), b: nested(size) }),
    ],
    [
      "includes",
      "includeDepth",
      32,
      (size, limits) => rich(include(0), { files: chain(size, include), limits }).render(),
    ],
    [
      "loop turns",
      "steps",
      1e6,
      (size, limits) => rich("{{ for x in xs }}{{ end }}", { limits }).render({ xs: list(size) }),
    ],
    ["output", "output", 64e6, (size, limits) => compile("{{a}}.", { limits }).render({ a: "x".repeat(size - 1) })],
    [
      "a body",
      "fileBytes",
      5 * 2 ** 20,
      (size, limits) => compile("é".repeat(size >> 1) + "x".repeat(size & 1), { limits }).render(),
    ],
  ])("%s", (_name, limit, size, render) => {
    expect(render(size)).toBeTypeOf("string");
    expectRefusal(() => render(size + 1), limit);
    expect(render(size + 1, { [limit]: size + 1 })).toBeTypeOf("string");
  });

  test("spans", () => {
    const prompt = rich("{{ for x in xs }}{{ x }}{{ end }}", { limits: { spans: 100 } });
    expect(prompt.explain({ xs: list(50) }).spans).toHaveLength(100);
    expectRefusal(() => prompt.explain({ xs: list(51) }), "spans");
    expect(prompt.render({ xs: list(51) })).toHaveLength(51);
  });
});

test.each([
  ["output", { output: 3 }],
  ["spans", { spans: 2 }],
])("a partial's own text that passes the %s limit is blamed in that partial", (_name, limits) => {
  const prompt = rich('a{{ include "part" }}', { files: { part: "---\nname: x\n---\nlong text" }, limits });
  expect(diagnosticsOf(() => prompt.explain())).toMatchObject([
    { code: "limit_exceeded", file: "part", line: 4, column: 1, via: [{ line: 1, column: 2 }] },
  ]);
});

describe("what would explode is refused", () => {
  test("includes that double at each level", () => {
    const twice = (next) => `{{ include "${next}" with { a${next}: 1 } }}{{ include "${next}" }}`;
    const prompt = rich(twice(0), { files: chain(31, twice) });
    expect(prompt.validate()).toEqual([]);
    expect(parseTemplate(twice(0), { syntax: "rich", files: chain(31, twice) }).arguments).toEqual([]);
    expectRefusal(() => prompt.render(), "steps");
  });

  test("nested loops", () => {
    expectRefusal(() => rich("{{ for x in xs }}".repeat(9) + "{{ end }}".repeat(9)).render({ xs: list(100) }), "steps");
  });

  test.each([
    `{{ v${' | replace: "x", v'.repeat(9)} | length }}`,
    '{{ v | replace: "", v | replace: "", v | length }}',
    "{{ v | indent: 99999999999, true }}",
    "{{ xs | join: (v | replace: 'x', v) }}",
    "{{ for x in xs }}{{ for y in xs }}{{ v }}{{ end }}{{ end }}",
    '{{ for x in xs }}{{ section "a" }}{{ for y in xs }}{{ v }}{{ end }}{{ endsection }}{{ end }}',
    '{{ for x in xs }}{{ role "user" }}{{ for y in xs }}{{ v }}{{ end }}{{ end }}',
    "{{ shared }}",
    "{{ shared | json: true }}",
  ])("%s", (text) => {
    const shared = list(60).reduce((inner) => [inner, inner], []);
    expectRefusal(() => rich(text).render({ v: "x".repeat(1000), xs: list(900), shared }), "output");
  });

  test.each([
    `{{ "a "${' | replace: " ", " a " | title'.repeat(40)} }}`,
    ...['replace: "x", x', "upper", "json", "reverse", "escape_md"].map(
      (filter) => `{{ for x in xs }}{{ if [v, x] | join: "" | ${filter} }}{{ end }}{{ end }}`,
    ),
  ])("work that prints nothing counts too: %s", (text) => {
    const prompt = rich(text, { limits: { work: 1000 } });
    expectRefusal(() => prompt.render({ v: "x".repeat(10_000), xs: list(500) }), "work");
  });

  test("nesting that a raised limit allows and the stack does not", () => {
    const prompt = rich(`{{ ${"(".repeat(200_000)}1${")".repeat(200_000)} }}`, { limits: { depth: 1e9 } });
    expect(codesOf(diagnosticsOf(() => prompt.render()))).toEqual(["limit_exceeded"]);
  });

  test("but a long chain needs no stack", () => {
    expect(rich(`{{ ${"no or ".repeat(100_000)}"x"${" | upper".repeat(100_000)} }}`).render()).toBe("X");
  });
});

test("warnings leave room for an error in what validate gives", () => {
  const text = `${'{{ section "a" x=1 }}{{ endsection }}'.repeat(3)}{{ include "gone" }}`;
  expect(codesOf(rich(text, { limits: { diagnostics: 3 } }).validate())).toEqual([
    "section_argument_unknown",
    "section_argument_unknown",
    "include_missing",
    "diagnostics_omitted",
  ]);
});

test.each([
  { filter: "title", piece: "a ", most: 95_000 },
  { filter: "reverse", piece: "a", most: 440_000 },
  { filter: "indent: 1", piece: "a\n", most: 95_000 },
  { filter: 'replace: "", ""', piece: "a", most: 440_000 },
])("on a long text, $filter pays for each piece", ({ filter, piece, most }) => {
  const prompt = rich(`{{ v | ${filter} | first | lower }}`, { limits: { work: 10_000 } });
  expect(prompt.render({ v: piece.repeat(most) })).toBe("a");
  expectRefusal(() => prompt.render({ v: piece.repeat(most * 1.02) }), "work");
});

test("a loop with more turns than steps is refused before its first turn", () => {
  const seen = [];
  const prompt = rich("{{ for x in xs }}{{ x | note }}{{ end }}", {
    limits: { steps: 3 },
    filters: { note: (value) => seen.push(value) },
  });
  expectRefusal(() => prompt.render({ xs: list(4) }), "steps");
  expect(seen).toEqual([]);
  expect(prompt.render({ xs: list(3) })).toBe("123");
});

test("a filter on a short text costs nothing", () => {
  const prompt = rich("{{ for row in rows }}{{ row | title | reverse }}{{ end }}", { limits: { work: 0 } });
  expect(prompt.render({ rows: Array(100).fill("a row of some words ".repeat(5)) })).toHaveLength(10_000);
});

test("a low limit of steps leaves filters their work, and a high one raises it", () => {
  const v = "abcd\n".repeat(14_000);
  expect(rich("{{ v | title | indent: 2 | reverse | length }}", { limits: { steps: 1 } }).render({ v })).toBe("97998");
  const scans = (limits) =>
    rich("{{ for x in xs }}{{ if x in xs }}{{ end }}{{ end }}", { limits }).render({ xs: Array(8000).fill(1) });
  expectRefusal(() => scans({}), "work");
  expect(scans({ steps: 2_000_000 })).toBe("");
});
