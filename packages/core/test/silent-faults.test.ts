// Inputs that could pass for right and be wrong.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { compile, lint, parseTemplate, RenderLog } from "../src/index.ts";
import { codesOf, diagnosticsOf } from "./support.ts";

const rich = (text, options) => compile(text, { syntax: "rich", ...options });
const withKey = (line, options) => parseTemplate(`---\n${line}\n---\nx`, options);

describe("a front-matter key one slip away from ours", () => {
  test.each([
    ["sintax: rich", "syntax"],
    ["argument: [a]", "arguments"],
    ["Description: d", "description"],
    ["temprature: 0", "temperature"],
    ["modle: a:b", "model"],
    ["enabled_tools: none", "enabledTools"],
    ["max_tokens: 5", "maxOutputTokens"],
  ])("%s warns", (line, meant) => {
    expect(withKey(line).assemble().warnings).toMatchObject([
      { code: "front_matter_misspelt", line: 2, help: `did you mean \`${meant}\`?` },
    ]);
  });

  test.each(["mode: agent", "models: [a]", "tags: [a]", "date: today", "name: a\nName: b"])("%j does not", (line) => {
    expect(withKey(line).warnings).toEqual([]);
  });

  test("an agent's own keys are left to the agent", () => {
    expect(withKey("max_tokens: 5", { syntax: "agent" }).warnings).toEqual([]);
    expect(codesOf(withKey("argument_hint: x", { syntax: "agent" }).warnings)).toEqual(["front_matter_misspelt"]);
  });
});

describe("a marker that its syntax does not read", () => {
  test.each([
    ["agent", '{{ include "parts/a.md" }}'],
    ["agent", "a\n>>> file://a.md\nb"],
    ["agent", ">>>https://example.com/a"],
    ["agent", "For ${public.team}"],
    ["plain", "Move $ARGUMENTS[0]."],
    ["rich", "Move $ARGUMENTS[12]."],
  ])("%s: %j warns in a render and in lint", (syntax, text) => {
    const template = parseTemplate(text, { syntax });
    expect(codesOf(template.assemble().warnings)).toEqual(["marker_ignored"]);
    expect(codesOf(lint(template))).toEqual(["marker_ignored"]);
  });

  test.each(['`{{ include "a" }}`', "```\n>>> file://a.md\n```", ">>> https://example.com says so"])(
    "%j is meant as text",
    (text) => {
      expect(parseTemplate(text, { syntax: "agent" }).validate()).toEqual([]);
    },
  );
});

test.each([">>>file://a.md", "  >>>\tfile://a.md", ">>>\u00a0file://a.md"])("%j is an include", (line) => {
  expect(compile(line, { references: { texts: { "a.md": "A" } } }).render()).toBe("A");
});

test.each([
  [{ "ai.model": "X" }],
  [{ ai: { model: "X" } }],
  [{ ai: { other: 1 }, "ai.model": "X" }],
  [{ ai: { model: "X" }, "ai.model": "from an earlier layer" }],
])("${public.ai.model} reads %j", (values) => {
  expect(compile("${public.ai.model}", { references: { public: values } }).render()).toBe("X");
});

test.each([
  ["{{ if a }}x{{ else }}y{{ else }}z{{ end }}", {}, "this `if` already has an `else`"],
  ["{{ for x in a }}{{ else }}{{ else }}{{ end }}", {}, "this `for` already has an `else`"],
  ["{{ a.b }}", { a: { b: undefined } }, "no value for `a.b`: `b` is undefined"],
])("%s says what is wrong", (text, values, message) => {
  expect(diagnosticsOf(() => rich(text).render(values))).toMatchObject([{ message }]);
});

test.each([
  ['{{ role "system" }}\nYou review {{ what }}.', "You review {{ what }}."],
  ['{{# a note\nof two lines #}}\n{{ section "task" }}# Review{{ endsection }}', "Review"],
  ['{{ include "rules.prompt" }}\n>>> file://a.md\n\nGo.', "Go."],
  ["{{ question }}\nAnswer.", "{{ question }}"],
  ['{{ include "a.prompt" }}', "(no description)"],
])("the description of %j is its first prose", (text, description) => {
  expect(parseTemplate(text, { syntax: "rich" }).description).toBe(description);
});

test.each([
  ["indent: 1", "a\r\n\r\n b"],
  ["indent: 1, true", " a\r\n\r\n b"],
])("%s leaves a blank line with CRLF blank", (filter, output) => {
  expect(rich(`{{ "a\\r\\n\\r\\nb" | ${filter} }}`).render()).toBe(output);
});

test("a fallback is not traced to the argument of a filter that was passed by", () => {
  expect(rich('{{ gone | fence: language | default: "-" }}').explain({ language: "ts" }).spans).toMatchObject([
    { argument: "gone" },
  ]);
});

test.each(["{{ d | length }}", "{{ if d }}.{{ end }}", "{{ d | default: 1 | length }}", "{{ d | json | length }}"])(
  "%s in a loop over d lists its keys a few times, not in each turn",
  (body) => {
    let listings = 0;
    const keys = Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`k${at}`, at]));
    const d = new Proxy(keys, { ownKeys: (target) => ++listings && Reflect.ownKeys(target) });
    expect(rich(`{{ for k, v in d }}${body}{{ end }}`).render({ d })).toBe(rich(body).render({ d: keys }).repeat(500));
    expect(listings).toBeLessThan(5);
  },
);

test("what is remembered of a large value holds for that value and that render alone", () => {
  const prompt = rich("{{ for x in xs }}{{ x | length }} {{ end }}");
  const xs = [Array(100).fill(0), Array(200).fill(0)];
  expect(prompt.render({ xs })).toBe("100 200 ");
  xs[1].push(0);
  expect(prompt.render({ xs: [xs[1]] })).toBe("201 ");
});

test("missing computed paths leave nothing behind", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const prompt = rich("{{ include p }}", { files: { a: "" } });
  const heapAfter = (from) => {
    for (let at = from; at < from + 2000; at++) diagnosticsOf(() => prompt.render({ p: `${"x".repeat(2000)}${at}` }));
    collect();
    return process.memoryUsage().heapUsed;
  };
  const first = heapAfter(0);
  // Keeping the paths would take 4 MB.
  expect(heapAfter(2000) - first).toBeLessThan(1_000_000);
});

test("RenderLog.mark takes the caller's own ordinal", () => {
  const log = new RenderLog();
  const id = log.add(compile("a").explain());
  expect([log.mark(id), log.mark(id, 40), log.mark(id, 7), log.mark(id), log.mark("gone", 3)]).toEqual([
    1,
    40,
    7,
    41,
    undefined,
  ]);
  expect(log.ordinals(id)).toEqual([1, 7, 40, 41]);
});
