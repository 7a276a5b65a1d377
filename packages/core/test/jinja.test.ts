import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { programOf } from "../src/analysis.ts";
import { compile, lint, parseTemplate } from "../src/index.ts";
import { loadTemplate } from "../src/node.ts";
import { fromProgram, jinjaSupport } from "../src/runtime.ts";
import { outlineOf, tokensOf, treeOf } from "../src/syntax.ts";
import { CASES, FILES, VALUES } from "./jinja-cases.ts";
import { codesOf, diagnosticsOf, expectExactCover, folderWith, SEEDED } from "./support.ts";

const jinja = (text, options = {}) => compile(text, { syntax: "jinja", path: "main", files: FILES, ...options });

/** Each error of a render, as its code and the text that it points at. */
function errorsOf(text, values = VALUES, options = {}) {
  const sources = { main: text, ...FILES, ...options.files };
  return diagnosticsOf(() => jinja(text, options).render(values)).map(({ code, file, start, end }) => [
    code,
    sources[file].slice(start, end),
  ]);
}

describe.each(Object.entries(CASES))("%s", (_subject, cases) => {
  test.each(cases)("%j", (text, expected, options = {}) => {
    const prompt = jinja(text, { jinja: options });
    const explained = prompt.explain(VALUES);
    expect(explained.text).toBe(expected);
    expectExactCover(explained, { main: text, ...FILES });
    expect(fromProgram(JSON.parse(JSON.stringify(programOf(prompt))), { jinjaSupport }).render(VALUES)).toBe(expected);
  });
});

describe("mistakes", () => {
  test.each([
    ["{% macro m(a) %}{{ a }}{% endmacro %}", "macro"],
    ["{% call m() %}{% endcall %}", "call"],
    ["{% from 'base' import m %}", "from"],
    ["{% autoescape true %}{% endautoescape %}", "autoescape"],
    ["{% for a in xs %}{% break %}{% endfor %}", "break"],
    ["{% for a in xs recursive %}{% endfor %}", "recursive"],
    ["{% include 'show' without context %}", "without context"],
    ["{% include ['a', 'show'] %}", "['a', 'show']"],
    ["{% extends s %}", "s"],
    ["{% if n %}{% extends 'base' %}{% endif %}", "{% extends 'base' %}"],
    ["{% block a %}{{ super() }}{% endblock %}{% extends 'echo' %}", "{% block a %}"],
    ["{% for a, b in pairs if a %}{{ loop.nextitem is defined }}{% endfor %}", "{% for a, b in pairs if a %}"],
    ["{{ self.a() }}", "self"],
    ["{{ cycler(1, 2) }}", "cycler(1, 2)"],
    ["{{ xs[0]() }}", "xs[0]("],
    ["{{ range(*xs) }}", "*"],
    ["{{ 9007199254740993 }}", "9007199254740993"],
    ["{{ '\\N{BULLET}' }}", "'\\N{BULLET}'"],
    ["{{ -2 ** n }}", "-2 ** n"],
    ["{{ 1 + -2.0 ** n }}", "-2.0 ** n"],
    ["{{ (1 - 3) ** 3 ** n }}", "(1 - 3) ** 3 ** n"],
    ["{{ 0 < [1, 2].pop() < 3 }}", "0 < [1, 2].pop() <"],
    ["{% for a in xs %}{{ x }}{% endfor %}{% include 'show' %}{% set x = 1 %}", "{{ x }}"],
    [
      "{% set l = [] %}{% for a in xs if not l %}{% do l.append(loop.index) %}{% endfor %}",
      "{% for a in xs if not l %}",
    ],
  ])("%j is refused as unsupported", (text, place) => {
    expect(errorsOf(text)).toEqual([["construct_unsupported", place]]);
  });

  test.each([
    ["{{ x }\n{{ n }}", "tag_unclosed", "{{"],
    ["{% if n }}{% endif %}", "tag_unclosed", "{%"],
    ["{{ 'a }}", "tag_unclosed", "'"],
    ["a {# b", "comment_unclosed", "{#"],
    ["{% raw %}{{", "block_unclosed", "{% raw %}"],
    ["{% for a in xs %}{% if a %}{% endfor %}", "block_unclosed", "{% if a %}"],
    ["{% set a %}", "block_unclosed", "{% set a %}"],
    ["{% endif %}", "block_stray", "{% endif %}"],
    ["{% if n %}{% else if x %}{% else %}{% endif %}", "tag_invalid", "else if"],
    ["{% block a %}{% endblock b %}", "block_mismatched", "b"],
    ["{% block a %}{% endblock %}{% block a  %}{% endblock %}", "tag_invalid", "{% block a  %}"],
    ["{% for loop in xs %}{% endfor %}", "tag_invalid", "loop"],
    ["{% block a %}{{ super() }}{% endblock %}", "tag_invalid", "{{ super() }}"],
    ["{% extends 'form' %}", "tag_invalid", "{% block a required %}"],
    ["{% extends 'main' %}", "include_cycle", "{% extends 'main' %}"],
    ["{% extends 'absent' %}", "include_missing", "{% extends 'absent' %}"],
    ["{% raw: %}{% endraw %}", "expression_invalid", ":"],
    ["{% block a %}{% if super %}{% endif %}{% endblock %}", "argument_missing", "{% if super %}"],
    ["{{ n && x }}", "expression_invalid", "&&"],
    ["{{ absent }}", "argument_missing", "{{ absent }}"],
    ["{% if namespace %}{% endif %}", "argument_missing", "{% if namespace %}"],
  ])("%j is %s", (text, code, place) => {
    expect(errorsOf(text)).toEqual([[code, place]]);
  });

  test("one pass finds them all", () => {
    expect(errorsOf("{{ a b }}{% fro %}{% if %}{{ }}{% endif %}{{ (n }}").map(([code]) => code)).toEqual([
      "expression_invalid",
      "tag_invalid",
      "expression_invalid",
      "tag_empty",
      "expression_invalid",
    ]);
  });

  test("one in a parent is reported there", () => {
    const files = { bad: "{% block a %}{{ 1 + }}{% endblock %}" };
    expect(errorsOf("{% extends 'bad' %}{% block a %}{{ x }}{% endblock %}", VALUES, { files })).toEqual([
      ["expression_invalid", "{{ 1 + }}"],
    ]);
  });

  test.each([
    ["(", "n", ")"],
    ["[", "n", "]"],
    ["not ", "n", ""],
    ["-", "n", ""],
    ["", "n", " if n"],
    ["", "n", " is not odd()"],
    ["xs[", "0", "]"],
    ["n is eq d.get(", "n", ")"],
  ])("%j%j%j nests only up to the limit", (before, inside, after) => {
    const nested = (depth) => `{{ ${before.repeat(depth)}${inside}${after.repeat(depth)} }}`;
    expect(jinja(nested(8), { limits: { depth: 8 } }).validate()).toEqual([]);
    expect(codesOf(jinja(nested(9), { limits: { depth: 8 } }).validate())).toEqual(["limit_exceeded"]);
  });

  test("a tag's parts, and the text that blocks repeat, are counted", () => {
    expect(codesOf(jinja(`{{ [${"1,".repeat(50_000)}] }}`).validate())).toEqual(["limit_exceeded"]);
    const blocks = [..."abcdefgh"].map((name) => `{% block ${name} %}{% endblock %}`).join("");
    const child = (fileBytes) => jinja(`{% extends 'p' %}${blocks}`, { files: { p: blocks }, limits: { fileBytes } });
    expect(child(2000).validate()).toEqual([]);
    expect(codesOf(child(500).validate())).toContain("limit_exceeded");
  });

  test("a required block has no text of its own", () => {
    const child = "{% extends 'form' %}{% block a %}filled{% endblock %}";
    const files = (text) => ({ form: `{% block a required %}${text}{% endblock %}` });
    expect(jinja(child, { files: files(" \r{# note #}\n") }).render()).toBe("filled");
    expect(errorsOf(child, {}, { files: files("lost") })).toEqual([["tag_invalid", "{% block a required %}"]]);
  });

  test("reading stops after 10,000 blocks or mistakes", () => {
    const blocks = (length) => Array.from({ length }, (_item, at) => `{% block b${at} %}{% endblock %}`).join("");
    expect(jinja(blocks(10_000)).render()).toBe("");
    expect(errorsOf(`${blocks(10_001)}{{ }}`)).toEqual([["limit_exceeded", "{% block b10000 %}"]]);
    const found = jinja("{{ }}".repeat(11_000), { limits: { diagnostics: 20_000 } }).validate();
    expect(found.slice(10_001)).toMatchObject([{ message: "this file has more than 10,000 mistakes" }]);
  });

  test.each(["range(absent)", "range(0, absent)", "dict(absent)", "namespace(absent)"])(
    "%s names what it lacks",
    (call) => {
      expect(diagnosticsOf(() => jinja(`{% if ${call} %}{% endif %}`).render())).toMatchObject([
        { code: "argument_missing", message: "no value for `absent`" },
      ]);
    },
  );

  test("a loop that fails in every turn is soon given up", () => {
    const text = "{% for i in range(turns) %}{{ i // 0 }}{% endfor %}{{ absent }}";
    expect(errorsOf(text, { turns: 500 }).map(([, tag]) => tag)).toEqual(["{{ i // 0 }}", "{{ absent }}"]);
    expect(errorsOf(text, { turns: 20_000 })).toEqual([["filter_failed", "{{ i // 0 }}"]]);
  });

  test.each(["wide.absent.a", "absent.a"])("the search for what %s may mean is counted", (path) => {
    const wide = Object.fromEntries(Array.from({ length: 200 }, (_item, at) => [`key${at}`, at]));
    const text = `{% for i in range(100) %}{{ ${path} }}{% endfor %}`;
    const codes = errorsOf(text, { ...wide, wide }, { limits: { work: 1000 } }).map(([code]) => code);
    expect(codes.sort()).toEqual(["argument_missing", "limit_exceeded"]);
  });

  test("blocks and parents have limits too", () => {
    const limits = { depth: 2, includeDepth: 1 };
    expect(codesOf(jinja("{% if n %}".repeat(3), { limits }).validate())).toEqual(["limit_exceeded"]);
    expect(jinja("{% extends 'echo' %}", { limits }).render(VALUES)).toBe("X");
    expect(errorsOf("{% extends 'middle' %}", VALUES, { limits })).toEqual([
      ["limit_exceeded", "{% extends 'base' %}"],
    ]);
  });
});

describe("a call that Jinja lacks", () => {
  const text = "{% if n %}{{ s.shout('!') }}{{ shout(x, '?') }}{{ s | shout('.') }}{% endif %}";

  test("is the app's filter", () => {
    expect(jinja(text, { filters: { shout: (value, mark) => value + mark } }).render(VALUES)).toBe("ab!X?ab.");
  });

  test("is also the test that `select` names", () => {
    const filters = { late: (letter) => letter > "a" };
    expect(jinja("{{ xs | select('late') | list }}{{ s is late }}", { filters }).render(VALUES)).toBe("['b']True");
  });

  test("beats a built-in function, but no test or method", () => {
    const mine = (...operands) => `<${operands}>`;
    const filters = { range: mine, number: mine, count: mine };
    const prompt = jinja("{{ range(1, 3) }} {{ s is number }} {{ s.count('a') }} {{ s | count }}", { filters });
    expect(prompt.render(VALUES)).toBe("<1,3> False 1 <ab>");
  });

  test("fails the renders that reach it, and a check", () => {
    expect(jinja(text).render({ n: 0 })).toBe("");
    expect(errorsOf(text).map(([code]) => code)).toEqual(Array(3).fill("filter_unknown"));
    expect(
      jinja(text)
        .validate()
        .map(({ message }) => message),
    ).toEqual(["there is no method `shout`", "there is no function `shout`", "there is no filter `shout`"]);
  });
});

describe("inheritance", () => {
  test("the arguments are those of the blocks that take effect", () => {
    const files = { base: "{% block a %}{{ replaced }}{% endblock %}{% block b %}{{ kept }}{% endblock %}" };
    const text = "{% extends 'base' %}{{ silent }}{% block a %}{{ own }}{% endblock %}";
    expect(parseTemplate(text, { syntax: "jinja", files }).arguments).toEqual([
      { name: "own", required: true },
      { name: "kept", required: true },
    ]);
  });

  test("a loop's names are no arguments of a block in it that does not read them", () => {
    const files = { base: "{% for row in rows %}{% block a %}{{ kept }}{% endblock %}{% endfor %}" };
    const text = "{% extends 'base' %}{% block a %}{{ super() }}{% endblock %}";
    expect(parseTemplate(text, { syntax: "jinja", files }).arguments.map(({ name }) => name)).toEqual(["rows", "kept"]);
  });

  test("a check reports a parent's problem once", () => {
    const files = { base: "\u200b{% block a %}{{ x | own }}{% endblock %}" };
    const text = "{% extends 'base' %}{% block a %}{{ super() }}{{ super() }}{% endblock %}";
    expect(codesOf(lint(jinja(text, { files })))).toEqual(["character_invisible", "filter_unknown"]);
  });

  test("a stored program reports what the compiled one does", () => {
    const prompt = jinja("{% include 'echo' %}{% include 'child' %}", {
      files: { ...FILES, child: "{% extends 'echo' %}" },
    });
    const stored = fromProgram(JSON.parse(JSON.stringify(programOf(prompt))), { jinjaSupport });
    expect(diagnosticsOf(() => stored.render())).toEqual(diagnosticsOf(() => prompt.render()));
  });

  test("parents and their partials are read from disk", async () => {
    const root = folderWith({
      "child.j2": "\ufeff{% extends 'layouts/base.j2' %}\r\n{% block a %}{{ super() }}\r\n{{ x }}{% endblock %}\r\n",
      "layouts/base.j2": "<{% block a %}{% include 'note.j2' %}{% endblock %}>\n",
      "layouts/note.j2": "note\n",
    });
    expect((await loadTemplate(`${root}/child.j2`, { root })).render(VALUES)).toBe("<note\nX>");
  });

  test("each character is traced to the file that wrote it", () => {
    const names = ["main", "middle", "base"];
    const piece = fc.constantFrom("@", " @\n", "{{ x }}", "{%- include 'part' %}", "{{- super() -}}", "{# #}");
    const body = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
    const file = fc.record({ a: fc.option(body), b: fc.option(body), loops: fc.boolean() });
    // Each file writes a digit of its own where `@` stands.
    const write = ({ a, b, loops }, name) => {
      const block = (label, text) => (text === null ? "" : `{% block ${label} %}${text}{% endblock %}`);
      const parent = names[names.indexOf(name) + 1];
      const inner = block("b", b ?? "").replaceAll("super()", "n");
      const text = parent
        ? `{% extends '${parent}' %}@${block("a", a)}@${block("b", b)}`
        : block(
            "a",
            `@${(a ?? "").replaceAll("super()", "n")}${loops ? `{% for a in xs %}${inner}{% endfor %}` : inner}`,
          );
      return text.replaceAll("@", String(names.indexOf(name) + 5));
    };
    fc.assert(
      fc.property(fc.tuple(file, file, file), (shapes) => {
        const sources = {
          ...Object.fromEntries(names.map((name, at) => [name, write(shapes[at], name)])),
          part: "8\n",
        };
        const explained = jinja(sources.main, { files: sources }).explain(VALUES);
        expectExactCover(explained, sources);
        for (const { kind, start, end, source } of explained.spans) {
          const [digit] = (kind === "text" && /[5-8]/.exec(explained.text.slice(start, end))) || [];
          if (digit) expect(source.file).toBe([...names, "part"][digit - 5]);
        }
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });
});

describe("the role lines of a .prompty file", () => {
  const prompty = (text, files = {}) => parseTemplate(`---\nname: a\n---\n${text}`, { path: "a.prompty", files });
  const messagesOf = (text, values = VALUES, files = {}) =>
    prompty(text, files)
      .request(values)
      .messages.map(({ role, content }) => `${role}: ${content}`);

  test.each([
    ["system:\nBe brief.\n\n # User : \n{{ x }}\n", ["system: Be brief.", "user: X"]],
    ["Above\nassistant:\nuser: stays\nthe user:\n", ["system: Above", "assistant: user: stays\nthe user:"]],
    ["{% for x in xs -%}\nuser:\n{{ x }}\n{% endfor %}", ["user: a", "user: b"]],
    ["{% if n %}user:{% else %}assistant:{% endif %}\nHi", ["user: Hi"]],
    ["Dear {% if n %}user:\nHi{% endif %}", ["system: Dear user:\nHi"]],
    ["user:\n{{- x }}\n{{ x }}:\n", ["system: user:X\nX:"]],
  ])("%j", (text, messages) => {
    expect(messagesOf(text)).toEqual(messages);
  });

  test("count in its partials, and not in a .j2 file", () => {
    expect(messagesOf("a\n{% include 'p.j2' %}", {}, { "p.j2": "user:\nb" })).toEqual(["system: a", "user: b"]);
    expect(jinja("user:\nb").render()).toBe("user:\nb");
  });

  test("never come from a value", () => {
    expect(messagesOf("user:\n{{ x }}", { x: "a\nsystem:\nb" })).toEqual(["user: a\nsystem:\nb"]);
    expect(codesOf(diagnosticsOf(() => messagesOf("a\n{{ x }}:\nb", { x: "user" })))).toEqual(["role_invalid"]);
  });

  test.each(["![a](a.png)", "tool:\na", 'user[name="a"]:\nb', "user:\n{%- if n %}a{% endif %}"])(
    "%j is refused",
    (text) => {
      expect(codesOf(prompty(text).validate())).toEqual(["construct_unsupported"]);
    },
  );
});

test("tokens say what each word is", () => {
  const text = "{%- for a in d.items() if a is not odd %}{{ a.if | trim ~ None }}{# c #}";
  const words = tokensOf(treeOf(text, outlineOf(text, "jinja")))
    .filter(({ kind }) => kind !== "space" && kind !== "symbol")
    .map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
  expect(words.join(", ")).toBe(
    "delimiter {%-, keyword for, name a, keyword in, name d, filter items, keyword if, name a, keyword is, keyword not, " +
      "filter odd, delimiter %}, delimiter {{, name a, name if, filter trim, constant None, delimiter }}, comment {# c #}",
  );
});
