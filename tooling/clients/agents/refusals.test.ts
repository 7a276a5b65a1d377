// Each text that export refuses is one that the agent does change. The commands here are written by hand.

import { expect, test } from "vitest";
import { ask, claude, gemini, opencode } from "./agents.ts";
import { marked, projectWith } from "./project.ts";

interface Row {
  source: string;
  /** What export would have to write, where that is not the source. */
  written?: string;
  /** What the agent makes of it, when the user types `t1`. */
  arrives: string;
}

const CLAUDE: Row[] = [
  { source: "\\$0", arrives: "$0" },
  { source: "\\$0", written: "\\\\$0", arrives: "\\\\t1" },
  { source: "C:\\{{a}}", written: "C:\\$a", arrives: "C:$a" },
  { source: "C:\\\\\\{{a}}", written: "C:\\\\\\$a", arrives: "C:\\\\\\$a" },
  { source: "$ARGUMENTS[0]", arrives: "t1" },
  { source: "a !`echo ran`", arrives: "a ran" },
  { source: "```!\necho ran\n```", arrives: "ran" },
  { source: "${CLAUDE_EFFORT}", arrives: "medium" },
];

const OPENCODE: Row[] = [
  { source: "$1,500", arrives: "t1,500" },
  { source: "\\$1", arrives: "\\t1" },
  { source: "{{ raw }}$ARGUMENTS{{ endraw }}", written: "$ARGUMENTS", arrives: "t1" },
  { source: "a{{a}}0", written: "a$10", arrives: "a" },
  { source: "a!`echo ran`", arrives: "aran\n" },
];

const GEMINI: Row[] = [
  { source: "{{ raw }}{{args}}{{ endraw }}", written: "{{args}}", arrives: "t1" },
  { source: "@{a.ts}", arrives: "content of a" },
  { source: "!{echo ran}", arrives: "ran" },
];

const markdown = (body: string): string => `---\ndescription: d\narguments: [a]\n---\n${body}\n`;
const toml = (body: string): string => `prompt = '''${body}'''\n`;

test.each([
  { target: "claude", agent: claude, rows: CLAUDE, path: ".claude/skills/raw/SKILL.md", fileOf: markdown },
  { target: "opencode", agent: opencode, rows: OPENCODE, path: ".opencode/commands/raw.md", fileOf: markdown },
  { target: "gemini", agent: gemini, rows: GEMINI, path: ".gemini/commands/raw.toml", fileOf: toml },
])("$target", async ({ target, agent, rows, path, fileOf }) => {
  const sources = Object.fromEntries(rows.map(({ source }, index) => [`templates/row${index}.prompt`, source]));
  const box = await projectWith({ ...sources, "a.ts": "content of a" });
  const { stdout } = await box.cuecard("export", "--to", target, "--json");
  const { files, diagnostics } = JSON.parse(stdout);
  expect(files).toEqual([]);
  const errors = diagnostics.filter(({ severity }: { severity: string }) => severity === "error");
  expect(errors).toMatchObject(Object.keys(sources).map((file) => ({ file, code: "export_inexpressible" })));

  box.write({ [path]: fileOf(marked(...rows.map(({ source, written = source }) => written))) });
  const { texts } = await ask(agent, box, { command: "raw", typed: "t1" });
  // Gemini CLI sends a file as a part of its own, and may add a note on how a command ended.
  const sent = texts.join("").replace(/\s*\[Shell command .*\]/g, "");
  expect(sent).toContain(marked(...rows.map(({ arrives }) => arrives)));
});

test.each([
  { sign: "!", complaint: /\{args\}.*cannot be run|cannot be run.*\{args\}/s },
  { sign: "@", complaint: /Failed to inject content for '@\{\{args\}\}'/ },
])("gemini takes $sign before the free text for its own marker", async ({ sign, complaint }) => {
  const box = await projectWith({ "templates/hi.md": marked(`Hi${sign}$ARGUMENTS`) });
  expect((await box.cuecard("export", "--to", "gemini")).stderr).toContain("export_inexpressible");
  box.write({ ".gemini/commands/raw.toml": toml(marked(`Hi${sign}{{args}}`)) });
  const { stderr } = await ask(gemini, box, { command: "raw", typed: "t1" });
  expect(stderr).toMatch(complaint);
});
