import { existsSync } from "node:fs";
import { openProject } from "@cuecard/core/node";
import { expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

const PROJECT = {
  "cuecard.yaml": "filters: [shout, größe]",
  "templates/greet.prompt": '{{ if name }}Hello {{ name | shout: "!" }}{{ else }}Nobody{{ end }}',
  "filters.mjs": "await null; export const shout = (text, mark) => text.toUpperCase() + mark;",
};

test("a filter that cuecard.yaml names is accepted wherever nothing is rendered", () => {
  const box = sandbox(PROJECT);
  for (const words of [["check"], ["list"], ["show", "greet"], ["generate"]]) {
    expect(box.run(...words, "--strict").status, words[0]).toBe(0);
  }
  box.write("typo.prompt", "{{ name | shuot }}");
  const { status, stdout, stderr } = box.run("check", "typo.prompt");
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("did you mean `shout`?")]);
});

test("only a render that reaches it fails, at its tag, and says how to supply it", async () => {
  const box = sandbox(PROJECT);
  expect(box.run("render", "greet")).toEqual(printed("Nobody\n"));
  const { status, stderr } = box.run("render", "greet", "name=Ada");
  expect(status).toBe(1);
  expect(stderr).toContain("templates/greet.prompt:1:20");
  expect(stderr).toContain("pass --filters FILE, a module that exports `shout`");

  const greet = async (options?) =>
    (await openProject(box.root, options)).templates.require("greet").render({ name: "Ada" });
  await expect(greet()).rejects.toThrow("supply `shout` in the option `filters`");
  expect(await greet({ filters: { shout: (text) => `${text}!!` } })).toBe("Hello Ada!!");
});

test("a named filter beats the built-in one, so the built-in never stands in for it", () => {
  const box = sandbox({ "cuecard.yaml": "filters: upper", "a.prompt": '{{ "a" | upper }}' });
  expect(codesOf(box.run("render", "a.prompt", "--json"))).toEqual(["filter_unknown"]);
});

test.each([
  ["my filters #1.mjs", PROJECT["filters.mjs"]],
  ["default.mjs", "export default { shout: (text, mark) => text.toUpperCase() + mark };"],
  ["common.cjs", "module.exports = { shout: (text, mark) => text.toUpperCase() + mark };"],
])("--filters takes them from %s", (file, text) => {
  const box = sandbox({ ...PROJECT, [file]: text });
  expect(box.run("render", "greet", "name=Ada", `--filters=${file}`)).toEqual(printed("Hello ADA!\n"));
});

test("batches, explain and tests use them too", () => {
  const box = sandbox({ ...PROJECT, "rows.jsonl": '{"name":"Ada"}\n' });
  box.write("templates/greet.test.yaml", "- name: loud\n  arguments: { name: Ada }\n  contains: [ADA!]\n");
  const run = (...words: string[]) => box.run(...words, "--filters", "filters.mjs");
  expect(run("render", "greet", "--each", "rows.jsonl").stdout).toContain("Hello ADA!");
  expect(run("explain", "greet", "name=Ada").stdout).toContain("ADA!");
  expect(run("test", "--update")).toMatchObject({ status: 0 });
  expect(box.run("test").status).toBe(1);
});

test.each([
  ["absent.mjs", "there is no such file"],
  ["throws.mjs", "no database"],
  ["empty.mjs", "exports no function by name"],
])("--filters %s is an error that names the file", (file, cause) => {
  const box = sandbox({
    ...PROJECT,
    "throws.mjs": 'throw new Error("no database");',
    "empty.mjs": "export default () => 1;",
  });
  const [found] = JSON.parse(box.run("render", "greet", "--filters", file, "--json").stdout).diagnostics;
  expect(found).toMatchObject({ code: "filters_unusable", file, message: expect.stringContaining(cause) });
});

test.each(["./filters.mjs", "[filters.mjs]", "{ shout: ./filters.mjs }"])("`filters: %s` runs no code", (value) => {
  const marker = 'import { writeFileSync } from "node:fs"; writeFileSync("ran", "");';
  const box = sandbox({ ...PROJECT, "cuecard.yaml": `filters: ${value}`, "filters.mjs": marker });
  expect(codesOf(box.run("render", "greet", "name=Ada", "--json"))).toEqual(["config_invalid"]);
  expect(existsSync(box.path("ran"))).toBe(false);
});
