import { appendFileSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Interrupts, planRows, runRows } from "../src/index.ts";
import { setUp } from "./run-support.ts";

const rowsOf = (...words) => words.map((word) => ({ values: { word }, kept: { id: word } }));

async function dataSet(answer?) {
  const { options, root, requests } = await setUp({}, answer);
  const path = join(root, "results.jsonl");
  const text = () => readFileSync(path, "utf8");
  return {
    root,
    path,
    text,
    options,
    send: (rows, more = {}) => runRows({ ...options, prompt: "{{word}}", rows, output: "results.jsonl", ...more }),
    lines: () =>
      text()
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    sent: () => requests.splice(0).map(({ messages }) => messages.at(-1).content),
  };
}

test("results are in row order, however the replies come", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { send, lines } = await dataSet(async ({ content }) => {
    if (content === "a") await held;
    return { text: `re: ${content}` };
  });
  const totals = await send(rowsOf("a", "é", "c"), { jobs: 2, onProgress: ({ done }) => done === 2 && release() });
  expect(totals).toMatchObject({ done: 3, failed: 0, inputTokens: 30, outputTokens: 15, stopped: null });
  expect(lines().map(({ row, kept, text }) => [row, kept.id, text])).toEqual([
    [1, "a", "re: a"],
    [2, "é", "re: é"],
    [3, "c", "re: c"],
  ]);
  expect(Object.keys(lines()[0])).toEqual(["row", "kept", "prompt", "model", "status", "text", "output", "usage"]);
});

test("a bad row or reply fails alone, and only those are sent on a resume", async () => {
  const { send, lines, sent } = await dataSet(({ content }) =>
    content === "tool" ? { call: ["find", { id: 1 }] } : { text: content === "bad" ? '{"n":"x"}' : '{"n":1}' },
  );
  const rows = [...rowsOf("ok", "bad", "tool"), { values: {} }, ...rowsOf(" ")];
  const failures = [];
  const prompt = "---\noutput: { schema: { n: integer } }\n---\n{{word}}";
  const onFailure = (row, [{ code }]) => failures.push([rows.indexOf(row) + 1, code]);
  expect(await send(rows, { prompt, onFailure })).toMatchObject({ done: 2, failed: 3 });
  expect(failures).toEqual([
    [2, "reply_invalid"],
    [4, "argument_missing"],
    [5, expect.stringMatching(/blank|empty/)],
  ]);
  expect(lines().slice(0, 4)).toMatchObject([
    { status: "done", output: { n: 1 } },
    { status: "failed", text: '{"n":"x"}', output: null },
    { status: "called", output: [{ name: "find", input: { id: 1 } }] },
    { status: "failed", usage: null },
  ]);
  sent();
  await send(rows, { prompt, resume: true });
  expect(sent()).toEqual(["bad"]);
});

test("a resume sends a changed row or template again, and follows what is kept", async () => {
  const { send, lines, sent } = await dataSet();
  await send(rowsOf("a", "b", "c"));
  sent();
  const rows = [{ values: { word: "a" }, kept: { id: 9 } }, ...rowsOf("B")];
  expect(await send(rows, { resume: true })).toMatchObject({ done: 1, skipped: 1 });
  expect(sent()).toEqual(["B"]);
  expect(lines()).toMatchObject([{ kept: { id: 9 }, text: "re: a" }, { text: "re: B" }]);
  await send(rows, { resume: true, prompt: "{{word}}!" });
  expect(sent()).toEqual(["a!", "B!"]);
});

test("a resume finds each reply by its request, wherever the row has moved", async () => {
  let count = 0;
  const { send, lines, sent } = await dataSet(({ content }) => ({ text: `${content}${++count}` }));
  const resume = async (words) => {
    await send(rowsOf(...words), { resume: true });
    return { sent: sent().join(""), results: lines().map(({ row, kept, text }) => `${row} ${kept.id} ${text}`) };
  };
  await resume("abac");
  expect(await resume("xcaba")).toEqual({ sent: "x", results: ["1 x x5", "2 c c4", "3 a a1", "4 b b2", "5 a a3"] });
  // A row that repeats another is a further sample, and never a copy.
  expect(await resume("aaa")).toEqual({ sent: "a", results: ["1 a a1", "2 a a3", "3 a a6"] });
  expect(await resume("bx")).toEqual({ sent: "", results: ["1 b b2", "2 x x5"] });
});

test("a run with no rows leaves no earlier result in the file, and loses no reply", async () => {
  const { send, sent, text } = await dataSet();
  await send(rowsOf("a"));
  await send([]);
  expect(text()).toBe("");
  await send(rowsOf("a"), { resume: true });
  expect(sent()).toEqual(["a"]);
});

test("a file that is cut at any byte, or deleted, is made whole without a request", async () => {
  const { send, sent, path, root, text } = await dataSet();
  await send(rowsOf("a", "😀"));
  const whole = text();
  sent();
  appendFileSync(
    join(root, ".results.jsonl.cuecard/journal.jsonl"),
    Buffer.from('{"format":1,"row":3,"é').subarray(0, -1),
  );
  const emoji = Buffer.from(whole).indexOf("😀");
  for (const size of [0, 3, whole.indexOf("\n"), emoji + 1, emoji + 3, Buffer.byteLength(whole) - 2]) {
    truncateSync(path, size);
    await send(rowsOf("a", "😀"), { resume: true });
    expect(text()).toBe(whole);
  }
  await send(rowsOf("a", "😀", "c"), { resume: true });
  rmSync(path);
  await send(rowsOf("a", "😀", "c"), { resume: true });
  expect(sent()).toEqual(["c"]);
  expect(text()).toContain("re: c");
});

test.each([false, true])("a user's own file or edit is never overwritten (resume: %s)", async (resume) => {
  const { send, sent, path, text } = await dataSet();
  writeFileSync(path, '{"row":1}');
  await expect(send(rowsOf("a"), { resume })).rejects.toThrow("reply_would_overwrite");
  expect([text(), sent()]).toEqual(['{"row":1}', []]);
  rmSync(path);
  await send(rowsOf("a", "b"));
  const edited = text().replace("re: b", "mine");
  writeFileSync(path, edited);
  await expect(send(rowsOf("a", "b"), { resume })).rejects.toThrow("its line 2");
  expect(text()).toBe(edited);
});

test("rows are read only as they are sent, a second run is refused, and an interrupt keeps what is in flight", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { send, lines } = await dataSet(() => held.then(() => ({ text: "late" })));
  let read = 0;
  function* endless() {
    for (;;) yield { values: { word: ++read } };
  }
  const interrupts = new Interrupts();
  const running = send(endless(), { jobs: 3, interrupts });
  await vi.waitFor(() => expect(read).toBe(4), 30_000);
  await expect(send(rowsOf("a"))).rejects.toThrow("out_dir_in_use");
  interrupts.press();
  release();
  expect(await running).toMatchObject({ done: 3, stopped: "interrupt" });
  expect([read, lines().length]).toEqual([4, 3]);
});

test("a refused key ends the run", async () => {
  const { send, sent } = await dataSet(() => ({ status: 401 }));
  expect(await send(rowsOf(..."abcdefg"))).toMatchObject({ failed: 3, stopped: "failures" });
  expect(sent()).toHaveLength(3);
});

test("spent credit ends the run at once, and a reply in flight is kept", async () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { send, sent, lines } = await dataSet(({ content }) =>
    content === "b" ? { status: 402 } : held.then(() => ({ text: "late" })),
  );
  const totals = await send(rowsOf(..."abcdefg"), { jobs: 2, onFailure: () => release() });
  expect(totals).toMatchObject({ done: 1, failed: 1, stopped: "failures" });
  expect(sent().sort()).toEqual(["a", "b"]);
  expect(lines().map(({ status }) => status)).toEqual(["done", "failed"]);
});

test("a plan counts the requests and their tokens", async () => {
  const { options, sent } = await dataSet();
  const planned = await planRows({
    ...options,
    prompt: "{{word}}",
    rows: [...rowsOf("four", "eighteen"), { values: {} }],
  });
  expect(planned).toMatchObject({ requests: 2, failed: 1, estimatedInputTokens: 3 });
  expect(sent()).toEqual([]);
});

test("a journal of format 1 is read as it was written", async () => {
  const { send, sent, root, text } = await dataSet();
  cpSync(join(import.meta.dirname, "journal-format-1.jsonl"), join(root, ".results.jsonl.cuecard/journal.jsonl"));
  await send(rowsOf("a", "b"), { resume: true });
  expect(sent()).toEqual(["b"]);
  expect(text()).toContain("re: a");
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["no last line break", (text) => text.trimEnd()],
])("a journal and results that were saved with %s are never paid for twice", async (_, save) => {
  const { send, sent, root, path, lines } = await dataSet();
  await send(rowsOf("a", "é", "c"));
  sent();
  for (const file of [path, join(root, ".results.jsonl.cuecard/journal.jsonl")])
    writeFileSync(file, save(readFileSync(file, "utf8")));
  await send(rowsOf("a", "é", "c", "d"), { resume: true });
  await send(rowsOf("a", "é", "c", "d"), { resume: true });
  expect(sent()).toEqual(["d"]);
  expect(lines().map(({ text }) => text)).toEqual(["re: a", "re: é", "re: c", "re: d"]);
});

test.each([
  [{}, [expect.stringMatching(/^warning\[prompt_cut]: row 2: Ollama read 2,048 tokens/)]],
  [{ prompt_cut: "off" }, []],
])("a row whose prompt Ollama cuts is named, under the rules %j", async (rules, expected) => {
  const { send, options } = await dataSet(() => ({ text: "ok", tokens: 2048 }));
  const notices = [];
  await send(rowsOf("short", "the ".repeat(9000)), {
    model: "ollama:m",
    environment: { OLLAMA_BASE_URL: options.environment.COMPATIBLE_BASE_URL },
    config: { rules },
    onNotice: (text) => notices.push(text),
  });
  expect(notices).toEqual(expected);
});
