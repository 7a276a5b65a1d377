import { openProject } from "@cuecard/core/node";
import { expect, test } from "vitest";
import { codesOf, printed, sandbox } from "./sandbox.ts";

test.each([
  ["syntax: rich", { "templates/t.md": "{{ if x }}{{ x | upper }}{{ end }}" }, "t", "A"],
  ["templates: own", { "own/t.md": "own {{x}}", "templates/t.md": "default {{x}}" }, "t", "own a"],
  ["recursive: true", { "prompts/in/t.md": "below {{x}}" }, "in/t", "below a"],
  ["public: { team: Atlas }", { "templates/t.md": "${public.team} {{x}}" }, "t", "Atlas a"],
  [
    'models: { "ollama:*": { family: claude } }',
    { "templates/t.prompt": '{{ section "task" }}{{ x }}{{ endsection }}' },
    "t",
    "<task>\na\n</task>",
  ],
])("`%s` renders alike through the library and the CLI", async (config, files, name, expected) => {
  const box = sandbox({ "cuecard.yaml": config, ...files });
  const project = await openProject(box.root);
  expect(project.templates.render(name, { x: "a" }, { llm: project.describeModel("ollama:m") })).toBe(expected);
  expect(box.run("render", name, "x=a", "--model", "ollama:m")).toEqual(printed(`${expected}\n`));
});

test("both refuse too many templates, and a file is rendered all the same", async () => {
  const box = sandbox({
    "cuecard.yaml": "maxTemplates: 1\nsyntax: rich",
    "templates/a.md": "A",
    "templates/b.md": "B",
    "own.md": '{{ "a" | upper }}',
  });
  await expect(openProject(box.root)).rejects.toMatchObject({ diagnostics: [{ code: "limit_exceeded" }] });
  expect(codesOf(box.run("list", "--json"))).toEqual(["limit_exceeded"]);
  expect(box.run("render", "./own.md")).toEqual(printed("A\n"));
});
