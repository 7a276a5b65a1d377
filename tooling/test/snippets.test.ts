import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { json, text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { shellCommand, typeScriptCode } from "../../apps/playground/src/session/snippets.ts";
import { prepareRequest } from "../../apps/playground/src/worker/write-request.ts";
import { resolveStyle, systemText } from "../../packages/core/src/index.ts";

const packages = join(import.meta.dirname, "../../packages");
const folder = mkdtempSync(join(tmpdir(), "cuecard-snippets-"));
mkdirSync(join(folder, "node_modules"));
mkdirSync(join(folder, "tmp"));
// The root is the package `cuecard`, once `npm run build` has run.
// Its bundles are copied, since through a link they would not find the app's SDKs.
for (const name of ["package.json", "dist"])
  cpSync(join(packages, "..", name), join(folder, "node_modules/cuecard", name), { recursive: true });
for (const name of ["node_modules", "packages"])
  symlinkSync(join(packages, "..", name), join(folder, "node_modules/cuecard", name));
symlinkSync(join(packages, "cli/dist/cli.js"), join(folder, "cuecard"));
for (const name of ["openai", "@anthropic-ai", "@google", "ai", "@ai-sdk"])
  symlinkSync(join(packages, "adapters/node_modules", name), join(folder, "node_modules", name));
afterAll(() => rmSync(folder, { recursive: true }));

const HOSTILE = 'it\'s `id` $(id) ${x} \\n %s "q" \u001b[201~ !!';
const LONG = "x".repeat(150_000);
const BLANK = { partials: [], values: "", syntax: "plain", model: "", compare: null, style: "" };

test.each([
  [
    "words",
    {
      template: `${HOSTILE} {{a}} {{n}} $ARGUMENTS`,
      values: JSON.stringify({ a: HOSTILE, n: 1, $ARGUMENTS: ["--json", "k=v"] }),
    },
    `${HOSTILE} ${HOSTILE} 1 --json k=v`,
  ],
  ["long free text", { template: "$ARGUMENTS", values: `$ARGUMENTS: ${LONG}` }, LONG],
  [
    "several long free values",
    { template: "$ARGUMENTS[1] $ARGUMENTS[0]", syntax: "agent", values: `$ARGUMENTS: [${LONG}, b]` },
    `b ${LONG}`,
  ],
  ["a style", { template: "Go", style: "concise" }, `${systemText({ style: resolveStyle("concise") })}\n\nGo`],
  ["odd keys", { template: "{{a b}} {{__proto__}}", values: "a b: 1.10\n__proto__: p" }, "1.10 p"],
  [
    "numbers as they are written",
    {
      template: "{{ d }} {{ if d }}paid{{ else }}free{{ end }} {{ v }} {{ id }} {{ xs | json }} $ARGUMENTS",
      values: "d: 0.0\nv: 1.10\nid: 12345678901234567890\nxs: [1.0]\n$ARGUMENTS: [2.50, b]",
      syntax: "rich",
    },
    "0.0 free 1.10 12345678901234567890 [1.0] 2.50 b",
  ],
  [
    "numbers that JSON cannot spell",
    { template: "{{ a }} {{ a < 1 }} {{ b.c }}", values: "a: .5\nb: {c: 2.}", syntax: "rich" },
    ".5 true 2.",
  ],
  [
    "the order of a dict's keys",
    { template: "{{ for k, v in d }}{{ k }}{{ v }}{{ end }}", values: "d: {5: a, 1: b}", syntax: "rich" },
    "5a1b",
  ],
  ["the order of the values", { template: "$ARGUMENTS", values: "b: x\n5: y\n1: z" }, "x y z"],
  [
    "text that looks like a list",
    { template: "{{ if no }}{{ xs[0] }}{{ end }}{{ xs | json }}", values: "no: false\nxs: '[1]'", syntax: "rich" },
    '"[1]"',
  ],
  [
    "partials and a model",
    {
      template: '{{ section "task" }}{{ include "it\'s/a.prompt" }}{{ endsection }}',
      partials: [
        { path: "it's/a.prompt", text: "{{ xs | join: '+' }}" },
        { path: "../escaped", text: "x" },
      ],
      values: "xs: [1, 2]",
      syntax: "rich",
      model: "anthropic:claude",
    },
    "<task>\n1+2\n</task>",
  ],
  [
    "Jinja with a parent",
    {
      template: '{% extends "base.j2" %}{% block b %}{{ xs }}{% endblock %}',
      partials: [{ path: "base.j2", text: "<{% block b %}{% endblock %}>" }],
      values: "xs: [a]",
      syntax: "jinja",
    },
    "<['a']>",
  ],
  [
    "Dotprompt with a partial",
    { template: "Be {{> tone}}.", partials: [{ path: "_tone.prompt", text: "kind" }], syntax: "dotprompt" },
    "Be kind.",
  ],
  ["Prompty", { template: "---\nname: a\n---\nsystem:\nA\nuser:\nB", syntax: "jinja", path: "it's.prompty" }, "A\n\nB"],
  [
    "a project's settings",
    {
      template: '${public.name}\n>>> file://rules.md\n{{ include "a.prompt" }} {{ llm.family }}',
      partials: [
        { path: "rules.md", text: "No." },
        { path: "t/a.prompt", text: "A" },
      ],
      syntax: "rich",
      path: "t/main.prompt",
      model: "ollama:x",
      project: {
        config: { public: { name: "ledger" }, models: { "ollama:x": { family: "qwen" } } },
        folder: "t",
        media: {},
        unread: {},
      },
    },
    "ledger\nNo.\nA qwen",
  ],
  ["a budget", { template: "Go{{ optional priority=1 }} on and on and on{{ end }}", syntax: "rich", budget: 2 }, "Go"],
])("the playground's command and program give its result: %s", (_name, fields, output) => {
  const session = { ...BLANK, ...fields };
  const env = {
    ...process.env,
    PATH: folder + delimiter + process.env.PATH,
    HOME: folder,
    TMPDIR: join(folder, "tmp"),
  };
  const command = shellCommand(session);
  expect(command).not.toContain("\u001b");
  expect(execFileSync("sh", { input: command, cwd: folder, env, encoding: "utf8" })).toBe(`${output}\n`);
  expect(readdirSync(join(folder, "tmp"))).not.toContain("escaped");

  writeFileSync(join(folder, "snippet.mjs"), typeScriptCode(session));
  expect(execFileSync(process.execPath, ["snippet.mjs"], { cwd: folder, encoding: "utf8" })).toBe(`${output}\n`);
});

/** Whatever address an SDK has in mind, its call goes to the test's server. */
const TO_LOOPBACK = `const send = fetch;
globalThis.fetch = (_address, options) => send(process.env.OPENAI_BASE_URL, options);`;

test.each([
  ["openai", "ollama:qwen3", (shown) => shown],
  ["openai-responses", "", (shown) => shown],
  ["anthropic", "openai:gpt-5", (shown) => shown],
  ["gemini", "", ({ contents }) => ({ contents })],
  ["ai-sdk", "anthropic:claude-sonnet-5-5", () => ({ model: "claude-sonnet-5-5", messages: [{ role: "user" }] })],
] as const)("the playground's program for %s sends the request that it shows", async (api, model, expected) => {
  const session = {
    ...BLANK,
    syntax: "rich" as const,
    template: "Hi {{ who }}",
    values: "who: you",
    style: "concise",
    model,
  };
  const { written } = (await prepareRequest(session, api))();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const env = Object.fromEntries([
    ...["OPENAI", "ANTHROPIC", "GOOGLE_GEMINI"].map((name) => [`${name}_BASE_URL`, url]),
    ...["OPENAI", "ANTHROPIC", "GEMINI"].map((name) => [`${name}_API_KEY`, "none"]),
  ]);
  writeFileSync(join(folder, "loopback.mjs"), TO_LOOPBACK);
  writeFileSync(join(folder, "send.mjs"), written?.code ?? "");
  const child = spawn(process.execPath, ["--import", "./loopback.mjs", "send.mjs"], { cwd: folder, env });
  onTestFinished(() => {
    child.kill();
    server.close();
  });
  const crash = text(child.stderr).then((message) => Promise.reject(new Error(message)));
  const [request] = await Promise.race([once(server, "request"), crash]);
  const sent = await json(request);
  expect(sent).toMatchObject(expected(JSON.parse(written?.body ?? "")));
  expect(JSON.stringify(sent)).toMatch(/^(?=.*Hi you)(?=.*Output style: concise)/);
});
