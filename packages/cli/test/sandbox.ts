import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { runWarm, suitsWarmThread } from "./warm-cli.ts";

export const CLI = join(import.meta.dirname, "../dist/cli.js");
export const EXAMPLES = join(import.meta.dirname, "../../../examples");

/** A temporary folder that holds `files`, in which a test runs the built CLI. It is removed when the test ends. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cuecard-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  // Nothing of the developer's own settings reaches the CLI.
  const env = { PATH: process.env.PATH, HOME: root, NODE: process.execPath, CLI };
  const spawn = (program: string, words: string[]) => {
    const options = { cwd: root, env, encoding: "utf8", timeout: 50_000, maxBuffer: 2 ** 28 } as const;
    const { status, stdout, stderr } = spawnSync(program, words, options);
    return { status, stdout, stderr };
  };
  return {
    root,
    env,
    path,
    write,
    read: (name: string) => readFileSync(path(name), "utf8"),
    run: (...words: string[]) =>
      suitsWarmThread(words) ? runWarm(words, root, env) : spawn(process.execPath, [CLI, ...words]),
    /** Runs a shell line in which `cuecard` is the built CLI, always in a new process, for real pipes and redirections. */
    shell: (line: string) => spawn("sh", ["-c", `cuecard() { "$NODE" "$CLI" "$@"; }\n${line}`]),
  };
}

/** A run that printed `stdout` and nothing else. */
export function printed(stdout: string) {
  return { status: 0, stdout, stderr: "" };
}

/** The codes in the output of a `--json` run that failed. */
export function codesOf({ stdout }: { stdout: string }): string[] {
  return JSON.parse(stdout).diagnostics.map(({ code }: { code: string }) => code);
}
