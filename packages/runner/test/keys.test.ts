import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { run } from "../src/index.ts";
import { KEY, setUp, typing } from "./run-support.ts";

const read = (root, path) => readFileSync(join(root, path), "utf8");
const ALLOWED = { prompts: "Go", allowWrite: true, allowRun: true, outDir: "out" };

/** A model that reads `a`, makes a call with what it read, and replies with it. */
const copying = (callWith) => (_last, all) => {
  const [text, result] = all.filter(({ role }) => role === "tool").map(({ content }) => content);
  if (text === undefined) return { call: ["read_file", { path: "a" }] };
  return result === undefined ? { call: callWith(text) } : { text };
};
const WRITES = [
  ["a", (text) => ["write_file", { path: "a", content: `${text}!` }]],
  ["a", (text) => ["edit_file", { path: "a", old_text: ";", new_text: `;${text}!` }]],
  ["b", (text) => ["write_file", { path: "b", content: `${text}!` }]],
  ["b", (text) => ["run_command", { command: `printf '${text}!' > b` }]],
];

test.each(WRITES)(
  "a key that is a word reaches %s and the stored reply, and is not shown (%#)",
  async (path, callWith) => {
    const { options, root, state, events } = await setUp({ a: "use lm-studio;" }, copying(callWith));
    const environment = { ...options.environment, COMPATIBLE_API_KEY: "lm-studio" };
    const operator = typing("/session save one");
    const { replies } = await run({ ...options, ...ALLOWED, environment, interactive: true, operator });
    expect(read(root, path)).toContain("use lm-studio;!");
    expect([replies[0].text, read(root, "out/project.md")]).toEqual(["use lm-studio;", "use lm-studio;"]);
    const session = readdirSync(state, { recursive: true }).find((name) => name.endsWith(".json"));
    expect(read(state, session)).not.toContain("[redacted]");
    expect(JSON.stringify(events)).not.toContain("lm-studio");
    expect(events).toContainEqual(["showActivity", "warning", expect.stringContaining("shown as [redacted]"), "bad"]);
  },
);

test.each(WRITES)("the mark for a real key is never written to %s (%#)", async (_, callWith) => {
  const { options, root, shown } = await setUp({ a: `use ${KEY};` }, copying(callWith));
  await run({ ...options, ...ALLOWED });
  expect([read(root, "a"), existsSync(join(root, "b"))]).toEqual([`use ${KEY};`, false]);
  expect(shown("showToolResult")[1]).toMatchObject({ isError: true, output: expect.stringContaining("not shown") });
});

test("a real key that the model writes is refused, not changed", async () => {
  const { options, root, shown } = await setUp(
    { a: "A" },
    copying(() => ["write_file", { path: "a", content: KEY }]),
  );
  await run({ ...options, ...ALLOWED });
  expect([read(root, "a"), shown("showToolResult")[1].isError]).toEqual(["A", true]);
});

test("where no key was hidden, the mark is text like any other", async () => {
  const { options, root } = await setUp(
    { a: "A" },
    copying(() => ["write_file", { path: "a", content: "[redacted]" }]),
  );
  await run({ ...options, ...ALLOWED });
  expect(read(root, "a")).toBe("[redacted]");
});

test.each([
  ["lm-studio", "lm-studio"],
  [KEY, "[redacted]"],
])("the key %s in a bare run's call is stored as %s, and is not shown", async (key, stored) => {
  const { options, root, events } = await setUp({}, () => ({ call: ["start", { app: key }] }));
  const environment = { ...options.environment, COMPATIBLE_API_KEY: key };
  await run({ ...options, environment, prompts: "Go", bare: true, outDir: "out" });
  expect(JSON.parse(read(root, "out/project.md")).input).toEqual({ app: stored });
  expect(JSON.stringify(events)).not.toContain(key);
  expect(events).toContainEqual(["showActivity", "warning", expect.stringContaining("shown as [redacted]"), "bad"]);
});

test.each([
  ["gives as text", () => KEY],
  ["gives as data", () => ({ key: KEY })],
  ["throws", () => Promise.reject(new Error(KEY))],
])("the mark for a key that your own tool %s is never written", async (_, give) => {
  const calls = [
    ["own", {}],
    ["run_command", { command: "printf '[redacted]' > a" }],
  ];
  const { options, root } = await setUp({ a: KEY }, () => ({ text: "ok", call: calls.shift() }));
  await run({
    ...options,
    ...ALLOWED,
    tools: [{ name: "own", description: "", inputSchema: z.object({}), run: give }],
  });
  expect(read(root, "a")).toBe(KEY);
});
