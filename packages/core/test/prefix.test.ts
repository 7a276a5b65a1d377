import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, describeModel, sharedPrefix } from "../src/index.ts";
import { SEEDED } from "./support.ts";

const files = { "p.prompt": "in {{ v }} out" };
const rich = (text) =>
  compile(text, { syntax: "rich", path: "t.prompt", files, references: { public: { team: "Docs" } } });

/** The text, with each variation in brackets. */
function marked({ text, varying }) {
  let done = 0;
  const pieces = varying.map(({ start, end, argument }) => {
    const piece = `${text.slice(done, start)}[${argument}:${text.slice(start, end)}]`;
    done = end;
    return piece;
  });
  return pieces.join("") + text.slice(done);
}

test.each([
  ["It is {{ now }}.", "It is [now:9:00]."],
  ["a{{ empty }}b", "a[empty:]b"],
  ["a{{ if absent }}x{{ end }}b", "a[absent:]b"],
  ["a{{ if now }}x{{ now }}{{ end }}b", "a[now:x9:00]b"],
  ["a{{ for x in xs }}{{ x }}{{ end }}b", "a[xs:12]b"],
  ["{{ for x in [1, 2] }}{{ x }}{{ end }} ${public.team} {{ 1 + 1 }}", "12 Docs 2"],
  ["{{ set t = now }}a {{ t }}", "a [now:9:00]"],
  ['{{ include "p.prompt" with { v: now } }}', "in [now:9:00] out"],
  ['{{ set t = absent | default: "a" }}x {{ t }}', "x [absent:a]"],
  ["{{ set t = now == llm.model }}{{ set u = t }}x {{ u }}", "x [now:false]"],
  ['{{ include "p.prompt" with { v: absent | default: "a" } }}', "in [absent:a] out"],
  ['{{ set t = "a" }}{{ t }}{{ if absent }}{{ set t = "b" }}{{ end }} {{ t }}', "a[absent:] [absent:a]"],
  ['{{ set t = now }}{{ set t = "a" }}{{ t }}', "a"],
  ["{{ if llm }}a {{ now }}{{ end }}", "a [now:9:00]"],
  ["a{{ if now and llm }}x{{ end }}", "a[now:x]"],
  ['{{ role "system" }}\n a\n{{ role "user" }}\n {{ now }}\n', "a\n\n[now:9:00]"],
  ["a $ARGUMENTS", "a [$ARGUMENTS:]"],
])("what varies in %j", (template, expected) => {
  const values = Object.entries({ now: "9:00", empty: "", xs: [1, 2] }).filter(([name]) => template.includes(name));
  expect(marked(rich(template).explain(values, { llm: describeModel("openai:gpt-5") }))).toBe(expected);
});

test.each([
  ["jinja", "{% set t = 'a' if now else 'b' %}x {{ t }}", "x [now:a]"],
  ["jinja", "{% set t %}{{ now }}{% endset %}a {{ t }}", "a [now:9:00]"],
  ["jinja", "{% set xs = [] %}{% do xs.append(now) %}a {{ xs[0] }}", "a [now:9:00]"],
  ["jinja", "{% set ns = namespace(t=1) %}{{ ns.t }} {% set ns.t = now %}{{ ns.t }}", "1 [now:9:00]"],
  ["jinja", "{% set xs = [] %}{% do xs.append(1) %}{{ now }} {{ xs[0] }}", "[now:9:00] 1"],
  ["dotprompt", "a {{json this}}", 'a [this:{"now":"9:00"}]'],
])("what varies in the %s %j", (syntax, template, expected) => {
  expect(marked(compile(template, { syntax }).explain({ now: "9:00" }))).toBe(expected);
});

test.each([
  ["{{ a }}{{ q }}", "Al", "Alex", { length: 2, endsAt: { argument: "a" } }],
  ["{{ if a }}Hurry. {{ end }}{{ q }}", true, false, { length: 0, endsAt: { kind: "text" } }],
  ["{{ for x in a }}{{ x }}{{ end }}{{ q }}", [1], [1, 2], { length: 1, endsAt: { argument: "a" } }],
  ["{{ a }}{{ q }}", "😀", "😁", { length: 0, endsAt: { argument: "a" } }],
])("two calls of %j part at what differs, and between characters", (template, first, second, expected) => {
  const [a, b] = [first, second].map((value) => rich(template).explain({ a: value, q: "Why?" }));
  expect(sharedPrefix(a, b)).toMatchObject(expected);
  expect(sharedPrefix(b, a)).toMatchObject(expected);
});

test("two calls part at the value, even where one of them has gone on to fixed text", () => {
  const prompt = rich("Hi\n{{ name }}!");
  const [short, long] = ["Al", "Alex"].map((name) => prompt.explain({ name }));
  const expected = { length: 5, endsAt: { kind: "value", argument: "name", source: { file: "t.prompt", line: 2 } } };
  expect(sharedPrefix(short, long)).toMatchObject(expected);
  expect(sharedPrefix(long, short)).toMatchObject(expected);
  expect(sharedPrefix(short, short)).toEqual({ length: 6, endsAt: null });
});

test("all outside the variations is the same in every call, and sharedPrefix agrees with the texts", () => {
  const piece = fc.constantFrom(
    "x",
    " y\n",
    "{{ a }}",
    "{{ if b }}x{{ end }}",
    "{{ if a }}x{{ else }}{{ b }}{{ end }}",
    "{{ for c in b | lines }}{{ c }}{{ end }}",
    '{{ include "p.prompt" with { v: b } }}',
    "{{ set a = b }}",
    '{{ set a = b | default: "y" }}',
    '{{ set b = "x" }}',
    '{{ if a }}{{ set b = "y" }}{{ end }}',
  );
  const text = fc.string({ unit: fc.constantFrom("x", "y", "\n"), maxLength: 3 });
  const values = fc.record({ a: text, b: text });
  const fixedOf = ({ text, varying }) =>
    [{ end: 0 }, ...varying].map(({ end }, at) => text.slice(end, varying[at]?.start));
  const holds = (pieces, first, second) => {
    const [a, b] = [first, second].map((given) => rich(pieces.join("")).explain(given));
    expect(fixedOf(a)).toEqual(fixedOf(b));
    const { length, endsAt } = sharedPrefix(a, b);
    expect(a.text.slice(0, length)).toBe(b.text.slice(0, length));
    expect(a.text[length] === b.text[length]).toBe(a.text === b.text);
    expect(endsAt === null).toBe(a.text === b.text);
    expect(length).toBeGreaterThanOrEqual(fixedOf(a)[0].length);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 6 }), values, values, holds), SEEDED);
});
