import type { Prompt } from "../compiler/prompt.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { fileOf, type Template } from "../template/template.ts";

const STRUCTURED_KEYS = ["arguments", "enabledTools"];

/** Quoting a value that was meant as a list or a dict would bury its structure, so that repair is not offered. */
export function withSafeFixes(prompt: Prompt | Template, diagnostics: Diagnostic[]): Diagnostic[] {
  if (!("frontMatter" in prompt) || diagnostics.length === 0) return diagnostics;
  const { frontMatter, source } = fileOf(prompt);
  const structured = new Set<number | null>();
  for (const { key, flaw, keyRange, valueRange } of frontMatter.entries.values()) {
    if (flaw !== "syntax") continue;
    const isBlock = source.text.slice(keyRange.end, valueRange.start).includes("\n");
    if (STRUCTURED_KEYS.includes(key) || (isBlock && key !== "description")) structured.add(valueRange.start);
  }
  return diagnostics.map((diagnostic) => {
    if (diagnostic.code !== "front_matter_lenient" || !structured.has(diagnostic.start)) return diagnostic;
    const { fix: _, ...rest } = diagnostic;
    return { ...rest, help: "close each bracket, and put quotes around each text in it that holds `:` or `#`" };
  });
}
