import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { warningsWithCuts } from "../src/analysis.ts";
import { programOf } from "../src/compiler/prompt.ts";
import { compile, fromProgram, parseTemplate } from "../src/index.ts";
import { codesOf, diagnosticsOf, expectExactCover, SEEDED } from "./support.ts";

const rich = (text, options = {}) => compile(text, { syntax: "rich", path: "t.prompt", ...options });
const words = (text) => text.match(/\S+/g)?.length ?? 0;
const within = (tokens, more = {}) => ({ budget: { tokens, count: words, ...more } });
const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });

describe("what each tag drops", () => {
  const log = "one a\ntwo b\nthree c\n";

  test.each([
    ["a {{ optional priority=1 }}b c {{ end }}d", 3, "a d", { kind: "block", argument: null, count: 1 }],
    [
      "{{ for x in xs priority=1 }}{{ x }}/{{ loop.length }}{{ if not loop.last }}, {{ end }}{{ end }}",
      2,
      "p/2, q/2",
      { kind: "turns", argument: "xs", count: 1 },
    ],
    [
      "{{ for x in xs priority=1 }}{{ x }} ! {{ else }}none{{ end }}",
      1,
      "none",
      { kind: "turns", argument: "xs", count: 3 },
    ],
    ["{{ clip log priority=1 }}", 5, "one a\ntwo b\n[…]\n", { kind: "text", argument: "log", count: 1 }],
    ['{{ clip log priority=1 keep="end" }}', 4, "[…]\nthree c\n", { kind: "text", argument: "log", count: 2 }],
    ['{{ clip log | trim keep="end" priority=1 }}', 1, "[…]", { kind: "text", argument: "log", count: 3 }],
  ])("%s within %i", (template, tokens, text, cut) => {
    const result = rich(template).explain({ xs: ["p", "q", "r"], log }, within(tokens));
    expect(result.text).toBe(text);
    expect(result.dropped).toEqual([{ file: "t.prompt", line: 1, ...cut }]);
    expectExactCover(result, { "t.prompt": template });
  });

  test("the lowest priority goes first, and among equals what stands later", () => {
    const prompt = rich([2, 1, 1, 3].map((p, at) => `{{ optional priority=${p} }}${at} {{ end }}`).join(""));
    expect([4, 3, 2, 1, 0].map((tokens) => prompt.render({}, within(tokens)))).toEqual([
      "0 1 2 3 ",
      "0 1 3 ",
      "0 3 ",
      "3 ",
      "",
    ]);
  });

  test("a loop keeps the turns that fit, though its `else` would not", () => {
    const loop = "{{ for x in xs priority=1 }}{{ x }} {{ else }}no document was found at all {{ end }}";
    const values = { xs: [1, 2, 3, 4, 5, 6, 7] };
    expect(rich(loop).render(values, within(3))).toBe("1 2 3 ");
    const block = (priority) => `{{ optional priority=${priority} }}a b {{ end }}`;
    expect(rich(block(1) + loop + block(2)).render(values, within(6))).toBe("a b 1 2 a b ");
  });

  test("a priority on any other tag says which tags take one", () => {
    const [{ help }] = diagnosticsOf(() => rich('{{ include "p.prompt" priority=1 }}').render());
    expect(help).toContain("{{ optional priority=1 }}");
  });

  test("a tag in a partial or a loop reports its own place, once", () => {
    const files = { "p.prompt": "\n{{ x }} {{ optional priority=1 }}note{{ end }}" };
    const prompt = rich('{{ for x in [1, 2, 3] }}{{ include "p.prompt" }}{{ end }}', { files });
    const { text, dropped } = prompt.assemble({}, within(4));
    expect(text).toBe("\n1 note\n2 \n3 ");
    expect(dropped).toEqual([{ kind: "block", file: "p.prompt", line: 2, argument: null, count: 2 }]);
  });

  test("without a budget nothing goes, and the new words still print values", () => {
    const prompt = rich("{{ optional priority=1 }}{{ optional }}{{ end }} {{ clip clip priority=1 }} {{ priority }}");
    const request = prompt.request({ optional: "a", clip: "b\nc d", priority: 3 });
    expect(request).toMatchObject({ messages: [user("a b\nc d 3")], dropped: [] });
  });

  test("a stored program keeps its priorities, and values may be pairs from an iterator", () => {
    const stored = JSON.parse(JSON.stringify(programOf(rich("{{ clip log priority=1 }}"))));
    expect(fromProgram(stored).render(new Map([["log", log]]).entries(), within(3))).toBe("one a\n[…]\n");
  });

  test("render reports each cut as a warning, and the others as `dropped`", () => {
    const prompt = rich("\n{{ clip log priority=1 }}");
    const warnings = [];
    prompt.render({ log }, { ...within(3), onWarning: (found) => warnings.push(found) });
    expect(warnings).toMatchObject([{ code: "budget_cut", line: 2, message: "the budget drops 2 lines of `log`" }]);
    expect(prompt.request({ log }, within(3)).warnings).toEqual([]);
  });

  test("each warning points at its own tag, where a line has several", () => {
    const prompt = rich("{{ clip a priority=1 }} {{ clip b priority=2 }}");
    const warnings = warningsWithCuts(programOf(prompt), prompt.assemble({ a: log, b: log }, within(2)));
    expect(warnings.map(({ message, column }) => [message, column])).toEqual([
      ["the budget drops 3 lines of `a`", 1],
      ["the budget drops 3 lines of `b`", 25],
    ]);
  });

  test.each([
    ["$ARGUMENTS", { "": "a b c" }],
    ["{{ include path }}", { path: "p.prompt", note: "a b c" }],
  ])("a value that only the dropped %s reads is not called unused", (body, values) => {
    const prompt = rich(`Go {{ optional priority=1 }}${body}{{ end }}`, { files: { "p.prompt": "{{ note }}" } });
    expect(prompt.assemble(values, within(1))).toMatchObject({ text: "Go ", warnings: [] });
  });

  test("a missing value is an error even in what would be dropped", () => {
    const prompt = rich("{{ optional priority=1 }}{{ gone }} a b{{ end }}");
    expect(codesOf(diagnosticsOf(() => prompt.render({}, within(1))))).toEqual(["argument_missing"]);
  });
});

describe("what counts", () => {
  const sizeOf = (prompt, values, more = {}) => {
    const [{ message }] = diagnosticsOf(() =>
      prompt.request(values, { budget: { tokens: 0, count: ({ length }) => length, ...more } }),
    );
    return Number(/has ([\d,]+) tokens/.exec(message)[1].replace(",", ""));
  };

  test("tools and the schema count as their JSON", () => {
    const front = "tools: { find: { description: Finds, input: { q: string } } }\noutput: { schema: { a: string } }";
    const prompt = parseTemplate(`---\nsyntax: rich\n${front}\n---\nHi`);
    const { tools, outputSchema } = prompt.request();
    expect(sizeOf(prompt)).toBe(2 + JSON.stringify(tools).length + JSON.stringify(outputSchema).length);
  });

  test("media counts a flat figure, wherever it lies and however large it is", () => {
    const data = "A".repeat(40_000);
    expect(sizeOf(rich("{{ media shot }}"), { shot: `data:image/png;base64,${data}` })).toBe(1600);
    const image = { type: "image", source: { type: "base64", media_type: "image/png", data } };
    const parts = [
      image,
      { type: "tool_result", tool_use_id: "1", content: [image] },
      { type: "image_url", image_url: { url: data } },
      { type: "file", data: new Uint8Array(9000), mediaType: "application/pdf" },
      { inlineData: { mimeType: "image/png", data } },
    ];
    for (const part of parts) {
      const size = sizeOf(rich("{{ messages history }}"), { history: [user([part])] }, { mediaTokens: 500 });
      expect(size).toBeGreaterThanOrEqual(500);
      expect(size).toBeLessThan(600);
    }
  });

  test("a screenshot or a drawn image of OpenAI's is media, and a document of plain text is text", () => {
    const data = "A".repeat(40_000);
    const sizeOfItem = (item) => sizeOf(rich("{{ messages history }}"), { history: [item] }, { mediaTokens: 500 });
    const screenshot = { type: "computer_screenshot", image_url: `data:image/png;base64,${data}` };
    expect(sizeOfItem({ type: "computer_call_output", call_id: "1", output: screenshot })).toBeLessThan(600);
    expect(sizeOfItem({ type: "image_generation_call", id: "1", result: data })).toBeLessThan(600);
    for (const source of [
      { type: "text", media_type: "text/plain", data },
      { type: "content", content: [{ type: "text", text: data }] },
    ]) {
      expect(sizeOfItem(user([{ type: "document", source }]))).toBeGreaterThan(data.length);
    }
  });

  test("a prompt that cannot fit names its size and its largest parts", () => {
    const prompt = rich("Read {{ small }} {{ large }} {{ clip log priority=1 }}");
    const values = { small: "a b", large: "w ".repeat(2000), log: "x\n".repeat(9000) };
    expect(diagnosticsOf(() => prompt.render(values, within(1000)))).toMatchObject([
      {
        code: "budget_exceeded",
        file: "t.prompt",
        message:
          "the prompt has 2,004 tokens after every cut, and its budget is 1,000; the largest parts are `large` (2,000), the template's own text (2), `small` (2)",
      },
    ]);
  });

  test("a prompt that is too long to explain still gives its size", () => {
    const prompt = rich("{{ for x in [1, 2, 3] }}{{ x }} {{ end }}", { limits: { spans: 4 } });
    expect(diagnosticsOf(() => prompt.render({}, within(2)))).toMatchObject([
      { code: "budget_exceeded", message: "the prompt has 3 tokens, and its budget is 2" },
    ]);
  });

  test("a tool call that holds itself is an error of ours", () => {
    const call = { type: "tool-call", input: {} };
    call.input = call;
    const count = () => rich("{{ messages history }}").request({ history: [assistant([call])] }, within(9));
    expect(codesOf(diagnosticsOf(count))).toEqual(["messages_invalid"]);
  });

  test.each([
    [8000, "the budget is `8000`"],
    [{ tokens: "8000", count: words }, "the budget's `tokens` is"],
    [{ tokens: Number.NaN, count: words }, "the budget's `tokens` is"],
    [{ tokens: 9 }, "the budget's `count` is"],
    [{ tokens: 9, count: (text) => [...text] }, "the budget's `count` gave a list"],
    [{ tokens: 9, count: async () => 1 }, "the budget's `count` gave"],
  ])("refuses the budget %o", (budget, message) => {
    const [found] = diagnosticsOf(() => rich("Hi").render({}, { budget }));
    expect(found).toMatchObject({ code: "option_invalid", message: expect.stringContaining(message) });
  });

  test.each([
    ["even", () => 3],
    ["growing", (index) => 1 + Math.floor(index / 500)],
    ["one huge", (index) => (index === 9000 ? 200_000 : 1)],
  ])("10,000 %s turns need at most 20 counts", (_, lengthAt) => {
    const xs = Array.from({ length: 10_000 }, (_, index) => "w ".repeat(lengthAt(index)));
    let counts = 0;
    const count = ({ length }) => ++counts && length;
    rich("{{ for x in xs priority=1 }}{{ x }}{{ end }}").render({ xs }, { budget: { tokens: 16_001, count } });
    expect(counts).toBeLessThanOrEqual(20);
  });
});

describe("properties", () => {
  const TOOL_USES = {
    openai: (id) => [
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id, type: "function", function: { name: "f", arguments: "{}" } }],
      },
      { role: "tool", tool_call_id: id, content: "ok" },
    ],
    responses: (id) => [
      { type: "function_call", call_id: id, name: "f", arguments: "{}" },
      user("wait"),
      { type: "function_call_output", call_id: id, output: "ok" },
    ],
    anthropic: (id) => [
      assistant([{ type: "tool_use", id, name: "f", input: {} }]),
      user([
        { type: "tool_result", tool_use_id: id, content: "ok" },
        { type: "text", text: "and" },
      ]),
    ],
    gemini: (id) => [
      { role: "model", parts: [{ functionCall: { id, name: "f", args: {} } }] },
      { role: "user", parts: [{ functionResponse: { id, name: "f", response: {} } }] },
    ],
    ai: (id) => [
      assistant([{ type: "tool-call", toolCallId: id, toolName: "f", input: {} }]),
      {
        role: "tool",
        content: [{ type: "tool-result", toolCallId: id, toolName: "f", output: { type: "text", value: "ok" } }],
      },
    ],
  };
  const phrase = fc.integer({ min: 2, max: 6 }).map((length) => Array(length).fill("word").join(" "));
  const phrases = fc.array(phrase, { maxLength: 5 });
  const piece = fc.record({
    kind: fc.constantFrom("fixed", "block", "turns", "start", "end", "history"),
    priority: fc.integer({ min: 0, max: 3 }),
    items: phrases,
  });
  const exchangesOf = (items) => items.flatMap((item) => [user(item), assistant(item)]);

  /** For each kind: its tag, its value, how many cuts it offers, and plain values for so many cuts. */
  const KINDS = {
    fixed: { tag: (v) => `fixed {{ ${v} | join: " " }}`, cuts: () => 0, kept: (items) => items },
    block: {
      tag: (v, p) => (p ? `{{ optional${p} }}may go{{ end }}` : `{{ if ${v} }}may go{{ end }}`),
      cuts: () => 1,
      kept: (_, cuts) => cuts === 0,
    },
    turns: {
      tag: (v, p) =>
        `{{ for x in ${v}${p} }}{{ x }} of {{ loop.length }}{{ if loop.last }}.{{ else }}; {{ end }}{{ end }}`,
      kept: (items, cuts) => items.slice(0, items.length - cuts),
    },
    start: {
      tag: (v, p) => (p ? `{{ clip ${v}${p} }}` : `{{ ${v} }}`),
      kept: (items, cuts) => (cuts ? [...items.slice(0, -cuts), "[…]"] : items).join("\n"),
    },
    end: {
      tag: (v, p) => (p ? `{{ clip ${v}${p} keep="end" }}` : `{{ ${v} }}`),
      kept: (items, cuts) => (cuts ? ["[…]", ...items.slice(cuts)] : items).join("\n"),
    },
    history: { tag: (v, p) => `{{ messages ${v}${p} }}`, kept: (items, cuts) => exchangesOf(items.slice(cuts)) },
  };
  const templateOf = (pieces, hasPriorities) =>
    rich(
      pieces
        .map(
          ({ kind, priority }, at) => `(\n${KINDS[kind].tag(`v${at}`, hasPriorities ? ` priority=${priority}` : "")} )`,
        )
        .join(" "),
    );

  test("the result is the plain render after the fewest cuts, in order, that fit, and each cut is reported", () => {
    const holds = (pieces, tokens) => {
      const order = [...pieces.entries()]
        .reverse()
        .sort(([, a], [, b]) => a.priority - b.priority)
        .flatMap(([at, { kind, items }]) => Array(KINDS[kind].cuts?.() ?? items.length).fill(at));
      const cutsAt = (at, made) => order.slice(0, made).filter((cut) => cut === at).length;
      const valuesAfter = (made) =>
        Object.fromEntries(pieces.map(({ kind, items }, at) => [`v${at}`, KINDS[kind].kept(items, cutsAt(at, made))]));
      const plain = templateOf(pieces, false);
      const texts = Array.from({ length: order.length + 1 }, (_, made) => plain.render(valuesAfter(made)));
      const made = texts.findIndex((text) => words(text) <= tokens);

      const fit = () => templateOf(pieces, true).assemble(valuesAfter(0), within(tokens));
      if (made < 0) return void expect(codesOf(diagnosticsOf(fit))).toEqual(["budget_exceeded"]);
      const { text, dropped } = fit();
      expect(text).toBe(texts[made]);
      const reported = [...new Set(order.slice(0, made))].map((at) => ({
        line: at + 2,
        count: cutsAt(at, made) * (pieces[at].kind === "history" ? 2 : 1),
      }));
      expect(dropped).toMatchObject(reported);
    };
    fc.assert(fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), fc.nat(70), holds), SEEDED);
  });

  test("history loses whole exchanges from its start, so a tool call never loses its result", () => {
    const prompt = rich("{{ messages history priority=1 }}Now");
    const holds = (sdk, callCounts, tokens) => {
      const exchanges = callCounts.map((calls, at) => [
        user("ask"),
        ...Array.from({ length: calls }, (_, call) => TOOL_USES[sdk](`${at}.${call}`)).flat(),
        assistant("done"),
      ]);
      const history = exchanges.flat();
      const { messages, dropped } = prompt.request({ history }, within(tokens));
      const kept = messages.slice(0, -1);
      expect([...exchanges.keys(), exchanges.length].map((from) => exchanges.slice(from).flat())).toContainEqual(kept);
      expect(dropped[0]?.count ?? 0).toBe(history.length - kept.length);
      expect(prompt.explain({ history }, within(tokens)).dropped).toEqual(dropped);
    };
    const sdk = fc.constantFrom(...Object.keys(TOOL_USES));
    fc.assert(fc.property(sdk, fc.array(fc.nat(2), { maxLength: 4 }), fc.integer({ min: 1, max: 25 }), holds), SEEDED);
  });
});
