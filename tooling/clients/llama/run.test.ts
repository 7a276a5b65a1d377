import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { CUECARD, Sandbox } from "../support/sandbox.ts";
import { LlamaServer, WINDOW } from "./server.ts";
import { tinyModel } from "./tiny-model.ts";

const box = new Sandbox();
const MODEL = join(box.home, "tiny.gguf");
writeFileSync(MODEL, tinyModel());
box.write({
  "hello.md": "Say hello.",
  "longer.md": `Say hello.${"x".repeat(500)}`,
  "huge.md": "x".repeat(WINDOW + 1),
  "sort.prompt": "---\noutput:\n  schema:\n    queue(enum): [billing, bug]\n    urgent: boolean\n---\nSort this.",
});

let server: LlamaServer;
beforeAll(() => {
  server = new LlamaServer(8101, ["-m", MODEL]);
  return server.untilHealthIs(200);
});
afterAll(() => server.stop());

let runs = 0;

function start(provider: string, { url }: LlamaServer, ...words: string[]) {
  const log = join(box.project, `${++runs}.jsonl`);
  const prefix = provider.toUpperCase();
  // In capitals, since letters that could begin the key are held back, and would join two chunks.
  const variables = { [`${prefix}_BASE_URL`]: `${url}/v1`, [`${prefix}_API_KEY`]: "DUMMY-KEY" };
  const command = [CUECARD, "run", ...words, "--model", `${provider}:tiny`, "--log", log];
  const logged = (): string => (existsSync(log) ? readFileSync(log, "utf8") : "");
  return { outcome: box.run(process.execPath, command, variables), logged };
}

function figure(name: string, stderr: string): number {
  return Number(new RegExp(`([\\d,]+) ${name}\\b`).exec(stderr)?.[1]?.replaceAll(",", ""));
}

describe.each(["compatible", "openai", "anthropic"])("%s", (provider) => {
  const run = (...words: string[]) => start(provider, server, ...words).outcome;

  test("streams a reply, and reports its usage", async () => {
    const { outcome, logged } = start(provider, server, "hello.md");
    const { isSuccess, stdout, stderr } = await outcome;
    expect({ isSuccess, stdout }, stderr).toEqual({ isSuccess: true, stdout: expect.stringMatching(/^[a-z]+\n$/) });
    // Each letter is a token and a chunk, and one more token ends the turn.
    const letters = stdout.trim().length;
    expect(logged().match(/"showContent"/g)).toHaveLength(letters);
    expect(figure("out", stderr)).toBe(letters + 1);

    const longer = await run("longer.md");
    expect(figure("in", longer.stderr)).toBe(figure("in", stderr) + 500);
    expect(figure("cached", longer.stderr)).toBeGreaterThan(0);
  });

  test("names an overflow, and what to do", async () => {
    const { isSuccess, stdout, stderr } = await run("huge.md");
    expect({ isSuccess, stdout }).toEqual({ isSuccess: false, stdout: "" });
    expect(stderr).toMatch(/exceeds the available context size.*request_refused.*send less text/s);
  });

  test("names a reply that the token limit cut", async () => {
    const { isSuccess, stderr } = await run("hello.md", "--max-output-tokens", "1");
    expect({ isSuccess, stderr }).toEqual({ isSuccess: false, stderr: expect.stringContaining("reply_token_limit") });
  });
});

test.each([
  { provider: "compatible", flags: [] },
  { provider: "compatible", flags: ["--bare"] },
  { provider: "openai", flags: [] },
])("$provider $flags gets a reply that fits the schema", async ({ provider, flags }) => {
  const { stdout, stderr } = await start(provider, server, "sort.prompt", ...flags).outcome;
  expect(stderr).not.toContain("error");
  expect(JSON.parse(stdout)).toEqual({ queue: expect.stringMatching(/^(billing|bug)$/), urgent: expect.any(Boolean) });
});

test("a data set is answered whole, though the server closes connections that it offered to keep", async () => {
  const [rows, jobs] = [300, 8];
  box.write({ "rows.jsonl": "{}\n".repeat(rows) });
  const words = `run sort.prompt --each rows.jsonl -o results.jsonl --jobs ${jobs} --model compatible:tiny`;
  const variables = { COMPATIBLE_BASE_URL: `${server.url}/v1` };
  const { stderr } = await box.run(process.execPath, [CUECARD, ...words.split(" ")], variables);
  expect(stderr).toContain(`${rows} rows: ${rows} done`);
  // Only the connections that were open at the first hang-up can fail.
  expect(stderr.match(/retry/g)?.length ?? 0).toBeLessThanOrEqual(2 * jobs);
});

test("a server that is still loading is waited for, past the usual four attempts", async () => {
  // So small a model loads at once. A server that is to read a pipe never finishes, and another then takes its port.
  const pipe = join(box.home, "pipe");
  execFileSync("mkfifo", [pipe]);
  const loading = new LlamaServer(8102, ["-m", MODEL, "--lora", pipe]);
  onTestFinished(() => loading.stop());
  await loading.untilHealthIs(503);

  const { outcome, logged } = start("compatible", loading, "hello.md");
  await vi.waitFor(() => expect(logged()).toContain("attempt 5"), { timeout: 60_000 });
  await loading.stop();
  const ready = new LlamaServer(8102, ["-m", MODEL]);
  onTestFinished(() => ready.stop());

  const { isSuccess, stdout, stderr } = await outcome;
  expect(stderr).toMatch(/attempt 5 .*is still loading \(HTTP 503\): Loading model/);
  expect({ isSuccess, stdout }).toEqual({ isSuccess: true, stdout: expect.stringMatching(/^[a-z]+\n$/) });
});
