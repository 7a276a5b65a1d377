import { expect, test } from "vitest";
import { lint, parseTemplate } from "../src/index.ts";

const CLAUDE = ".claude/commands/c.md";
const OPENCODE = ".opencode/commands/c.md";
const CODEX = ".codex/prompts/c.md";
const read = (path, text) => parseTemplate(text, { path, syntax: "agent" });
const free = (words) => words.split(" ").map((word) => ["", word]);

test.each([
  [CLAUDE, "From $0 to $1.", "a b", "From a to b."],
  [CLAUDE, "!`git diff $0` $0.md $0x $00", "a", "!`git diff a` a.md $0x $00"],
  [CLAUDE, "\\$1,500 \\$0 \\$ARGUMENTS \\$HOME \\\\$0", "a", "$1,500 $0 $ARGUMENTS \\$HOME \\\\a"],
  [CLAUDE, "---\narguments: x\n---\n$x \\$x \\${input:x}", "a", "a $x \\a"],
  [CLAUDE, "$0 costs $1.50, or $150: `awk '{print $1}'`", "a", "a costs $1.50, or $150: `awk '{print $1}'`"],
  [CLAUDE, '---\nargument-hint: "<a> <b>"\n---\n$0 under $1', "a b", "a under b"],
  [OPENCODE, "From $1 to $2, $1x", "a b c", "From a to b c, ax"],
  [OPENCODE, "\\$1 and $0", "a", "\\a and $0"],
  [CODEX, "$1 $$1 $$", "a", "a $1 $$"],
  [".pi/prompts/c.md", "$2 $1", "a b", "b a"],
  [".agents/skills/c/SKILL.md", "$1 \\$1 $ARGUMENTS", "a b", "$1 \\$1 a b"],
  ["templates/c.md", "$1 \\$1 $ARGUMENTS", "a b", "$1 \\$1 a b"],
])("in %s, %j with %j gives %j", (path, text, words, expected) => {
  expect(read(path, text).explain(free(words))).toMatchObject({ text: expected, warnings: [] });
});

test("a position that was not passed stays, and a word that has none is reported", () => {
  expect(read(CLAUDE, "From $0 to $2").explain(free("a b"))).toMatchObject({
    text: "From a to $2",
    warnings: [{ code: "argument_unfilled", column: 12 }, { code: "argument_unused" }],
  });
});

test("check reports the dollars that a render keeps and the agent would not", () => {
  const template = read(OPENCODE, "Order $1, at $5.");
  expect(template.render(free("tea"))).toBe("Order tea, at $5.");
  expect(lint(template)).toMatchObject([{ code: "dollar_replaced", column: 14 }]);
});

test("only the `agent` syntax has dialects", () => {
  expect(parseTemplate("---\nsyntax: plain\n---\n$0 \\$1", { path: CLAUDE }).render({})).toBe("$0 \\$1");
});
