import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { run } from "../src/index.ts";
import { summaryParts } from "../src/presenters/words.ts";
import { reply, serve, status, turn } from "./model-server.ts";
import { setUp } from "./run-support.ts";

// A wait moves this clock, and takes no time.
const clock = vi.hoisted(() => ({ now: 0 }));
vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  setTimeout: async (milliseconds) => {
    clock.now += Math.max(milliseconds, 0.001);
  },
}));
beforeEach(() => {
  clock.now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => clock.now);
  onTestFinished(() => spy.mockRestore());
});

const OK = reply({ text: ["ok"] });
const CLAUDE = "anthropic:claude-sonnet-4-6";
const events =
  (...list) =>
  (response) =>
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(list.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
const inStream = (type, message) =>
  reply({
    finish: null,
    close: (response) => response.end(`data: ${JSON.stringify({ type: "error", error: { type, message } })}\n\n`),
  });
const counted = (usage) => events({ choices: [{ delta: { content: "ok" }, finish_reason: "stop" }], usage });
const notices = (result) => result.events.filter(([name]) => name === "showActivity").map(([, , detail]) => detail);

describe.each(["compatible:m", CLAUDE])("%s", (model) => {
  test.each([
    ["a rate limit", status(429, "slow down"), "provider_rate_limited"],
    ["a rate limit that asks for no wait", status(429, "slow down", { "retry-after": "0" }), "provider_rate_limited"],
    ["a rate limit in the stream", inStream("rate_limit_error", "slow down"), "provider_rate_limited"],
    [
      "a rate limit as the first event",
      events({ type: "error", error: { type: "rate_limit_error", message: "no" } }),
      "provider_rate_limited",
    ],
    ["a loading server", status(503, "Loading model"), "provider_failed"],
  ])("%s gets about a minute, and each wait is shown", async (_, handler, code) => {
    const { url, requests } = await serve(handler);
    const result = await turn(model, url);
    expect(result.code).toBe(code);
    expect(result.failure.message).toMatch(/gave up after 1\d attempts and [67][\d.]+ s/);
    expect(clock.now).toBeGreaterThanOrEqual(59_999);
    expect(clock.now).toBeLessThan(70_001);
    expect(notices(result)).toEqual(requests.slice(1).map(() => expect.stringContaining("about a minute")));
  });

  test.each([
    [1500, status(429, "Please try again in 1.5s. Visit us")],
    [20, status(429, "Please try again in 20ms.")],
    [90_000, status(429, "Please try again in 1m30s.")],
    [60_000, status(503, "Try again in 1 minute")],
    [26_000, status(429, "Please retry after 26 seconds.")],
    [17_000, (response) => response.writeHead(429).end('[{"error":{"details":[{"retryDelay": "17s"}]}}]')],
    [3000, status(429, "Please try again in 9s.", { "retry-after": "3" })],
    [11_054, inStream("rate_limit_error", "Please try again in 11.054s.")],
  ])("waits the %i ms that are asked for", async (wait, handler) => {
    const { url } = await serve(handler, OK);
    expect(await turn(model, url)).toMatchObject({ failure: null, reply: "ok" });
    expect(clock.now).toBeCloseTo(wait, 1);
  });

  test.each([
    ["x-should-retry: false on a 500", 1, status(500, "no", { "x-should-retry": "false" })],
    ["x-should-retry: false on a 429", 1, status(429, "no", { "x-should-retry": "false" })],
    ["x-should-retry: true on a 400", 4, status(400, "no", { "x-should-retry": "true" })],
    ["a wait of minutes in the body", 1, status(429, "Please try again in 6m0s.")],
    ["a timeout in the stream", 4, inStream("timeout_error", "Request timed out")],
    ["a bad request in the stream", 1, inStream("invalid_request_error", "no")],
  ])("%s means %i requests", async (_, count, handler) => {
    const { url, requests } = await serve(handler);
    expect((await turn(model, url)).failure).not.toBeNull();
    expect(requests).toHaveLength(count);
  });

  test.each([
    status(400, "Your credit balance is too low to access the Anthropic API."),
    status(400, "You have reached your specified workspace API usage limits."),
    inStream("billing_error", "Pay up"),
    inStream("insufficient_quota", "Pay up"),
  ])("spent credit is named, and not retried (%#)", async (handler) => {
    const { url, requests } = await serve(handler);
    const { code, failure } = await turn(model, url);
    expect([code, requests.length]).toEqual(["provider_rate_limited", 1]);
    expect(failure.message).toMatch(/credit or quota .* is spent.*billing/s);
  });
});

test("a passing error does not cut a rate limit's minute short", async () => {
  const { url } = await serve(...Array(5).fill(status(429, "slow down")), status(500, "oops"), OK);
  expect(await turn("compatible:m", url)).toMatchObject({ failure: null, reply: "ok" });
});

test.each(["destroy", "resetAndDestroy"])("after a hang-up by %s, no connection is kept", async (hangUp) => {
  const { url, requests } = await serve(status(500, "oops"), (response) => response.socket[hangUp](), OK);
  expect(await turn("compatible:m", url)).toMatchObject({ failure: null, reply: "ok" });
  expect(requests.map(({ headers }) => headers.connection)).toEqual(["keep-alive", "keep-alive", "close"]);
});

test("spent credit stops a run over files at once", async () => {
  const { options, shown } = await setUp(Object.fromEntries([..."abcdef"].map((name) => [name, name])));
  const { url, requests } = await serve(status(400, "Your credit balance is too low to access the Anthropic API."));
  const environment = { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "key" };
  await run({ ...options, environment, model: CLAUDE, prompts: "{{file_content}}", files: ["."] });
  expect(requests).toHaveLength(1);
  expect(shown("showError")).toContain("the account's credit or quota is spent, so no more were sent");
});

test.each([
  [
    "openai:gpt-5.6",
    400,
    "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. To use function tools, use /v1/responses",
    "end OPENAI_BASE_URL in `/responses`",
  ],
  ["compatible:gpt-5.6", 400, "Please use /v1/responses instead.", /`openai:gpt-5.6`.*ending in `\/responses`/],
  ["openai:gpt-5-pro", 404, "This model is only supported in v1/responses", "end OPENAI_BASE_URL in `/responses`"],
])("the help for %s names the /responses suffix", async (model, code, said, help) => {
  const { url } = await serve(status(code, said));
  expect((await turn(model, url)).failure.diagnostics[0].help).toMatch(help);
});

test.each([
  ["anthropic:unheard-of", undefined],
  [CLAUDE, 9_000_000],
])("a limit that the client caps for %s is shown", async (model, maxOutputTokens) => {
  const { url, requests } = await serve(OK);
  const result = await turn(model, url, { maxOutputTokens });
  expect(notices(result)).toEqual([expect.stringContaining(`limited to ${requests[0].body.max_tokens}`)]);
});

test("a cap on a body that is not sent is not shown", async () => {
  const { url, requests } = await serve(OK);
  const result = await turn("anthropic:unheard-of", url, { body: { max_tokens: 9 } });
  expect([requests[0].body.max_tokens, notices(result)]).toEqual([9, []]);
});

describe("usage", () => {
  const settings = { prices: { input: 1, output: 1, cacheRead: 1 } };
  const parts = { prompt_tokens: 1200, completion_tokens: 34 };
  const reasoning = (reasoning_tokens) => ({ completion_tokens_details: { reasoning_tokens } });

  test.each([
    ["6,234", { ...reasoning(5000), total_tokens: 6234 }, null],
    ["6,234", { total_tokens: 6234 }, null],
    ["6,234", reasoning(5000), null],
    ["1,234", { prompt_tokens_details: { cached_tokens: 9000 } }, null],
    ["1,234", { ...reasoning(30), total_tokens: 1234 }, 0.001234],
    ["1,234", { total_tokens: 0 }, 0.001234],
  ])("is %s in all with %j, and costs %s", async (total, more, dollars) => {
    const { url } = await serve(counted({ ...parts, ...more }));
    const { summary } = await turn("compatible:m", url, { settings });
    expect(summaryParts(summary)).toContain(`${total} total`);
    expect(summary.cost?.dollars ?? null).toBe(dollars);
  });
});

describe("a prompt that Ollama cuts", () => {
  const words = (tokens) => "the ".repeat(tokens);
  const warningFor = async (model, content, prompt_tokens) => {
    const { url } = await serve(counted({ prompt_tokens, completion_tokens: 1 }));
    return (await turn(model, url, { messages: [{ role: "user", content }] })).warnings[0] ?? null;
  };

  test.each([
    [20_000, 2050],
    [5000, 4096],
  ])("from %i tokens to %i is a warning", async (sent, read) => {
    const message = expect.stringContaining("OLLAMA_CONTEXT_LENGTH");
    expect(await warningFor("ollama:m", words(sent), read)).toMatchObject({ code: "prompt_cut", message });
  });

  test("is not seen in a fair count, a short prompt, indents, no count or another provider", async () => {
    expect(await warningFor("ollama:m", words(5000), 3900)).toBeNull();
    expect(await warningFor("ollama:m", words(1000), 10)).toBeNull();
    expect(await warningFor("ollama:m", `${" ".repeat(40)}a\n`.repeat(1000), 3000)).toBeNull();
    expect(await warningFor("ollama:m", words(5000), 0)).toBeNull();
    expect(await warningFor("compatible:m", words(5000), 100)).toBeNull();
  });
});
