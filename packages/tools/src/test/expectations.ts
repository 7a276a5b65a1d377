// What a case says about its render, apart from the snapshot.

import type { Diagnostic } from "@cuecard/core";
import { diagnosticAt, listNames, quote } from "@cuecard/core/diagnostics";
import type { Source } from "@cuecard/core/text";
import { ENCODING, loadTokenizer } from "../tokens/tokenizer.ts";
import type { Located, TestCase } from "./cases.ts";
import { error } from "./catalogue.ts";

function failed(source: Source, { range }: Located<unknown>, message: string, help?: string): Diagnostic {
  return diagnosticAt(error("test_failed", message, help), source, range);
}

export async function checkText(source: Source, testCase: TestCase, text: string): Promise<Diagnostic[]> {
  const { contains = [], excludes = [], maxTokens, error: expected } = testCase;
  if (expected)
    return [failed(source, expected, `the render succeeded, and did not fail with ${quote(expected.value)}`)];
  // Editors save an accent as one character or as two, and both look the same.
  const composed = text.normalize();
  const holds = (part: string): boolean => text.includes(part) || composed.includes(part.normalize());
  const found = [
    ...contains
      .filter(({ value }) => !holds(value))
      .map((wanted) => failed(source, wanted, `the prompt does not contain ${quote(wanted.value)}`)),
    ...excludes
      .filter(({ value }) => holds(value))
      .map((unwanted) => failed(source, unwanted, `the prompt contains ${quote(unwanted.value)}`)),
  ];
  if (maxTokens) {
    const tokens = (await loadTokenizer()).count(text);
    const message = `the prompt has ${tokens} tokens (${ENCODING}), which is more than ${maxTokens.value}`;
    if (tokens > maxTokens.value)
      found.push(failed(source, maxTokens, message, "`cuecard explain` shows where they go"));
  }
  return found;
}

/** For a render that failed with `raised`. */
export function checkFailure(source: Source, testCase: TestCase, raised: readonly Diagnostic[]): Diagnostic[] {
  const { name, error: expected } = testCase;
  const codes = [...new Set(raised.map(({ code }) => code))];
  if (expected && codes.includes(expected.value)) return [];
  const message = `the render failed with ${listNames(codes)}${expected ? `, not ${quote(expected.value)}` : ""}`;
  return [failed(source, expected ?? name, message), ...raised];
}
