import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fileOf } from "../src/analysis.ts";
import { CuecardError, parseTemplate, type TemplateOptions } from "../src/index.ts";
import { discover, openProject } from "../src/node.ts";
import { codesOf, diagnosticsOf, folderWith, rejectionOf, SEEDED } from "./support.ts";

const read = (path: string, yaml: string, body = "Hi", options: TemplateOptions = {}) =>
  parseTemplate(`---\n${yaml}\n---\n${body}`, { path, ...options });

describe("the choice of syntax", () => {
  test.each<[string, string, TemplateOptions, string, string]>([
    ["a.j2", "Hi", {}, "jinja", "its name says so"],
    ["a.prompty", "Hi", { defaultSyntax: "rich" }, "jinja", "its name says so"],
    ["a.prompt", '{{role "user"}}{{name}}', {}, "rich", "its name says so"],
    ["a.prompt", "{{#if a}}b{{/if}}", {}, "dotprompt", "it has the Handlebars block `{{#if a}}`"],
    ["a.prompt", "---\nconfig: {}\n---\nHi", {}, "dotprompt", "it has Dotprompt's `config`"],
    ["a.prompt", "---\nconfig: fast\ninput: { file: a }\n---\nHi", {}, "rich", "its name says so"],
    ["a.prompt", "---\nmodel: googleai/x\n---\n{{history}}", {}, "dotprompt", "it has a model of Genkit's"],
    ["a.prompt", "---\noutput: { schema: Recipe }\n---\nHi", {}, "dotprompt", "it has a named output schema"],
    ["a.prompt", "---\nmodel: openai/x\noutput: { schema: string }\n---\nHi", {}, "rich", "its name says so"],
    ["a.prompt", "{{> a}}{{ b | upper }}", {}, "rich", "it has the tag `{{ b | upper }}`"],
    ["a.prompt", "{{> a}}", { syntax: "rich" }, "rich", "that syntax was asked for"],
    ["a.prompt", "{{> a}}", { defaultSyntax: "jinja" }, "jinja", "that is the project's syntax"],
    ["a.prompt", "---\nsyntax: rich\n---\n{{> a}}", { syntax: "dotprompt" }, "rich", "its front matter says so"],
    ["a.md", "---\nconfig: {}\n---\n{{> a}}", {}, "plain", "nothing names another syntax"],
  ])("%s with %j and %j is %s", (path, text, options, syntax, reason) => {
    const template = parseTemplate(text, { path, ...options });
    expect([template.syntax, fileOf(template).syntaxReason]).toEqual([syntax, reason]);
  });

  test("a rich file with Dotprompt's front matter keeps its text, and is told", () => {
    const template = read("a.prompt", "input:\n  default: { a: x }", "{{ a | upper }}");
    expect(template.render({ a: "b" })).toBe("B");
    expect(template.warnings).toMatchObject([{ code: "front_matter_foreign", line: 2 }]);
    expect(codesOf(read("a.prompt", "syntax: rich\nconfig: {}").warnings)).toEqual(["front_matter_foreign"]);
  });

  test("only Dotprompt's front matter may stand under a header", () => {
    const under = (yaml: string): string => `# Licence\n#\n\n---\n${yaml}\n---\nHi`;
    expect(parseTemplate(under("config: {}"), { path: "a.prompt" }).render()).toBe("Hi");
    expect(parseTemplate(under("note: a"), { path: "a.prompt" }).render()).toBe(under("note: a"));
  });

  test("front matter is text to Jinja", () => {
    expect(read("a.j2", "name: b")).toMatchObject({ name: "a", body: "---\nname: b\n---\nHi" });
    expect(read("a.j2", "name: b\nsyntax: jinja")).toMatchObject({ name: "b", body: "Hi" });
  });
});

describe("Dotprompt's front matter", () => {
  const dotprompt = (yaml: string, body?: string, schemas?: Record<string, unknown>) =>
    read("a.prompt", yaml, body, { syntax: "dotprompt", schemas });

  test("declares the arguments", () => {
    const template = dotprompt(
      "input:\n  schema:\n    dish: string, what to cook\n    guests?: integer\n    diet?(enum): [vegan, any]\n" +
        "    unread: any\n  default: { guests: 2, tone: dry }",
      "{{dish}} for {{guests}}, {{tone}}",
    );
    expect(template.arguments).toEqual([
      { name: "dish", required: true, type: "string", description: "what to cook" },
      { name: "guests", required: false, type: "number", default: 2, schema: { type: "integer" } },
      { name: "diet", required: false, choices: ["vegan", "any"] },
      { name: "unread", required: false },
      { name: "tone", required: false, default: "dry" },
    ]);
    expect(template.render({ dish: "Soup" })).toBe("Soup for 2, dry");
    expect(codesOf(diagnosticsOf(() => template.render({ dish: "Soup", guests: 1.5 })))).toEqual(["argument_invalid"]);
  });

  test("an argument keeps the definitions that its schema refers to", () => {
    const schema = { properties: { a: { $ref: "#/$defs/N" } }, $defs: { N: { type: "integer" } } };
    const template = dotprompt(`input: ${JSON.stringify({ schema })}`, "{{a}}");
    expect(template.render({ a: 1 })).toBe("1");
    expect(diagnosticsOf(() => template.render({ a: "x" }))[0].message).toContain("whole number");
  });

  test("fills the request, and leaves `frontMatter` as it is written", () => {
    const template = dotprompt(
      "model: googleai/gemini-2.5-flash\nconfig:\n  temperature: 0.4\n  thinkingConfig: { thinkingBudget: 0 }\n" +
        "tools: [search]\noutput:\n  format: json\n  schema: { title: string }",
    );
    expect(template.request()).toMatchObject({
      model: "google:gemini-2.5-flash",
      settings: { temperature: 0.4, providerOptions: { google: { thinkingConfig: { thinkingBudget: 0 } } } },
      tools: [{ name: "search" }],
      outputSchema: { type: "object", required: ["title"] },
      warnings: [],
    });
    expect(template.frontMatter).not.toHaveProperty("temperature");
    expect(template.frontMatter.model).toBe("googleai/gemini-2.5-flash");
    expect(dotprompt("model: openai/gpt-4o\nconfig: { version: gpt-4o-1 }").request().model).toBe("openai:gpt-4o-1");
  });

  test("says where a setting is that a request lacks", () => {
    const template = dotprompt("config:\n  apiKey: secret\n  candidates: 2\noutput:\n  format: csv");
    const { settings, warnings } = template.request();
    expect(settings).toEqual({});
    expect(warnings.map(({ line, message }) => [line, message])).toEqual([
      [3, "`apiKey` is not sent"],
      [4, "`candidates` is not sent"],
      [6, "the format `csv` is not sent"],
    ]);
    expect(template.warnings).toEqual([]);
  });

  test("a malformed schema never stops a text", () => {
    const template = dotprompt("input:\n  schema: [a]\noutput:\n  schema: { a: 1 }");
    expect(template.render()).toBe("Hi");
    expect(template.warnings).toMatchObject([
      { code: "setting_invalid", line: 3 },
      { code: "setting_invalid", line: 5 },
    ]);
    expect(diagnosticsOf(() => template.request())).toContainEqual(
      expect.objectContaining({ severity: "error", line: 5 }),
    );
  });

  test("helps with JSON Schema's list inside Picoschema", () => {
    const { warnings } = read("a.prompt", "input:\n  schema:\n    tags: { type: array, items: string }");
    expect(warnings).toMatchObject([{ code: "schema_unknown", help: expect.stringContaining("name(array)") }]);
  });

  test("a schema may be named, also inside another", () => {
    const schemas = { Order: { dish: "string" }, Score: { type: "number", description: "a score" } };
    const template = dotprompt(
      "input: { schema: Order }\noutput:\n  schema:\n    a?: Score, mine",
      "{{dish}}",
      schemas,
    );
    expect(template.arguments).toEqual([{ name: "dish", required: true, type: "string" }]);
    expect(template.request({ dish: "a" }).outputSchema?.properties).toEqual({
      a: { type: ["number", "null"], description: "mine" },
    });
    const broken = dotprompt("output: { schema: Order }", "Hi", { Order: { dish: "strng" } });
    expect(broken.warnings[0]?.message).toContain("`strng` in the schema `Order`");
    const unknown = dotprompt("output: { schema: Ordre }", "Hi", schemas).request();
    expect(unknown.outputSchema).toBeNull();
    expect(unknown.warnings).toMatchObject([{ code: "schema_unknown", help: expect.stringContaining("`Order`") }]);
  });
});

describe("Prompty's front matter", () => {
  test("in its first form", () => {
    const template = read(
      "a.prompty",
      "model:\n  api: chat\n  configuration: { type: azure_openai, azure_deployment: gpt-4o, api_key: secret }\n" +
        "  parameters: { max_tokens: 9, top_p: 1.0, stop: END, presence_penalty: 1, stream: true }\n" +
        "inputs:\n  question: { type: string }\n  name: Ada\n  turns: { type: list, default: [] }",
      "{{question}}",
    );
    const { model, settings, warnings } = template.request({ question: "Why?" });
    expect({ model, settings, warnings }).toEqual({
      model: "azure:gpt-4o",
      settings: {
        maxOutputTokens: 9,
        topP: 1,
        stopSequences: ["END"],
        providerOptions: { openai: { presence_penalty: 1 } },
      },
      warnings: [],
    });
    expect(template.arguments).toEqual([
      { name: "question", required: true, type: "string" },
      { name: "name", required: false, default: "Ada" },
      { name: "turns", required: false, type: "list", default: [] },
    ]);
  });

  test("in its second form", () => {
    const city = "[{ name: city, kind: string, required: true }]";
    const schema = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
    const template = read(
      "a.prompty",
      "model: { id: gpt-4o, provider: openai, options: { temperature: 0 } }\n" +
        `inputs: [{ name: n, kind: integer, default: 3 }]\noutputs: ${city}\n` +
        `tools: [{ name: weather, kind: function, description: Looks up, parameters: ${city} }]`,
      "{{n}}",
    );
    expect(template.request()).toMatchObject({
      model: "openai:gpt-4o",
      settings: { temperature: 0 },
      messages: [{ content: "3" }],
      tools: [{ name: "weather", description: "Looks up", inputSchema: schema }],
      outputSchema: schema,
    });
  });

  test("an input that no tag names need not be passed", () => {
    const template = read("a.prompty", "inputs: { a: { type: string }, b: { type: string } }", "b: {{ a }}");
    expect(template.render({ a: "x" })).toBe("b: x");
    expect(template.arguments.map(({ required }) => required)).toEqual([true, false]);
  });

  test("a blank model counts as absent", () => {
    expect(read("a.prompty", 'model: { id: "" }').request().model).toBeNull();
  });

  test("reads no variable and no file", () => {
    const unnamed = read("a.prompty", "model:\n  id: ${env:MODEL}").request();
    expect([unnamed.model, codesOf(unnamed.warnings)]).toEqual([null, ["setting_invalid"]]);
    const template = read("a.prompty", "model:\n  parameters:\n    tools: ${file:tools.json}");
    expect(template.render()).toBe("Hi");
    expect(diagnosticsOf(() => template.request())).toMatchObject([{ code: "setting_invalid", line: 4 }]);
  });

  test("refuses another engine's template", () => {
    const template = read("a.prompty", "template: { format: { kind: mustache } }");
    expect(codesOf(diagnosticsOf(() => template.render()))).toEqual(["front_matter_invalid"]);
  });
});

test("no value under another tool's keys throws anything but a CuecardError", () => {
  const key = fc.constantFrom(
    ..."model config input inputs output outputs tools template schema default format type kind name properties items".split(
      " ",
    ),
    ..."parameters options configuration id provider function response_format enum required $ref __proto__ a? b(array)".split(
      " ",
    ),
  );
  const { dict } = fc.letrec((tie) => ({
    leaf: fc.constantFrom(null, true, 1, "", "string", "object", "array", "Named", "googleai/a", "a:", "${env:A}"),
    dict: fc.dictionary(key, tie("value"), { maxKeys: 6 }),
    value: fc.oneof({ maxDepth: 4 }, tie("leaf"), tie("dict"), fc.array(tie("value"), { maxLength: 2 })),
  }));
  const attempt = (keys: unknown, path: string): void => {
    const lines = Object.entries(keys as object).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    const template = read(path, lines.join("\n"), "Hi", path === "a.prompt" ? { syntax: "dotprompt" } : {});
    try {
      template.request();
    } catch (thrown) {
      expect(thrown).toBeInstanceOf(CuecardError);
    }
  };
  fc.assert(fc.property(dict, fc.constantFrom("a.prompt", "a.prompty"), attempt), SEEDED);
});

describe("discovery", () => {
  const namesIn = async (files: string[], options = {}): Promise<string[]> =>
    (await discover(folderWith(Object.fromEntries(files.map((path) => [path, "Hi"]))), options)).names();

  test("reads Jinja files where there is no other template", async () => {
    const files = ["a.j2", "b/c/d.jinja2", "b/notes.md", "e.jinja", "e.prompty", ".venv/lib/site-packages/f.j2"];
    expect(await namesIn(files)).toEqual(["a", "b/c/d", "e.jinja", "e.prompty"]);
    expect(await namesIn(Array.from({ length: 65 }, (_, at) => `${at}.j2`))).toHaveLength(65);
  });

  test("reads them beside other templates only when asked to", async () => {
    const files = ["a.j2", "README.md", "b/c.prompt"];
    expect(await namesIn(files)).toEqual(["README", "a"]);
    expect(await namesIn([...files, "d.md"])).toEqual(["README", "d"]);
    expect(await namesIn(files, { syntax: "jinja" })).toEqual(["a", "b/c"]);
    const templates = await discover(folderWith({ "a.j2": "Hi", "b.md": "Hi" }));
    expect(diagnosticsOf(() => templates.require("a"))[0].help).toContain("--syntax jinja");
  });

  test("a computed include of Jinja's can name any template of the folder", async () => {
    const templates = await discover(
      folderWith({ "a.j2": '{% include "tones/" ~ tone ~ ".j2" %}', "tones/dry.j2": "Dry" }),
    );
    expect(templates.render("a", { tone: "dry" })).toBe("Dry");
  });

  test("describes a Jinja file by its first prose", async () => {
    const files = { "a.j2": "{# note #}\n{% if x %}\nGreet {{ x }}{% endif %}", "b.prompty": "# system:\nBe brief." };
    expect((await discover(folderWith(files))).catalog()).toBe("- a: Greet {{ x }}\n- b: Be brief.");
  });

  test("hides partials in a Dotprompt folder alone", async () => {
    const files = ["_a.prompt", "b.prompt", "b.short.prompt", "c/d.prompt"];
    expect(await namesIn(files, { defaultSyntax: "dotprompt" })).toEqual(["b", "b.short", "c/d"]);
    expect(await namesIn(files)).toEqual(["_a", "b", "b.short"]);
  });

  describe("a Dotprompt partial in a subfolder", () => {
    const files = { "parts/_tone.prompt": "Be {{mood}}.{{> end}}", "parts/more/_end.prompt": "!" };
    const render = async (body: string, more = {}): Promise<string> =>
      (await discover(folderWith({ ...files, ...more, "a.prompt": body }))).render("a", { mood: "dry" });

    test.each([
      ["{{> tone}}", "Be dry.!"],
      ['{{> tone mood="warm"}}', "Be warm.!"],
      ["{{#> tone}}none{{/tone}}", "Be dry.!"],
      ["{{#> other}}none{{/other}}", "none"],
    ])("is found by its name alone, as in Genkit: %s", async (body, text) => {
      expect(await render(body)).toBe(text);
      expect(parseTemplate(body, { path: "a.prompt", files }).render({ mood: "dry" })).toBe(text);
    });

    test("gives way to one beside the prompt", async () => {
      expect(await render("{{> tone}}", { "_tone.prompt": "Near" })).toBe("Near");
    });

    test.each(["{{> tone}}", "{{#> tone}}none{{/tone}}"])("is not guessed among two: %s", async (body) => {
      await expect(render(body, { "old/_tone.prompt": "Old" })).rejects.toMatchObject({
        diagnostics: [{ code: "include_ambiguous", line: 1 }],
      });
    });
  });

  test("a folder that is said to be Jinja's lists its text files too", async () => {
    const files = ["a.tmpl", "b/c.txt", "d.tpl", "d.j2", "e.py", "LICENSE.txt", "requirements-dev.txt"];
    expect(await namesIn(files, { syntax: "jinja" })).toEqual(["a", "b/c", "d.j2", "d.tpl"]);
    expect(await namesIn(files)).toEqual(["d"]);
  });

  test("a variant that shares its prompt's `name` keeps its own", async () => {
    const text = "---\nname: recipe\nconfig: {}\n---\nHi";
    const templates = await discover(folderWith({ "recipe.prompt": text, "recipe.short.prompt": text }));
    expect(templates.names()).toEqual(["recipe", "recipe.short"]);
  });

  test.each([
    [["templates/page.j2", "prompts/a.md"], "prompts"],
    [["templates/page.j2", "prompts/a.j2"], "prompts"],
    [["templates/a.md", "prompts/a.j2"], "templates"],
    [["templates/page.j2", ".claude/commands/a.md"], ".claude/commands"],
    [["templates/b/a.j2"], "templates"],
  ])("of %j, the templates folder is %s", async (files, chosen) => {
    const folder = folderWith(Object.fromEntries(files.map((path) => [path, "Hi"])));
    expect(join(process.cwd(), (await openProject(folder)).templatesFolder)).toBe(join(folder, chosen));
  });
});

describe("cuecard.yaml", () => {
  test("gives the syntax and the schemas, to which the options add", async () => {
    const folder = folderWith({
      "cuecard.yaml": "syntax: dotprompt\nschemas:\n  In: { a: string }",
      "prompts/b/c.prompt": "---\ninput: { schema: In }\noutput: { schema: Out }\n---\n{{a}}",
    });
    const template = (await openProject(folder, { schemas: { Out: { type: "number" } } })).templates.require("b/c");
    expect(template.arguments).toEqual([{ name: "a", required: true, type: "string" }]);
    expect(template.request({ a: "x" }).outputSchema).toEqual({ type: "number" });
  });

  test("gives Jinja's options, each of which the caller can change", async () => {
    const folder = folderWith({
      "cuecard.yaml": "jinja: { trimBlocks: true, lstripBlocks: true }",
      "prompts/a.j2": '  {% if true %}\n{% include "parts/b.j2" %}{% endif %}.\n',
      "prompts/parts/b.j2": "{% if true %}\nb{% endif %}",
    });
    const render = async (jinja = {}): Promise<string> => (await openProject(folder, { jinja })).templates.render("a");
    expect(await render()).toBe("b.");
    expect(await render({ lstripBlocks: false, keepTrailingNewline: true })).toBe("  b.\n");
  });

  test("helps with Python's spelling of Jinja's options", async () => {
    const folder = folderWith({ "cuecard.yaml": "jinja: { trim_blocks: true }" });
    expect((await rejectionOf(openProject(folder)))[0].help).toContain("`trimBlocks`");
  });
});

test.each(['{ type: [string, "null"] }', '{ anyOf: [{ type: string }, { type: "null" }] }', "{ enum: [x, null] }"])(
  "a required input of Dotprompt's may be null if its schema is %s",
  (property) => {
    const yaml = `input: { schema: { type: object, properties: { a: ${property} }, required: [a] } }`;
    const template = read("a.prompt", yaml, "{{#if a}}{{a}}{{else}}none{{/if}}");
    expect([template.render({ a: null }), template.render({ a: "x" })]).toEqual(["none", "x"]);
  },
);
