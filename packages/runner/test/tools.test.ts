import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import type { ToolOptions } from "../src/tools/options.ts";
import { createTools } from "../src/tools/toolbox.ts";
import { type Files, projectFolder, utf16 } from "./project-folder.ts";

const KEY = "sk-test-0123456789";

function toolbox(files: Files = {}, options: Partial<ToolOptions> = {}) {
  const root = options.root ?? projectFolder(files);
  const tools = createTools({
    root,
    variables: new Map([["PROJECT_NAME", "atlas"]]),
    environment: { PATH: process.env.PATH, OPENAI_API_KEY: KEY, HEADER: `Bearer ${KEY}`, GH_TOKEN: "t", KEPT: "yes" },
    secrets: (text) => text.replaceAll(KEY, "[key]"),
    presenter: {},
    ...options,
  });
  const call = async (name: string, input: object, signal = new AbortController().signal) =>
    String(await tools.find((tool) => tool.name === name)?.run(input, { signal }));
  return {
    root,
    call,
    names: tools.map(({ name }) => name),
    read: (path: string) => readFileSync(join(root, path), "utf8"),
  };
}

const answering = (answer: () => boolean) => ({ readLine: async () => null, approve: vi.fn(async () => answer()) });

describe("what is offered", () => {
  const variables = ["get_project_context_variable", "put_project_context_variable"];
  const reading = [...variables, "read_file", "list_files", "search_files"];
  const operator = answering(() => true);
  const own = { name: "own", group: "mine", description: "", inputSchema: z.object({}), run: () => "" };

  test.each<[Partial<ToolOptions>, string[]]>([
    [{}, reading],
    [{ enabled: " " }, reading],
    [{ operator: { ...operator, canApprove: false } }, reading],
    [{ operator }, [...reading, "write_file", "edit_file", "run_command"]],
    [{ allowRun: true }, [...reading, "run_command"]],
    [{ enabled: "write_file;command, project-context" }, variables],
    [{ enabled: ["mine read_file"], extra: [own] }, ["read_file", "own"]],
    [{ enabled: [], operator }, []],
    [{ enabled: "none", extra: [own] }, []],
  ])("%j", (options, names) => expect(toolbox({}, options).names).toEqual(names));

  test("an unknown or repeated name is an error", () => {
    expect(() => toolbox({}, { enabled: "read_fil" })).toThrow(/did you mean `read_file`/);
    expect(() => toolbox({}, { extra: [own, own] })).toThrow(/tool_duplicate/);
  });
});

test("context variables", async () => {
  const { call } = toolbox();
  await call("put_project_context_variable", { name: "n", value: "v" });
  expect(await call("get_project_context_variable", {})).toBe("PROJECT_NAME: atlas\nn: v");
  await expect(call("get_project_context_variable", { name: "x" })).rejects.toThrow(/there are `PROJECT_NAME`, `n`/);
});

describe("confinement", () => {
  const files: Files = {
    "../outside/a.txt": "hidden",
    ".env": "hidden",
    ".git/config": "hidden",
    ".gitignore": "private/\n",
    "private/a.txt": "hidden",
    "out-file": { link: "../outside/a.txt" },
    "out-folder": { link: "../outside" },
    "to-secret": { link: ".env" },
    "to-ignored": { link: "private" },
    dangling: { link: "../outside/new" },
    "open.txt": "shown",
  };

  test("no file tool leaves the root, or reaches a secret or an ignored file", async () => {
    const { root, call } = toolbox(files, { allowWrite: true });
    const input = { content: "x", old_text: "hidden", new_text: "x", pattern: "." };
    const paths = [
      ...[
        "../outside/a.txt",
        join(root, "../outside/a.txt"),
        "new/../../outside/b",
        "../root-2/a",
        ".env",
        ".git/config",
      ],
      ...["out-file", "out-folder", "out-folder/new/deep", "dangling", "dangling/deep/a", "to-secret"],
      ...["private/a.txt", "private/new/a", "to-ignored/a.txt"],
    ];
    for (const name of ["read_file", "list_files", "search_files", "write_file", "edit_file"]) {
      for (const path of paths)
        await expect(call(name, { ...input, path }), `${name} ${path}`).rejects.toThrow(/tool_refused/);
    }
    expect(readdirSync(join(root, "../outside"))).toEqual(["a.txt"]);
    expect(await call("search_files", { pattern: "hidden|shown" })).toMatch(
      /^open\.txt:1: shown\n\[passed over: .*\]$/,
    );
    expect(await call("list_files", {})).toMatch(/^\.gitignore\nopen\.txt\n\[passed over: 2 git-ignored, 5 refused/);
  });

  test("allowRead opens a path for reading only, and never an ignored one", async () => {
    const root = projectFolder(files);
    const { call } = toolbox({}, { root, allowWrite: true, allowRead: [join(root, "..")] });
    for (const path of ["../outside/a.txt", ".env"]) {
      expect(await call("read_file", { path })).toBe("hidden");
      await expect(call("write_file", { path, content: "x" })).rejects.toThrow(/tool_refused/);
    }
    await expect(call("read_file", { path: "private/a.txt" })).rejects.toThrow(/ignored by git/);
  });

  test.each([
    ".gitignore",
    "new/.gitignore",
    "cuecard.yaml",
    "cuecard.yml",
    "cuecard/config.yml",
    "real.yaml",
    "alias",
    ".config/cuecard/config.yaml",
  ])("allowWrite does not cover %s", async (path) => {
    const links = { "cuecard.yaml": { link: "real.yaml" }, alias: { link: ".gitignore" } };
    const { call } = toolbox({ ".gitignore": "a", "real.yaml": "a", ...links }, { allowWrite: true });
    await expect(call("write_file", { path, content: "" })).rejects.toThrow(/nobody can be asked/);
  });
});

describe("reading", () => {
  test("long output is cut, and says so", async () => {
    const { call } = toolbox({
      long: `${"x".repeat(99)}\n`.repeat(600),
      wide: `${"y".repeat(49_990)}${KEY}${"y".repeat(99)}`,
    });
    expect(await call("read_file", { path: "long" })).toMatch(
      /x\n\[cut after line 500 of 600: go on with start_line 501\]$/,
    );
    expect(await call("read_file", { path: "long", start_line: 501 })).toHaveLength(10_000);
    expect(await call("read_file", { path: "wide" })).toMatch(/y\[key\]y{5}\n\[cut inside line 1/);
    expect(await call("search_files", { pattern: "X", ignore_case: true })).toMatch(/\[cut at 200 matches/);
    expect(await call("search_files", { pattern: "sk-test" })).toBe("[no matches]");
  });

  test("depth, globs and UTF-16", async () => {
    const { call } = toolbox({ "a/b/c.ts": utf16("one\r\ntwo\r\n"), "a/d.md": "two" });
    expect(await call("list_files", { path: "a", depth: 1 })).toBe("a/b/\na/d.md");
    expect(await call("search_files", { pattern: "two$", glob: "*.ts" })).toBe("a/b/c.ts:2: two");
    expect(await call("search_files", { pattern: "two", path: "a", glob: "b/*" })).toBe("a/b/c.ts:2: two");
  });

  test("a pattern that is wrong, or would never finish, fails", async () => {
    const { call } = toolbox({ a: `${"a".repeat(80)}!` });
    await expect(call("search_files", { pattern: "(" })).rejects.toThrow(/Invalid regular expression/);
    await expect(call("search_files", { pattern: "^(a+)+$" })).rejects.toThrow(/takes too long/);
  });
});

describe("writing", () => {
  test.each([
    ["new/", /names a folder/],
    ["a/b", /a file stands where/],
    ["q/".repeat(1000), /too long/],
  ])("refuses a path that cannot be a file (%#)", async (path, message) => {
    const { call } = toolbox({ a: "", ".gitignore": "*.log" }, { allowWrite: true });
    await expect(call("write_file", { path, content: "" })).rejects.toThrow(message);
  });

  test.each([true, false])("shows the diff, and obeys the answer %s", async (answer) => {
    const [operator, showActivity] = [answering(() => answer), vi.fn()];
    const { call, read } = toolbox({ a: "one\ntwo\n" }, { operator, presenter: { showActivity } });
    const result = await call("write_file", { path: "a", content: "one\n2\n" }).catch(String);
    expect(result).toMatch(answer ? "wrote a" : "the user refused");
    expect(operator.approve.mock.calls).toEqual([
      [{ kind: "write", summary: "write a", detail: "--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n one\n-two\n+2" }],
    ]);
    expect(showActivity.mock.calls).toEqual([
      ["approval", "write a", "asking"],
      answer ? ["approval", "given", "good"] : ["approval", "refused", "bad"],
    ]);
    expect(read("a")).toBe(answer ? "one\n2\n" : "one\ntwo\n");
  });

  test.each(["edited", "linked", "aborted"])("writes nothing when %s during the question", async (event) => {
    const root = projectFolder({ "d/a": "old", "../outside/a": "old" });
    const controller = new AbortController();
    const operator = answering(() => {
      if (event === "edited") writeFileSync(join(root, "d/a"), "mine");
      if (event === "aborted") controller.abort();
      if (event === "linked") {
        rmSync(join(root, "d"), { recursive: true });
        symlinkSync("../outside", join(root, "d"));
      }
      return true;
    });
    const { call, read } = toolbox({}, { root, operator });
    await expect(call("write_file", { path: "d/a", content: "new" }, controller.signal)).rejects.toThrow(
      /changed while|outside the root|abort/,
    );
    expect(read("d/a")).toBe(event === "edited" ? "mine" : "old");
  });

  test("an edit is literal, and keeps the encoding, the mark and the line ends", async () => {
    const { root, call } = toolbox({}, { allowWrite: true });
    const encoders = [
      (text) => Buffer.from(text),
      (text) => Buffer.from(`\ufeff${text}`),
      utf16,
      (text) => utf16(text).swap16(),
    ];
    const pieces = fc.array(fc.constantFrom("$&", "$1", "\\", "é", "😀", "\n")).map((parts) => parts.join(""));
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...encoders),
        fc.constantFrom("\n", "\r\n", "\r"),
        pieces,
        async (encode, end, text) => {
          writeFileSync(join(root, "a"), encode(`mixed\r\nends\n(a${end}b)*.${end}`));
          await call("edit_file", { path: "a", old_text: "(a\nb)*", new_text: text });
          expect(readFileSync(join(root, "a"))).toEqual(encode(`mixed\r\nends\n${text.replaceAll("\n", end)}.${end}`));
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test("edits made at once all apply, and the mode stays", async () => {
    const { root, call, read } = toolbox({ a: "x x y\r\n" }, { operator: answering(() => true) });
    chmodSync(join(root, "a"), 0o775);
    const edit = (old_text: string, new_text: string, replace_all = false) =>
      call("edit_file", { path: "a", old_text, new_text, replace_all });
    await expect(edit("x", "1")).rejects.toThrow(/more than once/);
    await expect(edit("z", "1")).rejects.toThrow(/not in the file/);
    await expect(edit("y", KEY)).rejects.toThrow(/API key/);
    await edit("x", "1", true);
    await edit("y", "2");
    expect(read("a")).toBe("1 1 2\r\n");
    await call("write_file", { path: "a", content: "whole\n" });
    expect([read("a"), statSync(join(root, "a")).mode & 0o777]).toEqual(["whole\r\n", 0o775]);
  });
});

describe.skipIf(process.platform === "win32")("commands", () => {
  test("run in the root with no input and no keys", async () => {
    const { root, call } = toolbox({}, { allowRun: true });
    const command = 'cat; pwd; echo "$OPENAI_API_KEY$HEADER$GH_TOKEN$KEPT"; exit 3';
    expect(await call("run_command", { command })).toBe(`${root}\nyes\n[exit code 3]`);
  });

  test("a refused command does not run", async () => {
    const { root, call } = toolbox({}, { operator: answering(() => false) });
    await expect(call("run_command", { command: "touch a" })).rejects.toThrow(/the user refused/);
    expect(readdirSync(root)).toEqual([]);
  });

  test("limits on time and output", async () => {
    const { call } = toolbox({}, { allowRun: true });
    expect(await call("run_command", { command: "seq 30000" })).toMatch(
      /^1\n.*\[cut: \d+ characters left out\].*30000\n\[exit code 0\]$/s,
    );
    await expect(call("run_command", { command: "yes" })).rejects.toThrow(/printed more than/);
    await expect(call("run_command", { command: "sleep 100", timeout_seconds: 0.05 })).rejects.toThrow(
      /more than 0.05 s/,
    );
  });

  test("an abort ends the command's children too", async () => {
    const { root, call, read } = toolbox({}, { allowRun: true });
    const controller = new AbortController();
    const result = call("run_command", { command: "sleep 100 & echo $! > p; mv p pid; wait" }, controller.signal);
    await vi.waitUntil(() => existsSync(join(root, "pid")), 30_000);
    controller.abort();
    await expect(result).rejects.toThrow(/abort/);
    await vi.waitUntil(() => hasEnded(Number(read("pid"))), 30_000);
  });
});

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nothing may collect an orphan.
    return process.platform === "linux" && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return true;
  }
}
