import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { editor, spanOf } from "./lsp-client.ts";

const at = (line, character) => ({ line, character });

test("diagnostics follow the unsaved text, and the server ends when it is told to", async () => {
  const lsp = await editor({ "templates/a.prompt": "{{ x | uper }}" });
  await lsp.open("templates/a.prompt");
  await lsp.shows("templates/a.prompt", "filter_unknown 0:7-0:11");
  expect(lsp.published.get(lsp.uri("templates/a.prompt"))).toMatchObject([
    {
      source: "cuecard",
      severity: 1,
      message: expect.stringContaining("no filter `uper`\nhelp: did you mean `upper`?"),
    },
  ]);
  await lsp.change("templates/a.prompt", "p", { start: at(0, 8), end: at(0, 8) });
  await lsp.shows("templates/a.prompt");
  await lsp.close("templates/a.prompt");
  await lsp.shows("templates/a.prompt", "filter_unknown 0:7-0:11");

  await lsp.connection.sendRequest("shutdown");
  await lsp.connection.sendNotification("exit");
  expect(await once(lsp.server, "exit")).toEqual([0, null]);
});

test("positions are right with CRLF, a byte-order mark and emoji, in open and in closed files", async () => {
  const text = "\ufeff😀 {{ x | uper }}\r\n\r\n😀😀{{ x | lowr }}\r\n";
  const lsp = await editor({ "templates/open.prompt": text, "templates/closed.prompt": text });
  await lsp.open("templates/open.prompt");
  await lsp.shows("templates/open.prompt", "filter_unknown 0:11-0:15", "filter_unknown 2:11-2:15");
  await lsp.shows("templates/closed.prompt", "filter_unknown 0:10-0:14", "filter_unknown 2:11-2:15");
});

test("an unsaved partial counts in its includers", async () => {
  const lsp = await editor({ "templates/a.prompt": 'A\n{{ include "parts/p.prompt" }}' });
  await lsp.open("templates/a.prompt");
  await lsp.shows("templates/a.prompt", "include_missing 1:0-1:30");
  await lsp.open("templates/parts/p.prompt", "{{ if x }}");
  await lsp.shows("templates/parts/p.prompt", "block_unclosed 0:0-0:10");
  await lsp.shows("templates/a.prompt", "block_unclosed 1:0-1:30");
  await lsp.change("templates/parts/p.prompt", "{{ x }}");
  await lsp.shows("templates/parts/p.prompt");
  await lsp.shows("templates/a.prompt");
});

test("each project of a workspace has its own cuecard.yaml, which is followed as it changes", async () => {
  const lsp = await editor({
    "one/cuecard.yaml": "filters: [shout]\nsyntax: rich",
    "one/templates/a.md": "{{ x | shout }}{{ x | uper }}",
    "two/cuecard.yaml": "templates: texts\nsyntax: jinja",
    "two/texts/a.md": "{% if x %}",
  });
  await lsp.open("one/templates/a.md");
  await lsp.open("two/texts/a.md");
  await lsp.shows("one/templates/a.md", "filter_unknown 0:22-0:26");
  await lsp.shows("two/texts/a.md", "block_unclosed 0:0-0:10");

  lsp.write("one/cuecard.yaml", "filters: [uper]\nsyntax: rich");
  await lsp.shows("one/templates/a.md", "filter_unknown 0:7-0:12");
  lsp.write("two/cuecard.yaml", "templates: texts\nsyntax: jinjer");
  await lsp.shows("two/cuecard.yaml", "config_invalid 1:8-1:14");
  lsp.write("two/cuecard.yaml", "templates: elsewhere");
  await lsp.shows("two/cuecard.yaml");
  await lsp.shows("two/texts/a.md");
});

test("files that change, come and go on disk are followed", async () => {
  const lsp = await editor({ "templates/a.prompt": '{{ include "parts/deep/p.prompt" }}' });
  await lsp.open("templates/a.prompt");
  await lsp.shows("templates/a.prompt", "include_missing 0:0-0:35");
  lsp.write("templates/parts/deep/p.prompt", "fine");
  await lsp.shows("templates/a.prompt");
  lsp.write("templates/parts/deep/p.prompt", "{{ end }}");
  await lsp.shows("templates/parts/deep/p.prompt", "block_stray 0:0-0:9");

  renameSync(lsp.path("templates/parts"), lsp.path("away"));
  await lsp.shows("templates/a.prompt", "include_missing 0:0-0:35");
  await lsp.shows("templates/parts/deep/p.prompt");
  lsp.write("templates/parts/deep/p.prompt", "fine");
  await lsp.shows("templates/a.prompt");

  lsp.write("templates/b.prompt", "{{ end }}");
  await lsp.shows("templates/b.prompt", "block_stray 0:0-0:9");
  rmSync(lsp.path("templates/b.prompt"));
  await lsp.shows("templates/b.prompt");
});

test("nothing is said of Markdown that is no template", async () => {
  const text = "---\ntemprature: 1\n---\n{{ if x }}\u200b{{ ";
  const lsp = await editor({ "README.md": text, "site/page.html.j2": "{% macro m() %}", "templates/a.md": "\u200b" });
  await lsp.open("README.md");
  await lsp.open("site/page.html.j2");
  await lsp.change("README.md", `${text} `);
  await lsp.open("templates/a.md");
  await lsp.shows("templates/a.md", "character_invisible 0:0-0:1");
  expect([...lsp.published.keys()]).toEqual([lsp.uri("templates/a.md")]);
});

test("a preview renders a test case from unsaved text, with spans that lead to the source", async () => {
  const lsp = await editor({
    "templates/a.prompt": "saved",
    "templates/parts/p.prompt": "😀\r\nBe {{ tone }}.",
    "templates/a.test.yaml": "- name: dry\n  arguments: { tone: dry }\n",
  });
  const uri = lsp.uri("templates/a.prompt");
  await lsp.open("templates/a.prompt", '{{ role "system" }}\n{{ include "parts/p.prompt" }}\n{{ role "user" }}\nHi');
  const listed = await lsp.connection.sendRequest("cuecard/cases", { uri: lsp.uri("templates/parts/p.prompt") });
  expect(listed).toMatchObject({ templates: [uri], cases: [{ name: "dry", template: uri }], problems: [] });
  expect(spanOf(listed.cases[0].location.range)).toBe("0:8-0:11");

  const { text, messages, spans } = await lsp.connection.sendRequest("cuecard/render", { uri, case: "dry" });
  expect(messages.map(({ role, start, end }) => [role, text.slice(start, end)])).toEqual([
    ["system", "😀\nBe dry."],
    ["user", "Hi"],
  ]);
  expect(spans.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
  const { source } = spans.find(({ argument }) => argument === "tone");
  expect([source.uri, spanOf(source.range)]).toEqual([lsp.uri("templates/parts/p.prompt"), "1:3-1:13"]);

  expect(await lsp.connection.sendRequest("cuecard/render", { uri })).toMatchObject({
    text: null,
    problems: [{ code: "argument_missing", help: expect.stringContaining("in a test case") }],
  });
  expect(await lsp.connection.sendRequest("cuecard/render", { uri, case: "dyr" })).toMatchObject({
    problems: [{ message: "there is no case `dyr`" }],
  });
});

const CAPABLE = {
  textDocument: { completion: { completionItem: { snippetSupport: true } }, hover: { contentFormat: ["markdown"] } },
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ["create"] } },
};
const MAIN = [
  "\ufeff---",
  "arguments:",
  "  tone: See ![it](https://example.invalid/a.png)",
  "---",
  '😀 {{ tone }}{{ include "parts/p.prompt" }}',
  "{{ if extra }}",
  '{{ include "parts/new.prompt" }}{{# a',
  "b #}}",
  "{{ end }}",
].join("\r\n");
const PROJECT = {
  "templates/a.prompt": MAIN,
  "templates/parts/p.prompt": "\ufeff😀{{ tone }} ```",
  "templates/a.test.yaml": "- name: dry\r\n  arguments: { tone: dry }\r\n",
};

test("navigation and rename reach into closed files", async () => {
  const lsp = await editor(PROJECT, CAPABLE);
  await lsp.open("templates/a.prompt");
  const ask = (method, position, rest = {}) => lsp.ask(method, "templates/a.prompt", { position, ...rest });
  const shown = ({ uri, range }) => `${uri.replace(lsp.uri("templates/"), "")} ${spanOf(range)}`;
  const places = ["a.prompt 2:2-2:6", "a.prompt 4:6-4:10", "a.test.yaml 1:15-1:19", "parts/p.prompt 0:5-0:9"];

  expect((await ask("definition", at(4, 7))).map(shown)).toEqual(["a.prompt 2:2-2:6"]);
  expect((await ask("definition", at(4, 30))).map(shown)).toEqual(["parts/p.prompt 0:0-0:0"]);
  expect((await ask("references", at(4, 7), { context: { includeDeclaration: true } })).map(shown)).toEqual(places);
  expect(spanOf(await ask("prepareRename", at(4, 7)))).toBe("4:6-4:10");
  const { changes } = await ask("rename", at(4, 7), { newName: "mood" });
  expect(Object.keys(changes).flatMap((uri) => changes[uri].map(({ range }) => shown({ uri, range })))).toEqual(places);
  await expect(ask("rename", at(4, 7), { newName: "extra" })).rejects.toThrow("already uses `extra`");
});

test("hover, actions, colours, folds and symbols come in the protocol's shapes", async () => {
  const lsp = await editor(PROJECT, CAPABLE);
  await lsp.open("templates/a.prompt");
  const ask = (method, params = {}) => lsp.ask(method, "templates/a.prompt", params);

  const hover = async (position) => (await ask("hover", { position })).contents.value;
  expect(await hover(at(4, 7))).toBe(
    "```text\ntone: any\n```\n\nSee !\\[it\\](https://example.invalid/a.png)\n\nA required argument",
  );
  expect(await hover(at(4, 30))).toMatch(
    /^````text\n😀\{\{ tone \}\} ```\n````\n\ntemplates\/parts\/p.prompt, about \d tokens/,
  );

  const [declare, create] = await ask("codeAction", {
    range: { start: at(5, 0), end: at(6, 5) },
    context: { diagnostics: [] },
  });
  expect(declare.edit.changes[lsp.uri("templates/a.prompt")]).toEqual([
    { range: { start: at(2, 48), end: at(2, 48) }, newText: "\r\n  extra: { optional: true }" },
  ]);
  expect(create.edit.documentChanges).toMatchObject([{ kind: "create", uri: lsp.uri("templates/parts/new.prompt") }]);

  const { tokenTypes } = lsp.initialized.capabilities.semanticTokensProvider.legend;
  const { data } = await ask("semanticTokens/full");
  const tokens: string[] = [];
  for (let [index, line, column] = [0, 0, 0]; index < data.length; index += 5) {
    [line, column] = [line + data[index], data[index + 1] + (data[index] === 0 ? column : 0)];
    tokens.push(`${tokenTypes[data[index + 3]]} ${MAIN.split("\r\n")[line].substr(column, data[index + 2])}`);
  }
  expect(tokens).toEqual(
    expect.arrayContaining(["variable tone", "keyword include", "comment {{# a", "comment b #}}"]),
  );

  const folds = await ask("foldingRange");
  expect(folds.map(({ startLine, endLine }) => `${startLine}-${endLine}`)).toEqual(["0-3", "5-7", "6-7"]);
  expect((await ask("documentSymbol")).map(({ name }) => name)).toEqual([
    "tone",
    'include "parts/p.prompt"',
    "if extra",
  ]);
});

test.each([
  [CAPABLE, { insertTextFormat: 2, textEdit: { newText: expect.stringMatching(/^if \$\{1:condition\} \}\}/) } }],
  [{}, { insertTextFormat: 1, textEdit: { newText: "if condition }}{{ end }}" } }],
])("a completion is a snippet only for an editor that takes one", async (capabilities, expected) => {
  const lsp = await editor({ "README.md": "{{ i }}" }, capabilities);
  await lsp.open("templates/a.prompt", "\ufeff😀{{ i }}");
  const items = await lsp.ask("completion", "templates/a.prompt", { position: at(0, 7) });
  const item = items.find(({ label }) => label === "if");
  expect(item).toMatchObject(expected);
  expect(spanOf(item.textEdit.range)).toBe("0:6-0:10");

  await lsp.open("README.md");
  expect(await lsp.ask("completion", "README.md", { position: at(0, 4) })).toEqual([]);
  expect(await lsp.ask("semanticTokens/full", "README.md")).toBeNull();
  const untitled = { textDocument: { uri: "untitled:one" }, position: at(0, 0) };
  expect(await lsp.connection.sendRequest("textDocument/hover", untitled)).toBeNull();
});

test("a rename is refused in a partial that a link leads to", async () => {
  const box = await editor({
    "templates/a.prompt": '{{ x }}{{ include "parts/link.md" }}',
    "templates/b.prompt": '{{ include "parts/real.md" }}',
    "templates/parts/real.md": "{{ x }}",
  });
  box.shell("ln -s real.md templates/parts/link.md");
  await box.open("templates/a.prompt");
  const renamed = box.ask("rename", "templates/a.prompt", { position: { line: 0, character: 3 }, newName: "y" });
  await expect(renamed).rejects.toThrow("a link makes one file of templates/parts/link.md and templates/parts/real.md");
});
