import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, parseTemplate } from "../src/index.ts";
import { diagnosticsOf, expectExactCover, SEEDED } from "./support.ts";

const rich = (text, options = {}) => compile(text, { syntax: "rich", ...options });
const printed = (expression, values = {}) => rich(`{{ ${expression} }}`).render(values);
const failureOf = (expression, values = {}) => diagnosticsOf(() => printed(expression, values))[0];

const FILES = [
  { path: "b.ts", size: 5, owner: { team: "web" } },
  { path: "a.ts", size: 20, owner: { team: "api" }, draft: true },
  { path: "c.ts", size: 5, owner: { team: "web" } },
];
const VALUES = { n: 7, xs: [1, 2, 3], word: "a😀bc", dict: { a: 1, b: null }, files: FILES };

test.each([
  ["1 + 2 * 3", "7"],
  ["(1 + 2) * 3", "9"],
  ["10 - 3 - 2", "5"],
  ["n -1", "6"],
  ["-n + 1", "-6"],
  ["n / 2", "3.5"],
  ["-7 % 3", "-1"],
  ["0 * -1", "0"],
  ["n + 1 > 7 and n % 2 == 1", "true"],
  ["xs[n - 6]", "2"],
  ["(xs | length) - 1", "2"],
  ["2 in xs", "true"],
  ['"2" in xs', "false"],
  ["[1] in [[1], 2]", "true"],
  ['"b" in word', "true"],
  ['"b" in dict', "true"],
  ['"toString" in dict', "false"],
  ["4 not in xs", "true"],
  ["not 4 in xs", "true"],
  ["1 in absent", "false"],
  ["absent in xs", "false"],
  ['[n, "a", [],] | json', '[7,"a",[]]'],
  ["word | slice: 1, 2", "😀"],
  ["word | slice: -2", "bc"],
  ["word | slice: -9, 9", "a😀bc"],
  ["xs | slice: 2, 1", "[]"],
  ["word | truncate: 4", "a😀bc"],
  ['word | truncate: 3, "…"', "a😀…"],
  ["word | truncate: 2", "a😀"],
  ['"a,,b" | split: "," | json', '["a","","b"]'],
  ['files | map: "owner.team" | unique', "[web, api]"],
  ['files | where: "draft" | map: "path"', "[a.ts]"],
  ['files | where: "size", 5 | length', "2"],
  ['files | sort: "size" | map: "path"', "[b.ts, c.ts, a.ts]"],
  ['[1, "1", 1.0] | unique | length', "2"],
  ["dict | keys", "[a, b]"],
  ["1.005 | round: 2", "1.01"],
  ["-2.5 | round", "-3"],
  ["-0.2 | round", "0"],
  ["1250 | round: -2", "1300"],
])("%s is %s", (expression, result) => expect(printed(expression, VALUES)).toBe(result));

test.each([
  ["n / 0", "this divides by zero"],
  ["n % 0", "this divides by zero"],
  ['"1" + 1', "`+` takes a number, not text"],
  ["9007199254740991 + 1", "`+` would lose digits of a number this large"],
  ["absent + 1", "no value for `absent`"],
  ["1 + absent", "no value for `absent`"],
  ["[absent]", "no value for `absent`"],
  ["1 in n", expect.stringContaining("a list, a dict or text on its right")],
  ["xs | slice: 0.5", "`slice` takes a whole number, not `0.5`"],
  ['word | split: ""', "`split` takes a separator that is not empty"],
  ['files | map: "draft"', expect.stringContaining("item 0 of the list to map has no value for `draft`")],
  ['[1, "a"] | sort', expect.stringContaining("`sort` cannot compare")],
  ["n-n", "expected the end of the name, found `-`"],
])("%s fails", (expression, message) => expect(failureOf(expression, VALUES).message).toEqual(message));

test("a filter leaves the caller's list as it was", () => {
  expect(printed("xs | sort", { xs: Object.freeze([2, 1]) })).toBe("[1, 2]");
});

test("the app's filter beats a built-in one of its name, whatever it takes", () => {
  const filters = { truncate: (text) => text.slice(0, 1) };
  expect(rich("{{ a | truncate }}", { filters }).render({ a: "xyz" })).toBe("x");
});

test("scanning a long list in each turn of a loop reaches the limit on work", () => {
  const xs = Array.from({ length: 500 }, (_, index) => index);
  const render = (body) => rich(`{{ for x in xs }}${body}{{ end }}`, { limits: { work: 1000 } }).render({ xs });
  expect(render("!")).toHaveLength(500);
  const [{ code }] = diagnosticsOf(() => render("{{ -1 in xs }}"));
  expect(code).toBe("limit_exceeded");
});

describe("set", () => {
  const files = { "p.prompt": "{{ a }}{{ set a = 9 }}{{ a }}" };

  test.each([
    ["{{ set a = 1 }}{{ set a = a + 1 }}{{ a }}", "2"],
    ["{{ if true }}{{ set a = 1 }}{{ end }}{{ a }}", "1"],
    ["{{ set a = 0 }}{{ for x in xs }}{{ set a = a + x }}{{ a }}{{ end }}{{ a }}", "1230"],
    ['{{ set a = 1 }}{{ include "p.prompt" }}{{ a }}', "191"],
    ["a\n  {{ set b = 1 }}\nc", "a\nc"],
    ["{{ set }}", "a value"],
  ])("%j gives %j", (text, result) => expect(rich(text, { files }).render({ ...VALUES, set: "a value" })).toBe(result));

  test("its name is no argument, and what it reads is", () => {
    expect(parseTemplate("{{ set a = b + 1 }}{{ a }}", { syntax: "rich" }).arguments.map(({ name }) => name)).toEqual([
      "b",
    ]);
  });

  test("a missing value fails where it is printed, and is named", () => {
    const prompt = rich("{{ set a = absent }}{{ if a }}!{{ end }}\n{{ a }}");
    expect(diagnosticsOf(() => prompt.render())).toMatchObject([{ code: "argument_missing", line: 2 }]);
  });
});

describe("properties", () => {
  const whole = fc.integer({ min: -1000, max: 1000 });
  const text = fc.string({ unit: fc.constantFrom("a", "é", "😀", ",", "\n") });

  test("arithmetic binds as in JavaScript", () => {
    const term = fc.tuple(fc.constantFrom("+", "-", "*", "/", "%"), fc.integer({ min: 1, max: 99 }));
    const agrees = (first, terms) => {
      const expression = [first, ...terms.flat()].join(" ");
      expect(printed(expression)).toBe(String(new Function(`return ${expression}`)()));
    };
    fc.assert(fc.property(whole, fc.array(term, { maxLength: 5 }), agrees), SEEDED);
  });

  test("a text is sliced as the list of its characters is", () => {
    const bound = fc.integer({ min: -12, max: 12 });
    const agrees = (a, start, end) => {
      expect(printed("a | slice: start, end_", { a, start, end_: end })).toBe([...a].slice(start, end).join(""));
    };
    fc.assert(fc.property(text, bound, bound, agrees), SEEDED);
  });

  test("a truncated text fits, and one that fits is whole", () => {
    const fits = (a, most) => {
      const cut = printed("a | truncate: most", { a, most });
      expect([...cut].length).toBe(Math.min(most, [...a].length));
      expect(cut === a).toBe([...a].length <= most);
    };
    fc.assert(fc.property(text, fc.nat(12), fits), SEEDED);
  });

  test("join undoes split", () => {
    fc.assert(
      fc.property(text, (a) => printed('a | split: "," | join: ","', { a }) === a),
      SEEDED,
    );
  });

  test("sort and unique agree with JavaScript's", () => {
    const agrees = (xs) => {
      expect(JSON.parse(printed("xs | unique | sort | json", { xs }))).toEqual([...new Set(xs)].sort((a, b) => a - b));
    };
    fc.assert(fc.property(fc.array(whole), agrees), SEEDED);
  });

  test("an indented partial has each later line in the tag's column, and exact spans", () => {
    const isIndented = (partial, value, width) => {
      const margin = " ".repeat(width);
      const sources = {
        "t.prompt": `${margin}{{ include "p.prompt" indent=true }}`,
        "p.prompt": `x${partial}{{ value }}`,
      };
      const explained = rich(sources["t.prompt"], { path: "t.prompt", files: sources }).explain({ value });
      expect(explained.text).toBe(`x${partial}${value}`.replace(/^(?=.)/gm, margin));
      expectExactCover(explained, sources);
    };
    fc.assert(fc.property(text, text, fc.nat(4), isIndented), SEEDED);
  });
});
