import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { callsTools, gate, KEYS, project, toolResults } from "./run-support.ts";
import { codesOf } from "./sandbox.ts";

const LONG = "The start of a reply, and then much more that never arrives. ".repeat(4);

describe.each(["openai", "anthropic"])("%s", (provider) => {
  test("each fault fails its own file, says why, and stores no reply", async () => {
    const faults = {
      broken: "reply_incomplete",
      cut: "reply_token_limit",
      down: "provider_failed",
      "long-wait": "provider_rate_limited",
    };
    const names = [...Object.keys(faults), "fine", "short-wait"];
    const { model, run, path, read } = await project({
      "r.md": "<{{file_content}}>",
      ...Object.fromEntries(names.map((name) => [`src/${name}`, name])),
    });
    const arrivals: number[] = [];
    model.onMessage("<broken>", { content: LONG }, { chunkSize: 10, latency: 20, truncateAfterChunks: 9 });
    model.onMessage("<cut>", { content: "Half a", finishReason: "length" });
    model.onMessage("<down>", { error: { message: "The server is down." }, status: 500 });
    model.onMessage("<long-wait>", { error: { message: "Slow down." }, status: 429, retryAfter: 600 });
    model.onMessage("<fine>", { content: "Fine." });
    model.onMessage("<short-wait>", () =>
      arrivals.push(Date.now()) === 1
        ? { error: { message: "Slow down." }, status: 429, retryAfter: 2 }
        : { content: "At last." },
    );

    const words = ["--model", `${provider}:m`, "--files", "src", "--jobs", "6", "--out-dir", "out", "--json"];
    const { status, stdout, stderr } = await run("r.md", ...words);
    expect(status).toBe(1);
    const replies = Object.fromEntries(
      JSON.parse(stdout).replies.map((reply: { file: string }) => [reply.file, reply]),
    );
    for (const [name, code] of Object.entries(faults)) {
      expect(replies[`src/${name}`]).toMatchObject({ status: "failed", diagnostics: [{ code }] });
      expect(stderr).toContain(`src/${name}`);
    }
    expect(replies["src/cut"].text).toBe("Half a");
    expect(replies["src/broken"].text).toMatch(/^The start/);
    expect(replies["src/down"].diagnostics[0].message).toContain("The server is down");
    expect(replies["src/long-wait"].diagnostics[0].message).toMatch(/600 s|10 min/);
    expect(readdirSync(path("out/src")).filter((name) => !name.includes("partial"))).toEqual([
      "fine.md",
      "short-wait.md",
    ]);
    expect(read("out/src/short-wait.md")).toContain("At last.");
    expect(Number(arrivals[1]) - Number(arrivals[0])).toBeGreaterThan(1900);
  });

  test("a 401 is not retried, names the variable, and hides a key that the server echoes", async () => {
    const { model, run, bodies, everyFile } = await project();
    const variable = `${provider.toUpperCase()}_API_KEY` as keyof typeof KEYS;
    model.on({}, { error: { message: `Wrong key: ${KEYS[variable]}` }, status: 401 });
    const { status, stdout, stderr } = await run("t.md", "--model", `${provider}:m`, "--log", "log.jsonl");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain("Wrong key");
    expect(stderr).toContain(variable);
    expect(stderr + everyFile()).not.toContain(KEYS[variable]);
    expect(bodies()).toHaveLength(1);
  });
});

test("a refused connection names the address", async () => {
  const { serve, run, env } = await project();
  (await serve(() => {})).close();
  const result = await run("t.md", "--model", "openai:m", "--json");
  expect([result.status, codesOf(result)]).toEqual([1, ["provider_unreachable"]]);
  expect(result.stdout).toContain(new URL(String(env.OPENAI_BASE_URL)).host);
});

test.each([
  ["ends cleanly but early", "reply_incomplete", "end", "60"],
  ["stalls", "reply_stalled", "write", "2"],
] as const)("a stream that %s fails, and shows what arrived", async (_, code, method, timeout) => {
  const { serve, run } = await project();
  await serve((_request, response) => {
    response.setHeader("content-type", "text/event-stream");
    response[method](`data: ${JSON.stringify({ choices: [{ delta: { content: "So far" } }] })}\n\n`, "utf8");
  });
  const result = await run("t.md", "--model", "compatible:m", "--timeout", timeout);
  expect(result).toEqual({ status: 1, stdout: "So far\n", stderr: expect.stringContaining(code) });
});

test("malformed tool arguments go back to the model", async () => {
  const { model, run, bodies } = await project();
  callsTools(model, ["read_file", '{"path": '], ["read_file", { path: 5 }]);
  expect(await run("t.md", "--model", "compatible:m")).toMatchObject({ status: 0, stdout: "Done.\n" });
  expect(toolResults(bodies()[1])).toEqual([expect.stringMatching(/JSON/), expect.stringMatching(/path/)]);
});

test("after a kill in the middle of 200 files, --resume sends only what is left", async () => {
  const names = Array.from({ length: 200 }, (_, id) => `src/${String(id).padStart(3, "0")}.ts`);
  const { model, start, run, read, write, path } = await project({
    "r.md": "{{file}} {{file_content}}",
    ...Object.fromEntries(names.map((name) => [name, "text"])),
  });
  const [JOBS, ANSWERED] = [8, 100];
  const [allWaiting, killed] = [gate(), gate()];
  let sent: string[] = [];
  let isFirstRun = true;
  model.on({}, async ({ messages }) => {
    const [file = ""] = String(messages.at(-1)?.content).split(" ");
    if (sent.push(file) > ANSWERED && isFirstRun) {
      if (sent.length === ANSWERED + JOBS) allWaiting.open();
      await killed.opened;
    }
    return { content: `About ${file}.` };
  });
  const words = ["r.md", "--model", "anthropic:m", "--files", "glob:src/*.ts", "--jobs", `${JOBS}`, "--out-dir", "out"];
  const { child, ended } = start(...words);
  await Promise.race([allWaiting.opened, ended]);
  child.kill("SIGKILL");
  await ended;
  killed.open();
  const answered = sent.slice(0, ANSWERED);
  expect(names.filter((name) => existsSync(path(`out/${name}.md`)))).toEqual(answered.toSorted());

  [sent, isFirstRun] = [[], false];
  write("src/000.ts", "changed");
  expect((await run(...words, "--resume")).status).toBe(0);
  expect(sent.toSorted()).toEqual(names.filter((name) => name === "src/000.ts" || !answered.includes(name)));
  expect(names.map((name) => read(`out/${name}.md`).trim())).toEqual(names.map((name) => `About ${name}.`));
});

test("a log whose folder is a file says so", async () => {
  const { run } = await project();
  const { status, stderr } = await run("t.md", "--model", "compatible:m", "--log", "t.md/log");
  expect(status).toBe(1);
  expect(stderr).toContain("cannot write `t.md/log`: a file stands where its folder should be");
});

test.each(["t.prompt", "part.prompt", "v.yaml"])("a log is never added to the input %s", async (log) => {
  const files = { "t.prompt": '{{ include "part.prompt" }}', "part.prompt": "{{ a }}", "v.yaml": "a: 1" };
  const { run, read } = await project(files);
  const { status, stderr } = await run("t.prompt", "--args", "v.yaml", "--model", "compatible:m", "--log", log);
  expect([status, read(log)]).toEqual([2, files[log]]);
  expect(stderr).toContain(`--log would add to \`${log}\`, which is an input`);
});

test("a reply's warning that `rules` turns off is shown nowhere", async () => {
  const { model, run, write } = await project({ "t.md": "Say hello. ".repeat(4000) });
  model.on({}, { content: "Hello.", usage: { prompt_tokens: 4096, completion_tokens: 2, total_tokens: 4098 } });
  const shown = () => run("t.md", "--bare", "--model", "ollama:m", "--json");
  const [warns, isSilent] = [expect.stringContaining("prompt_cut"), expect.not.stringContaining("prompt_cut")];
  expect(await shown()).toEqual({ status: 0, stdout: warns, stderr: warns });
  write("cuecard.yaml", "rules: { prompt_cut: off }");
  expect(await shown()).toEqual({ status: 0, stdout: isSilent, stderr: isSilent });
});
