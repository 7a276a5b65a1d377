import type { Diagnostic, Template } from "@cuecard/core";
import { warning as coreWarning, diagnosticFor } from "@cuecard/core/diagnostics";
import { warning } from "../catalogue.ts";
import { FREE_KEY, namesKey, type Pair } from "./words.ts";

const LONGEST_EXAMPLE = 500;

export function warnOfDuplicates(given: readonly Pair[], template: Template): Diagnostic[] {
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const [key] of given) if (key !== FREE_KEY) (seen.has(key) ? repeated : seen).add(key);
  return [...repeated].map((key) => {
    const outcome = namesKey(template, key) ? "; the first value is used" : "";
    const message = `\`${key}\` is given more than once${outcome}`;
    return diagnosticFor(coreWarning("argument_duplicate", message, `pass \`${key}\` once`));
  });
}

/** In `fix timeout=30 is too low`, the user most likely meant a sentence, and `timeout=` would vanish from it. */
export function warnOfKeysInText(words: readonly string[], pairs: readonly Pair[], template: Template): Diagnostic[] {
  if (!template.takesFreeText || !pairs.some(([key]) => key === FREE_KEY)) return [];
  const isCollected = pairs.map(([key]) => key === FREE_KEY || !namesKey(template, key));
  const sentence = words
    .filter((_, index) => isCollected[index])
    .map(quoteForShell)
    .join(" ");
  // Every warning repeats the sentence, so a long one is left out.
  const example = sentence.length > LONGEST_EXAMPLE ? "" : `: -- ${sentence}`;
  return pairs.flatMap(([key], index) => {
    if (key === FREE_KEY || !isCollected[index]) return [];
    const message = `\`${words[index]}\` was read as the argument \`${key}\`, so the prompt has only its value`;
    const help = `to keep it as text, put \`--\` before the free words${example}`;
    return [diagnosticFor(warning("argument_ambiguous", message, help))];
  });
}

function quoteForShell(word: string): string {
  return /^[\w=:./@,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
