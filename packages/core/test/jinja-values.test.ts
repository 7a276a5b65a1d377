import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, readValues } from "../src/index.ts";
import { diagnosticsOf, SEEDED } from "./support.ts";

const VALUES = {
  n: 7,
  word: "a😀bc",
  xs: [3, 1, 2],
  nothing: null,
  record: { b: null, a: [1, "x"], items: [] },
  rows: [
    { name: "b", size: 5 },
    { name: "A", size: 20, draft: true },
    { name: "a", size: 5 },
  ],
};

const rendered = (text, values = VALUES, options = {}) => compile(text, { syntax: "jinja", ...options }).render(values);
const printed = (expression, values, options) => rendered(`{{ ${expression} }}`, values, options);
const failureOf = (text, values, options) => diagnosticsOf(() => rendered(text, values, options))[0];

// Each expected text is what Jinja 3.1.2 gives.
describe("as in Jinja", () => {
  test.each([
    ['[true, none, 1.0, "it\'s", \'a"b\\\'\', "\\n\\x00é"]', "[True, None, 1.0, \"it's\", 'a\"b\\'', '\\n\\x00é']"],
    ["record", "{'b': None, 'a': [1, 'x'], 'items': []}"],
    ["((1,), (), {1: 2, 1.0: 3, true: 4})", "((1,), (), {1: 4})"],
    ["record.items()", "dict_items([('b', None), ('a', [1, 'x']), ('items', [])])"],
    ["[1e16, 1e-5, 0.1 + 0.2, -0.0, 1e15]", "[1e+16, 1e-05, 0.30000000000000004, -0.0, 1000000000000000.0]"],
    ['"a" ~ true ~ xs', "aTrue[3, 1, 2]"],
  ])("printing: %s", (expression, expected) => {
    expect(printed(expression)).toBe(expected);
  });

  test.each([
    ["[6 / 2, 7 // 2, -7 // 2, -7 % 3, 7.5 % -2, 7.0 // 2, true + 1]", "[3.0, 3, -4, 2, -0.5, 3.0, 2]"],
    [
      "[2 ** 64, 2 ** -1, 1.1 ** 10, 9007199254740991 + 2]",
      "[18446744073709551616, 0.5, 2.5937424601000023, 9007199254740993]",
    ],
    ['["ab" * 2, 2 * [1], xs + [4], "a" * -1]', "['abab', [1, 1], [3, 1, 2, 4], '']"],
    [
      '[2.5 | round, 3.5 | round, 2.675 | round(2), 7 | round, 25 | round(-1), 1.21 | round(1, "ceil")]',
      "[2.0, 4.0, 2.67, 7, 20, 1.3]",
    ],
    [
      '["1_0" | int, " 3.9 " | int, "x" | int(5), "ff" | int(base=16), nothing | int, "1e2" | float]',
      "[10, 3, 5, 255, 0, 100.0]",
    ],
    ['["0_b1" | int(base=2), "-0b_1_1" | int(base=2), "0_b1" | int(base=16), "_1" | int]', "[0, -3, 177, 0]"],
    ["[(1 - n) ** (1 + 1), 0.5 ** n, (1 - 3) ** 2]", "[36, 0.0078125, 4]"],
    ['"%5.1f|%-4d|%03d|%s|%r|%x|%g|%%" % (2.25, 1, -5, xs, "a", 255, 1e-5)', "  2.2|1   |-05|[3, 1, 2]|'a'|ff|1e-05|%"],
    ['"{:,} {:.1%} {:*^5} {x!r} {{".format(1234567, 0.125, "a", x="b")', "1,234,567 12.5% **a** 'b' {"],
  ])("arithmetic: %s", (expression, expected) => {
    expect(printed(expression)).toBe(expected);
  });

  test.each([
    [
      '[1 == 1.0, 1 == true, "1" == 1, (1,) == [1], {"a": 1} == dict(a=1.0), gone == nothing, gone == lost]',
      "[True, True, False, False, True, False, True]",
    ],
    ['[[1, 2] < [1, 3], "Z" < "a", "\\uffff" < "😀", (1,) <= (1, 0)]', "[True, True, True, True]"],
    [
      '["b" in record, "😀b" in word, 1.0 in xs, 1 in gone, gone in xs, "toString" in record]',
      "[True, True, True, False, False, False]",
    ],
    [
      '[not [], not {}, not 0.0, not " ", not record.keys(), not [] | select]',
      "[True, True, True, False, False, False]",
    ],
    [
      "[nothing is defined, gone is none, record.items is callable, word.title is defined, record.constructor is defined]",
      "[True, False, True, True, False]",
    ],
  ])("comparing: %s", (expression, expected) => {
    expect(printed(expression)).toBe(expected);
  });

  test.each([
    [
      '[word | length, word[1], word[-3:], word[::-1], word[3:0:-2], word.find("c"), word.center(7, ".")]',
      "[4, '😀', '😀bc', 'cb😀a', 'c😀', 3, '..a😀bc.']",
    ],
    [
      '["o\'neil x-ray" | title, "o\'neil x_ray".title(), "\\x1f a\\ufeff" | trim]',
      "[\"O'neil X-Ray\", \"O'Neil X_Ray\", 'a\\ufeff']",
    ],
    ['"a\\n\\nb\\r\\nc" | indent(2, true)', "  a\n\n  b\n  c"],
    [
      '["one two three four" | truncate(9), "one two three" | truncate(9), "one two three" | truncate(9, true, "…", 0)]',
      "['one...', 'one two three', 'one two …']",
    ],
    ['"a well-known word, unbreakable" | wordwrap(8)', "a well-\nknown\nword, un\nbreakabl\ne"],
    [
      '[" a  b c ".split(), " a  b c ".split(none, 1), "a,b,".split(","), "a,b,c".rsplit(",", maxsplit=1), "a\\rb\\n".splitlines()]',
      "[['a', 'b', 'c'], ['a', 'b c '], ['a', 'b', ''], ['a,b', 'c'], ['a', 'b']]",
    ],
    [
      '["aaa".replace("a", "b", 2), "ab".replace("", "-"), "aaa".count("aa"), "a".startswith("", 2)]',
      "['bba', '-a-b-', 1, False]",
    ],
    ['{"b": "é<\'", "a": [1.0, none]} | tojson', '{"a": [1.0, null], "b": "\\u00e9\\u003c\\u0027"}'],
    [
      "record | tojson(indent=1) | indent(2)",
      '{\n   "a": [\n    1,\n    "x"\n   ],\n   "b": null,\n   "items": []\n  }',
    ],
    ['(word | tojson) + "<"', '"a\\ud83d\\ude00bc"&lt;'],
  ])("text: %s", (expression, expected) => {
    expect(printed(expression)).toBe(expected);
  });

  test.each([
    [
      '[xs[-1], xs[1:], xs[::-1], xs[:-9], record["items"], record.get("b", 1), record.get("c", 1)]',
      "[2, [1, 2], [2, 1, 3], [], [], None, 1]",
    ],
    ['rows | sort(attribute="size,name", reverse=true) | join(",", attribute="name")', "A,b,a"],
    ['rows | selectattr("size", "eq", 5) | map(attribute="name") | map("upper") | list', "['B', 'A']"],
    ['rows | map(attribute="draft", default=false) | list', "[False, True, False]"],
    ['rows | groupby("name") | map(attribute="grouper") | list', "['A', 'b']"],
    [
      '[rows | sum("size"), (rows | max(attribute="size")).name, ["b", "A", "a"] | unique | list, ["b", "A"] | min]',
      "[30, 'A', ['b', 'A'], 'A']",
    ],
    [
      "[xs | batch(2, 0) | list, xs | slice(2) | list, range(5, 0, -2) | list]",
      "[[[3, 1], [2, 0]], [[3, 1], [2]], [5, 3, 1]]",
    ],
    ['[record["a" | safe], "a,b".partition("," | safe)]', "[[1, 'x'], ('a', Markup(','), 'b')]"],
    ['[gone, word, nothing] | select | join("+")', "a😀bc"],
  ])("lists: %s", (expression, expected) => {
    expect(printed(expression)).toBe(expected);
  });

  test.each([
    ['{% set odd = xs | select("odd") %}{{ odd | first }} {{ odd | list }} {{ odd | list }}', "3 [1] []"],
    ["{% set ys = [] %}{% for x in xs %}{% set _ = ys.append(x * 2) %}{% endfor %}{{ ys }}", "[6, 2, 4]"],
    ['{% set ys = xs.copy() %}{{ ys.pop() }}{{ ys.extend("ab") or "" }}{{ ys }}{{ xs }}', "2[3, 1, 'a', 'b'][3, 1, 2]"],
    [
      '{% set d = {} %}{% for row in rows %}{{ d.setdefault(row.size, []).append(row.name) or "" }}{% endfor %}{{ d }}',
      "{5: ['b', 'a'], 20: ['A']}",
    ],
    [
      "{% set ns = namespace(sum=0) %}{% for x in xs | select %}{% set ns.sum = ns.sum + x %}{% endfor %}{{ ns.sum }}",
      "6",
    ],
    [
      '{% for x in xs %}{{ loop.revindex }}{{ loop.cycle("a", "b") }}{{ loop.previtem | d("-") }}{{ loop.changed(x < 3) }} {% endfor %}',
      "3a-True 2b3True 1a1False ",
    ],
    ['{% for draft in rows | map(attribute="draft") %}{{ draft is defined }} {% endfor %}', "False True False "],
    ["{% if gone | length == 0 and not gone | trim %}empty{% endif %}", "empty"],
    ["{% set count = gone | length %}{% if count < 1 %}none{% endif %}", "none"],
    ['{{ gone | trim | default("a", true) }}{{ gone | trim | default("") }}{{ (gone | upper) or "b" }}', "ab"],
    ["{% for x in gone | sort %}{{ x }}{% else %}none{% endfor %}", "none"],
  ])("%s", (text, expected) => {
    expect(rendered(text)).toBe(expected);
  });
});

test("a number from a file is a float or an integer by its spelling", () => {
  const values = readValues('{"a": 2.0, "b": 1.10, "c": 12345678901234567890}');
  expect(printed("[a, b, c + 1, a is float]", values)).toBe("[2.0, 1.1, 12345678901234567891, True]");
});

describe("a missing value", () => {
  test.each([
    "{{ # }}",
    '{{ "a" ~ # }}',
    "{{ # | upper }}",
    "{{ # | length }}",
    "{{ # | join }}",
    '{{ "%s" | format(#) }}',
    '{{ "{}".format(#) }}',
    "{{ [#] | join }}",
    '{{ [#] | map("upper") | list }}',
    '{{ word | replace("a", #) }}',
    '{{ # | trim | default("a") }}',
    "{{ [# | trim] }}",
    '{{ record.get("c", # | trim) }}',
    "{% set v = # | trim %}{{ v }}",
    "{% with v = # | trim %}{{ v }}{% endwith %}",
    "{% for x in # | sort %}{% endfor %}",
    "{% if # > 1 %}{% endif %}",
    "{% if # + 1 %}{% endif %}",
    "{% if #.strip() %}{% endif %}",
  ])("is an error in %s", (text) => {
    for (const name of ["gone", "nothing"]) expect(failureOf(text.replace("#", name)).code).toBe("argument_missing");
  });

  test("is named in the words of the file that read it", () => {
    const files = { part: "{{ v }}" };
    const { message } = failureOf('{% set v = record.gone | trim %}{% include "part" %}', VALUES, { files });
    expect(message).toContain("no value for `record.gone`");
  });
});

test.each([
  ['{{ "a" + 1 }}', "`+` failed: it cannot work on text and a number"],
  ["{{ n // 0 }}", "`//` failed: it divides by zero"],
  ['{{ n < "8" }}', "a number cannot be compared with text"],
  ["{{ n.strip() }}", "`.strip()` failed: it takes text, not a number"],
  ['{{ word | replace("a") }}', "`replace` needs the argument `new`"],
  ["{{ word | truncate(size=3) }}", "`truncate` has no argument `size`"],
  ["{{ word | indent(1, width=2) }}", "`indent` is given `width` twice"],
  ['{{ word.strip(chars="a") }}', "`.strip()` takes no argument by name"],
  ['{{ xs | sort("name") }}', "`sort` failed: it takes an integer, not text"],
  ['{{ xs | select("od") | list }}', "there is no test `od`"],
  ["{{ xs | select }}", "a generator cannot be printed"],
  ["{{ xs | select | length }}", "`length` failed: it takes a list, a dict or text, not a generator"],
  ["{% for x in record.items %}{% endfor %}", "a loop cannot go over the method `items`"],
  ["{{ word.__class__ is defined }}", "the attribute `__class__` of text is not supported"],
  ["{{ 2 ** 0.3 }}", "the power 0.3 of 2 is not supported"],
  ["{{ xs | sort(2 ** 31) }}", "an argument of more than 32 bits is not supported"],
  ["{{ word.splitlines(2 ** 31) }}", "an argument of more than 32 bits is not supported"],
  ['{{ "%.9999999999s" % word }}', "an argument of more than 32 bits is not supported"],
  ['{{ word.split("a", 2 ** 63) }}', "an argument of more than 64 bits is not supported"],
  ["{{ record.items == record.items }}", "comparing two methods is not supported"],
  [
    '{% set ys = [] %}{% set g = ys | map("list") %}{% do ys.append(g) %}{{ g | list }}',
    "`list` failed: a generator is among its own items",
  ],
  [
    "{% set d = dict(a=1) %}{% set g = d.values() | reverse %}{% do d.update(a=2) %}{{ g | list }}",
    "changing what a generator goes over is not supported",
  ],
  [
    "{% set d = dict(a=1, b=1) %}{% set g = d | items %}{{ g | first }}{% do d.update(b=2) %}{{ g | list }}",
    "changing what a generator goes over is not supported",
  ],
  ["{% set _ = xs.append(1) %}", "a list that was passed in cannot be changed"],
  ["{% set _ = [xs][0].pop() %}", "a list that was passed in cannot be changed"],
  ["{% set _ = record.update(a=1) %}", "a dict that was passed in cannot be changed"],
  [
    "{% set ys = [1] %}{% for y in ys %}{% set _ = ys.append(y) %}{% endfor %}",
    "changing what a loop goes over is not supported",
  ],
  [
    '{% set seen = [] %}{% for x in xs | reject("in", seen) %}{% set _ = seen.append(x) %}{% endfor %}',
    "changing what a loop goes over is not supported",
  ],
])("%s is refused", (text, message) => {
  const values = structuredClone(VALUES);
  expect(failureOf(text, values)).toMatchObject({ message, start: expect.any(Number) });
  expect(values).toEqual(VALUES);
});

test("the app's filter gets plain values, also through `map`", () => {
  const filters = { show: (...operands) => JSON.stringify(operands), upper: (text) => `${text}!` };
  expect(printed('{"a": (1, 2.0)} | show(xs | select("odd"), "<" | e)', VALUES, { filters })).toBe(
    '[{"a":[1,2]},[3,1],"&lt;"]',
  );
  expect(printed('["a"] | map("upper") | join', VALUES, { filters })).toBe("a!");
  const total = (dict) => dict.a[0] + dict.a[1];
  expect(printed('{"a" | e: [1.0, 2.5]} | total', VALUES, { filters: { total } })).toBe("3.5");
});

test("a long needle is found where a plain search finds it", () => {
  const run = (least, most) =>
    fc.string({ unit: fc.constantFrom("a", "aaaaaaa", "ab"), minLength: least, maxLength: most });
  const template = compile('{{ [text.find(needle), text.rfind(needle), text.replace(needle, "-")] | join(" ") }}', {
    syntax: "jinja",
  });
  fc.assert(
    fc.property(run(33, 36), fc.array(fc.nat(40), { maxLength: 5 }), (needle, cuts) => {
      const text = cuts.map((cut) => (cut % 2 ? needle : needle.slice(cut))).join("");
      expect(template.render({ text, needle })).toBe(
        `${text.indexOf(needle)} ${text.lastIndexOf(needle)} ${text.replaceAll(needle, "-")}`,
      );
    }),
    SEEDED,
  );
});

describe("limits", () => {
  const limits = { steps: 2000, work: 2000, output: 1_000_000 };
  const doubled = (start, step) =>
    `{% set ns = namespace(v=${start}) %}{% for i in range(99) %}{% set ns.v = ${step} %}{% endfor %}{{ ns.v }}`;

  test.each([
    '{{ "a" * 10 ** 15 }}',
    "{{ [1] * 10 ** 15 }}",
    "{{ range(10 ** 15) | length }}",
    '{{ "a" | center(10 ** 15) }}',
    '{{ "%999999999999d" % 1 }}',
    "{{ [[1]] | tojson(10 ** 9) }}",
    "{{ [1] | batch(10 ** 15, 0) | list }}",
    "{% set ys = [] %}{% set _ = ys.append(ys) %}{{ ys }}",
    doubled('"a"', "ns.v ~ ns.v"),
    doubled("[1]", "ns.v + ns.v"),
    doubled("[1]", "[ns.v, ns.v]"),
  ])("refuse %s", (text) => {
    expect(failureOf(text, {}, { limits }).code).toBe("limit_exceeded");
  });

  test.each(["{{ 9 ** (9 ** 9) }}", doubled("2", "ns.v * ns.v")])("a number cannot grow without end: %s", (text) => {
    expect(failureOf(text).message).toContain("past 1e308");
  });

  test.each([
    "i in list",
    "list.count(i)",
    "list | sum(start=i)",
    "list == copy",
    "text.find(i ~ '')",
    "text[i]",
    "text | replace(i, '')",
  ])("count the scan in %s", (scan) => {
    const list = Array(1500).fill(-1);
    const values = { list, copy: [...list], text: "a".repeat(100_000) };
    const loop = (turns) => `{% for i in range(${turns}) %}{% set _ = ${scan} %}{% endfor %}`;
    expect(rendered(loop(2), values, { limits })).toBe("");
    expect(failureOf(loop(500), values, { limits }).code).toBe("limit_exceeded");
  });
});

test("the last character of safe text is safe", () => {
  expect(compile('{{ "a<" | safe | last | escape }}', { syntax: "jinja" }).render()).toBe("<");
});
