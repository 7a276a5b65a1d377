import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { programOf } from "../src/analysis.ts";
import { compile, fromProgram, type Syntax } from "../src/index.ts";
import { loadTemplate, openProject } from "../src/node.ts";
import { codesOf, diagnosticsOf, expectExactCover, folderWith } from "./support.ts";

function workIn(folder: string): void {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}

describe("harn.toml", () => {
  const project = (main: string, more: Record<string, string> = {}): string =>
    folderWith({
      "app/harn.toml": '[package]\nname = "app"\n\n[asset_roots]\nparts = "lib/parts" # shared\nup = ".."\nodd = 1',
      "app/prompts/main.harn.prompt": main,
      "app/top.prompt": "top",
      "app/lib/parts/a.prompt": 'a {{ include "@/top.prompt" }}',
      "top.prompt": "outer",
      "other/note.txt": "",
      ...more,
    });
  const load = (folder: string, options = {}) => loadTemplate(join(folder, "app/prompts/main.harn.prompt"), options);

  test.each([".", "app", "app/prompts", "app/lib", "other"])(
    "says where paths start, from the folder %s",
    async (from) => {
      const folder = project('{{ include "@/top.prompt" }}, {{ include "@parts/a.prompt" }}');
      workIn(join(folder, from));
      const template = await load(folder);
      expect(template.render()).toBe("top, a top");
      expect(fromProgram(JSON.parse(JSON.stringify(programOf(template)))).render()).toBe("top, a top");
      const { templates } = await openProject(".", { templatesFolder: join(folder, "app/prompts") });
      expect(templates.render("main")).toBe("top, a top");
    },
  );

  test("is the one nearest to the including file", async () => {
    const inner = { "app/lib/harn.toml": "", "app/lib/top.prompt": "inner" };
    expect((await load(project('{{ include "@parts/a.prompt" }}', inner))).render()).toBe("a inner");
  });

  test("counts for a computed path", async () => {
    const template = await load(project("{{ include path }}", { "app/prompts/b.prompt": "b" }));
    expect(template.render({ path: "@/prompts/b.prompt" })).toBe("b");
  });

  test.each([
    ["@prats/a.prompt", {}, "include_missing", "has no alias `prats`"],
    ["@odd/a.prompt", {}, "config_invalid", "is not a path"],
    ["@up/top.prompt", {}, "file_forbidden", "outside the root"],
    ["@parts/a.prompt", { "app/harn.toml": "[asset_roots]\nparts = lib" }, "config_invalid", "harn.toml:2:9"],
  ])("%s with %j is an error at the tag", async (path, more, code, words) => {
    const template = await load(project(`\n{{ include "${path}" }}`, more));
    expect(diagnosticsOf(() => template.render())).toMatchObject([
      { code, line: 2, message: expect.stringContaining(words) },
    ]);
  });

  test("widens no root that was set", async () => {
    const folder = project('{{ include "@/top.prompt" }}', { "app/prompts/cuecard.yaml": "" });
    const root = join(folder, "app/prompts");
    expect(codesOf((await load(folder, { root })).validate())).toEqual(["file_forbidden"]);
    workIn(root);
    expect(codesOf((await load(folder)).validate())).toEqual(["file_forbidden"]);
  });

  test("means nothing to rich", async () => {
    const folder = project('{{ include "@/top.prompt" }}');
    expect((await load(folder, { root: folder, syntax: "rich" })).render()).toBe("outer");
  });
});

describe("the sections for reasoning", () => {
  const render = (
    name: string,
    body: string,
    capabilities: Record<string, unknown>,
    syntax: Syntax = "harn",
  ): string => {
    const text = `{{ section "${name}" }}${body}{{ endsection }}`;
    const llm = { provider: "a", model: "b", family: "c", capabilities };
    const explained = compile(text, { syntax, path: "t" }).explain({}, { llm });
    expectExactCover(explained, { t: text });
    return explained.text;
  };

  test.each([
    ["thinking_scaffold", { thinking_block_style: "thinking_blocks" }, "<thinking>\nPlan.\n</thinking>"],
    ["thinking_scaffold", { thinking_block_style: "reasoning_summary" }, "## Reasoning\nPlan."],
    ["thinking_scaffold", { thinking_block_style: "inline" }, "Plan."],
    ["thinking_scaffold", { prefers_xml_scaffolding: true }, ""],
    ["chain_of_thought", { prefers_xml_scaffolding: true }, "<reasoning>\nPlan.\n</reasoning>"],
    ["chain_of_thought", { prefers_markdown_scaffolding: true }, "## Reasoning\nPlan."],
    ["chain_of_thought", {}, "Plan."],
  ])("%s with %j", (name, capabilities, expected) => {
    expect(render(name, " Plan. ", capabilities)).toBe(expected);
    const sentence =
      name === "chain_of_thought"
        ? "Work through it one step at a time, then answer."
        : "Think the problem through before you answer.";
    expect(render(name, "\n", capabilities)).toBe(expected.replace("Plan.", sentence));
  });

  test("are ordinary in rich", () => {
    expect(render("thinking_scaffold", "Plan.", {}, "rich")).toBe("Thinking Scaffold:\nPlan.");
  });
});

test("`end` may say what it closes, in harn alone", () => {
  const text = "{{ for x in xs }}{{ if x }}{{ x }}{{ end if }}{{ end for }}";
  expect(compile(text, { syntax: "harn" }).render({ xs: [0, 1] })).toBe("1");
  expect(codesOf(compile(text, { syntax: "rich" }).validate())).toEqual(["tag_invalid", "tag_invalid"]);
});

test.each(["loop", "loop, x", "x, loop"])("`for %s` leaves the loop's own record", (names) => {
  const prompt = compile(`{{ for ${names} in xs }}{{ loop.index }}{{ end }}`, { syntax: "harn" });
  expect(prompt.render({ xs: ["a", "b"] })).toBe("12");
});
