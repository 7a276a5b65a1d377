// A command is rendered as its own agent reads it, and keeps its meaning in another agent.

import { expect, test } from "vitest";
import { ask, claude, gemini, opencode } from "./agents.ts";
import { marked, printed, projectWith, promptIn, rendered, withInputsTaken } from "./project.ts";

const CLAUDE = ["--dir", ".claude/commands"];
const OPENCODE = ["--dir", ".opencode/commands"];
const POSITIONS = "From $0 to $1: $0.md, $0,$1, `git diff $1`, $ARGUMENTS[1]x";
const ESCAPES = "\\$1,500 \\$0 \\$ARGUMENTS \\$HOME \\\\$0 `awk '{print \\$1}'`";
const WORDS = { "argument 1": "a", "argument 2": "b c" };

test("Claude Code's own command", async () => {
  const body = marked(POSITIONS, ESCAPES, "$1x $01 $7 $1.50 $1,500 `awk '{print $1}'`");
  const box = await projectWith({ ".claude/commands/move.md": body });
  const sent = await ask(claude, box, { command: "move", typed: 'a "b c"' });
  expect(promptIn(sent)).toBe(await rendered(box, "move", ...CLAUDE, "a", "b c"));
});

test("Claude Code's command in opencode", async () => {
  const body = marked("$from", POSITIONS, "$ARGUMENTS[0]");
  const box = await projectWith({ ".claude/commands/move.md": `---\narguments: from\n---\n${body}` });
  await printed(box, "export", ...CLAUDE, "--to", "opencode");
  const sent = await ask(opencode, box, { command: "move", typed: 'a "b c"' });
  expect(promptIn(sent)).toBe(await rendered(box, "move", ...CLAUDE, "a", "b c"));
});

test("Claude Code's command in Gemini CLI", async () => {
  const box = await projectWith({ ".claude/commands/move.md": marked(POSITIONS, ESCAPES) });
  await printed(box, "export", ...CLAUDE, "--to", "gemini");
  const sent = await ask(gemini, box, { command: "move" });
  expect(withInputsTaken(sent, WORDS)).toBe(await rendered(box, "move", ...CLAUDE, "a", "b c"));
});

test("opencode's own command, whose last number takes the rest", async () => {
  const box = await projectWith({
    ".opencode/commands/move.md": marked("From $1 to $2: $1x \\$1 `ls $1`; $ARGUMENTS"),
  });
  const sent = await ask(opencode, box, { command: "move", typed: "a b c" });
  expect(promptIn(sent)).toBe(await rendered(box, "move", ...OPENCODE, "a", "b", "c"));
});

test("opencode's command in Claude Code", async () => {
  const box = await projectWith({ ".opencode/commands/move.md": marked("From $1 to $2: $1x `ls $1`, at $1.50 or $0") });
  await printed(box, "export", ...OPENCODE, "--to", "claude");
  const sent = await ask(claude, box, { command: "move", typed: 'a "b c"' });
  expect(promptIn(sent)).toBe(await rendered(box, "move", ...OPENCODE, "a", "b c"));
});
