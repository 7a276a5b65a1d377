import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CuecardError } from "@cuecard/core";
import { expect, test } from "vitest";
import { Interrupts, run } from "../src/index.ts";
import { KEY, setUp, typing } from "./run-support.ts";

const FILES = { a: "A", b: "B", c: "C" };
const TALK = { prompts: "Hi", interactive: true };
const EACH = { prompts: "{{file_content}}", files: ["."], outDir: "out", interactive: true };
const sessionsIn = (state: string) => join(state, "cuecard/sessions", ...readdirSync(join(state, "cuecard/sessions")));

test.each([
  { lines: ["more", ">", ">>", "never read"], texts: ["re: more", "re: B", "re: C"] },
  { lines: [""], texts: ["re: A", "re: B", "re: C"] },
  { lines: ["/etc/hosts is wrong"], texts: ["re: /etc/hosts is wrong", "re: B", "re: C"] },
])("$lines accepts the last reply of each file", async ({ lines, texts }) => {
  const { options, root } = await setUp(FILES);
  await run({ ...options, ...EACH, operator: typing(...lines) });
  expect(["a", "b", "c"].map((file) => readFileSync(join(root, `out/${file}.md`), "utf8"))).toEqual(texts);
});

test("a dot stops at once, and accepts nothing", async () => {
  const { options, root, requests } = await setUp(FILES);
  expect(await run({ ...options, ...EACH, operator: typing(">", " . ") })).toMatchObject({
    stopped: "user",
    replies: [{ status: "done" }, { status: "stopped", text: "re: B" }, { status: "stopped", text: "" }],
  });
  expect([requests.length, existsSync(join(root, "out/b.md"))]).toEqual([2, false]);
});

test.each(["user", "assistant"])(
  "a failed turn can be sent again, without its cut reply, after the %s",
  async (role) => {
    const prompts = `---\nsyntax: rich\n---\nHi{{ role "${role}" }}Well,`;
    const finishes = ["length", "stop"];
    const { options, requests } = await setUp({}, () => ({ text: "x", finish: finishes.shift() }));
    const { replies } = await run({ ...options, ...TALK, prompts, operator: typing("/retry", "/retry") });
    expect(replies).toMatchObject([{ status: "done" }]);
    expect(requests).toEqual([requests[0], requests[0]]);
  },
);

test("a session is saved without keys, and carries on in another run", async () => {
  const { options, state, requests, shown } = await setUp();
  await run({ ...options, ...TALK, operator: typing(`my ${KEY}`, "/session save one", "/session new", "fresh") });
  expect(requests.at(-1)?.messages).toMatchObject([{ role: "system" }, { content: "fresh" }]);
  expect(readFileSync(join(sessionsIn(state), "one.json"), "utf8")).not.toContain(KEY);
  await run({ ...options, interactive: true, operator: typing("/session load one", "/session list", "next") });
  expect(requests.at(-1)?.messages).toHaveLength(6);
  expect(shown("showSessionList")).toMatchObject([[{ name: "one", isCurrent: true, messages: 4 }]]);
});

test("a session of format 1 loads, and bad commands and files end nothing", async () => {
  const { options, state, requests, shown } = await setUp();
  const old = `\ufeff{"format":1,"savedAt":"2026-01-02T03:04:05.000Z","model":"ollama:m","messages":[\r
    {"role":"user","content":"Old"},{"role":"assistant","content":[{"type":"text","text":"Answer"}]}]}`;
  const plant = () => {
    const files = { old, newer: old.replace(":1,", ":2,"), torn: old.slice(0, 30), odd: old.replace("user", "king") };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(sessionsIn(state), `${name}.json`), text);
    return "/session load old";
  };
  const bad = ["load newer", "load torn", "load odd", "load olf", "save ../x", "wipe"].map(
    (rest) => `/session ${rest}`,
  );
  await run({ ...options, ...TALK, operator: typing("/session save a", plant, ...bad, "/halp", "New") });
  expect(
    requests
      .at(-1)
      ?.messages.slice(1)
      .map(({ content }) => content),
  ).toEqual(["Old", "Answer", "New"]);
  const causes = ["format 2", "not JSON", "message 1", "`old`", "cannot name", "no command", "`/help`"];
  expect(shown("showError")).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test("an interrupt ends the wait for a piped line", async () => {
  const { options } = await setUp();
  const interrupts = new Interrupts();
  const operator = { ...typing(), canApprove: false, readLine: () => new Promise<null>(() => interrupts.press()) };
  expect(await run({ ...options, ...TALK, operator, interrupts })).toMatchObject({ stopped: "interrupt" });
});

test("a conversation reaches all 25 presenter methods, and compression keeps a call with its result", async () => {
  const { options, events, requests } = await setUp({ "a.txt": "A" }, ({ role, content }, [system]) => {
    if (system?.content.startsWith("Summarise")) return { text: "GIST" };
    if (content === "read") return { reasoning: "Hm.", call: ["read_file", { path: "a.txt" }] };
    return { text: "fine", tokens: role === "tool" ? 9000 : 10 };
  });
  const interrupts = new Interrupts();
  const operator = typing("read", "/help", "/models", "/session list", "/nothing", () => interrupts.press());
  const config = { models: { "compatible:m": { contextWindow: 10_000 } } };
  await run({ ...options, ...TALK, config, operator, interrupts });

  expect(Object.keys(options.presenter)).toHaveLength(25);
  expect(new Set(events.map(([name]) => name))).toEqual(new Set(Object.keys(options.presenter)));
  const sent = requests.at(-1)?.messages ?? [];
  expect(sent.map(({ role }) => role)).toEqual(["system", "user", "user", "assistant", "tool", "assistant", "user"]);
  expect(sent[1]?.content).toContain("GIST");
});

test("input that cannot be read keeps the reply, and sends no more", async () => {
  const { options, root } = await setUp(FILES);
  const operator = { ...typing(), readLine: () => Promise.reject(new CuecardError([])) };
  const { replies, stopped } = await run({ ...options, ...EACH, operator });
  expect([stopped, ...replies.map(({ status }) => status)]).toEqual([null, "failed", "stopped", "stopped"]);
  expect(readFileSync(join(root, "out/a.md"), "utf8")).toBe("re: A");
  expect((await run({ ...options, interactive: true, operator })).replies).toMatchObject([{ status: "failed" }]);
});

test("a run that could ask for approval is resumed by one that cannot", async () => {
  const { options, requests } = await setUp(FILES);
  const each = { ...options, ...EACH, interactive: false };
  await run({ ...each, operator: { readLine: async () => null, approve: async () => false } });
  await run({ ...each, resume: true });
  expect(requests).toHaveLength(3);
});

test.each([
  ["/retry now", "`/retry` takes nothing after it"],
  ["/help me with this", "`/help` takes nothing after it"],
  ["/session  new draft", "`/session new` takes nothing after it"],
  ["/session load", "name is missing"],
])("%s says what is wrong, and changes nothing", async (line, words) => {
  const { options, requests, shown } = await setUp();
  await run({ ...options, ...TALK, operator: typing(line, "next") });
  expect(shown("showError")).toEqual([expect.stringContaining(words)]);
  expect(requests.map(({ messages }) => messages.length)).toEqual([2, 4]);
});
