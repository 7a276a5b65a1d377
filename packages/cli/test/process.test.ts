import { spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { CLI, codesOf, printed, sandbox } from "./sandbox.ts";

test.each([[[]], [["--help"]], [["help"]], [["render", "-h"]], [["help", "show"]], [["list", "--help"]]])(
  "help leads with examples: %j",
  (words) => {
    expect(sandbox().run(...words)).toEqual(printed(expect.stringMatching(/^Examples:\n {2}cuecard .*Usage: /s)));
  },
);

test("--version", () => {
  expect(sandbox().run("--version")).toEqual(printed(`${manifest.version}\n`));
});

test.each([
  [["rendr"], "did you mean render?"],
  [["render"], "missing required argument 'template'"],
  [["render", "t", "--stirct"], "did you mean --strict?"],
  [["render", "t", "-x"], "put `--` before"],
  [["render", "t", "--file", "notes.txt"], "key=PATH"],
  [["render", "t", "--model", ""], "model_invalid"],
  [["list", "--syntax", "liquid"], "plain, agent, rich, harn, dotprompt, jinja"],
  [["list", "--max-templates", "0"], "above 0"],
  [["list", "extra"], "too many arguments"],
  [["--strict"], "no command"],
])("wrong usage exits 2: %j", (words, text) => {
  const { run } = sandbox();
  expect(run(...words)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
  const asJson = run(...words, "--json");
  expect(asJson).toMatchObject({ status: 2, stderr: "" });
  expect(codesOf(asJson)).toHaveLength(1);
});

test.each([
  "render t --allow-read",
  "render t --dir",
  "render t --args",
  "render t --each",
  "render t --output",
  "generate --output",
  "run t --dry-run --files",
  "run t --dry-run --out-dir",
  "run t --dry-run --log",
])("an empty path, as from an unset variable, is wrong usage: %s", (line) => {
  const words = line.split(" ");
  const { run } = sandbox({ "templates/t.md": ">>> file://.env", ".env": "SECRET=1" });
  const stderr = expect.stringMatching(`${words.at(-1)} .*Give it a path`);
  expect(run(...words, "")).toEqual({ status: 2, stdout: "", stderr });
});

test("a closed pipe ends quietly", () => {
  const { shell, read } = sandbox({ "t.md": "line\n".repeat(200_000) });
  expect(shell("{ cuecard render t.md; echo $? > status; } | head -1")).toEqual(printed("line\n"));
  expect(read("status")).toBe("0\n");
});

test("an inherited socket that never ends is not read", async () => {
  const { root, env } = sandbox({ "t.md": "Hi $ARGUMENTS" });
  const child = spawn(process.execPath, [CLI, "render", "t.md"], { cwd: root, env });
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("an interrupt exits 130", async () => {
  const { root, env, path, shell } = sandbox({ "t.md": "{{a}}" });
  shell("mkfifo slow");
  const child = spawn(process.execPath, [CLI, "render", "t.md", "--file", "a=slow", "--args", "-"], { cwd: root, env });
  // Opening a named pipe waits for its reader, so the CLI is running by now. It goes on to wait for standard input.
  await (await open(path("slow"), "w")).close();
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});
