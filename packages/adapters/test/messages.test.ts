import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { APIS, dialogue, messagesOf, requestOf, send } from "./support.ts";

const rolesOf = (body) => messagesOf(body).map(({ role }) => role);
const withHistory = (history, after = "\nNext") => requestOf(`{{ messages history }}${after}`, {}, { history });

describe("system text", () => {
  test("at the start goes where each API wants it", () => {
    const request = requestOf(dialogue("system:Be brief.", "user:Hi"));
    const [{ content: text }] = request.messages;
    expect(send("anthropic", request).body).toMatchObject({
      system: text,
      messages: [{ role: "user", content: "Hi" }],
    });
    expect(send("gemini", request).body).toMatchObject({
      config: { systemInstruction: { parts: [{ text }] } },
      contents: [{ role: "user" }],
    });
    expect(send("aiSdk", request).body).toMatchObject({ messages: request.messages, allowSystemInMessages: true });
    for (const api of ["chat", "responses"]) expect(messagesOf(send(api, request).body)).toEqual(request.messages);
  });

  test.each([
    ["chat", "gpt-4.1", true],
    ["responses", "gpt-4.1", true],
    ["anthropic", "claude-opus-4-8", true],
    ["anthropic", "claude-sonnet-5-5", true],
    ["anthropic", "claude-sonnet-5", false],
    ["anthropic", "claude-opus-4-20250514", false],
    ["anthropic", "us.anthropic.claude-3-7-sonnet-20250219-v1:0", false],
    ["gemini", "gemini-3-flash", false],
    ["aiSdk", "openai:gpt-5", true],
    ["aiSdk", "anthropic:claude-haiku-4-5", false],
    ["aiSdk", "google/gemini-3-flash", false],
  ])("later on, for %s and %s, stays a system message: %s", (api, model, stays) => {
    const { body, found } = send(api, requestOf(dialogue("user:Hi", "system:Be brief.")), { model });
    expect([rolesOf(body), found]).toEqual(stays ? [["user", "system"], []] : [["user", "user"], ["system_demoted@5"]]);
  });

  test.each([
    [["user:a", "system:b", "assistant:c", "user:d"], []],
    [["user:a", "system:b", "user:c"], ["system_demoted@5"]],
    [["user:a", "assistant:b", "system:c"], ["system_demoted@6"]],
  ])("in %j is held to Anthropic's rule for its place", (lines, found) => {
    expect(send("anthropic", requestOf(dialogue(...lines))).found).toEqual(found);
  });

  test.each(["anthropic", "gemini"])("alone is an error for %s", (api) => {
    expect(send(api, requestOf(dialogue("system:Be brief."))).found).toEqual(["message_unsupported@4"]);
  });
});

test.each(APIS)("a request with no message is an error for %s", (api) => {
  expect(send(api, withHistory([], "")).found).toEqual(["message_unsupported@null"]);
});

test("Anthropic refuses a message of the history that says nothing", () => {
  expect(send("anthropic", withHistory([{ role: "user", content: " " }])).found).toEqual(["message_unsupported@4"]);
});

describe("a last assistant message", () => {
  const body = dialogue("user:Hi", "assistant:Well,");
  const model = "claude-haiku-4-5-20251001";

  test("loses its trailing white space for a Claude that continues it", () => {
    const sent = send("anthropic", requestOf(dialogue("user:Hi", "assistant:{{ start }}"), {}, { start: "Well, \n" }), {
      model,
    });
    expect([sent.body.messages[1], sent.found]).toEqual([
      { role: "assistant", content: "Well," },
      ["prefill_trimmed@5"],
    ]);
    expect(send("anthropic", requestOf(body), { model }).found).toEqual([]);
  });

  test("from the history does too", () => {
    const said = (text) => [
      { role: "user", content: "Hi" },
      { role: "assistant", content: [{ type: "text", text, citations: null }] },
    ];
    expect(send("anthropic", withHistory(said("Well, "), ""), { model }).body.messages).toEqual(said("Well,"));
  });

  test("is an error from Claude 4.6 on, and under an output schema", () => {
    expect(send("anthropic", requestOf(body), { model: "claude-sonnet-4-6" }).found).toEqual(["prefill_unsupported@5"]);
    expect(send("aiSdk", requestOf(body)).found).toEqual(["prefill_unsupported@5"]);
    expect(send("anthropic", requestOf(body, { output: { schema: { a: "string" } } }), { model }).found).toEqual([
      "prefill_unsupported@6",
    ]);
  });

  test("that paused in a server's tool goes back as it is", () => {
    const history = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: [{ type: "server_tool_use", id: "1", name: "web_search", input: {} }] },
    ];
    expect(send("anthropic", withHistory(history, ""))).toMatchObject({ body: { messages: history }, found: [] });
  });

  test.each(["chat", "responses"])("gets a warning from %s", (api) => {
    expect(send(api, requestOf(body)).found).toEqual(["prefill_ignored@5"]);
  });
});

describe("history", () => {
  const SAMPLES = {
    chat: [
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "1", type: "function", function: { name: "f", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: "1", content: "ok" },
      { role: "assistant", content: "Hi", refusal: null, annotations: [] },
      { role: "user", content: [{ type: "image_url", image_url: { url: "https://example.com/a.png" } }] },
      { role: "user", content: [{ type: "file", file: { file_id: "f" } }] },
    ],
    responses: [
      { type: "function_call", call_id: "1", name: "f", arguments: "{}" },
      { type: "reasoning", id: "r", summary: [] },
      { type: "message", role: "assistant", content: [{ type: "refusal", refusal: "No" }] },
      { role: "user", content: [{ type: "input_text", text: "Hi" }] },
    ],
    anthropic: [
      { role: "assistant", content: [{ type: "text", text: "Hi", citations: null }] },
      { role: "assistant", content: [{ type: "redacted_thinking", data: "x" }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "1", content: "ok" }] },
      { role: "user", content: [{ type: "image", source: { type: "url", url: "https://example.com/a.png" } }] },
    ],
    gemini: [
      { role: "model", parts: [{ text: "Hi" }] },
      { role: "user", parts: [{ functionResponse: { name: "f", response: {} } }] },
    ],
    aiSdk: [
      { role: "assistant", content: [{ type: "text", text: "Hi", providerOptions: { openai: { itemId: "m" } } }] },
      { role: "assistant", content: [{ type: "reasoning", text: "Hm" }] },
      {
        role: "tool",
        content: [{ type: "tool-result", toolCallId: "1", toolName: "f", output: { type: "text", value: "ok" } }],
      },
      { role: "user", content: [{ type: "image", image: new Uint8Array([1]) }] },
      {
        role: "user",
        content: [{ type: "file", data: new URL("https://example.com/a.pdf"), mediaType: "application/pdf" }],
      },
    ],
  };
  const ADAPTER_NAMES = {
    chat: "toOpenAI",
    responses: "toOpenAIResponses",
    anthropic: "toAnthropic",
    gemini: "toGemini",
    aiSdk: "toAiSdk",
  };
  const cases = Object.entries(SAMPLES).flatMap(([owner, messages]) => messages.map((message) => [owner, message]));

  test.each(cases)("of %s goes only to that API: %j", (owner, message) => {
    const request = withHistory([message, message]);
    for (const api of APIS) {
      const { body, found, said } = send(api, request);
      if (api === owner) expect([messagesOf(body)[0], found]).toStrictEqual([message, []]);
      else
        expect([found, said]).toEqual([["history_foreign@4"], expect.stringContaining(`\`${ADAPTER_NAMES[owner]}\``)]);
    }
  });

  test("that is only text goes to any API", () => {
    const request = withHistory([
      { role: "assistant", content: [{ type: "text", text: "Hi", providerOptions: undefined }] },
    ]);
    const first = (api) => messagesOf(send(api, request).body)[0];
    for (const api of ["chat", "anthropic", "aiSdk"])
      expect(first(api)).toStrictEqual({ role: "assistant", content: [{ type: "text", text: "Hi" }] });
    expect(first("responses")).toEqual({ role: "assistant", content: "Hi" });
    expect(first("gemini")).toEqual({ role: "model", parts: [{ text: "Hi" }] });
  });

  test.each([
    ["aiSdk", { id: "1", role: "user", parts: [{ type: "text", text: "Hi" }] }, "convertToModelMessages"],
    [
      "anthropic",
      { type: "message", role: "assistant", content: [], stop_reason: "end_turn", usage: {} },
      "keep only its `role` and `content`",
    ],
    ["anthropic", { role: "user", content: "Hi", createdAt: 1 }, "`createdAt`"],
    ["gemini", { role: "user", content: "Hi", createdAt: 1 }, "`createdAt`"],
  ])("that %s would refuse says what to do: %j", (api, message, help) => {
    expect(send(api, withHistory([message]))).toMatchObject({
      found: ["history_foreign@4"],
      said: expect.stringContaining(help),
    });
  });
});

describe("half a surrogate pair", () => {
  const half = "😀".slice(0, 1);

  test("is replaced deep in a tool's result, and in the front matter's text", () => {
    const result = (text) => ({
      role: "user",
      content: [{ type: "tool_result", tool_use_id: "1", content: [{ type: "text", text }] }],
    });
    const { body, found } = send("anthropic", withHistory([result(`a${half}`)]));
    expect([body.messages[0], found]).toEqual([result("a\ufffd"), ["surrogate_replaced@4"]]);
    const described = send(
      "anthropic",
      requestOf("Hi", { tools: { t: { description: half, input: { a: "string" } } } }),
    );
    expect([described.body.tools[0].description, described.found]).toEqual(["\ufffd", ["surrogate_replaced@2"]]);
  });

  test.each(APIS)("never reaches %s, and any other text does as it is", (api) => {
    const unit = fc.constantFrom(
      "a",
      "\n",
      "é",
      "😀",
      half,
      "\ude00",
      '{{ cache "5m" }}',
      "data:image/png;base64,AA==",
    );
    fc.assert(
      fc.property(fc.string({ unit }), (value) => {
        const { body, found } = send(api, requestOf("<{{ value }}>", {}, { value }));
        const text = `<${value.toWellFormed()}>`;
        expect(messagesOf(body)).toEqual([
          api === "gemini" ? { role: "user", parts: [{ text }] } : { role: "user", content: text },
        ]);
        expect(found).toEqual(value.isWellFormed() ? [] : [expect.stringMatching(/^surrogate_replaced@/)]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("a message that holds itself is an error, and no overflow", () => {
  const message = { role: "user", content: [{ type: "tool_result", tool_use_id: "1" }] };
  message.content[0].content = [message];
  expect(send("anthropic", withHistory([message])).found).toEqual(["limit_exceeded@4"]);
});
