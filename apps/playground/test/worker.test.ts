import { isLeaf } from "@cuecard/core/analysis";
import fc from "fast-check";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { addMissingValues } from "../src/assist/add-missing.ts";
import { blocksOf } from "../src/result/blocks.ts";
import { EXAMPLES, FIRST_SESSION } from "../src/shell/examples.ts";
import { lightFromSource } from "../src/state/pointing.ts";
import { count, countTokens, uncutSize } from "../src/worker/count-tokens.ts";
import { evaluate } from "../src/worker/evaluate.ts";
import { STYLE_PATH } from "../src/worker/protocol.ts";
import { assembleSession } from "../src/worker/render-session.ts";

const rich = (template, values = "") => ({ ...FIRST_SESSION, syntax: "rich", template, values });
const pieces = [
  "word ",
  "\n",
  "😀",
  "Größe, ",
  "<|endoftext|>",
  "{{ a }}",
  '{{ role "user" }}',
  "{{ if a }}x\ny{{ end }}",
];
const sessions = fc
  .tuple(fc.array(fc.constantFrom(...pieces), { minLength: 1 }), fc.constantFrom(1, 20, 700))
  .map(([parts, times]) => rich(`start ${parts.join("")}`.repeat(times), 'a: "one\\ntwo"'));

test.each(EXAMPLES)("the example $title renders with no diagnostic and no offer", ({ session }) => {
  const { renderings, offers } = evaluate({ ...session, count });
  expect([...offers, ...renderings.flatMap(({ diagnostics }) => diagnostics)]).toEqual([]);
});

test("what is drawn is the render, and each literal part is the source that it points at", () => {
  fc.assert(
    fc.property(sessions, (session) => {
      const { view } = evaluate(session).renderings[0];
      const { text, messages } = assembleSession(session);
      const drawn = (range) =>
        blocksOf(view, range)
          .flatMap((parts) => parts.map((part) => part.text))
          .join("");
      expect(drawn({ start: 0, end: view.text.length })).toBe(text);
      expect(view.messages.slice(0, 5).map(drawn)).toEqual(messages.slice(0, 5).map(({ content }) => content));
      const literals = view.spans.filter(({ kind }) => kind === "text");
      expect(literals.map(({ source }) => session.template.slice(source.start, source.end))).toEqual(
        literals.map(({ start, end }) => text.slice(start, end)),
      );
      expect(view.spans.filter(({ parent }) => parent !== null && isLeaf(view.spans[parent]))).toEqual([]);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test("counting in chunks gives the tokenizer's total, and the shares add up to it", () => {
  fc.assert(
    fc.property(sessions, (session) => {
      const [shares] = countTokens(session);
      expect(shares.total).toBe(encode(assembleSession(session).text, { disallowedSpecial: new Set() }).length);
      expect(shares.arguments.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(shares.total);
    }),
    { seed: 4, numRuns: 25 },
  );
});

test("a render with too many spans to trace still shows its text", () => {
  const template = `${"{{ for x in xs }}".repeat(5)}${"{{ x }},".repeat(6)}${"{{ end }}".repeat(5)}`;
  const { view } = evaluate(rich(template, "xs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]")).renderings[0];
  expect(view).toMatchObject({ length: 1_200_000, tracedLength: 0 });
  expect(view.text).toHaveLength(400_000);
});

test("broken arguments do not hide the template's own errors", () => {
  const { diagnostics } = evaluate(rich("{{ if a }}", "a: [")).renderings[0];
  expect(diagnostics.map(({ file }) => file)).toEqual(["prompt.prompt", "<arguments>"]);
});

test.each([
  ["{{ file }}", "flie: a", "the nearest name passed is `flie`; give `file` a value under Arguments"],
  ["{{ llm.model }}", "", "choose a model above the result, or test it with {{ if llm }}"],
])("the help for %s speaks of the page, not of the command line", (template, values, help) => {
  expect(evaluate(rich(template, values)).renderings[0].diagnostics).toMatchObject([{ help }]);
});

test.each([
  ["{{ user.name }} {{ user.home.city }}", "<user.name> <user.home.city>"],
  ["{{ for f in files }}{{ f.path }}{{ for t in f.tags }}{{ t }}{{ end }}{{ end }}", "<files.path><files.tags>"],
  ["{{ for k, v in d }}{{ k }}={{ v.n }}{{ end }}", "key=<d.key.n>"],
  ["{{ messages history }}Go", "<history>\n\nGo"],
  ["---\narguments:\n  history: { type: list }\n---\n{{ messages history }}Go", "<history>\n\nGo"],
  ["{{ rows[2].id }}", "<rows.id>"],
  ["{{ prices[item] }}", "<prices.<item>>"],
  ['{{ user.tags | reverse | join: "," }}', "<user.tags>"],
  ["{{ n }}{{ if n > 0 }}!{{ end }}", "1!"],
  ['{{ include "p.prompt" with { who: team.lead } }}', "<team.lead.name>"],
  ['{{ for who in people }}{{ include "p.prompt" }}{{ end }}', "<people.name>"],
  ["{{ a.__proto__.b }}", "<a.__proto__.b>"],
])("the stand-ins for %j render", (template, text) => {
  const session = { ...rich(template), partials: [{ path: "p.prompt", text: "{{ who.name }}" }] };
  const values = addMissingValues("", evaluate(session).missing);
  expect(evaluate({ ...session, values }).renderings[0]).toMatchObject({ view: { text }, diagnostics: [] });
});

test.each([
  ["jinja", "{{ n % 2 }}", "1"],
  ["jinja", '{{ "a %s" % word }} {{ "%d" % 2 }}', "a <word> 2"],
  ["jinja", "{{ xs | sum }} {{ rows | sum(attribute='size') }}", "1 1"],
  ["jinja", "{{ text[:n] }}{{ text | indent(width=w) }}{{ 1.25 | round(digits) }}", "<<text>1.2"],
  ["jinja", "{% for i in range(from, to + 1) %}{{ i }}{% endfor %}", "1"],
  ["jinja", "{{ rows | sort(attribute='a.b') | map(attribute='name') | join }}", "<rows.name>"],
  ["jinja", "{% for row in xs | batch(n) %}{{ row | length }}{% endfor %}", "1"],
  ["rich", '{{ for row in rows | sort: "rank" }}{{ row.name }}{{ end }}', "<rows.name>"],
  ["rich", '{{ rows | where: "open" | map: "owner.name" | join: "" }}', "<rows.owner.name>"],
  ["rich", "{{ text | truncate: most }}{{ text | slice: from, to }}", "<"],
])("the stand-ins fit what a filter of %s takes: %s", (syntax, template, text) => {
  const session = { ...rich(template), syntax };
  const values = addMissingValues("", evaluate(session).missing);
  expect(evaluate({ ...session, values }).renderings[0]).toMatchObject({ view: { text }, diagnostics: [] });
});

test("a style's tokens are not counted as the template's", () => {
  const [plain] = countTokens(rich("Go on"));
  const [styled] = countTokens({ ...rich("Go on"), style: "concise" });
  expect(styled.arguments).toEqual([
    { name: STYLE_PATH, tokens: styled.total - plain.total },
    { name: null, tokens: plain.total },
  ]);
});

test.each(["{{ for", "{{ if", "{{ x }}", "-"])("%s in a loop that ran twice is in two places", (pointed) => {
  const session = rich("{{ for x in xs }}{{ if x }}- {{ x }}, {{ loop.index }}\n{{ end }}{{ end }}", "xs: [a, b]");
  const { path, renderings } = evaluate(session);
  const point = { file: path, offset: session.template.indexOf(pointed), by: "pointer" };
  expect(lightFromSource(point, [renderings[0].view]).subject.counts).toEqual([2]);
});

test("the stand-in for a tree ends", () => {
  const text = '{{ node.name }}{{ for node in node.children }}{{ include "tree.prompt" }}{{ end }}';
  const session = { ...rich('{{ include "tree.prompt" }}'), partials: [{ path: "tree.prompt", text }] };
  const values = addMissingValues("", evaluate(session).missing);
  expect(evaluate({ ...session, values }).renderings[0].view.text).toBe("<node.name>");
});

const { session: RETRIEVAL } = EXAMPLES.find(({ title }) => title === "Answer from documents");

test("a budget's cuts lead to their tags, and the result is what was kept", () => {
  const [{ view, cuts }] = evaluate({ ...RETRIEVAL, budget: 70, count }).renderings;
  expect(cuts.map(({ what, place }) => [what, RETRIEVAL.template.slice(place.start, place.end)])).toEqual([
    ["1 optional block", "{{ optional priority=1 }}"],
    ["4 messages of `history`", "{{ messages history priority=2 }}"],
    ["2 turns of `documents`", "{{ for doc in documents priority=3 }}"],
  ]);
  expect(view.text).toContain("stays in the bin");
  expect(view.text).not.toContain("Editors");
});

test.each([
  ["text", RETRIEVAL],
  ["media", rich("{{ media a }}{{ optional priority=1 }}Look.{{ end }}", "a: https://example.com/a.png")],
])("the slider of a prompt with %s ends at the least budget that cuts nothing", (_name, session) => {
  const size = uncutSize(session);
  const cutsAt = (budget) => evaluate({ ...session, budget, count }).renderings[0].cuts.length;
  expect([cutsAt(size), cutsAt(size - 1)]).toEqual([0, 1]);
});

test.each(["", "concise"])("with the style %j, the fixed prefix ends at the first value", (style) => {
  const session = { ...rich("It is\n{{ now }}. Be kind.", "now: noon"), style };
  const { hasPriorities, renderings } = evaluate(session);
  expect(renderings[0].view.text.slice(renderings[0].view.prefixEnd)).toBe("noon. Be kind.");
  expect(countTokens(session)[0].prefix.sentence).toContain("`now` at prompt.prompt:2 ends that");
  expect(hasPriorities).toBe(false);
});
