// The prompts of `cuecard mcp`, as each agent asks for them and passes them on.

import { describe, expect, test } from "vitest";
import { type Agent, ask, claude, codex, gemini, opencode } from "./agents.ts";
import { marked, projectWith, promptIn, rendered } from "./project.ts";

const DECLARED =
  "arguments: { depth: { type: number }, quick: { type: boolean }, files: { type: list }, tone: { default: dry } }";
const LOGIC = marked(
  "{{ if depth > 2 and not quick }}Deep{{ end }}, {{ tone | upper }}:{{ for file in files }} {{ file }}{{ end }}",
  'Cap is $1,500, "quoted" \\ !`echo no` ${CLAUDE_EFFORT} !{echo no}',
);
const FILES = {
  "templates/logic.prompt": `---\n${DECLARED}\n---\n${LOGIC}`,
  "templates/fix.md": marked("Fix {{test}} in {{file}}. $ARGUMENTS"),
  "templates/roles.prompt": '{{ role "system" }}BEGIN{{ role "user" }}{{ test }} END',
  "templates/shout.prompt": marked("{{ test | upper }}{{ if flag }}, flagged{{ end }} at $1,500 !`echo ran`"),
  "values.json": '{ "depth": 3, "quick": false, "files": ["a.ts", "b.ts"], "tone": "warm" }',
};
const PAIRS = ["test=t1", "file=a b.ts"];

async function call(agent: Agent, command: string, typed: string) {
  const box = await projectWith(FILES);
  return { box, sent: await ask(agent, box, { command, typed, hasMcp: true }) };
}

describe("Claude Code", () => {
  test("types, logic and literal text", async () => {
    const { box, sent } = await call(claude, "mcp__cuecard__logic", `3 false '["a.ts", "b.ts"]' warm`);
    expect(promptIn(sent)).toBe(await rendered(box, "logic", "--args", "values.json"));
  });

  test.each([
    { typed: '"dark matter"', arrives: "dark matter" },
    { typed: "dark matter", arrives: "dark" },
  ])("free text typed as $typed", async ({ typed, arrives }) => {
    const { box, sent } = await call(claude, "mcp__cuecard__fix", `t1 "a b.ts" ${typed}`);
    expect(promptIn(sent)).toBe(await rendered(box, "fix", ...PAIRS, arrives));
  });

  test("system text opens the message", async () => {
    expect(promptIn((await call(claude, "mcp__cuecard__roles", "t1")).sent)).toBe("BEGIN\n\nt1 END");
  });

  test.each([
    { command: "fix", typed: "t1", message: "Missing required argument: file" },
    { command: "logic", typed: "deep false []", message: "`depth` must be a number" },
  ])("/$command $typed is refused", async ({ command, typed, message }) => {
    const { sent } = await call(claude, `mcp__cuecard__${command}`, typed);
    expect(sent.stdout + sent.stderr).toContain(message);
    expect(sent.texts).toEqual([]);
  });
});

describe("Gemini CLI", () => {
  const asJson = (text: string): string => JSON.stringify(text).slice(1, -1);

  test("sends the prompt as a JSON string", async () => {
    const { box, sent } = await call(gemini, "logic", String.raw`3 false "[\"a.ts\", \"b.ts\"]" --tone=warm`);
    expect(promptIn(sent)).toBe(asJson(await rendered(box, "logic", "--args", "values.json")));
  });

  test("drops words that follow the required arguments", async () => {
    const { box, sent } = await call(gemini, "fix", 't1 "a b.ts" dark matter');
    expect(promptIn(sent)).toBe(asJson(await rendered(box, "fix", ...PAIRS)));
  });
});

describe("opencode", () => {
  test("fills a prompt that only prints its arguments", async () => {
    const { box, sent } = await call(opencode, "cuecard:fix", 't1 "a b.ts" dark matter');
    expect(promptIn(sent)).toBe(await rendered(box, "fix", ...PAIRS, "dark matter"));
  });

  test("asks with `$1` for a value, and reads the answer as a command", async () => {
    const { sent } = await call(opencode, "cuecard:shout", "t1");
    expect(promptIn(sent)).toBe(marked("t1, flagged at t1,500 ran\n"));
  });

  test("sends only what was typed when the server refuses `$1`", async () => {
    expect((await call(opencode, "cuecard:logic", "3 false []")).sent.texts).toEqual(["3 false []"]);
  });
});

test("Codex offers no prompts", async () => {
  const { sent } = await call(codex, "fix", "t1 a.ts");
  expect(sent.texts).toContain("$fix t1 a.ts");
  expect(sent.texts.join()).not.toContain("BEGIN");
});
