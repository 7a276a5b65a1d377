import { describe, expect, test } from "vitest";
import { compile, describeModel, formatDiagnostics, parseTemplate } from "../src/index.ts";
import { codesOf, diagnosticsOf } from "./support.ts";

const rich = (text, options) => compile(text, { syntax: "rich", ...options });
const failureOf = (text, values, options) => diagnosticsOf(() => rich(text, options).render(values));

describe("syntax errors", () => {
  test("are all found in one pass, one for each mistake", () => {
    const text = "{{ a b }}\n{{ for x of xs }}{{ x }}{{ end }}\n{{ a | uper }}\n{{ b \n{{ end }}\n{{ if a }}";
    expect(
      rich(text)
        .validate()
        .map(({ code, line }) => `${line} ${code}`),
    ).toEqual([
      "1 expression_invalid",
      "2 expression_invalid",
      "3 filter_unknown",
      "4 tag_unclosed",
      "5 block_stray",
      "6 block_unclosed",
    ]);
  });

  test.each([
    ["{{ if a }}{{ endif }}", "{{ end }}"],
    ["{{#if a}}x{{/if}}", "{{ if condition }}"],
    ["{{#each xs}}x{{/each}}", "{{ for item in items }}"],
    ["{{> part}}", "{{ include"],
    ['{{ a | default("x") }}', 'default: "x"'],
    ["{{ if xs | length > 1 }}{{ end }}", "(xs | length) > "],
    ["{{ if a = 1 }}{{ end }}", "=="],
    ["{{ a | uper }}", "did you mean `upper`?"],
    ['{{ role "sytem" }}', "did you mean `system`?"],
    ["<p style={{ top: 0 }}>", "{{ raw }}"],
  ])("%s gets help in our spelling", (text, help) => {
    expect(rich(text).validate()[0].help).toContain(help);
  });

  test("come with the missing values, unless a block is out of place", () => {
    expect(codesOf(failureOf("{{ a }}{{ b | nope }}{{ c d }}", {}))).toEqual([
      "argument_missing",
      "filter_unknown",
      "expression_invalid",
    ]);
    expect(codesOf(failureOf("{{ fro x in xs }}{{ x }}{{ end }}", {}))).toEqual(["expression_invalid", "block_stray"]);
  });

  test("point at both ends of a block", () => {
    expect(rich('{{ section "a" }}\n{{ if x }}\n{{ endsection "b" }}').validate()).toMatchObject([
      { code: "block_unclosed", line: 2, related: { line: 3 } },
      { code: "block_mismatched", line: 3, related: { line: 1 } },
    ]);
  });

  test("in harn, {{#if opens a comment", () => {
    expect(compile("{{#if only #}}x", { syntax: "harn" }).render()).toBe("x");
  });
});

describe("missing values", () => {
  test.each([
    ["{{ user.nmae }}", "no value for `user.nmae`: `user` has the keys `name`, `tags`, `boss`"],
    ["{{ user.tags[3].x }}", "no value for `user.tags[3]`: `user.tags` is a list of 1 item"],
    ["{{ user.boss | upper }}", "no value for `user.boss`: it is null"],
    ["{{ user.tags[i] }}", "no value for `i`"],
    ["{{ gone or lost }}", "no value for `lost`"],
    ["{{ user.name | replace: gone, 1 }}", "no value for `gone`"],
    ["{{ none | first }}", "no value for `none | first`"],
    ["{{ messages past }}", "no value for `past`"],
  ])("%s names the step that failed", (text, message) => {
    const values = { user: { name: "A", tags: ["x"], boss: null }, none: [] };
    expect(failureOf(text, values)).toMatchObject([{ code: "argument_missing", message, start: 0, end: text.length }]);
  });

  test("are reported once for a tag in a loop, and for every tag", () => {
    expect(failureOf("{{ for x in xs }}{{ x.a }}{{ end }}{{ b }}", { xs: [1, 2, 3] })).toHaveLength(2);
  });

  test("reach the else of a loop, and json prints a null that is present", () => {
    expect(rich("{{ for x in gone }}{{ else }}none{{ end }} {{ n | json }}").render({ n: null })).toBe("none null");
  });

  test("are warnings in harn, unless they are only tested", () => {
    const { warnings } = compile('{{ a }}{{ b.c }}{{ if d }}{{ end }}{{ e | upper | default: "" }}', {
      syntax: "harn",
    }).assemble({});
    expect(warnings.map(({ code, column }) => [code, column])).toEqual([
      ["argument_unfilled", 1],
      ["argument_unfilled", 8],
    ]);
  });
});

test.each([
  ["{{ for x in xs }}{{ end }}", {}, "give `xs` a list"],
  ["{{ for line in text | lines }}{{ end }}", {}, "give `text` a value"],
  ["{{ for x in xs[i] }}{{ end }}", { xs: [] }, "give `i` a value"],
  ["{{ d[k] }}", { d: { 1: "a" }, k: 1 }, "a key must be text"],
])("the help for %s asks for the right kind of value", (text, values, help) => {
  expect(diagnosticsOf(() => rich(text).render(values))).toMatchObject([{ help: expect.stringContaining(help) }]);
});

test("a URL followed by words and a tag is a sentence", () => {
  expect(rich(">>> https://example.com says {{ x }}").render({ x: "hi" })).toBe(">>> https://example.com says hi");
});

describe("values", () => {
  const cyclic = { items: [] };
  cyclic.items.push(cyclic);

  test.each([
    [() => "x"],
    [Symbol("s")],
    [Number.NaN],
    [[Number.POSITIVE_INFINITY]],
    [cyclic],
    [new Map()],
    [new Date(Number.NaN)],
    [{ toJSON: () => 1 }],
  ])("that cannot be printed are errors, and are never called (%#)", (value) => {
    expect(codesOf(failureOf("{{ v }} {{ v | json }}", { v: value }))).toEqual([
      "argument_invalid",
      "argument_invalid",
    ]);
  });

  test("a date prints in ISO form, and an instance gives its own keys", () => {
    const user = new (class {
      name = "A";
    })();
    expect(rich("{{ d }} {{ d | json }} {{ user.name }}").render({ d: new Date(0), user })).toBe(
      '1970-01-01T00:00:00.000Z "1970-01-01T00:00:00.000Z" A',
    );
  });

  test("equality is deep, and characters are code points", () => {
    const values = { a: { x: [1, null] }, b: { x: [1, null] }, c: { x: [1] }, s: "a🦊b" };
    expect(rich("{{ a == b }} {{ a == c }} {{ s[1] }} {{ s[-2] }} {{ s[2] }}").render(values)).toBe(
      "true false 🦊 🦊 b",
    );
  });

  test('testing the text "false" warns', () => {
    expect(codesOf(rich("{{ if a }}x{{ end }}").assemble({ a: "false" }).warnings)).toEqual(["condition_always_true"]);
  });
});

describe("filters", () => {
  test.each([
    ["{{ v | title }}", "the QUICK\tfox-trot", "The Quick\tFox-trot"],
    ["{{ v | escape_md }}", "\\`*_{}[]()#+-.!<>|~", "\\\\\\`\\*\\_\\{\\}\\[\\]\\(\\)\\#\\+\\-\\.\\!\\<\\>\\|~"],
    ["{{ v | escape_md }}", "a|b *c* [d](e)!", "a\\|b \\*c\\* \\[d\\]\\(e\\)\\!"],
    ['{{ v | fence: "md" }}', "a\n````\nb", "`````md\na\n````\nb\n`````"],
    ["{{ v | fence }}", "a\n", "```\na\n```"],
  ])("%s", (text, v, output) => {
    expect(rich(text).render({ v })).toBe(output);
  });

  test("give the same on a text that is worked on in pieces", () => {
    const v = "a🦊 <é\n".repeat(70_000);
    const render = (filter) => rich(`{{ v | ${filter} }}`).render({ v });
    expect(render("reverse") === [...v].reverse().join("")).toBe(true);
    expect(render("title") === "A🦊 <é\n".repeat(70_000)).toBe(true);
    expect(render('replace: "a", "bb"') === v.replaceAll("a", "bb")).toBe(true);
    expect(render("indent: 1, true") === " a🦊 <é\n".repeat(70_000)).toBe(true);
  });

  test("of your own get their arguments, and fail with a place", () => {
    const filters = {
      times: (value, count) => value.repeat(count),
      broken: () => {
        throw new Error("no luck");
      },
    };
    expect(rich("{{ v | times: 3 }}", { filters }).render({ v: "a" })).toBe("aaa");
    expect(failureOf("x {{ v | broken }}", { v: 1 }, { filters })).toMatchObject([
      { code: "filter_failed", column: 3, message: expect.stringContaining("no luck") },
    ]);
  });
});

describe("includes", () => {
  const files = {
    "parts/a.prompt": '---\nnote: x\n---\nA\n{{ include "b.prompt" with { n: count } }}\n',
    "parts/b.prompt": "{{ n }} {{ who }}",
  };
  const options = { path: "top.prompt", files };

  test("an error in a partial shows its own line and each include on the way", () => {
    expect(
      formatDiagnostics(failureOf('Top {{ include "parts/a.prompt" }}', { count: 1 }, options)),
    ).toMatchInlineSnapshot(`
      "error[argument_missing]: no value for \`who\`
       --> parts/b.prompt:1:9
        |
      1 | {{ n }} {{ who }}
        |         ^^^^^^^^^
       ::: parts/a.prompt:5:1
        |
      5 | {{ include "b.prompt" with { n: count } }}
        | ------------------------------------------ included from here
       ::: top.prompt:1:5
        |
      1 | Top {{ include "parts/a.prompt" }}
        |     ------------------------------ included from here
        = help: give \`who\` a value"
    `);
  });

  test("validate finds a syntax error, a missing file and a cycle in a branch that is not taken", () => {
    const broken = { "a.prompt": "{{ x y }}", "loop.prompt": '{{ include "top.prompt" }}' };
    const text = '{{ if no }}{{ include "a.prompt" }}{{ include "b.prompt" }}{{ include "loop.prompt" }}{{ end }}';
    const prompt = rich(text, { path: "top.prompt", files: broken });
    expect(prompt.validate()).toMatchObject([
      { code: "expression_invalid", file: "a.prompt", via: [{ file: "top.prompt" }] },
      { code: "include_missing" },
      { code: "include_cycle", message: expect.stringContaining("top.prompt -> loop.prompt -> top.prompt") },
    ]);
    expect(prompt.render()).toBe("");
    expect(diagnosticsOf(() => prompt.render({ no: true }))).toEqual(prompt.validate());
  });

  test.each([
    ["`with`", '{{ include "p" with { title: "T" } }}'],
    ["a loop", '{{ for title in xs }}{{ include "p" }}{{ end }}'],
  ])("a name that %s binds for a partial does not claim the caller's value", (_name, text) => {
    const files = { p: '{{ include "q" }}', q: "{{ title }}" };
    const values = text.includes("xs") ? { xs: ["T"], title: "mine" } : { title: "mine" };
    expect(rich(`${text} [$ARGUMENTS]`, { files }).render(values)).toBe("T [mine]");
    expect(rich(text, { files }).assemble(values).warnings).toMatchObject([{ code: "argument_unused" }]);
    expect(rich(`${text} {{ include "q" }} [$ARGUMENTS]`, { files }).assemble(values)).toMatchObject({
      text: "T mine []",
      warnings: [],
    });
  });

  test("arguments are found through them, less what loops and `with` bind", () => {
    const text =
      '{{ include "parts/a.prompt" }}{{ for t in tools }}{{ t.name }}{{ loop.index }}{{ end }}{{ if tone }}{{ note }}{{ end }}{{ size | default: 1 }}{{ llm.model }}';
    expect(
      parseTemplate(text, { syntax: "rich", ...options }).arguments.map(({ name, required }) =>
        required ? name : `${name}?`,
      ),
    ).toEqual(["count", "who", "tools", "tone?", "note?", "size?"]);
  });

  test("a value that only a computed include reads is not unused", () => {
    expect(rich("{{ include part }}", options).assemble({ part: "parts/b.prompt", n: 1, who: "A" }).warnings).toEqual(
      [],
    );
  });

  test("a role in a partial cannot start a message inside a section", () => {
    const text = '{{ section "a" }}{{ include "r.prompt" }}{{ endsection }}';
    expect(codesOf(failureOf(text, {}, { files: { "r.prompt": '{{ role "user" }}' } }))).toEqual(["role_invalid"]);
  });
});

test("a trailing comma ends a filter's arguments where it may end a list", () => {
  const section = (rest) => rich(`{{ section "tools" tools=t | default: 1${rest} }}b{{ endsection }}`).render({});
  expect(section(",")).toBe(section(""));
  expect(codesOf(failureOf("{{ t | default: 1, }}", {}))).toEqual(["expression_invalid"]);
});

describe("models", () => {
  test.each([
    ["Anthropic:claude-sonnet-4-5", "<task>\nGo\n</task>"],
    ["openai:gpt-5", "## Task\nGo"],
    ["openai:o3-mini", "## Task\nGo"],
    ["compatible:google/gemini-2.5-pro", "## Task\nGo"],
    ["ollama:llama3:8b", "Task:\nGo"],
  ])("%s gets its layout", (id, output) => {
    expect(rich('{{ section "task" }}Go{{ endsection }}').render({}, { llm: describeModel(id) })).toBe(output);
  });

  test("an id needs a provider", () => {
    expect(codesOf(diagnosticsOf(() => describeModel("sonnet")))).toEqual(["model_invalid"]);
  });

  test("native_json hands the schema over, and react adds its instruction", () => {
    const llm = { capabilities: { structured_output_mode: "native_json", text_tool_wire_format_supported: true } };
    const prompt = rich(
      '{{ section "output_format" schema=s }}x{{ endsection }}{{ section "tools" tools=t }}{{ endsection }}',
    );
    expect(prompt.assemble({ s: { type: "object" }, t: [] }, { llm })).toMatchObject({
      outputSchema: { type: "object" },
      text: expect.stringMatching(/^Tools:\n.*`Action:`.*`Action Input:`.*\n\n\[\]$/),
    });
  });

  test("a caller's own llm wins, with a warning", () => {
    expect(codesOf(rich("{{ llm }}").assemble({ llm: "mine" }, { llm: describeModel("a:b") }).warnings)).toEqual([
      "argument_shadows_llm",
    ]);
  });
});
