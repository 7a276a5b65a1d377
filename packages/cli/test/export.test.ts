import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { AGENTS } from "../../tools/test/export-agents.ts";
import { codesOf, sandbox } from "./sandbox.ts";

const actionsOf = ({ stdout }: { stdout: string }) =>
  JSON.parse(stdout).files.map(({ action, path }: Record<string, string>) => `${action} ${path}`);

test("exports to the configured targets, changes nothing the second time, and --check catches a changed partial", () => {
  const { run, read, write } = sandbox({
    "cuecard.yaml": "export: [claude, gemini]",
    "templates/pay.prompt": 'Pay {{ who }}. {{ include "parts/cap.prompt" }}',
    "templates/parts/cap.prompt": "Cap is $1,500.",
  });
  expect(run("export").status).toBe(0);
  const skill = read(".claude/skills/pay/SKILL.md");
  expect(AGENTS.claude(skill, ["the shop"])).toBe(run("render", "pay", "who=the shop").stdout);
  write(".claude/skills/pay/SKILL.md", skill.replaceAll("\n", "\r\n"));
  expect(actionsOf(run("export", "--json"))).toEqual([
    "unchanged .claude/skills/pay/SKILL.md",
    "unchanged .gemini/commands/pay.toml",
  ]);

  write("templates/parts/cap.prompt", "No cap.");
  const check = run("export", "--check", "--json", "--to", "claude");
  expect([check.status, codesOf(check)]).toEqual([1, ["export_stale"]]);
  expect(read(".claude/skills/pay/SKILL.md")).toContain("1,500");
  expect(actionsOf(run("export", "--json", "--to", "claude"))).toEqual(["updated .claude/skills/pay/SKILL.md"]);
});

test("a template fails alone, and for one target only", () => {
  const { run, path } = sandbox({ "templates/cap.md": "Cap is $1,500", "templates/hi.md": "Hi {{who}}" });
  const { status, stderr } = run("export", "--to", "opencode,claude");
  expect(status).toBe(1);
  expect(stderr).toMatch(/for opencode: .*\n.*templates\/cap.md:1:8/);
  expect([readdirSync(path(".opencode/commands")), readdirSync(path(".claude/skills"))]).toEqual([
    ["hi.md"],
    ["cap", "hi"],
  ]);
  expect(actionsOf(run("export", "--to", "gemini", "--strict", "--json"))).toEqual([
    "created .gemini/commands/cap.toml",
  ]);
  expect([run("export").status, run("export", "--to", "claud").status]).toEqual([2, 2]);
});

test("only unedited, marked files whose source is gone are removed, and no others are overwritten", () => {
  const names = ["edited", "gone", "gone-edited", "broken", "renamed"];
  const { run, read, write, path } = sandbox({
    ...Object.fromEntries(names.map((name) => [`templates/${name}.md`, "One"])),
    "other/far.md": "Far",
  });
  run("export", "--to", "opencode");
  run("export", "--to", "opencode", "--dir", "other");
  for (const name of ["edited", "gone-edited"])
    write(`.opencode/commands/${name}.md`, `${read(`.opencode/commands/${name}.md`)}Mine`);
  for (const name of ["gone", "gone-edited"]) rmSync(path(`templates/${name}.md`));
  write(".opencode/commands/mine.md", "Mine");
  for (const name of ["mine", "edited", "far"]) write(`templates/${name}.md`, "Two");
  write("templates/broken.md", "{{ open");
  write("templates/renamed.md", "---\nname: new\n---\nOne");

  const result = run("export", "--to", "opencode", "--json");
  expect(actionsOf(result)).toEqual(["removed .opencode/commands/gone.md", "created .opencode/commands/new.md"]);
  expect(codesOf(result)).toEqual([
    "tag_unclosed",
    "export_leftover",
    "export_leftover",
    "export_edited",
    "export_collision",
    "export_foreign",
  ]);
  expect(readdirSync(path(".opencode/commands"))).toHaveLength(7);
  for (const name of ["edited", "mine"]) expect(read(`.opencode/commands/${name}.md`)).toMatch(/Mine$/);
});

test("a skill's files are copied with their bytes and mode, and are owned one by one", () => {
  const bytes = Buffer.from([0, 13, 10, 255]);
  const { run, write, read, path } = sandbox({
    "s/pdf/SKILL.md": "Run it",
    "s/pdf/bin/run": bytes,
    "s/pdf/a.md": "A",
    "s/pdf/.env": "K=1",
    "private.txt": "no",
  });
  chmodSync(path("s/pdf/bin/run"), 0o755);
  symlinkSync("../../private.txt", path("s/pdf/link"));
  const again = () => run("export", "--dir", "s", "--syntax", "agent", "--to", "skills", "--json");
  expect(codesOf(again())).toEqual(["export_dropped", "export_dropped"]);
  const copy = ".agents/skills/pdf";
  expect(readdirSync(path(copy))).toEqual(["SKILL.md", "a.md", "bin"]);
  expect([readFileSync(path(`${copy}/bin/run`)), statSync(path(`${copy}/bin/run`)).mode & 0o777]).toEqual([
    bytes,
    0o755,
  ]);

  write(`${copy}/a.md`, "Mine");
  expect([codesOf(again()).at(-1), read(`${copy}/a.md`)]).toEqual(["export_edited", "Mine"]);
  write(`${copy}/a.md`, "A");
  write(`${copy}/notes.md`, "Mine");
  rmSync(path("s/pdf"), { recursive: true });
  expect(again().status).toBe(0);
  expect(readdirSync(path(copy))).toEqual(["notes.md"]);
});

test("no name and no link leads out of a target's folder", () => {
  const named = (name: string) => `---\nname: ${name}\n---\nHi`;
  const { run, path } = sandbox({
    "templates/a.md": named("../../../up"),
    "templates/b.md": named(".."),
    "templates/c.md": named("Same"),
    "templates/d.md": named("same"),
    "templates/e.md": named("git/x"),
  });
  for (const folder of ["outside", ".gemini/commands"]) mkdirSync(path(folder), { recursive: true });
  symlinkSync("../../outside", path(".gemini/commands/git"));
  symlinkSync("outside", path(".claude"));
  const result = run("export", "--to", "gemini,claude,skills", "--json");
  expect(actionsOf(result)).toEqual([
    "created .gemini/commands/up.toml",
    "created .agents/skills/up/SKILL.md",
    "created .agents/skills/git-x/SKILL.md",
  ]);
  expect(codesOf(result)).toEqual(expect.arrayContaining(["export_name", "export_collision", "export_misplaced"]));
  expect(readdirSync(path("outside"))).toEqual([]);
});

test("the templates are never the destination, nor the last export a template", () => {
  const { run, path } = sandbox({ ".claude/skills/My Skill/SKILL.md": "Hi" });
  expect(codesOf(run("export", "--dir", ".claude/skills", "--to", "claude", "--json"))).toEqual(["export_misplaced"]);
  expect(existsSync(path(".claude/skills/my-skill"))).toBe(false);
  const flat = sandbox({ "a.md": "Hi" });
  const again = () => actionsOf(flat.run("export", "--dir", ".", "--recursive", "--to", "opencode", "--json"));
  expect([again(), again()]).toEqual([["created .opencode/commands/a.md"], ["unchanged .opencode/commands/a.md"]]);
});
