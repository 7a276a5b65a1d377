// What export writes reaches the model as `cuecard render` prints it.

import { describe, expect, test } from "vitest";
import { ask, claude, codex, gemini, opencode } from "./agents.ts";
import { marked, printed, projectWith, promptIn, rendered, withInputsTaken } from "./project.ts";

const PARTIAL = { "templates/parts/p.prompt": "from a partial: {{ test }}" };
const EVERYWHERE = [
  "Fix {{ test }} in {{ file }}; {{ test }}s, {{ file }}[0], {{ test }}_x, ${{ test }}, a\\\\{{ test }}.",
  '{{ include "parts/p.prompt" }}',
  "$test $file-x $tests \\$other $HOME ${HOME} $& $ 5",
  "\"double\" 'single' ''' \"\"\" \\n \\ é 日本 🙂\ttab  two spaces",
  "`println!` ! `spaced` <!-- comment --> @nobody {x} { {x} }",
  "---",
  "",
  '{{ if llm }}for {{ llm.family }}{{ end }}{{ section "task" }}Go{{ endsection }}',
];
const DOLLARS = "$1,500 $0 $1 $1x $1.50 $150 $01 awk '{print $1}' {{ raw }}$ARGUMENTS $ARGUMENTS[0]{{ endraw }}";
const GEMINI_MARKERS = "!{echo no} @{a.ts} {{ raw }}{{args}}{{ endraw }}";
const CLAUDE_MARKERS = "${CLAUDE_SKILL_DIR} \\$1";
const SHELL = "!`echo no`";
const VALUES = { test: "t1", file: "a b.ts" };
const PAIRS = ["test=t1", "file=a b.ts"];
const TYPED = 't1 "a b.ts"';

async function exportedTo(target: string, lines: string[], frontMatter = "") {
  const source = `---\ndescription: 'Tricky: "a" --- #b'\n${frontMatter}---\n${marked(...lines)}\n`;
  const box = await projectWith({ "templates/fix.prompt": source, ...PARTIAL });
  await printed(box, "export", "--to", target);
  return box;
}

describe("named arguments and literal text", () => {
  test("claude", async () => {
    const box = await exportedTo("claude", [...EVERYWHERE, DOLLARS, GEMINI_MARKERS, `x${SHELL} {{ test }}0`]);
    const sent = await ask(claude, box, { command: "fix", typed: TYPED });
    expect(promptIn(sent)).toBe(await rendered(box, "fix", "--model", "anthropic:claude", ...PAIRS));
  });

  test("opencode, with free text beside the names", async () => {
    const lines = EVERYWHERE.map((line) => line.replace("`println!`", "`println`"));
    const box = await exportedTo("opencode", [...lines, GEMINI_MARKERS, "${CLAUDE_SKILL_DIR} and $ARGUMENTS."]);
    const sent = await ask(opencode, box, { command: "fix", typed: `${TYPED} dark matter` });
    expect(promptIn(sent)).toBe(await rendered(box, "fix", ...PAIRS, "dark matter"));
  });

  test("gemini, which lists the names", async () => {
    const box = await exportedTo("gemini", [...EVERYWHERE, DOLLARS, CLAUDE_MARKERS, SHELL, "@a.ts {$ARGUMENTS}"]);
    box.write({ "a.ts": "file's content" });
    const sent = await ask(gemini, box, { command: "fix", typed: "dark matter" });
    const expected = await rendered(box, "fix", "--model", "google:gemini", ...PAIRS, "dark matter");
    expect(withInputsTaken(sent, VALUES)).toBe(expected);
  });

  test("skills, in Codex", async () => {
    const box = await exportedTo("skills", [
      ...EVERYWHERE,
      DOLLARS,
      GEMINI_MARKERS,
      CLAUDE_MARKERS,
      SHELL,
      "$ARGUMENTS",
    ]);
    const sent = await ask(codex, box, { command: "fix", typed: TYPED });
    expect(withInputsTaken(sent, { ...VALUES, arguments: "more" })).toBe(await rendered(box, "fix", ...PAIRS, "more"));
    expect(sent.texts).toContain(`$fix ${TYPED}`);
  });
});

describe.each([
  { target: "claude", agent: claude },
  { target: "gemini", agent: gemini },
  { target: "opencode", agent: opencode },
])("$target", ({ target, agent }) => {
  test("free text alone, in a command with a folder in its name", async () => {
    const box = await projectWith({
      "cuecard.yaml": "recursive: true",
      "templates/git/review.md": marked("Review $ARGUMENTS, then ($ARGUMENTS)."),
    });
    await printed(box, "export", "--to", target);
    const command = { claude: "git-review", gemini: "git:review", opencode: "git/review" }[target] as string;
    const sent = await ask(agent, box, { command, typed: "dark matter $1 é" });
    expect(promptIn(sent)).toBe(await rendered(box, "git/review", "dark matter $1 é"));
  });

  test("an `agent` source has its shell lines run", async () => {
    const lines = ["On !`echo one @{u}`", "```!", "echo two", "```", "for $ARGUMENTS"];
    const box = await projectWith({ "templates/run.md": `---\nsyntax: agent\n---\n${marked(...lines)}` });
    await printed(box, "export", "--to", target);
    // Agents differ in the white space after a command's output, and Gemini CLI may add a note on how it ended.
    const sent = promptIn(await ask(agent, box, { command: "run", typed: "me" }));
    expect(sent.replace(/\[Shell command .*\]/g, "").replace(/\s+/g, " ")).toBe("BEGIN On one @{u} two for me END");
  });
});

describe("an `agent` source's other markers", () => {
  const body = marked("$who ${input:what:a hint} $ARGUMENTS[0] @a.ts", "Read @$ARGUMENTS");
  const files = {
    "templates/see.md": `---\ndescription: See\nsyntax: agent\narguments: who\n---\n${body}`,
    "a.ts": "content of a",
  };
  const listed = "<who> <what> <who> @a.ts";

  test.each([
    { target: "opencode", agent: opencode, lines: ["me it me @a.ts", "Read @me it"], attaches: true },
    { target: "gemini", agent: gemini, lines: [listed, "Read @ me it"], attaches: false },
    { target: "skills", agent: codex, lines: [listed, "Read @<arguments>"], attaches: false },
  ])("$target", async ({ target, agent, lines, attaches }) => {
    const box = await projectWith(files);
    await printed(box, "export", "--to", target);
    const sent = await ask(agent, box, { command: "see", typed: "me it" });
    expect(promptIn(sent)).toBe(marked(...lines));
    expect(sent.texts.join().includes("content of a")).toBe(attaches);
  });
});

describe("what the manual warns of", () => {
  test("roles become one text, and white space before the prompt is lost", async () => {
    const box = await projectWith({
      "templates/chat.prompt": '{{ role "system" }}{{ "  " }}BEGIN{{ role "user" }}END',
    });
    await printed(box, "export", "--to", "claude");
    const sent = await ask(claude, box, { command: "chat" });
    expect(promptIn(sent)).toBe((await rendered(box, "chat")).trimStart());
    expect(sent.texts.join()).toContain("\nBEGIN");
  });

  const lines = ["Fix {{ test }} in {{ file }}.", "All: $ARGUMENTS", "@a.ts @Makefile `@b.ts`"];
  const files = { "a.ts": "content of a", "b.ts": "content of b", Makefile: "content of make" };

  test.each([
    { target: "claude", agent: claude, freeText: "t1" },
    { target: "opencode", agent: opencode, freeText: "" },
  ])("$target leaves a missing argument empty, and attaches files", async ({ target, agent, freeText }) => {
    const box = await exportedTo(target, lines, "arguments: { test: , file: { default: x.ts } }\n");
    box.write(files);
    const sent = await ask(agent, box, { command: "fix", typed: "t1" });
    expect(promptIn(sent)).toBe(marked("Fix t1 in .", `All: ${freeText}`, "@a.ts @Makefile `@b.ts`"));
    expect(
      sent.texts
        .join()
        .match(/content of \w+/g)
        ?.sort(),
    ).toEqual(["content of a", "content of make"]);
  });

  test("opencode fills and runs a skill that is called as a command", async () => {
    const box = await exportedTo("skills", ["Cap is $1,500", "!`echo ran`"]);
    const sent = await ask(opencode, box, { command: "fix", typed: "t1" });
    expect(promptIn(sent)).toBe(marked("Cap is t1,500", "ran\n"));
  });

  test.each([
    { target: "claude", agent: claude, typed: "!x it's", expected: "\\!x|it's|\\!x it's" },
    { target: "opencode", agent: opencode, typed: "it's $$", expected: "it|s|$$" },
  ])("$target changes some of what is typed", async ({ target, agent, typed, expected }) => {
    const box = await exportedTo(target, ["{{ test }}|{{ file }}|$ARGUMENTS"]);
    expect(promptIn(await ask(agent, box, { command: "fix", typed }))).toBe(marked(expected));
  });
});
