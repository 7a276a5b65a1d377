import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dialogue, messagesOf, requestOf, send } from "./support.ts";

const EPHEMERAL = { type: "ephemeral" };
const EXPLICIT = { mode: "explicit" };
const NEW_GPT = { model: "gpt-5.6" };

/** One message, in which each lifetime marks a digit. */
const marked = (lifetimes, matter) =>
  requestOf(`${lifetimes.map((lifetime, at) => `${at}{{ cache "${lifetime}" }}`).join("")}end`, matter);
const afterHistory = (...history) =>
  requestOf('{{ messages history }}{{ cache "5m" }}\n{{ role "user" }}Next', {}, { history });
const firstOf = ({ body }) => messagesOf(body)[0];

describe("for Anthropic", () => {
  test("an hour may come before five minutes, and not after", () => {
    expect(firstOf(send("anthropic", marked(["1h", "5m"]))).content).toEqual([
      { type: "text", text: "0", cache_control: { ...EPHEMERAL, ttl: "1h" } },
      { type: "text", text: "1", cache_control: EPHEMERAL },
      { type: "text", text: "end" },
    ]);
    for (const api of ["anthropic", "aiSdk"])
      expect(send(api, marked(["5m", "1h"])).found).toEqual([expect.stringMatching(/^cache_misordered@/)]);
  });

  test("the last four are kept", () => {
    expect(send("anthropic", marked(Array(4).fill("5m"))).found).toEqual([]);
    const sent = send("anthropic", marked(Array(5).fill("5m")));
    expect(firstOf(sent).content.map(({ text }) => text)).toEqual(["01", "2", "3", "4", "end"]);
    expect(sent.found).toEqual([expect.stringMatching(/^cache_dropped@/)]);
  });

  test("the marks of the history and of providerOptions count", () => {
    const own = { role: "user", content: [{ type: "text", text: "a", cache_control: EPHEMERAL }] };
    const plain = { role: "user", content: "b" };
    expect(send("anthropic", afterHistory(own, own, own, plain)).found).toEqual([]);
    expect(send("anthropic", afterHistory(own, own, own, own)).found).toEqual([]);
    expect(send("anthropic", afterHistory(own, own, own, own, plain)).found).toEqual(["cache_dropped@4"]);
    const automatic = marked(Array(4).fill("5m"), { providerOptions: { anthropic: { cache_control: EPHEMERAL } } });
    expect(JSON.stringify(send("anthropic", automatic).body).match(/cache_control/g)).toHaveLength(4);
  });
});

describe("for OpenAI", () => {
  test("the last three are kept, and an hour is not promised", () => {
    const sent = send("chat", marked(["5m", "5m", "5m", "1h"]), NEW_GPT);
    expect(firstOf(sent).content).toEqual([
      ...["01", "2", "3"].map((text) => ({ type: "text", text, prompt_cache_breakpoint: EXPLICIT })),
      { type: "text", text: "end" },
    ]);
    expect(sent.found.map((found) => found.split("@")[0])).toEqual(["cache_dropped", "cache_shortened"]);
  });
});

describe("after the history", () => {
  const result = { type: "tool_result", tool_use_id: "1", content: "ok" };
  const sdkResult = { type: "tool-result", toolCallId: "1", toolName: "f", output: { type: "text", value: "ok" } };

  test.each([
    [
      "anthropic",
      undefined,
      { role: "user", content: [result] },
      { content: [{ ...result, cache_control: EPHEMERAL }] },
    ],
    [
      "chat",
      NEW_GPT,
      { role: "tool", tool_call_id: "1", content: "ok" },
      { content: [{ type: "text", text: "ok", prompt_cache_breakpoint: EXPLICIT }] },
    ],
    [
      "chat",
      NEW_GPT,
      { role: "user", name: "a", content: "Hi" },
      { content: [{ type: "text", text: "Hi", prompt_cache_breakpoint: EXPLICIT }] },
    ],
    [
      "responses",
      NEW_GPT,
      { type: "function_call_output", call_id: "1", output: "ok" },
      { output: [{ type: "input_text", text: "ok", prompt_cache_breakpoint: EXPLICIT }] },
    ],
    [
      "responses",
      NEW_GPT,
      { role: "user", content: [{ type: "input_text", text: "Hi" }] },
      { content: [{ type: "input_text", text: "Hi", prompt_cache_breakpoint: EXPLICIT }] },
    ],
    [
      "aiSdk",
      undefined,
      { role: "tool", content: [{ ...sdkResult, providerOptions: { anthropic: { a: 1 }, other: {} } }] },
      { content: [{ ...sdkResult, providerOptions: { anthropic: { a: 1, cacheControl: EPHEMERAL }, other: {} } }] },
    ],
  ])("a mark joins the last part for %s", (api, options, message, changed) => {
    const sent = send(api, afterHistory(message), options);
    expect([firstOf(sent), sent.found]).toStrictEqual([{ ...message, ...changed }, []]);
  });

  test.each([
    ["anthropic", undefined, { role: "assistant", content: [{ type: "thinking", thinking: "Hm", signature: "s" }] }],
    ["anthropic", undefined, { role: "assistant", content: [] }],
    ["chat", NEW_GPT, { role: "assistant", content: null, tool_calls: [{ id: "1" }] }],
    ["chat", undefined, { role: "tool", tool_call_id: "1", content: "ok" }],
    ["responses", NEW_GPT, { role: "assistant", content: "Hi", phase: "final_answer" }],
    ["responses", NEW_GPT, { role: "assistant", content: "Hi" }],
    ["responses", NEW_GPT, { type: "function_call", call_id: "1", name: "f", arguments: "{}" }],
    ["gemini", undefined, { role: "model", parts: [{ text: "Hi" }] }],
    ["aiSdk", { model: "mistral:large" }, { role: "tool", content: [sdkResult] }],
  ])("a mark that %s has no place for leaves the message as it was", (api, options, message) => {
    const sent = send(api, afterHistory(message), options);
    expect([firstOf(sent), sent.found]).toStrictEqual([message, ["cache_dropped@4"]]);
  });
});

test("the AI SDK gets a system message for each marked part, since it takes no parts there", () => {
  const request = requestOf(dialogue('system:Fixed{{ cache "1h" }}Today', "user:Hi"));
  expect(send("aiSdk", request, { model: undefined }).body.messages).toEqual([
    { role: "system", content: "Fixed", providerOptions: { anthropic: { cacheControl: { ...EPHEMERAL, ttl: "1h" } } } },
    { role: "system", content: expect.stringMatching(/^Today/) },
    { role: "user", content: "Hi" },
  ]);
});

test.each([
  ["chat", "gpt-4.1", 0],
  ["chat", "gpt-5.6", 3],
  ["responses", "gpt-6-sol", 3],
  ["anthropic", "claude-opus-5", 4],
  ["gemini", "gemini-3-flash", 0],
])("marks never change the text for %s and %s, and at most %i arrive", (api, model, most) => {
  const pieces = fc.array(fc.constantFrom("a", "b c", " ", '{{ cache "5m" }}'), { maxLength: 20, size: "max" });
  fc.assert(
    fc.property(pieces, (chosen) => {
      const request = requestOf(`<${chosen.join("")}>`);
      const { body, found } = send(api, request, { model });
      const { content, parts = typeof content === "string" ? [{ text: content }] : content } = messagesOf(body)[0];
      const asked = JSON.stringify(request.messages).match(/"cache"/g)?.length ?? 0;
      expect(parts.map(({ text }) => text).join("")).toBe(
        `<${chosen.filter((piece) => !piece.includes("{")).join("")}>`,
      );
      expect(parts.filter((part) => part.cache_control ?? part.prompt_cache_breakpoint)).toHaveLength(
        Math.min(asked, most),
      );
      expect(found).toHaveLength(asked > most ? 1 : 0);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each([
  ['{{ role "user" }}\nHi\n{{ cache "5m" }}', 6],
  ['{{ messages history }}\n\n\n{{ cache "5m" }}Hi', 7],
])("a problem with a mark is put at its tag: %j", (body, line) => {
  const request = requestOf(body, {}, { history: [{ role: "user", content: "Earlier" }] });
  expect(send("gemini", request).found).toEqual([`cache_dropped@${line}`]);
});
