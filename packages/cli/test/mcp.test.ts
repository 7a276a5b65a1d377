import { renameSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { Client as ModernClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as ModernTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { PromptListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, sandbox } from "./sandbox.ts";

const REVIEW = `---
description: Review files
arguments:
  tone: { choices: [dry, warm, Wry], default: dry }
  depth: { type: number, description: How deep }
  quick: { type: boolean, optional: true }
---
{{ role "system" }}
Be {{ tone }}.
{{ role "user" }}
{{ if depth > 2 }}Deep{{ end }}{{ if quick }} quick{{ end }}:{{ for file in files }} {{ file }}{{ end }}. $ARGUMENTS
{{ role "assistant" }}
Sure.`;

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

async function connect(files, ...flags) {
  const box = sandbox(files);
  const command = { command: process.execPath, args: [CLI, "mcp", ...flags], cwd: box.root, env: box.env };
  const transport = new StdioClientTransport({ ...command, stderr: "pipe" });
  const client = new Client({ name: "test", version: "1" });
  const seen = { stderr: "", changes: 0, faults: [] };
  transport.stderr.on("data", (chunk) => {
    seen.stderr += chunk;
  });
  client.onerror = (fault) => seen.faults.push(fault);
  client.setNotificationHandler(PromptListChangedNotificationSchema, () => void seen.changes++);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const get = (name, values = {}) => client.getPrompt({ name, arguments: values });
  const names = async () => (await client.listPrompts()).prompts.map(({ name }) => name);
  return {
    ...box,
    client,
    seen,
    get,
    names,
    text: async (name, values?) => (await get(name, values)).messages[0].content.text,
    /** Makes a change, and waits to be told of it without asking. */
    told: async (change) => {
      await names();
      const before = seen.changes;
      change();
      await eventually(() => expect(seen.changes).toBeGreaterThan(before));
    },
  };
}

test("lists, gets and completes prompts", async () => {
  const { client, get, text, seen } = await connect({
    "templates/review.prompt": REVIEW,
    "templates/table.prompt": "{{ for k, v in rows }}{{ k }}={{ v }} {{ end }}{{ user.name }} {{ note }} {{ xs[0] }}",
    "templates/system.prompt": '{{ role "system" }}Only this',
    "templates/hinted.md": "---\nsyntax: agent\narguments: [a]\n---\nFix $ARGUMENTS",
    "templates/words.md": "---\nsyntax: agent\n---\n$ARGUMENTS[1], $ARGUMENTS[0]",
    "templates/named.md": "---\nsyntax: agent\narguments: { a: , b: { default: B } }\n---\n$a $b: $ARGUMENTS",
  });
  expect((await client.listPrompts()).prompts.find(({ name }) => name === "review")).toEqual({
    name: "review",
    description: "Review files",
    arguments: [
      { name: "depth", required: true, description: "How deep (a number)" },
      {
        name: "files",
        required: true,
        description: "The value of files (a JSON list; after a slash command, quote it if it has spaces)",
      },
      { name: "tone", required: false, description: 'The value of tone (one of: dry, warm, Wry; default: "dry")' },
      { name: "quick", required: false, description: "The value of quick (true or false)" },
      {
        name: "arguments",
        required: false,
        description: "Free text (after a slash command, quote it if it has spaces)",
      },
    ],
  });
  const values = { depth: "10", files: '[\n\t"a.ts", 1.10]', tone: "", quick: "false", arguments: "{{x}}  $1" };
  expect((await get("review", values)).messages).toEqual([
    { role: "user", content: { type: "text", text: "Be dry.\n\nDeep: a.ts 1.10. {{x}}  $1" } },
    { role: "assistant", content: { type: "text", text: "Sure." } },
  ]);
  expect(await text("table", { rows: '{"a":1}', user: '{"name":"Al"}', note: "[1]", xs: "[7]" })).toBe("a=1 Al [1] 7");
  expect(await text("hinted", { arguments: "now", a: "it" })).toBe("Fix it now");
  expect(await text("system")).toBe("Only this");
  expect(await text("words", { arguments: '"a b" it\'s' })).toBe("it's, a b");
  expect(await text("named", { a: "A", b: "", arguments: "rest" })).toBe("A B: rest");

  const complete = async (name, value) =>
    (await client.complete({ ref: { type: "ref/prompt", name: "review" }, argument: { name, value } })).completion;
  expect(await complete("tone", "w")).toEqual({ values: ["warm", "Wry"], total: 2, hasMore: false });
  expect((await complete("depth", "")).values).toEqual([]);

  for (const [name, given, message] of [
    ["review", { files: "[]" }, /^MCP error -32602: templates\/review.prompt:\d+:\d+: no value for `depth`/],
    ["review", { ...values, files: "a.ts" }, /`files` must be a JSON list/],
    ["review", { ...values, depth: "ten" }, /`depth` must be a number/],
    ["review", { ...values, tone: "loud" }, /`tone` must be one of/],
    ["named", { arguments: "rest" }, /no value for `a`/],
    ["review", { depth: 3 }, /params.arguments.depth: .*string/],
    ["reveiw", {}, /did you mean `review`/],
  ]) {
    await expect(get(name, given)).rejects.toMatchObject({ code: -32602, message: expect.stringMatching(message) });
  }
  const refusal = await get("review", { files: "[]" }).catch((thrown) => thrown);
  expect(refusal.message).toContain("pass depth=VALUE");
  expect(refusal.data.diagnostics[0]).not.toHaveProperty("advice");
  expect(seen).toEqual({ stderr: "", changes: 0, faults: [] });
});

test("tells of every kind of change, and outlives broken edits", async () => {
  const main = '{{ include "@/parts/p.prompt" }}\n>>> file://notes.txt\n${public.team}';
  const { told, write, path, text, names, get, seen } = await connect(
    {
      "cuecard.yaml": "public: { team: red }",
      "templates/a.prompt": main,
      "parts/p.prompt": "one",
      "notes.txt": "note",
    },
    "--json",
  );
  await told(() => write("parts/p.prompt", "two"));
  await told(() => write("notes.txt", "memo"));
  await told(() => write("cuecard.yaml", "public: { team: blue }"));
  expect(await text("a")).toBe("two\nmemo\nblue");

  await told(() => write("templates/b.md", "first"));
  write("draft", "saved");
  await told(() => renameSync(path("draft"), path("templates/b.md")));
  expect(await text("b")).toBe("saved");

  await told(() => rmSync(path("parts"), { recursive: true }));
  expect(await names()).toEqual(["b"]);
  await expect(get("a")).rejects.toThrow("include_missing");
  await told(() => write("parts/p.prompt", "back"));
  expect(await names()).toEqual(["a", "b"]);

  write("cuecard.yaml", "nonsense: 1");
  await eventually(() => expect(seen.stderr).toContain("config_invalid"));
  expect(await text("a")).toBe("back\nmemo\nblue");
  write("cuecard.yaml", "public: { team: blue }");

  await told(() => rmSync(path("templates"), { recursive: true }));
  expect(await names()).toEqual([]);
  await told(() => write("templates/c.md", "new"));
  await told(() => write("templates/c.md", "newer"));
  expect(await text("c")).toBe("newer");
  expect(seen.stderr.match(/error\[include_missing\]/g)).toHaveLength(1);
  expect(seen.faults).toEqual([]);
});

test("fetches a URL only when its prompt is asked for", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`reply ${++requests}`));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const files = { "cuecard.yaml": "", "templates/a.md": `>>> http://127.0.0.1:${server.address().port}/a` };
  const { names, text } = await connect(files, "--allow-host", "127.0.0.1");
  expect(await names()).toEqual(["a"]);
  expect(await text("a")).toBe("reply 1");
});

test("writes only protocol, answers all that was sent, and ends with its input", () => {
  const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
  const { shell, run } = sandbox({
    "templates/a.md": "Say $ARGUMENTS",
    "templates/broken.md": "{{ open",
    requests: [
      request(1, "initialize", {
        protocolVersion: "2025-06-18",
        capabilities: {},
        clientInfo: { name: "t", version: "1" },
      }),
      request(undefined, "notifications/initialized", {}),
      "not json",
      request(2, "prompts/get", { name: "a" }),
      "",
    ].join("\n"),
  });
  const { status, stdout, stderr } = shell("cat requests | cuecard mcp --json");
  const replies = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, replies.map(({ id }) => id)]).toEqual([0, [1, 2]]);
  expect(replies[1].result.messages[0].content.text).toBe("Say ");
  expect(stderr).toContain("tag_unclosed");

  expect(run("mcp", "--json", "--dir", "absent")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("absent"),
  });
});

test.each([
  ["mcp --json --bogus", "--bogus"],
  ["mcp --json stray", "too many arguments"],
  ["mcp --json --syntax nope", "nope"],
  ["--json --dir list --model nope mcp", "nope"],
])("keeps the wrong usage in `%s` off standard output", (line, cause) => {
  expect(sandbox().run(...line.split(" "))).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("leaves --json alone when `mcp` is only a flag's value", () => {
  expect(sandbox().run("--dir", "mcp", "list", "--json", "--syntax", "nope").stdout).toContain("usage_invalid");
});

test("sends images, audio and PDFs as such, and notices a changed file", async () => {
  const { get, told, write } = await connect({
    "templates/look.prompt":
      '---\ntemperature: hot\n---\n{{ role "system" }}Be dry.{{ cache "5m" }}{{ role "user" }}{{ media "a.png" }}Hear{{ media sound }}{{ media "b.pdf" }}',
    "templates/a.png": "one",
    "templates/b.pdf": "pdf",
  });
  const contents = async () =>
    (await get("look", { sound: "data:audio/wav;base64,AAAA" })).messages.map(({ content }) => content);
  expect(await contents()).toEqual([
    { type: "text", text: "Be dry." },
    { type: "image", data: btoa("one"), mimeType: "image/png" },
    { type: "text", text: "Hear" },
    { type: "audio", data: "AAAA", mimeType: "audio/wav" },
    { type: "resource", resource: { uri: expect.any(String), mimeType: "application/pdf", blob: btoa("pdf") } },
  ]);
  await told(() => write("templates/a.png", "other"));
  expect((await contents())[1].data).toBe(btoa("other"));
});

test("what MCP cannot carry is an error at its tag", async () => {
  const { get } = await connect({ "templates/chat.prompt": "{{ messages history }}\n{{ media shot }}" });
  const ask = (history, shot = "data:image/png;base64,AAAA") => get("chat", { history: JSON.stringify(history), shot });
  expect((await ask([{ role: "assistant", content: "Hi" }])).messages.map(({ role }) => role)).toEqual([
    "assistant",
    "user",
  ]);
  await expect(ask([], "http://127.0.0.1:1/a.png")).rejects.toThrow(/chat.prompt:2:1.*holds a file's bytes/);
  await expect(ask([], "a.png")).rejects.toThrow(/data:image\/png;base64,DATA/);
  for (const message of [
    { role: "assistant", content: [{ type: "tool_use", name: "f" }] },
    { role: "assistant", content: "Wait", tool_calls: [{ id: "c" }] },
    { role: "tool", content: "42" },
    { type: "function_call", name: "f" },
  ]) {
    await expect(ask([message])).rejects.toThrow(/chat.prompt:1:1.*has no place for the history's/);
  }
});

test("speaks revision 2026-07-28, and tells a client that listens of a change", async () => {
  const { root, env, write } = sandbox({ "templates/a.md": "Say {{word}}" });
  const client = new ModernClient(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  const changed = vi.fn();
  client.setNotificationHandler("notifications/prompts/list_changed", changed);
  await client.connect(new ModernTransport({ command: process.execPath, args: [CLI, "mcp"], cwd: root, env }));
  onTestFinished(() => client.close());

  expect(client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  await client.listen({ promptsListChanged: true });
  expect((await client.listPrompts()).prompts).toMatchObject([{ name: "a" }]);
  expect((await client.getPrompt({ name: "a", arguments: { word: "hi" } })).messages[0].content.text).toBe("Say hi");
  await expect(client.getPrompt({ name: "a" })).rejects.toMatchObject({ code: -32602 });
  write("templates/b.md", "B");
  await eventually(() => expect(changed).toHaveBeenCalled());
});

test("answers a foreign cursor, and each malformed request, with an error", () => {
  const requests = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2024-11-05", capabilities: {}, clientInfo: { name: "t", version: "1" } },
    },
    { id: 2, method: "prompts/list", params: { cursor: "next" } },
    { id: 3, method: "prompts/list", params: null },
    { id: "4", method: "ping", params: [] },
    { id: 5, method: 7 },
    { id: 6, method: "prompts/list" },
  ].map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`);
  const { shell } = sandbox({ "templates/a.md": "A", requests: requests.join("") });
  const replies = shell("cat requests | cuecard mcp")
    .stdout.trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(replies.map(({ id, error }) => `${id} ${error?.code ?? "ok"}`).sort()).toEqual([
    "1 ok",
    "2 -32602",
    "3 -32602",
    "4 -32602",
    "5 -32600",
    "6 ok",
  ]);
});
