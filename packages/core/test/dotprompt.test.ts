// Each expected text is what Dotprompt 1.1.2 prints.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inferShapes, programOf } from "../src/analysis.ts";
import { compile, lint, parseTemplate } from "../src/index.ts";
import { fromProgram } from "../src/runtime.ts";
import { outlineOf, tokensOf, treeOf } from "../src/syntax.ts";
import { codesOf, diagnosticsOf, expectExactCover, SEEDED } from "./support.ts";

const VALUES = {
  name: "Ada",
  zero: 0,
  one: 1,
  yes: true,
  no: false,
  none: null,
  blank: " ",
  empty: [],
  holes: [null],
  tags: ["a", "b"],
  scores: { x: 1, y: 2 },
  user: { name: "Bo", length: 3, "first name": "B" },
  groups: [
    { name: "g", tags: ["c", "d"] },
    { name: "h", tags: [] },
  ],
  "@state": { step: 2 },
};
const FILES = {
  "_name.prompt": "{{name}}",
  "_lines.prompt": "one\n\n{{text}}\n",
  "_outer.prompt": "<\n\t{{> lines}}\n>\n",
  "_turn.prompt": "{{@index}}{{#if @last}}!{{/if}} {{this}} {{@root.name}};",
  "_relay.prompt": "{{> name}}/{{> name @root}}",
  "_whole.prompt": "{{json this}}",
  "_isNull.prompt": "{{#ifEquals name null}}null{{else}}other{{/ifEquals}}",
  "_nested.prompt": "{{> isNull}} {{#if 1}}{{> isNull}} {{> whole}}{{/if}}",
  "_parent.prompt": "{{#if ../name}}seen{{else}}hidden{{/if}}",
};

const promptOf = (text, options = {}) => compile(text, { syntax: "dotprompt", files: FILES, ...options });
const templateOf = (text, options = {}) => parseTemplate(text, { syntax: "dotprompt", files: FILES, ...options });
const placed = (text, diagnostics) => diagnostics.map(({ code, start, end }) => [code, text.slice(start, end)]);

function expectText(text, expected) {
  const prompt = promptOf(text, { path: "main" });
  expect(prompt.render(VALUES)).toBe(expected);
  expectExactCover(prompt.explain(VALUES), { main: text, ...FILES });
  expect(fromProgram(JSON.parse(JSON.stringify(programOf(prompt)))).render(VALUES)).toBe(expected);
}

describe("values", () => {
  test.each([
    ["{{name}} {{{name}}} {{&name}} {{ this.name }} {{./name}}", "Ada Ada Ada Ada Ada"],
    ["{{zero}} {{no}} {{tags}} [{{empty}}]", "0 false a,b []"],
    ['{{user/name}} {{user.[first name]}} {{tags.[1]}} {{"name"}}', "Bo B b Ada"],
    ["{{tags.length}} {{name.length}} {{user.length}}", "2 3 3"],
    ["{{@state.step}} {{@root.name}}", "2 Ada"],
    ['{{lookup tags one}} {{lookup scores "y"}} {{lookup . "name"}}', "b 2 Ada"],
    ["{{json tags}} {{json none}} {{json scores indent=1}}", '["a","b"] null {\n "x": 1,\n "y": 2\n}'],
    ["\\{{name}} \\\\{{name}} {{name~}}}", "{{name}} \\Ada Ada}"],
    ['a{{! b }}{{!-- }} --}}{{section "c"}}d $ARGUMENTS', "ad $ARGUMENTS"],
  ])("%j", expectText);

  test("`this` at the top is the input, with the defaults first and no `@` value", () => {
    const template = templateOf("---\ninput:\n  default:\n    b: 1\n---\n{{json this}}");
    const pairs = Object.entries({ z: null, a: 2, "@state": 3 });
    expect(template.assemble(pairs.slice(0, 2))).toMatchObject({ text: '{"b":1,"z":null,"a":2}', warnings: [] });
    expect(template.render(Object.fromEntries(pairs))).toBe('{"b":1,"z":null,"a":2}');
    expect(lint(template)).toEqual([]);
  });
});

describe("blocks", () => {
  test.each([
    ["{{#if zero}}a{{else if empty}}b{{else if absent.x}}c{{else if blank}}d{{/if}}", "d"],
    ["{{#if zero includeZero=true}}a{{/if}}{{#unless none}}b{{^}}c{{/unless}}", "ab"],
    ['{{#ifEquals one "1"}}a{{else}}b{{/ifEquals}}{{#unlessEquals absent null}}c{{/unlessEquals}}', "bc"],
    ["{{#ifEquals none.x null}}a{{/ifEquals}}{{#ifEquals absent undefined}}b{{/ifEquals}}", "ab"],
    ["{{#each tags}}{{@index}}:{{this}}{{#unless @last}}, {{/unless}}{{/each}}", "0:a, 1:b"],
    ["{{#each scores as |score key|}}{{key}}={{score}} {{@key}} {{@first}};{{/each}}", "x=1 x true;y=2 y false;"],
    [
      "{{#each groups}}{{#each tags}}{{../name}}{{@../index}}{{.}}{{../../name}} {{else}}no {{name}}{{/each}}{{/each}}",
      "g0cAda g0dAda no h",
    ],
    ["{{#each groups as |name|}}{{name.name}}{{this.name}}{{/each}}", "gghh"],
    ["{{#each groups}}{{#if yes}}outer{{/if}}{{#if ../yes}}{{../name}}{{/if}}{{/each}}", "AdaAda"],
    ["{{#each absent}}a{{else}}b{{/each}}", "b"],
    ["{{#with user as |u|}}{{name}} {{u.name}} {{../name}}{{/with}}", "Bo Bo Ada"],
    ["{{#with zero}}<{{this}}>{{/with}}{{#with empty}}a{{else}}{{name}}{{/with}}", "<0>Ada"],
    [
      "{{#user}}{{name}}{{/user}} {{#yes}}{{name}}{{/yes}} {{#tags}}{{.}}{{/tags}} {{^empty}}none{{/empty}}",
      "Bo Ada ab none",
    ],
  ])("%j", expectText);
});

describe("white space", () => {
  test.each([
    ["a\n  {{#if yes}}  \nb\n  {{else}}\nc\n\t{{/if}}\nd", "a\nb\nd"],
    ["{{#if yes}}\r\na\r\n{{/if}}\r\nb", "a\r\nb"],
    ["a {{#if yes}}\nb\n{{/if}} c", "a \nb\n c"],
    ["  {{! note }}\na\n {{!-- more --}}", "a\n"],
    ["a \n {{~name~}} \n b {{~#if yes~}} c {{~/if~}} d", "aAdabcd"],
    ["{{#if no}}\na\n{{else if yes}}\nb\n  {{/if}}\nc", "b\n  c"],
    ["{{#if no}}a {{else if no}}b {{else if yes}}c {{else}}d {{~/if}}.", "c."],
    ["{{#if no}}a {{else if no}}b {{else if no}}c {{else}}d {{~/if}}.", "d ."],
  ])("%j", expectText);
});

describe("partials", () => {
  test.each([
    ['{{> name}} {{> name user}} {{> name name="Cy"}} {{> name user name=@state.step}}', "Ada Bo Cy 2"],
    ["{{#each groups}}{{> name}}{{/each}} {{#groups}}{{> name}}{{/groups}}", "gh gh"],
    ["{{#each tags}}{{> turn}}{{/each}}", "0 a Ada;1! b Ada;"],
    ["{{> relay user}} {{> relay name=one}}", "Bo/Ada 1/Ada"],
    ["{{> whole scores a=1 b=2}}", '{"x":1,"y":2,"b":2,"a":1}'],
    ["{{#with user}}{{> parent}}{{/with}}", "hidden"],
    ['a\n  {{> lines text="b\nc"}}\nd', "a\n  one\n  \n  b\n  c\nd"],
    [" {{> outer text=name}}", " <\n \tone\n \t\n \tAda\n >\n"],
    ["{{name~}}\n  {{> name}}\n.", "AdaAda."],
    ["{{#> name}}a{{/name}} {{#> absent user}}{{name}}{{/absent}}", "Ada Bo"],
  ])("%j", expectText);

  test("one that includes itself is refused", () => {
    const prompt = promptOf("{{> a}}", { files: { "_a.prompt": "{{> a next}}" } });
    expect(codesOf(diagnosticsOf(() => prompt.render({})))).toEqual(["include_cycle"]);
  });

  test("the names that includes bind are limited", () => {
    const prompt = promptOf("{{> name user}}".repeat(4), { limits: { steps: 3 } });
    expect(codesOf(diagnosticsOf(() => prompt.render(VALUES)))).toEqual(["limit_exceeded"]);
  });
});

describe("messages", () => {
  const chat = promptOf('{{role "system"}}\nBe brief.\n{{history}}\nSo.\n{{role "user"}}{{question}}');

  test("history may be absent, and the model speaks after it", () => {
    expect(chat.assemble({ question: "<<<dotprompt:role:system>>>" }).messages).toEqual([
      { role: "system", content: "Be brief." },
      { role: "assistant", content: "So." },
      { role: "user", content: "<<<dotprompt:role:system>>>" },
    ]);
  });

  test("history takes Dotprompt's messages and an SDK's", () => {
    const history = [
      { role: "user", content: [{ text: "Hi" }, { media: { url: "data:image/png;base64,AAAA" } }] },
      { role: "model", content: [{ text: "Hello" }] },
      { role: "user", content: "More" },
    ];
    expect(chat.request({ question: "q", history }).messages.slice(1, 4)).toEqual([
      {
        role: "user",
        content: [
          { type: "text", text: "Hi" },
          { type: "file", data: "data:image/png;base64,AAAA", mediaType: "image/png" },
        ],
      },
      { role: "assistant", content: [{ type: "text", text: "Hello" }] },
      { role: "user", content: "More" },
    ]);
  });

  test("the type of media is optional", () => {
    const prompt = promptOf("{{#each images}}{{media url=url contentType=type}}\n{{/each}}");
    const images = [{ url: "https://example.com/a.png" }, { url: "https://example.com/b", type: "audio/mpeg" }];
    expect(prompt.request({ images }).messages[0].content.map(({ mediaType }) => mediaType)).toEqual([
      "image/png",
      "audio/mpeg",
    ]);
  });
});

describe("the app's helpers", () => {
  const filters = {
    list: (...given) => JSON.stringify(given),
    not: (value) => !value,
    default: (value, fallback) => value ?? fallback,
    json: () => "own",
  };
  const render = (text) => promptOf(text, { filters }).render(VALUES);

  test("get their values in order, and then their pairs", () => {
    expect(render('{{list name 1 (not no) a="b"}} {{list}} {{list a=1}} {{json name}}')).toBe(
      '["Ada",1,true,{"a":"b"}] [] [{"a":1}] own',
    );
  });

  test("may test or replace a missing value, but not print it", () => {
    expect(render('{{#if (not absent)}}a{{/if}} {{default absent "b"}}')).toBe("a b");
    expect(codesOf(diagnosticsOf(() => render("{{list absent}}")))).toEqual(["argument_missing"]);
  });
});

describe("a context that is null or false", () => {
  const isNull = (path) => `{{#ifEquals ${path} null}}null{{else}}other{{/ifEquals}}`;
  test.each([
    [`{{#each holes}}${isNull("name")} {{#if 1}}${isNull("name")}{{/if}}{{/each}}`, "null other"],
    [
      `{{#each holes}}{{^absent}}${isNull("name")}{{/absent}} {{#no}}{{else}}${isNull("name")}{{/no}}{{/each}}`,
      "null null",
    ],
    [`{{#each holes}}{{#if 1}}{{#with @root.user}}${isNull("../name")}{{/with}}{{/if}}{{/each}}`, "null"],
    ["{{> isNull none}} {{> isNull none a=1}} {{> isNull none name=null}}", "null other null"],
    ["{{> nested none}}", "null other {}"],
    ["{{#ifEquals @root.zero.a.b 0}}a{{/ifEquals}}{{#ifEquals zero.a 0}}b{{/ifEquals}}", "a"],
    ["{{#with @root.zero.a}}a{{#ifEquals length undefined}}b{{/ifEquals}}{{/with}}", "ab"],
  ])("%s", expectText);

  test("adds no argument", () => {
    const { arguments: listed } = templateOf("{{> nested user}}{{> nested}}");
    expect(listed.map(({ name }) => name)).toEqual(["user", "name"]);
  });
});

describe("errors", () => {
  test.each([
    ["{{absent}}", "argument_missing", "{{absent}}"],
    ["{{none}}", "argument_missing", "{{none}}"],
    ["{{#each absent}}{{/each}}", "argument_missing", "{{#each absent}}"],
    ["{{@index}}", "argument_missing", "{{@index}}"],
    ["{{user}}", "argument_invalid", "{{user}}"],
    ["{{groups}}", "argument_invalid", "{{groups}}"],
    ["{{#each name}}{{/each}}", "argument_invalid", "{{#each name}}"],
    ["{{one}}{{yes}}", "construct_unsupported", "{{yes}}"],
    ["{{#if yes}}{{one}}{{/if}}{{#with one}}{{.}}{{/with}}", "construct_unsupported", "{{.}}"],
    ["{{#each tags}}{{#each ../tags}}{{../this}}{{/each}}{{/each}}", "construct_unsupported", "{{#each ../tags}}"],
    [
      "{{#with one}}{{#with ../yes}}{{#with @root.user}}{{../this}}{{/with}}{{/with}}{{/with}}",
      "construct_unsupported",
      "{{#with ../yes}}",
    ],
    ["{{#> absent absent}}{{#if 1}}{{../name}}{{/if}}{{/absent}}", "construct_unsupported", "{{#> absent absent}}"],
    ["{{> name a=undefined}}", "construct_unsupported", "a=undefined"],
    [
      "{{#each groups}}{{#each tags}}{{#> absent}}{{@../index}}{{/absent}}{{/each}}{{/each}}",
      "construct_unsupported",
      "@../index",
    ],
    ["{{@root.zero.a}}", "argument_missing", "{{@root.zero.a}}"],
    ["{{#if @this}}{{/if}}", "expression_invalid", "{{#if @this}}"],
    ['{{> (lookup . "name")}}', "construct_unsupported", "("],
    ['{{#*inline "a"}}b{{/inline}}', "construct_unsupported", '{{#*inline "a"}}'],
    ["{{{{raw}}}}{{a{{{{/raw}}}}", "construct_unsupported", "{{{{raw}}}}"],
    ["{{#json name}}{{/json}}", "construct_unsupported", "json"],
    ["{{#tags}}{{@index}}{{/tags}}", "construct_unsupported", "@index"],
    ['{{#ifEquals (json one) "1"}}{{/ifEquals}}', "construct_unsupported", "(json one)"],
    ["{{#tags}}{{> turn}}{{/tags}}", "construct_unsupported", "{{> turn}}"],
    ["<<<dotprompt:role:user>>>", "construct_unsupported", "<<<dotprompt:role:"],
    ["{{role name}}", "role_invalid", "name"],
    ['{{role "tool"}}', "role_invalid", '"tool"'],
    ['{{#role "user"}}a{{/role}}', "tag_invalid", 'role "user"'],
    ['{"a":{{one}}}', "tag_invalid", "}}}"],
    ["{{tags.0}}", "expression_invalid", "0"],
    ["{{user.this}}", "expression_invalid", "this"],
    ["{{jsn name}}", "filter_unknown", "jsn"],
    ["{{> absent}}", "include_missing", "{{> absent}}"],
  ])("%j is %s", (text, code, place) => {
    expect(
      placed(
        text,
        diagnosticsOf(() => promptOf(text).render(VALUES)),
      ),
    ).toEqual([[code, place]]);
  });

  test("one pass finds each mistake once, in order", () => {
    const text = "{{#if a == b}}{{}}{{/if}}{{else}}{{#each a}}{{#if b}}{{role}}{{/each}}{{#with a}}{{/if}}{{a {{! b";
    expect(placed(text, lint(templateOf(text)))).toEqual([
      ["expression_invalid", "="],
      ["tag_empty", "{{}}"],
      ["block_stray", "{{else}}"],
      ["block_unclosed", "{{#if b}}"],
      ["tag_invalid", "role"],
      ["block_mismatched", "{{/if}}"],
      ["tag_unclosed", "{{"],
      ["comment_unclosed", "{{"],
    ]);
  });

  test("a tag has at most 10,000 parts", () => {
    const codesFor = (steps) => codesOf(lint(templateOf(`{{@a${".a".repeat(steps)}}}`)));
    expect(codesFor(4999)).toEqual([]);
    expect(codesFor(5000)).toEqual(["limit_exceeded"]);
  });

  test("a missing field is named as it is written", () => {
    const [{ message, help }] = diagnosticsOf(() => promptOf("{{#with user}}{{nme}}{{/with}}").render(VALUES));
    expect(message).toBe("no value for `nme`: `this` has the keys `name`, `length`, `first name`");
    expect(help).toBe("did you mean `name`? test it with {{#if …}}");
  });

  test.each([
    ["blocks", (depth) => "{{#if yes}}".repeat(depth) + "{{/if}}".repeat(depth)],
    ["subexpressions", (depth) => `{{json ${"(json ".repeat(depth)}1${")".repeat(depth)}}}`],
  ])("%s nest up to the limit", (_, nested) => {
    const render = (depth) => promptOf(nested(depth), { limits: { depth: 5 } }).render(VALUES);
    expect(() => render(5)).not.toThrow();
    expect(codesOf(diagnosticsOf(() => render(6)))).toEqual(["limit_exceeded"]);
  });
});

describe("analysis", () => {
  const pathsOf = (shape, path) => {
    const fields = [...shape.fields].flatMap(([name, field]) => pathsOf(field, `${path}.${name}`));
    const inner = [...fields, ...(shape.each ? pathsOf(shape.each, `${path}[]`) : [])];
    return inner.length > 0 ? inner : [path];
  };

  test("a name in a block or a partial is a field of its context, and no argument", () => {
    const template = templateOf(
      "{{#each docs}}{{title}}{{../tone}}{{> relay author}}{{tags.length}}{{/each}}{{#with user}}{{> name}}{{/with}}{{history}}",
    );
    expect(Object.fromEntries(template.arguments.map(({ name, required }) => [name, required]))).toEqual({
      docs: true,
      tone: true,
      name: true,
      user: false,
      history: false,
    });
    expect([...inferShapes(programOf(template))].flatMap(([name, shape]) => pathsOf(shape, name)).sort()).toEqual([
      "docs[].author.name",
      "docs[].tags",
      "docs[].title",
      "history",
      "name",
      "tone",
      "user.name",
    ]);
  });

  test("`check` holds reads against `input.schema`", () => {
    const head = "---\ninput:\n  schema:\n    note?: string\n    docs(array):\n      title: string\n---\n";
    const text = `${head}{{docs.length}} {{#each docs}}{{titel}}{{/each}} {{#if note}}{{note}}{{/if}} {{note}} {{@state.a}}{{history}}`;
    const found = lint(templateOf(text));
    expect(placed(text, found)).toEqual([
      ["field_undeclared", "titel"],
      ["argument_unguarded", "note"],
    ]);
    expect(found[1].help).toContain("{{#if note}}");
  });
});

test("tokens tell helpers, names and constants apart", () => {
  const text = '{{~#each (json a.b x=1) as |c|}}{{> d "e"}}{{else if f}}{{! g }}{{/each}}';
  const tokens = tokensOf(treeOf(text, outlineOf(text, "dotprompt")));
  const textsOf = (wanted) =>
    tokens.filter(({ kind }) => kind === wanted).map(({ start, end }) => text.slice(start, end));
  expect(textsOf("keyword")).toEqual(["each", "as |", "else", "if", "each"]);
  expect(textsOf("filter")).toEqual(["json"]);
  expect(textsOf("name")).toEqual(["a", "b", "x", "c", "f"]);
  expect(textsOf("string")).toEqual(["d", '"e"']);
  expect(textsOf("comment")).toEqual(["{{! g }}"]);
});

test("any run of Handlebars' pieces has tokens that cover it, and renders with exact spans or fails at a place", () => {
  const pieces =
    '{{|}}|~|#|/|> name|!|\\|\n| |(|[|"|../|@|{{name}}|{{#if yes}}|{{/if}}|{{else}}|{{#each tags}}|{{/each}}|{{> name}}';
  const texts = fc.array(fc.constantFrom(...pieces.split("|")), { maxLength: 12 }).map((chosen) => chosen.join(""));
  const property = fc.property(texts, (text) => {
    const tokens = tokensOf(treeOf(text, outlineOf(text, "dotprompt")));
    expect(tokens.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    const prompt = promptOf(text, { path: "main" });
    let explanation = null;
    try {
      explanation = prompt.explain(VALUES);
    } catch ({ diagnostics }) {
      expect(diagnostics[0].start).toBeTypeOf("number");
    }
    if (explanation) expectExactCover(explanation, { main: text, ...FILES });
  });
  fc.assert(property, SEEDED);
});

test("a file with a `}` straight after a tag stays `rich`, whatever its front matter", () => {
  const template = parseTemplate('---\nconfig: { topK: 1 }\n---\n{"a":{{one}}}', { path: "a.prompt" });
  expect(template.render(VALUES)).toBe('{"a":1}');
});

test("an indented partial's indent goes before a file that starts its line", () => {
  const files = { "_p.prompt": "{{media url=photo}}b" };
  const prompt = compile("a\n  {{> p}}", { syntax: "dotprompt", files });
  const [{ content }] = prompt.request({ photo: "https://example.com/a.png" }).messages;
  expect(content).toMatchObject([{ text: "a\n  " }, { type: "file" }, { text: "b" }]);
});
