import { parseValues } from "@cuecard/core";
import { expect, test } from "vitest";
import { addMissingValues } from "../src/assist/add-missing.ts";
import { EXAMPLES, FIRST_SESSION } from "../src/shell/examples.ts";
import { textToCopy } from "../src/worker/copy.ts";
import { evaluate } from "../src/worker/evaluate.ts";

const rich = (template, values = "") => ({ ...FIRST_SESSION, syntax: "rich", template, values });
const { session: WHOLE } = EXAMPLES.find(({ title }) => title === "A whole request");

test("a part that is no text is one labelled line, traced to its tag", () => {
  const { view } = evaluate(WHOLE).renderings[0];
  const labels = view.spans
    .filter(({ start }) => view.text[start] === "[")
    .map(({ start, end, source }) => [view.text.slice(start, end), WHOLE.template.slice(source.start, source.end)]);
  expect(labels).toEqual([
    ['[tool-call find_customer: {"email":"ada@example.com"}]', "{{ messages history }}"],
    ['[tool-result find_customer: {"type":"text","value":"Pro plan"}]', "{{ messages history }}"],
    ["[image/png, https://example.com/invoice.png]", "{{ media screenshot }}"],
  ]);
});

test("copying gives the parts themselves, and never their labels", () => {
  const messages = JSON.parse(textToCopy("messages", { ...WHOLE, style: "concise" }));
  expect(messages.map(({ role }) => role)).toEqual(["system", "system", "user", "assistant", "tool", "user"]);
  expect(messages.at(-1).content[1]).toEqual({
    type: "file",
    data: "https://example.com/invoice.png",
    mediaType: "image/png",
  });
  expect(() => textToCopy("text", WHOLE)).toThrow(/which a text cannot hold; show the result as messages/);
  expect(textToCopy("command", WHOLE)).toContain("--to request");
  expect(textToCopy("code", WHOLE)).toContain("template.request(values)");
  expect(textToCopy("command", FIRST_SESSION)).not.toContain("--to");
});

test("the help for a path as media speaks of the page", () => {
  const [{ help }] = evaluate(rich("{{ media shot }}", "shot: a.png")).renderings[0].diagnostics;
  expect(help).toMatch(/^give it an https: or data: URL under Arguments/);
  expect(evaluate(rich('{{ media "a.png" }}')).renderings[0].diagnostics[0].help).toMatch(/^the page reads no files/);
});

const declared = (declaration, body) => `---\narguments:\n  a: ${declaration}\n---\n${body}`;
const PNG = (path) => `https://example.com/${path}.png`;

test.each([
  ["{{ media a }}", { a: PNG("a") }],
  ["{{ for s in a }}{{ media s.url type=s.kind }}{{ end }}", { a: [{ url: PNG("a.url"), kind: "image/png" }] }],
  [declared("{ type: string }", "{{ media a }}"), { a: PNG("a") }],
  [
    declared(
      '{ fields: { id: integer, "q(enum)": [x, y], "tags?(array)": string, "shot?": string } }',
      "{{ media a.shot }}",
    ),
    { a: { id: 1, q: "x", shot: PNG("a.shot") } },
  ],
  [
    declared("{ items: { on: boolean, text: string } }", "{{ a[1].text }}"),
    { a: Array(2).fill({ on: true, text: "<a.text>" }) },
  ],
  [
    declared(
      "{ schema: { type: object, required: [kids], properties: { kids: { type: array, items: { $ref: '#' } } } } }",
      "{{ a | json }}",
    ),
    { a: { kids: [{ kids: [] }] } },
  ],
])("stand-ins make %j render", (template, expected) => {
  const values = addMissingValues("", evaluate(rich(template)).missing);
  expect(parseValues(values)).toEqual(expected);
  expect(evaluate(rich(template, values)).renderings[0].diagnostics).toEqual([]);
});
