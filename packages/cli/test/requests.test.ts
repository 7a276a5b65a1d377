import { truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, sandbox } from "./sandbox.ts";

const BYTES = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0x0d, 0x0a]);
const BASE64 = Buffer.from(BYTES).toString("base64");
const FILE = { type: "file", data: BASE64, mediaType: "image/png" };
const TRIAGE = `---
version: 3
model: anthropic:claude-sonnet-4-5
maxOutputTokens: 500
arguments:
  ticket: { fields: { title: string, "tags?(array)": string } }
  shot: { optional: true }
  history: { type: list, default: [] }
tools:
  find: { description: Look up, input: { email: string } }
---
{{ role "system" }}
{{ include "parts/policy.prompt" }}
{{ cache "5m" }}
{{ messages history }}
{{ ticket.title }}
{{ if shot }}{{ media shot }}{{ end }}`;
const HISTORY = [
  { role: "assistant", content: [{ type: "tool-call", toolCallId: "c", toolName: "find", input: { n: 1 } }] },
];

function project(files = {}) {
  const box = sandbox({
    "templates/triage.prompt": TRIAGE,
    "templates/parts/policy.prompt": "Be fair.",
    "shot.PNG": BYTES,
    ...files,
  });
  const triage = (command: string, ...words: string[]) => box.run(command, "triage", "ticket.title=Hi", ...words);
  return { ...box, triage, json: (...words: string[]) => JSON.parse(box.run(...words).stdout) };
}

describe("render --to", () => {
  test("request prints the whole call, with a style first and the command line's limit", () => {
    const flags = [
      "--media",
      "shot=shot.PNG",
      "--style",
      "concise",
      "--max-output-tokens",
      "9",
      "--model",
      "openai:gpt-5",
    ];
    const { status, stdout, stderr } = project().triage("render", "--to", "request", ...flags);
    expect([status, stderr]).toEqual([0, ""]);
    expect(JSON.parse(stdout)).toEqual({
      dropped: [],
      prompt: { name: "triage", version: "3", hash: expect.stringMatching(/^[\da-f]{16}$/) },
      model: "openai:gpt-5",
      settings: { maxOutputTokens: 9 },
      messages: [
        { role: "system", content: expect.stringContaining("# Output style") },
        { role: "system", content: [{ type: "text", text: "Be fair.", cache: "5m" }] },
        { role: "user", content: [{ type: "text", text: "Hi\n" }, FILE] },
      ],
      tools: [expect.objectContaining({ name: "find" })],
      outputSchema: null,
      warnings: [],
    });
  });

  test.each([
    ["anthropic", "anthropic:m", (body) => body.messages[0].content[1].source.data],
    ["openai", "openai:m", (body) => body.messages[1].content[1].image_url.url],
    ["openai", "ollama:m", (body) => body.messages[1].content[1].image_url.url],
    ["openai-responses", "openai:m", (body) => body.input.at(-1).content[1].image_url],
    ["gemini", "google:m", (body) => body.contents[0].parts[1].inlineData.data],
  ])("%s prints the body for %s", (to, model, imageOf) => {
    const body = JSON.parse(
      project().triage("render", `--to=${to}`, "--model", model, "--media", "shot=shot.PNG").stdout,
    );
    expect([body.model, imageOf(body).split(",").at(-1)]).toEqual(["m", BASE64]);
  });

  test("an adapter's warnings go to standard error, also with --json, and fail --strict before -o is written", () => {
    const { triage, read } = project({ "out.json": "old" });
    const words = ["--to", "gemini", "--model", "google:m", "--json"];
    const { stdout, stderr } = triage("render", ...words);
    expect(Object.keys(JSON.parse(stdout))).toEqual(["model", "contents", "config"]);
    expect(stderr).toMatch(/warning\[cache_\w+\]/);
    expect([triage("render", ...words, "--strict", "-o", "out.json").status, read("out.json")]).toEqual([1, "old"]);
  });

  test("an adapter's help names flags", () => {
    const { triage, run } = project({ "a.md": "---\ntools: [find]\n---\nHi" });
    expect(triage("render", "--to", "openai").stderr).toMatch(/model_foreign.*triage.prompt:3:1.*pass --model/s);
    const { stderr } = run("render", "a.md", "--to", "openai");
    expect(stderr).toMatch(/pass --model PROVIDER:ID/);
    expect(stderr).toMatch(/an `input` in the front matter/);
  });

  test("history keeps its numbers, and a text render points at --to", () => {
    const { triage } = project({ "v.yaml": `history: ${JSON.stringify(HISTORY).replace(":1}", ":1.0}")}` });
    expect(JSON.parse(triage("render", "--args", "v.yaml", "--to", "request").stdout).messages[1]).toEqual(HISTORY[0]);
    expect(triage("render", "--args", "v.yaml").stderr).toMatch(/message_not_text.*pass --to request/s);
  });

  test("a batch holds each row's body, alone or in its provider's envelope", () => {
    const { run, json } = project({ "rows.csv": "ticket.title\nHi\n" });
    const single = (...words) => json("render", "triage", "ticket.title=Hi", ...words);
    const each = ["render", "triage", "--each", "rows.csv"];
    const anthropic = ["--to", "anthropic", "--media", "shot=shot.PNG"];
    const responses = ["--to", "openai-responses", "--model", "openai:m"];
    const [body, { prompt }] = [single(...anthropic), single("--to", "request")];
    expect(json(...each, ...anthropic)).toEqual({ row: 1, body, prompt });
    expect(json(...each).prompt).toEqual(prompt);
    expect(json(...each, ...anthropic, "--format", "anthropic-batch")).toEqual({
      requests: [{ custom_id: "row-1", params: body }],
    });
    expect(json(...each, ...responses, "--format", "openai-batch")).toEqual({
      custom_id: "row-1",
      method: "POST",
      url: "/v1/responses",
      body: single(...responses),
    });
    expect(run(...each, ...anthropic, "--format", "openai-batch").status).toBe(2);
    expect(json(...each, "--media", "shot=shot.PNG", "--format", "anthropic-batch").requests[0].params).toEqual(body);
    for (const [model, to, url] of [
      ["openai:gpt-4.1", "openai", "/v1/chat/completions"],
      ["openai:gpt-5-pro", "openai-responses", "/v1/responses"],
      ["openai:gpt-5.6", "openai-responses", "/v1/responses"],
    ]) {
      const line = json(...each, "--format", "openai-batch", "--model", model);
      expect([line.url, line.body]).toEqual([url, single("--to", to, "--model", model)]);
    }
  });
});

describe("--media", () => {
  test("is not passed off as counted by `explain`", () => {
    const explain = (...words) => project().run("explain", "triage", "ticket.title=Hi", ...words).stdout;
    expect(explain("--media", "shot=shot.PNG")).toMatch(/only\s+as\s+the\s+labels/);
    expect(explain()).not.toContain("labels");
  });

  const partsOf = (template: string, ...words: string[]) => {
    const { json } = project({ "a.prompt": template, blob: BYTES });
    return json("render", "a.prompt", "--to", "request", ...words.flatMap((word) => ["--media", word])).messages[0]
      .content;
  };

  test("takes the type from the tag, and fills a list, a field, and a name that is declared as text", () => {
    expect(partsOf('{{ media a type="image/png" }}', "a=blob")).toEqual([FILE]);
    expect(partsOf("{{ for s in a }}{{ media s }}{{ end }}", "a=shot.PNG", "a=shot.PNG")).toEqual([FILE, FILE]);
    expect(partsOf("{{ media a.b }}", "a.b=shot.PNG")).toEqual([FILE]);
    expect(partsOf("---\narguments:\n  a: { fields: { b: string } }\n---\n{{ media a.b }}", "a.b=shot.PNG")).toEqual([
      { ...FILE, data: `data:image/png;base64,${BASE64}` },
    ]);
  });

  test.each([
    [["--media", "shot=absent.png"], 1, /cannot read `absent.png`: it does not exist/],
    [["--media", "shot=templates"], 1, /it is a folder/],
    [["--media", "shot=empty.png"], 1, /`empty.png` is empty/],
    [["--media", "shot=huge.png"], 1, /`huge.png` is larger than 50 MB/],
    [["--media", "shot=blob"], 1, /add type="image\/png" to the tag, or pass --media a file whose extension/],
    [["--media", "shot.PNG"], 2, /--media needs key=PATH/],
    [["--media", "shot=shot.PNG", "-o", "shot.PNG"], 2, /which is an input/],
    [["shot=shot.PNG"], 1, /media_invalid.*--media key=PATH/s],
  ])("refuses %j", (words, code, message) => {
    const { triage, path } = project({ "empty.png": "", "huge.png": "", blob: BYTES });
    truncateSync(path("huge.png"), 50 * 2 ** 20 + 1);
    const { status, stdout, stderr } = triage("render", "--to", "request", ...words);
    expect([status, stdout]).toEqual([code, ""]);
    expect(stderr).toMatch(message);
  });

  test("is refused by a template that has no place for media", () => {
    const { run } = project({ "a.md": "{{a}}", "b.prompt": "{{ a }} {{ media b }}" });
    expect(run("render", "a.md", "--media", "a=shot.PNG").stderr).toContain("has no `media` tag");
    expect(run("render", "b.prompt", "--media", "a=shot.PNG").stderr).toContain("has no `media` tag for `a`");
  });
});

test("explain and show name the revision, and show gives the shapes", () => {
  const { triage, run, json, write } = project();
  const { hash } = JSON.parse(triage("explain", "--json").stdout).prompt;
  const explained = triage("explain", "--media", "shot=shot.PNG").stdout;
  expect(explained).toContain("«[image/png, 7 bytes]»  ← shot");
  expect(explained.endsWith(`\nVersion 3, hash ${hash}\n`)).toBe(true);
  const shown = run("show", "triage").stdout;
  expect(shown).toContain(`Version 3, hash ${hash}`);
  expect(shown).toContain("required, { title: string, tags?: string[] }");
  expect(json("show", "triage", "--json")).toMatchObject({ version: "3", hash });
  write("templates/parts/policy.prompt", "Be quick.");
  expect(json("show", "triage", "--json").hash).not.toBe(hash);
});

test.each([[[]], [["--coverage"]]])("a snapshot holds a label for each part that is no text, with %j", (flags) => {
  const values = { ticket: { title: "Hi" }, shot: `data:image/png;base64,${BASE64}`, history: HISTORY };
  const { run, read } = project({ "templates/triage.test.yaml": JSON.stringify([{ name: "all", arguments: values }]) });
  expect(run("test", "--update", ...flags).status).toBe(0);
  expect(read("templates/triage.test.snap").split("=== all\n")[1]).toBe(
    '--- system\n| Be fair.\n--- assistant\n| [tool-call find: {"n":1}]\n--- user\n| Hi\n| [image/png, 7 bytes]\n',
  );
  expect(run("test").status).toBe(0);
});

test("a snapshot that lacks only the front matter's schema passes, and once it holds it, a change fails", () => {
  const template = (type: string) => `---\noutput: { schema: { a: ${type} } }\n---\nHi`;
  const { run, write } = sandbox({
    "templates/t.md": template("string"),
    "templates/t.test.yaml": "- name: one",
    "templates/t.test.snap":
      "# cuecard snapshots, format 1. Written by `cuecard test --update`.\n\n=== one\n--- user\n| Hi\n",
  });
  expect([run("test", "--strict").status, run("test", "--update").status]).toEqual([0, 0]);
  write("templates/t.md", template("number"));
  expect(codesOf(run("test", "--json"))).toEqual(["snapshot_differs"]);
});

describe("run", () => {
  test.each([[["--media", "shot=shot.PNG"]], [[`history:=${JSON.stringify(HISTORY)}`]]])(
    "refuses to send a label for %j",
    (words) => {
      const result = project().triage("run", "--dry-run", "--json", ...words);
      expect([result.status, codesOf(result)]).toEqual([1, ["message_not_text"]]);
      expect(JSON.parse(result.stdout).diagnostics[0].help).toMatch(/^`run` sends only text/);
    },
  );

  test("plans the same template when it is all text, and names what it will not send", () => {
    const { status, stderr } = project().triage("run", "--dry-run");
    expect(status).toBe(0);
    expect(stderr).toMatch(/does not send the front matter's `tools`\n.*triage.prompt:9:1/);
  });
});

test("--to takes another server's model from the front matter as from --model", () => {
  const box = sandbox({ "a.prompt": "---\nmodel: azure:my-deployment\n---\nHi" });
  for (const flags of [[], ["--model", "azure:my-deployment"]])
    expect(JSON.parse(box.run("render", "a.prompt", "--to", "openai", ...flags).stdout).model).toBe("my-deployment");
  expect(box.run("render", "a.prompt", "--to", "gemini").stderr).toContain("model_foreign");
});
