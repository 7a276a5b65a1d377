import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchName } from "@cuecard/core/disk";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { planRun, run } from "../src/index.ts";
import { setUp, typing } from "./run-support.ts";

const FILES = { "src/a": "A", "src/b": "B" };
const EACH = { prompts: "{{file_content}}", files: ["src"], outDir: "out" };
const statuses = ({ replies }) => replies.map(({ status }) => status);
const read = (root, path) => readFileSync(join(root, path), "utf8");
const withCode = (code) => ({ diagnostics: [{ code }] });

describe("a file that no run stored", () => {
  test.each([
    [{ prompts: "Go", outDir: "out" }, "project.md"],
    [EACH, "src/b.md"],
    [{ ...EACH, resume: true }, "src/b.md"],
  ])("is refused before any request: %j", async (more, name) => {
    const { options, root, requests } = await setUp({ ...FILES, [`out/${name}`]: "Mine" });
    for (const start of [run, planRun]) {
      await expect(start({ ...options, ...more })).rejects.toMatchObject(withCode("reply_would_overwrite"));
    }
    expect([requests, read(root, `out/${name}`)]).toEqual([[], "Mine"]);
    expect(readdirSync(join(root, "out"))).toHaveLength(1);
  });

  test("stays if it appears during the run, and so does the reply", async () => {
    const { options, root } = await setUp({}, () => {
      writeFileSync(join(root, "out/project.md"), "Mine");
      return { text: "Paid for" };
    });
    const { replies } = await run({ ...options, prompts: "Go", outDir: "out" });
    expect(replies).toMatchObject([withCode("reply_would_overwrite")]);
    expect([read(root, "out/project.md"), read(root, "out/project.md.partial")]).toEqual(["Mine", "Paid for"]);
  });

  test("is not one that a failed conversation stored", async () => {
    const { options } = await setUp({}, ({ content }) => (content === "more" ? { status: 400 } : { text: "ok" }));
    const again = { ...options, prompts: "Go", outDir: "out" };
    expect(statuses(await run({ ...again, interactive: true, operator: typing("more") }))).toEqual(["failed"]);
    expect(statuses(await run(again))).toEqual(["done"]);
  });
});

test("an edited reply is set aside before it is replaced, unless only its line ends changed", async () => {
  const { options, root } = await setUp(FILES);
  await run({ ...options, ...EACH });
  for (const edit of ["first", "second"]) {
    writeFileSync(join(root, "out/src/a.md"), edit);
    writeFileSync(join(root, "out/src/b.md"), "re: B\r\n");
    await run({ ...options, ...EACH });
  }
  const names = readdirSync(join(root, "out/src"));
  expect(names.map((name) => read(root, `out/src/${name}`))).toEqual(["re: A", "first", "second", "re: B"]);
});

test("the project's reply never passes for that of a file named `project`", async () => {
  const { options } = await setUp({ project: "P" });
  const ofFile = { ...options, ...EACH, files: ["project"], resume: true };
  await run(ofFile);
  await run({ ...options, prompts: "Go", outDir: "out" });
  expect((await run(ofFile)).replies).toMatchObject([{ status: "done", text: "re: P" }]);
});

describe("what release 0.1.0 stored", () => {
  const stored = join(import.meta.dirname, "stored-0.1.0");
  async function released() {
    const setting = await setUp({ "src/A.java": "", "src/B.java": "" });
    cpSync(join(stored, "out"), join(setting.root, "out"), { recursive: true });
    return { ...setting, options: { ...setting.options, ...EACH, prompts: "{{file}}" } };
  }

  // A request names the system that it was made on.
  test.runIf(process.platform === "linux")("is resumed", async () => {
    const { options } = await released();
    const operator = { ...typing(), canApprove: false };
    expect(statuses(await run({ ...options, resume: true, interactive: true, operator }))).toEqual([
      "skipped",
      "skipped",
    ]);
  });

  test("is ours to replace", async () => {
    expect(statuses(await run((await released()).options))).toEqual(["done", "done"]);
  });

  test("loads as a conversation", async () => {
    const { options, state, requests } = await setUp();
    const talk = (...lines) => run({ ...options, interactive: true, operator: typing(...lines) });
    await talk("hello", "/session save one");
    const sessions = join(state, "cuecard/sessions");
    cpSync(join(stored, "session.txt"), join(sessions, readdirSync(sessions)[0], "one.json"));
    await talk("/session load one", "next");
    expect(
      requests
        .at(-1)
        .messages.map(({ content }) => content.trim())
        .slice(1),
    ).toEqual(["src/A.java", "re: src/A.java", "next"]);
  });
});

describe("the lock", () => {
  test("refuses a second run, and goes with the first", async () => {
    let second: Promise<unknown> | undefined;
    const { options, root, requests } = await setUp(FILES, async () => {
      second ??= run({ ...options, ...EACH, outDir: "src/../out" }).catch((thrown) => thrown);
      await second;
      return { text: "ok" };
    });
    await run({ ...options, ...EACH });
    expect(await second).toMatchObject(withCode("out_dir_in_use"));
    expect(requests).toHaveLength(2);
    expect(readdirSync(join(root, "out"))).toEqual([".cuecard-resume.jsonl", "src"]);
  });

  const ownedBy = (pid, start) => scratchName("lock").replace(/\d+-\d+/, `${pid}-${start}`);
  test.each([
    ["a process that has ended", () => ownedBy(spawnSync(process.execPath, ["-v"]).pid, 0)],
    ["a machine that has gone silent", () => ".cuecard-1-0-elsewhere-a.lock"],
    ...(process.platform === "linux"
      ? [["a process whose id was given out again", () => ownedBy(process.pid, 1)]]
      : []),
  ])("of %s does not block", async (_, nameOf) => {
    const { options, root } = await setUp(FILES);
    const lock = join(root, "out", nameOf());
    mkdirSync(join(root, "out"));
    writeFileSync(lock, "");
    if (lock.includes("elsewhere")) utimesSync(lock, 0, 0);
    expect(statuses(await run({ ...options, ...EACH }))).toEqual(["done", "done"]);
    expect(readdirSync(join(root, "out"))).toEqual([".cuecard-resume.jsonl", "src"]);
  });

  test("of a suspended process holds, however old it is", async () => {
    const name = `out/${scratchName("lock")}`;
    const { options, root } = await setUp({ ...FILES, [name]: "" });
    utimesSync(join(root, name), 0, 0);
    await expect(run({ ...options, ...EACH })).rejects.toMatchObject(withCode("out_dir_in_use"));
  });
});

describe("resuming after edits", () => {
  const EDITS = { ...EACH, allowWrite: true, allowRun: true, resume: true };
  const calling = (callFor) => (last) => {
    const call = last.role === "user" && callFor(last.content);
    return call ? { call } : { text: "ok" };
  };
  const pathOf = (content) => `src/${content[0].toLowerCase()}`;

  test.each([
    ["write_file", (content) => ({ path: pathOf(content), content: `${content}+` })],
    ["edit_file", (content) => ({ path: pathOf(content), old_text: content, new_text: `${content}+` })],
    ["run_command", (content) => ({ command: `printf + >> ${pathOf(content)}` })],
    ["append", (content) => ({ path: pathOf(content) })],
  ])("what %s changed is not sent again, and what the user then changes is", async (name, inputFor) => {
    const { options, root } = await setUp(
      FILES,
      calling((content) => [name, inputFor(content)]),
    );
    const append = ({ path }) => writeFileSync(join(root, path), "+", { flag: "a" });
    const tools = [{ name: "append", description: "", inputSchema: z.object({ path: z.string() }), run: append }];
    const again = { ...options, ...EDITS, tools, jobs: 2 };
    await run(again);
    expect(await planRun(again)).toEqual([]);
    writeFileSync(join(root, "src/b"), "B, mine");
    expect(statuses(await run(again))).toEqual(["skipped", "done"]);
    expect([read(root, "src/a"), read(root, "src/b")]).toEqual(["A+", "B, mine+"]);
  });

  test("nor is a finished file that another file's turn edits, in this run or a later one", async () => {
    const edits = { B: { path: "src/a", content: "A+" }, mine: { path: "src/b", content: "B+" } };
    const { options, root } = await setUp(
      FILES,
      calling((content) => edits[content] && ["write_file", edits[content]]),
    );
    const again = async () => statuses(await run({ ...options, ...EDITS }));
    await again();
    expect(await again()).toEqual(["skipped", "skipped"]);
    writeFileSync(join(root, "src/a"), "mine");
    expect(await again()).toEqual(["done", "skipped"]);
    expect([await again(), read(root, "src/b")]).toEqual([["skipped", "skipped"], "B+"]);
  });

  test("the user's edit during a turn makes the file stale, though the model edits it too", async () => {
    const { options, root } = await setUp(
      { "src/a": "A" },
      calling(() => {
        writeFileSync(join(root, "src/a"), "A, mine");
        return ["edit_file", { path: "src/a", old_text: "A", new_text: "A+" }];
      }),
    );
    await run({ ...options, ...EDITS });
    expect(await planRun({ ...options, ...EDITS })).toHaveLength(1);
  });
});

test("after `>>` the model is told that nobody will answer, and the same command still resumes", async () => {
  const { options, requests } = await setUp({ ...FILES, "src/c": "C" });
  const talk = () => run({ ...options, ...EACH, resume: true, interactive: true, operator: typing(">", ">>") });
  await talk();
  const modes = requests.map(({ messages }) => JSON.parse(messages[0].content.split("\n").at(-1)).PROCESS_MODE);
  expect(modes).toEqual(["INTERACTIVE", "INTERACTIVE", "NOT-INTERACTIVE"]);
  expect(statuses(await talk())).toEqual(["skipped", "skipped", "skipped"]);
});
