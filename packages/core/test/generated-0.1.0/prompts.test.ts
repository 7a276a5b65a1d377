// prompts.ts is what `cuecard generate` 0.1.0 wrote. Users have such files, so it is never edited or written again.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CuecardError, describeModel } from "@cuecard/core";
import { expect, test } from "vitest";
import { fix, pick, prompts, review, scores, triageIssue } from "./prompts.ts";

const RULES = "Keep changes small, as Atlas does.";

test("it type-checks, as do the calls in this file", { timeout: 120_000 }, () => {
  const tsc = join(import.meta.dirname, "../../../../node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["-p", import.meta.dirname], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("plain, with public values, a reference and free text", () => {
  expect(fix.render({ test: "parses_crlf" }, { freeText: ["Only", "on CI."] })).toBe(
    `Fix parses_crlf for Atlas, a team of 4. Only on CI.\n${RULES}`,
  );
});

test("agent, with a declared name and names that stay as written", () => {
  expect(prompts["triage-issue"].render({ issue: 7, owner: "Ada" }, { freeText: "urgent" })).toBe(
    "Triage 7 for Ada. Keep `{{braces}}` and `\\n` as written. Notes: urgent",
  );
  expect(triageIssue.render({ issue: 7 })).toBe(
    "Triage 7 for ${input:owner}. Keep `{{braces}}` and `\\n` as written. Notes: ",
  );
});

test("rich, with declarations, roles, history, sections and a partial", () => {
  const files = [{ path: "a.ts", language: "ts" }, { path: "NOTES" }];
  const history = [{ role: "assistant", content: "Ready." }];
  const llm = describeModel("anthropic:claude-sonnet-4-5");
  expect(review.assemble({ limit: 5, files, history }, { llm }).messages).toEqual([
    { role: "system", content: "Be dry. Give at most 5 findings." },
    { role: "assistant", content: "Ready." },
    { role: "user", content: "<task>\n1. a.ts (TS)\n2. NOTES (TEXT)\nTake your time.\n</task>" },
  ]);
});

test("a schema goes to a model that takes one", () => {
  const llm = { ...describeModel("openai:gpt-5"), capabilities: { structured_output_mode: "native_json" } };
  const schema = { type: "object" };
  expect(review.assemble({ tone: "warm", limit: 1, files: [], note: " Soon. ", schema }, { llm })).toMatchObject({
    text: "Be warm. Give at most 1 findings.\n\nTask:\nNo files.\nNote: Soon.",
    outputSchema: schema,
  });
});

test("a computed include, whose partial has a reference", () => {
  expect(pick.render({ part: "parts/short.prompt", name: "Ada" })).toBe(
    `Answer in one line, Ada.\n${RULES}\n{{ kept }}`,
  );
});

test("harn, which sorts keys and keeps what is missing", () => {
  expect(scores.render({ scores: { b: 0, a: 2 } })).toBe("Scores for {{name}}: a=2 b=none\n$ARGUMENTS\n");
});

test("a wrong call does not compile, and fails at its place in the template", () => {
  // @ts-expect-error `test` is required.
  const call = () => fix.render({});
  expect(call).toThrow(CuecardError);
  expect(call).toThrow(
    expect.objectContaining({
      diagnostics: [expect.objectContaining({ code: "argument_missing", file: "fix.md", line: 4, column: 5 })],
    }),
  );
});
