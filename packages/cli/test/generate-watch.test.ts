import { spawn } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { CLI, sandbox } from "./sandbox.ts";

const PATIENCE = { timeout: 20_000 };

function watching(files: Record<string, string>) {
  const box = sandbox(files);
  const child = spawn(process.execPath, [CLI, "generate", "-o", "out.ts", "--watch"], { cwd: box.root, env: box.env });
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  return {
    box,
    log: () => log,
    said: () => expect.poll(() => log, PATIENCE),
    code: () => expect.poll(() => box.read("out.ts"), PATIENCE),
  };
}

test("the file follows templates, partials, media, references, the configuration and package.json", async () => {
  const { box, code } = watching({
    "cuecard.yaml": "public: { team: Atlas }",
    "templates/a.prompt":
      '${public.team} {{ include "@/parts/p.prompt" }} {{ media "@/flow.png" }}\n>>> file://rules.txt',
    "parts/p.prompt": "first partial",
    "flow.png": "one",
    "rules.txt": "first rules",
  });
  await code().toContain("first partial");
  for (const [file, text, expected = text] of [
    ["parts/p.prompt", "second partial"],
    ["flow.png", "another image", btoa("another image")],
    ["rules.txt", "second rules"],
    ["cuecard.yaml", "public: { team: Borealis }", "Borealis"],
    ["package.json", '{ "dependencies": { "cuecard": "*" } }', '"cuecard/runtime"'],
    ["templates/b.md", "a new template"],
  ]) {
    box.write(file, text);
    await code().toContain(expected);
  }
  box.write("draft", "saved by rename");
  renameSync(box.path("draft"), box.path("templates/b.md"));
  await code().toContain("saved by rename");
  rmSync(box.path("templates/b.md"));
  await code().not.toContain("saved by rename");
  rmSync(box.path("out.ts"));
  await code().toContain("second partial");
  expect(box.run("generate", "-o", "out.ts", "--check").status).toBe(0);
});

test("the last good file stays while a template or the configuration is broken, and each fault is shown once", async () => {
  const { box, log, said, code } = watching({ "cuecard.yaml": "", "templates/a.prompt": "good" });
  await said().toContain("wrote 1 template");
  const good = box.read("out.ts");

  box.write("cuecard.yaml", "nonsense: 1");
  await said().toContain("unknown key `nonsense`");
  box.write("cuecard.yaml", "");
  await said().toContain("out.ts is up to date");
  box.write("templates/a.prompt", '{{ include "parts/later.prompt" }}');
  await said().toContain("templates/a.prompt:1");
  expect(box.read("out.ts")).toBe(good);

  box.write("templates/parts/later.prompt", "now it is here");
  await code().toContain("now it is here");
  expect(log().match(/out\.ts stays as it was/g)).toHaveLength(2);
});

test("the file follows a harn.toml that appears or changes", async () => {
  const { box, said, code } = watching({
    "templates/a.harn.prompt": '{{ include "@parts/p.harn.prompt" }}',
    "one/p.harn.prompt": "first partial",
    "two/p.harn.prompt": "second partial",
  });
  await said().toContain("out.ts stays as it was");
  box.write("harn.toml", 'asset_roots.parts = "one"');
  await code().toContain("first partial");
  box.write("harn.toml", 'asset_roots.parts = "two"');
  await code().toContain("second partial");
});

test("it waits for a project that is broken from the start", async () => {
  const { box, said, code } = watching({ "templates/a.prompt": "{{ if x }}" });
  await said().toContain("templates/a.prompt:1");
  box.write("templates/a.prompt", "mended");
  await code().toContain("mended");
});

test.each([
  [[], "--watch needs a file"],
  [["-o", "out.ts", "--check"], "exclude each other"],
])("--watch with %j is refused", (words, message) => {
  const { status, stderr } = sandbox({ "templates/a.md": "a" }).run("generate", "--watch", ...words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
