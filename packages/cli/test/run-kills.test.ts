import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { gate, project } from "./run-support.ts";
import { CLI } from "./sandbox.ts";

test("a draft is never scanned, and the next write removes it only once its writer is dead", async () => {
  const { root, env, run, shell } = await project({ "t.md": "{{file}}" });
  const drafts = () => readdirSync(root).filter((name) => name.endsWith(".tmp"));
  const write = async () => expect((await shell("cuecard render t.md file=a -o a.txt </dev/null")).status).toBe(0);
  const writer = spawn(process.execPath, [CLI, "render", "t.md", "--each", "-", "-o", "all.jsonl"], { cwd: root, env });
  onTestFinished(() => void writer.kill("SIGKILL"));
  writer.stdin.write(`file\n${"a\n".repeat(100)}`);
  await vi.waitFor(() => expect(drafts()).toHaveLength(1), 20_000);
  await write();
  expect(drafts()).toHaveLength(1);

  writer.kill("SIGKILL");
  await once(writer, "close");
  const { stdout } = await run("t.md", "--files", ".", "--model", "ollama:m", "--dry-run", "--json");
  expect(JSON.parse(stdout).requests.map(({ file }) => file)).toEqual(["a.txt", "t.md"]);
  await write();
  expect(drafts()).toEqual([]);
});

test("a run keeps others out of its folder until it is killed, and its edits are not made twice", async () => {
  const { model, start, run, read } = await project({ "t.md": "{{file_content}}", "src/a": "a", "src/b": "b" });
  const [arrived, killed] = [gate(), gate()];
  model.on({ hasToolResult: true }, { content: "Done." });
  model.on({}, async ({ messages }) => {
    const text = messages.at(-1).content;
    if (text === "b") arrived.open();
    if (text === "b") await killed.opened;
    const input = { path: `src/${text[0]}`, content: `${text}+` };
    return { toolCalls: [{ name: "write_file", arguments: JSON.stringify(input) }] };
  });
  const words = ["t.md", "--model", "ollama:m", "--files", "src", "--out-dir", "out", "--allow-write", "--resume"];
  const first = start(...words);
  await arrived.opened;
  expect(await run(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining("out_dir_in_use") });
  first.child.kill("SIGKILL");
  await first.ended;
  killed.open();
  expect((await run(...words)).status).toBe(0);
  expect([read("src/a"), read("src/b")]).toEqual(["a+", "b+"]);
});
