import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, describeModel, parseValues } from "../src/index.ts";
import { FILTER_DECLARATIONS } from "../src/runtime/filters.ts";
import { diagnosticsOf } from "./support.ts";

const page = readFileSync(new URL("../../../docs/rich.md", import.meta.url), "utf8");

// A `prompt` block starts an example. Partials and values follow it, and then one block for each expected result.
const examples = [];
for (const [, language, note, content] of page.matchAll(/^```(prompt|yaml|text|json) ?(.*)\n([\s\S]*?)\n```$/gm)) {
  const [key, setting] = note.split("=");
  const example = examples.at(-1);
  if (language === "prompt" && key === "file") example.files[setting] = content;
  else if (language === "prompt")
    examples.push({ template: content, syntax: setting ?? "rich", files: {}, results: [] });
  else if (language === "yaml") example.values = parseValues(content);
  else example.results.push({ key, setting, content });
}

test.each(examples)("the example $template", ({ template, syntax, files, values, results }) => {
  const prompt = compile(template, { syntax, files });
  expect(results).not.toEqual([]);
  for (const { key, setting, content } of results) {
    if (key === "error") expect(diagnosticsOf(() => prompt.render(values))[0].message).toBe(content);
    else if (key === "messages") expect(prompt.assemble(values).messages).toEqual(JSON.parse(content));
    else expect(prompt.render(values, { llm: setting && describeModel(setting) }).replace(/\n$/, "")).toBe(content);
  }
});

test("the table has a true example of every filter", () => {
  const table = page.slice(page.indexOf("## Filters"), page.indexOf("### Your own filters"));
  const rows = [...table.matchAll(/^\| `(.+? \\\| (\w+).*?)` \| (`+) ?(.+?) ?\3 \|/gm)];
  expect(rows.map(([, , name]) => name)).toEqual(FILTER_DECLARATIONS.map(({ name }) => name));
  const files = [
    { path: "a.ts", size: 20 },
    { path: "b.ts", size: 5 },
  ];
  for (const [, example, , , result] of rows) {
    const prompt = compile(`{{ ${example.replace("\\|", "|")} }}`, { syntax: "rich" });
    expect(prompt.render({ xs: [1, 2, 3], files })).toBe(result.replaceAll("\\n", "\n"));
  }
});
