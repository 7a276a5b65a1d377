import { describe, expect, test } from "vitest";
import { compile, parseTemplate } from "../src/index.ts";
import agentCases from "./cases/agent.json";
import fileCases from "./cases/files.json";
import plainCases from "./cases/plain.json";
import richCases from "./cases/rich.json";
import { diagnosticsOf, expectExactCover } from "./support.ts";

function expectOutcome(prompt, values, expected, options) {
  if (expected.error) {
    const [first] = diagnosticsOf(() => prompt.render(values, options));
    expect(first.code).toBe(expected.error);
    return null;
  }
  expect(prompt.render(values, options)).toBe(expected.output);
  const result = prompt.explain(values, options);
  expect(result.text).toBe(expected.output);
  expect(result.messages).toEqual(expected.messages ?? [{ role: "user", content: expected.output }]);
  return result;
}

describe("plain", () => {
  test.each(plainCases)("$name", (sample) => {
    const result = expectOutcome(compile(sample.template), sample.args, sample);
    if (result) expectExactCover(result, { "<template>": sample.template });
  });
});

describe("agent", () => {
  test.each(agentCases)("$name", (sample) => {
    const result = expectOutcome(parseTemplate(sample.text, { path: "t.md", syntax: "agent" }), sample.args, sample);
    if (result) expectExactCover(result, { "t.md": sample.text });
  });
});

describe("files", () => {
  test.each(fileCases)("$name", (sample) => {
    const template = parseTemplate(sample.text, { path: sample.path });
    for (const [field, value] of Object.entries(sample.expect)) expect(template[field]).toEqual(value);
  });
});

describe.each(["rich", "harn"])("%s", (syntax) => {
  test.each(richCases.filter((sample) => sample.both ?? sample[syntax]))("$name", (sample) => {
    const { template, files, values, llm, branches } = sample;
    const result = expectOutcome(compile(template, { syntax, files }), values, sample.both ?? sample[syntax], { llm });
    if (result) expectExactCover(result, { "<template>": template, ...files });
    if (branches) expect(result.decisions.map(({ branch }) => branch)).toEqual(branches);
  });
});
