// prompts.ts holds programs of version 1, as `cuecard generate` wrote them. Users have such files, so it is never edited or
// written again.

import { expect, test } from "vitest";
import { answer, report, triage } from "./prompts.ts";

test("Jinja, with inheritance, a set block and a filtered loop", () => {
  const values = { team: "Atlas", scores: { ada: 3, bo: 0, cy: 4 } };
  const text = "REPORT FOR ATLAS\nScores:\n1. Ada: 1.5\n2. Cy: 2.0\n";
  expect(report.render(values)).toBe(text);
  expect(report.request(values)).toMatchObject({
    messages: [{ role: "user", content: text }],
    settings: { temperature: 0 },
  });
});

test("Dotprompt, with a partial, media, settings and schemas", () => {
  const labels = ["bug", "idea"];
  expect(triage.assemble({ labels }).messages).toEqual([
    { role: "system", content: "0=bug 1=idea" },
    { role: "user", content: "No picture." },
  ]);
  const shot = "https://example.com/a.png";
  expect(triage.request({ labels, shot })).toMatchObject({
    model: "google:gemini-2.5-flash",
    settings: { maxOutputTokens: 50 },
    outputSchema: { type: "object", properties: { label: { type: "string" } }, required: ["label"] },
    messages: [{ role: "system" }, { role: "user", content: [{ type: "file", data: shot, mediaType: "image/png" }] }],
  });
});

const ASKED = { history: [{ role: "user", content: "Hi" }], docs: ["a", "b"], log: "one\ntwo", question: " Why? " };

test("rich, with a tool and a cache mark", () => {
  expect(answer.request(ASKED)).toMatchObject({
    model: "anthropic:claude-sonnet-4-5",
    tools: [{ name: "find", description: "Search", inputSchema: { required: ["query"] } }],
    messages: [
      { role: "system", content: [{ type: "text", text: "Be brief.", cache: "1h" }] },
      { role: "user", content: "Hi" },
      { role: "user", content: "Cite each source. \n[a] [b] \none\ntwo\nWhy?" },
    ],
  });
});

// The tool counts as one word.
test.each([
  [12, "Be brief. Hi Cite each source. [a] [b] one two Why?"],
  [9, "Be brief. Hi [a] [b] one two Why?"],
  [7, "Be brief. [a] one two Why?"],
  [5, "Be brief. […] two Why?"],
])("a budget of %i words cuts by priority", (tokens, words) => {
  const count = (text: string): number => text.match(/[^\s[\]…]\S*/g)?.length ?? 0;
  expect(answer.render(ASKED, { budget: { tokens, count } }).replace(/\s+/g, " ")).toBe(words);
});
