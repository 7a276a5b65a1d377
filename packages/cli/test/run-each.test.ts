import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gate, project } from "./run-support.ts";

const EACH = "./q.md --model compatible:m --each rows.csv -o out.jsonl".split(" ");

/** A project whose server echoes the last message, unless `holds` says that it never answers it. */
async function echoing(files, holds = (_: string) => false) {
  const box = await project({ "q.md": "{{word}}", ...files });
  const bodies = [];
  await box.serve(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    bodies.push(body);
    const { content } = body.messages.at(-1);
    if (holds(content)) return;
    const choices = [{ index: 0, delta: { content: `re: ${content}` }, finish_reason: "stop" }];
    const chunk = JSON.stringify({ choices, usage: { prompt_tokens: 10, completion_tokens: 2 } });
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  const text = () => readFileSync(join(box.root, "out.jsonl"), "utf8");
  const lines = () =>
    text()
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { ...box, bodies, text, lines };
}

test("killed and resumed, it sends again only what was in flight", async () => {
  const words = Array.from({ length: 40 }, (_, at) => `w${at + 1}`);
  const inFlight = ["w3", "w11", "w20", "w30"];
  const stuck = gate();
  let isFirstRun = true;
  const { start, run, bodies, lines } = await echoing({ "rows.csv": `word\n${words.join("\n")}\n` }, (word) => {
    if (word === "w30") stuck.open();
    return isFirstRun && inFlight.includes(word);
  });
  const { child, ended } = start(...EACH, "--jobs", "4");
  await stuck.opened;
  child.kill("SIGKILL");
  await ended;
  expect(lines().map(({ row }) => row)).toEqual([1, 2]);

  isFirstRun = false;
  bodies.length = 0;
  const { status, stderr } = await run(...EACH, "--resume");
  expect(bodies.map(({ messages }) => messages[0].content)).toEqual([...inFlight, ...words.slice(30)]);
  expect(lines().map(({ text }) => text)).toEqual(words.map((word) => `re: ${word}`));
  expect(stderr).toContain("40 rows: 14 done, 26 already stored; 140 tokens in, 28 out");
  expect(status).toBe(0);
});

test("a bad row is named by its line, and --keep keeps a long id's digits", async () => {
  const rows = '{"id":12345678901234567890,"word":"a"}\n{"id":2}\n{broken\n{"id":4,"word":"d"}\n';
  const { run, lines, text } = await echoing({ "rows.jsonl": rows, "q.md": "{{word}}{{mark}}" });
  const { status, stderr } = await run(...EACH, "mark=!", "--each", "rows.jsonl", "--keep", "id");
  expect(status).toBe(1);
  expect(stderr).toMatch(/rows\.jsonl:2[\s\S]*rows\.jsonl:3[\s\S]*2 of 4 rows failed/);
  expect(text()).toMatch(/^\{"row":1,"kept":\{"id":"?12345678901234567890"?\},"prompt":\{"name":"q"/);
  expect(lines().map(({ status, text }) => text || status)).toEqual(["re: a!", "failed", "failed", "re: d!"]);
});

test("--dry-run estimates the whole data set, and sends nothing", async () => {
  const { run, bodies } = await echoing({ "rows.csv": "word\nfour\neight...\n" });
  const { stdout, stderr } = await run(...EACH, "--dry-run");
  expect(stdout).toMatch(/input tokens +about 1\n/);
  expect(stderr).toContain("2 requests planned, with about 3 input tokens");
  expect(bodies).toEqual([]);
});

test("warns if no row sets a value, as render does", async () => {
  const { run } = await echoing({ "rows.csv": "other\na\nb\n", "q.md": "Answer $ARGUMENTS" });
  const stderr = expect.stringContaining("[rows_unused]: no row sets a value");
  expect(await run(...EACH)).toMatchObject({ status: 0, stderr });
  expect(await run(...EACH, "--dry-run", "--strict")).toMatchObject({ status: 1, stderr });
});

test.each([
  [[...EACH, "-o", "rows.csv"], "which is an input"],
  [EACH.slice(0, -2), "--each needs a file"],
  [[...EACH, "--files", "."], "--each takes no --files"],
  [["./q.md", "--bare", "--allow-run"], "--bare takes no --allow-run"],
  [["./q.md", "--keep", "id"], "--keep needs --each"],
])("%j is wrong usage", async (words, message) => {
  const { run } = await echoing({ "rows.csv": "word\na\n" });
  expect(await run(...words)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("--media is sent with --bare, and names that flag without it", async () => {
  const { run, bodies } = await echoing({ "m.prompt": "See {{ media shot }}", "a.gif": "GIF89a" });
  const words = "./m.prompt --model compatible:m --media shot=a.gif --no-stdin".split(" ");
  expect(await run(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining("--bare") });
  expect(await run(...words, "--bare")).toMatchObject({ status: 0 });
  const image = { type: "image_url", image_url: { url: "data:image/gif;base64,R0lGODlh" } };
  expect(bodies).toMatchObject([{ messages: [{ role: "user", content: [{ type: "text" }, image] }] }]);
  expect(bodies[0].tools).toBeUndefined();
});
