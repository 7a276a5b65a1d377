import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { compile, describeModel } from "@cuecard/core";
import { expect, test } from "vitest";
import { consolePresenter, Interrupts, run, withLlm } from "../src/index.ts";
import { pipe, Terminal } from "./presenters-terminal.ts";
import { setUp, typing } from "./run-support.ts";

const GO = { prompts: "Go", outDir: "out", allowWrite: true };
const remarkThen = (call, text) => (last) => (last.role === "tool" ? { text } : { text: "Let me see.", call });

test.each([
  [["list_files", {}], undefined],
  [["list_files", {}], " \n"],
  [["write_file", { path: "../outside", content: "" }], undefined],
])("a remark before %j is no reply", async (call, text) => {
  const { options, root } = await setUp({}, remarkThen(call, text));
  const { replies } = await run({ ...options, ...GO });
  expect(replies).toMatchObject([{ status: "failed", diagnostics: [{ code: "reply_empty" }] }]);
  expect(existsSync(join(root, "out/project.md"))).toBe(false);
});

test("silence after writing a file is a warning, and is not sent again", async () => {
  const { options, shown } = await setUp({}, remarkThen(["write_file", { path: "a", content: "A" }]));
  const { replies } = await run({ ...options, ...GO });
  expect(replies).toMatchObject([{ status: "done", warnings: [{ code: "reply_missing" }] }]);
  expect(shown("showActivity")).toContain("warning[reply_missing]");
  expect((await run({ ...options, ...GO, resume: true })).replies).toMatchObject([{ status: "skipped" }]);
});

test("silence after writing does not hide that the prompt was cut", async () => {
  const { options } = await setUp({}, remarkThen(["write_file", { path: "a", content: "A" }]));
  const ollama = { model: "ollama:m", environment: { OLLAMA_BASE_URL: options.environment.COMPATIBLE_BASE_URL } };
  const { replies } = await run({ ...options, ...GO, ...ollama, prompts: "the ".repeat(9000) });
  expect(replies).toMatchObject([{ warnings: [{ code: "prompt_cut" }, { code: "reply_missing" }] }]);
});

test("a step's usage comes before its tools, and its figures after them", async () => {
  const { options, events } = await setUp({}, remarkThen(["list_files", {}], "ok"));
  await run({ ...options, prompts: "Go" });
  const names = events.map(([name]) => name);
  expect(names.slice(names.indexOf("showWaiting"), names.lastIndexOf("showWaiting")).join(" ")).toBe(
    "showWaiting showContent showUsage showToolCall showToolProgress showToolResult showIterationStat",
  );
});

test.each([undefined, typing()])("one interrupt during the only reply keeps it, and counts (%#)", async (operator) => {
  const interrupts = new Interrupts();
  const { options, shown } = await setUp({}, () => ({ text: interrupts.press() }));
  const result = await run({ ...options, ...GO, interrupts, operator });
  expect(result).toMatchObject({ stopped: "interrupt", replies: [{ status: "done", text: "cancel" }] });
  expect(shown("showActivity")).toEqual(["saved"]);
});

test("a render in `withLlm` has its model, unless it gives its own", async () => {
  const prompt = compile("{{ if llm }}{{ llm.model }}{{ else }}none{{ end }}", { syntax: "rich" });
  const [a, b] = [describeModel("ollama:a"), describeModel("ollama:b")];
  const later = (llm) => withLlm(llm, () => setImmediate().then(() => prompt.render({})));
  expect(await Promise.all([later(a), later(b)])).toEqual(["a", "b"]);
  withLlm(a, () => {
    expect([prompt.assemble().text, prompt.explain().text]).toEqual(["a", "a"]);
    expect([withLlm(b, () => prompt.render()), prompt.render({}, { llm: b })]).toEqual(["b", "b"]);
    expect(prompt.assemble({ llm: { model: "own" } })).toMatchObject({ text: "own", warnings: [] });
  });
  expect(prompt.render({})).toBe("none");
});

test.each([{}, { files: ["."], jobs: 2 }])("the console shows that it waits, and leaves no trace: %j", async (more) => {
  const terminal = new Terminal();
  const whileWaiting = [];
  const { options } = await setUp({ a: "", b: "" }, (last) => {
    whileWaiting.push(terminal.cursorLine);
    return remarkThen(["list_files", {}], "ok")(last);
  });
  await run({
    ...options,
    ...more,
    prompts: "Go",
    presenter: consolePresenter({ stdout: terminal, stderr: terminal }),
  });
  expect(new Set(whileWaiting)).toEqual(new Set(["Waiting..."]));
  expect(terminal.text).toContain("Let me see.");
  expect(terminal.text).not.toContain("Waiting");
});

test("the console does not show it in a pipe, when quiet, or under a question", () => {
  const [piped, quiet, asked] = [pipe(), new Terminal(), new Terminal()];
  consolePresenter({ stderr: piped }).showWaiting();
  consolePresenter({ stderr: quiet, quiet: true }).showWaiting();
  const presenter = consolePresenter({ stderr: asked });
  presenter.spinnerStart("a");
  presenter.showActivity("approval", "write a", "asking");
  presenter.spinnerStart("b");
  expect([piped.text, quiet.text, asked.text]).toEqual(["", "", "approval: write a"]);
});
