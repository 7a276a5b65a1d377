import { CuecardError, compile, type Diagnostic, describeModel, parseTemplate, systemText } from "@cuecard/core";
import { expect, test } from "vitest";
import { currentLlm, planRun, type RunOptions, run, withLlm } from "../src/index.ts";
import { projectFolder } from "./project-folder.ts";
import { setUp } from "./run-support.ts";

const plan = (options: RunOptions, files = {}) =>
  planRun({ root: projectFolder(files), config: { model: "ollama:config" }, environment: {}, ...options });
const problems = (planning: Promise<unknown>) =>
  planning.then(
    () => [],
    (thrown: CuecardError) => thrown.diagnostics.map(({ code, line }) => [code, line]),
  );

test("the system message is the project's, the template's, then the process information", async () => {
  const prompts = '---\nsyntax: rich\n---\n{{ role "system" }}Own.{{ role "user" }}{{ if a }}Yes{{ end }}';
  const [request] = await plan({ prompts, values: { a: true }, instructions: ">>> file://r.md" }, { "r.md": "Rules." });
  const [system, user] = request?.messages ?? [];
  const start = `${systemText({ instructions: "Rules." })}\n\nOwn.\n\n`;
  expect(system?.content.slice(0, start.length)).toBe(start);
  expect(JSON.parse(system?.content.slice(start.length) ?? "")).toEqual({
    PROCESSED_FILE_REL_PATH: ".",
    PROCESS_MODE: "NOT-INTERACTIVE",
    OS_NAME: expect.any(String),
  });
  expect(user).toEqual({ role: "user", content: "Yes" });
  expect(request?.decisions).toMatchObject([{ kind: "if", line: 4 }]);
});

test("an option beats the front matter, a later prompt an earlier one, and both the configuration", async () => {
  const config = { model: "ollama:config", temperature: 1, maxOutputTokens: 9, enabledTools: ["list_files"] };
  const first = "---\nmodel: ollama:plain\ngw.model: OpenAI:dotted\ntemperature: 0.5\nenabledTools: read_file\n---\nA";
  expect(await plan({ config, prompts: first })).toMatchObject([
    { model: "openai:dotted", temperature: 0.5, maxOutputTokens: 9, tools: [{ name: "read_file" }] },
  ]);
  expect(await plan({ config, prompts: [first, "---\nmodel: ollama:later\n---\nB"], temperature: 0 })).toMatchObject([
    { model: "ollama:later", temperature: 0, messages: [{}, { content: "A" }, { content: "B" }] },
  ]);
  expect(await plan({ config, prompts: first, model: "anthropic:flag" })).toMatchObject([{ model: "anthropic:flag" }]);
});

test("the configuration is read from the root", async () => {
  const files = { "cuecard.yaml": "model: ollama:here\npublic: { name: Atlas }" };
  expect(await plan({ config: undefined, prompts: "On ${public.name}" }, files)).toMatchObject([
    { model: "ollama:here", messages: [{}, { content: "On Atlas" }] },
  ]);
});

test("a model with no provider is passed over with a warning, and none at all is an error", async () => {
  const warnings: Diagnostic[] = [];
  const prompts = parseTemplate("---\nmodel: sonnet\ntemperature: warm\n---\nHi", { syntax: "agent" });
  expect(await plan({ prompts, onWarning: (found) => warnings.push(found) })).toMatchObject([
    { model: "ollama:config" },
  ]);
  expect(warnings.map(({ line }) => line).sort()).toEqual([2, 3]);
  await expect(plan({ prompts, config: {} })).rejects.toThrow(/--model/);
});

test("malformed settings are errors at their place", async () => {
  expect(await problems(plan({ prompts: "---\ntemperature: hot\nmaxOutputTokens: 1.5\n---\nHi" }))).toEqual([
    ["front_matter_invalid", 2],
    ["front_matter_invalid", 3],
  ]);
  expect(await problems(plan({ prompts: "---\n\nmodel: nobody:x\n---\nHi" }))).toEqual([["provider_unknown", 3]]);
  expect(await problems(plan({ prompts: "---\nenabledTools: [reed]\n---\nHi" }))).toEqual([[expect.any(String), 2]]);
  expect(await problems(plan({ prompts: "Hi", jobs: 0, resume: true }))).toHaveLength(2);
});

test("a file's path and content go only to a prompt that names them, and stay text", async () => {
  const warnings: Diagnostic[] = [];
  const [request] = await plan(
    {
      prompts: ["{{file}}: {{file_content}} {{n}}", compile("Also $ARGUMENTS")],
      values: new Map([
        ["n", "1"],
        ["", "this"],
      ]).entries(),
      files: ["."],
      onWarning: (found) => warnings.push(found),
    },
    { "a.txt": "\ufeff{{n}}\r\n" },
  );
  expect(request?.messages.slice(1).map(({ content }) => content)).toEqual(["a.txt: {{n}}\n 1", "Also this"]);
  expect(warnings).toEqual([]);
});

test("a blank prompt sends nothing, unless there is a default", async () => {
  const { options, requests } = await setUp();
  expect(await run({ ...options, prompts: " \n" })).toEqual({ replies: [], stopped: null });
  expect(requests).toEqual([]);
  expect((await run({ ...options, prompts: "", defaultPrompt: "Tidy" })).replies).toMatchObject([{ text: "re: Tidy" }]);
});

test("a render that fails for the last file stops the first from being sent", async () => {
  const { options, requests } = await setUp({ "a.txt": "a", "z.txt": "z" });
  // The template's path ends as the file's does, and yet does not say which file failed.
  const prompts = parseTemplate('Hi {{ if file == "z.txt" }}{{ absent }}{{ end }}', {
    path: "quiz.txt",
    syntax: "rich",
  });
  const thrown = await run({ ...options, prompts, files: ["."] }).catch((found) => found);
  expect(thrown).toBeInstanceOf(CuecardError);
  expect(thrown.message).toContain("(for `z.txt`)");
  expect(requests).toEqual([]);
});

test("the plan is what is sent", async () => {
  const { options, requests } = await setUp();
  const chosen = { ...options, prompts: "Hi", temperature: 0.3, maxOutputTokens: 7, style: "concise" };
  const [planned] = await planRun(chosen);
  await run(chosen);
  const tools = planned?.tools.map(({ name, inputSchema }) => ({ function: { name, parameters: inputSchema } }));
  expect(requests).toMatchObject([{ messages: planned?.messages, temperature: 0.3, max_tokens: 7, tools }]);
  expect(planned?.messages[0]?.content).toContain("# Output style: concise");
});

test("scopes nest, and parallel ones do not mix", async () => {
  const later = (id: string) => withLlm(describeModel(id), () => Promise.resolve().then(() => currentLlm()?.model));
  const seen = await withLlm(describeModel("x:outer"), async () => [
    ...(await Promise.all([later("x:a"), later("x:b")])),
    currentLlm()?.model,
  ]);
  expect([...seen, currentLlm()]).toEqual(["a", "b", "outer", undefined]);
});

test.each([
  [{}, [expect.stringContaining("does not send")]],
  [{ setting_ignored: "off" }, []],
])("a presenter is shown a warning under the rules %j", async (rules, expected) => {
  const { options, shown } = await setUp();
  await planRun({ ...options, config: { rules }, prompts: "---\nseed: 1\n---\nHi" });
  expect(shown("showInfo")).toEqual(expected);
});
