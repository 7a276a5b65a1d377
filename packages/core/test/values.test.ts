import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { programOf } from "../src/analysis.ts";
import { anyDict, fields, readShape } from "../src/config.ts";
import { compile, fromProgram, parseTemplate, parseValues, readValues } from "../src/index.ts";
import { valueOfText, withPlainNumbers, writeJson } from "../src/values.ts";
import { codesOf, diagnosticsOf, SEEDED } from "./support.ts";

const rich = (text, options) => compile(text, { syntax: "rich", ...options });
const declaring = (declaration, body) =>
  parseTemplate(`---\narguments:\n  ${declaration}\n---\n${body}`, { syntax: "rich" });
const warningsOf = (text, values) => codesOf(rich(text).assemble(values).warnings);

describe("a number that JavaScript would print otherwise", () => {
  test.each([
    ["0.0", "{{ d }} {{ if d }}true{{ else }}false{{ end }} {{ d == 0 }} {{ d | json }}", "0.0 false true 0.0"],
    ["-0", "{{ d }} {{ not d }}", "-0 true"],
    ["1.10", '{{ d > 1.05 }} {{ d < 2 }} {{ d == 1.1 }} {{ d == "1.10" }}', "true true true true"],
    [
      "1.10",
      "{{ d | length }} {{ d[0] }} {{ d | last }} {{ d | replace: '.', '_' }} {{ d.text | default: 'no' }}",
      "4 1 0 1_10 no",
    ],
    ["1e3", "{{ d }} {{ d == 1000 }}", "1e3 true"],
    ["[2.0, 2]", "{{ d }} {{ d[0] == d[1] }} {{ d | json }}", "[2.0, 2] true [2.0,2]"],
    ['{"i": 1.0, "xs": ["a", "b"]}', '{{ d.xs[d.i] }}{{ "\\nx" | indent: d.i }}', "b\n x"],
    [
      "[12345678901234567890, 12345678901234567891]",
      "{{ d[0] == d[1] }} {{ d[0] < d[1] }} {{ d[1] | json }}",
      "false true 12345678901234567891",
    ],
  ])("%s in %s", (written, template, output) => {
    for (const text of [`{"d": ${written}}`, `d: ${written}`]) {
      expect(rich(template).assemble(readValues(text))).toMatchObject({ text: output, warnings: [] });
    }
  });

  test.each([
    [".5", ".5 0.5"],
    ["01234", '01234 "01234"'],
    ["+4930123", '+4930123 "+4930123"'],
    ["0x1F", '0x1F "0x1F"'],
    ['"0.0"', '0.0 "0.0"'],
  ])("YAML's %s", (written, output) => {
    expect(rich("{{ d }} {{ d | json }}").render(readValues(`d: ${written}`))).toBe(output);
  });

  test("is a plain number in a schema that is handed over, and in a filter of your own", () => {
    const llm = { capabilities: { structured_output_mode: "native_json" } };
    const prompt = rich('{{ section "output_format" schema=s }}{{ endsection }}{{ s.minimum | kind }}', {
      filters: { kind: (value) => typeof value },
    });
    const { text, outputSchema } = prompt.assemble(readValues('{"s": {"minimum": 0.0, "enum": [1.0]}}'), { llm });
    expect([text, outputSchema]).toStrictEqual(["number", { minimum: 0, enum: [1] }]);
  });

  test.each([
    ["{ type: string }", '1.0 "1.0"'],
    ["{ type: number }", "1 1"],
    ["{ type: boolean }", "true true"],
    ["{ choices: [0, 1] }", "1 1"],
    ["{ choices: [1.0] }", '1.0 "1.0"'],
  ])("fits %s", (declaration, output) => {
    expect(declaring(`d: ${declaration}`, "{{ d }} {{ d | json }}").render(readValues("d: 1.0"))).toBe(output);
  });

  test.each(["d: { default: 0.0 }", "- d: { default: 0.0 }", "- { name: d, default: 0.0 }"])(
    "as the default in %s",
    (declaration) => {
      const template = declaring(declaration, "{{ d }} {{ not d }}");
      expect(template.render()).toBe("0.0 true");
      expect(fromProgram(JSON.parse(JSON.stringify(programOf(template)))).render()).toBe("0.0 true");
      expect(template.arguments).toStrictEqual([{ name: "d", required: false, default: "0.0" }]);
    },
  );

  test("is still text from parseValues", () => {
    expect(parseValues('{"d": 0.0, "e": {"5": 1.0, "3": 2}}')).toStrictEqual({ d: "0.0", e: { 3: 2, 5: "1.0" } });
  });
});

test.each(["d: {5: great, 3: fair, x: y, 1: poor}", '{"d": {"5": "great", "3": "fair", "x": "y", "\\u0031": "poor"}}'])(
  "a dict keeps the order of %s",
  (text) => {
    expect(rich("{{ for k, v in d }}{{ k }}{{ end }} {{ d }} {{ d | json }}").render(readValues(text))).toBe(
      '53x1 {5: great, 3: fair, x: y, 1: poor} {"5":"great","3":"fair","x":"y","1":"poor"}',
    );
  },
);

test("JSON is written back as it was read, by either reader", () => {
  const scalar = fc.constantFrom(
    "0",
    "0.0",
    "-0",
    "1.10",
    "1e3",
    "2.5",
    "12345678901234567890",
    "true",
    "null",
    '"a\\":"',
    '"1.0"',
  );
  const keys = fc.uniqueArray(fc.constantFrom("5", "3", "10", "b", "a", "__proto__"), { maxLength: 4 });
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie("json"), { maxLength: 3 }).map((items) => `[${items}]`),
      keys
        .chain((names) => fc.tuple(...names.map((name) => tie("json").map((item) => `"${name}":${item}`))))
        .map((pairs) => `{${pairs}}`),
    ),
  }));
  const property = fc.property(json, (text) => {
    expect(writeJson(readValues(`{"v":${text}}`).v)).toBe(text);
    expect(writeJson(readValues(`v: ${text}`).v)).toBe(text);
  });
  fc.assert(property, SEEDED);
});

describe("text that was meant as a boolean or a number", () => {
  test.each(["false", "FALSE", "False", " no ", "N", "off", "0", "0.0", "f", "FALSCH"])(
    "%j warns, and `type: boolean` reads it",
    (vip) => {
      expect(rich("{{ if vip }}x{{ end }}").assemble({ vip }).warnings).toMatchObject([
        { code: "condition_always_true", help: expect.stringContaining("`type: boolean`") },
      ]);
      expect(declaring("vip: { type: boolean }", "{{ vip }}").render({ vip })).toBe("false");
    },
  );

  test.each(["TRUE", "yes", "Y", "on", "1", "t", 1])("`type: boolean` reads %j", (vip) => {
    expect(declaring("vip: { type: boolean }", "{{ vip }}").render({ vip })).toBe("true");
  });

  test.each([
    ["a == 1", "1"],
    ["1 != a", "2"],
    ['a == "1"', 1],
    ["a == true", "TRUE"],
    ['a > "9"', "10"],
  ])("%s with %j warns", (condition, a) => {
    expect(warningsOf(`{{ if ${condition} }}{{ end }}`, { a })).toEqual(["comparison_mixed"]);
  });

  test.each([
    ["a", "true"],
    ["a", "F"],
    ["a", "none of it"],
    ["a == 1", "gold"],
    ['a == "1"', "1"],
    ['a > "2"', "3"],
  ])("%s with %j does not", (condition, a) => {
    expect(warningsOf(`{{ if ${condition} }}{{ end }}`, { a })).toEqual([]);
  });
});

test.each([
  ["{{ for x in v }}{{ end }}", true],
  ["{{ for k, x in v | reverse }}{{ end }}", true],
  ['{{ v | join: "," }}', true],
  ["{{ if v[0] }}{{ end }}", true],
  ["{{ messages v }}", true],
  ["{{ v }}", false],
  ["{{ for line in v | lines }}{{ end }}", false],
  ["---\narguments: { v: { type: string } }\n---\n{{ v[0] }}", false],
  ["---\narguments: { v: { type: list } }\n---\n{{ v }}", true],
])("for %j, JSON in a text is read: %s", (template, isRead) => {
  const prompt = parseTemplate(template, { syntax: "rich" });
  expect(valueOfText(prompt, "v", '["a"]')).toEqual(isRead ? ["a"] : '["a"]');
  expect(valueOfText(prompt, "v", "[not JSON]")).toBe("[not JSON]");
});

describe("pasted YAML", () => {
  const shape = fields({ a: anyDict });
  describe.each([
    ["values", (text) => readValues(text)],
    ["a test or configuration file", (text) => readShape(shape, { file: "a.yaml", text }, "the file", () => null)],
  ])("in %s", (_name, read) => {
    test.each([
      ["```yaml\na: 1\n```\n", "```yaml"],
      ['```json\n{"a": 1}\n```', "```json"],
      ["\n~~~\na: 1\n~~~\n", "~~~"],
      ["  ```yml\n  a: 1\n  ```\n", "```yml"],
      ["Here it is:\n\n```yaml\na: 1\n```\n", "```yaml"],
      ["a: 1\n```\n", "```"],
    ])("the fence of %j is named", (text, fence) => {
      const start = text.indexOf(fence);
      expect(diagnosticsOf(() => read(text))).toMatchObject([
        { code: "yaml_invalid", message: expect.stringContaining("code fence"), start, end: start + fence.length },
      ]);
    });

    test("a tab gets its own help, and a fence inside a value is not blamed for it", () => {
      expect(diagnosticsOf(() => read("q: |\n  ```js\n  x\n  ```\na:\n\tb: 1\n"))).toMatchObject([
        { message: expect.stringContaining("not tabs"), help: expect.stringContaining("two spaces"), line: 6 },
      ]);
    });
  });
});

describe("what YAML would drop", () => {
  test.each(["q: !important do it", "q: ! wow", "q: !!important x", "q: [a, !b c]", "!k q: 1"])(
    "%s is an error at the tag",
    (text) => {
      expect(diagnosticsOf(() => readValues(text))).toMatchObject([
        { code: "yaml_invalid", start: text.indexOf("!"), help: expect.stringContaining("quotes") },
      ]);
    },
  );

  const droppedFrom = (text) => {
    const found = [];
    readValues(text, { onWarning: ({ help }) => found.push(help) });
    return found;
  };

  test.each([
    ["q: Fix issue #12", '"Fix issue #12"'],
    ["colour: #fff", '"#fff"'],
    ["qs:\n  - see #a and #b", '"see #a and #b"'],
    ["q: &co is a firm", '"&co is a firm"'],
  ])("%j warns, with the quoted form", (text, quoted) => {
    expect(droppedFrom(text)).toEqual([`to keep it, write ${quoted}`]);
  });

  test.each([
    "n: 3 # the count",
    'q: "a" #12',
    "q: C#12",
    "#12\nq: a\n#13",
    "a: &x 1\nb: *x",
    "q: |\n  a #12",
    "q: !!str 1",
  ])("%j does not", (text) => {
    expect(droppedFrom(text)).toEqual([]);
  });

  test("a default in front matter is held to the same", () => {
    expect(declaring("q:\n    default: Fix issue #12", "{{ q }}").warnings).toMatchObject([
      { code: "yaml_text_dropped", line: 4, column: 24 },
    ]);
    expect(codesOf(diagnosticsOf(() => declaring("q:\n    default: !important x", "{{ q }}").render()))).toContain(
      "declaration_invalid",
    );
  });
});

describe.each([
  ["rich", "{{ xs | total }} {{ xs | reverse | total }} {{ order | price }}"],
  ["jinja", "{{ xs | total }} {{ total(xs + [0]) }} {{ price(order) }}"],
  ["dotprompt", "{{total xs}} {{total xs}} {{price order}}"],
])("a filter of the app's in %s", (syntax, text) => {
  const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
  const read = readValues('{"xs": [1.50, 2.0], "order": {"lines": [{"price": 2.50}]}}');

  test("gets ordinary numbers through withPlainNumbers, however deep they lie", () => {
    const filters = { total, price: withPlainNumbers(({ lines }) => lines[0].price.toFixed(3)) };
    expect(compile(text, { syntax, filters }).render(read)).toBe("3.5 3.5 2.500");
  });

  test("sees through withPlainNumbers what has changed since the last render", () => {
    const prompt = compile(text, { syntax, filters: { total: withPlainNumbers(total), price: () => "-" } });
    const values = readValues('{"xs": [1.50], "order": {}}');
    expect(prompt.render(values)).toBe("1.5 1.5 -");
    values.xs.push(1);
    expect(prompt.render(values)).toBe("2.5 2.5 -");
  });

  test("otherwise gets the caller's value itself, of which nothing is read", () => {
    const order = {
      get lazy() {
        throw new Error("it was read");
      },
    };
    const filters = { total, price: (given) => String(given === order) };
    expect(compile(text, { syntax, filters }).render({ ...read, order })).toBe("3.5 3.5 true");
  });
});

describe("a text that starts like JSON and is none", () => {
  const valueFor = (template, text) => valueOfText(compile(template, { syntax: "jinja" }), "v", text);

  test.each([
    "{% for x in v %}{% endfor %}",
    "{% if v %}{% for x in v | sort %}{% endfor %}{% endif %}",
    '{{ v | join(",") }}',
  ])("is refused where Jinja would go through its characters: %s", (template) => {
    for (const text of ["['a']", '["a",]', "{a: 1}"]) expect(() => valueFor(template, text)).toThrow("is not JSON");
  });

  test.each([
    "{{ v }}",
    "{{ v[0] }}",
    "{{ v.upper() }}",
    "{{ v | length }}",
    "{{ v[:3] }}",
    "{{ v if v is string else v | join }}",
  ])("stays text for %s", (template) => {
    expect(valueFor(template, "[bug] Title")).toBe("[bug] Title");
  });
});

test("a method that was not called never reaches a filter of the app's", () => {
  const prompt = compile("{{ page.title | slug }}", { syntax: "jinja", filters: { slug: String } });
  expect(() => prompt.render({ page: "a text" })).toThrow("the method `title`");
});
