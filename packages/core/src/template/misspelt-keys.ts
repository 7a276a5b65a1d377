import { type Diagnostic, diagnosticAt } from "../diagnostics/diagnostic.ts";
import { warning } from "../diagnostics/problem.ts";
import { editDistance } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/words.ts";
import type { Source } from "../source/source.ts";
import type { Entry } from "./entry.ts";
import { REQUEST_KEYS } from "./request-spec.ts";

/** The keys that mean the same in an agent's file. */
const SHARED_KEYS = ["name", "description", "syntax", "arguments", "argument-hint", "model"];
const OWN_KEYS = [...SHARED_KEYS, "gw.model", ...REQUEST_KEYS, "style", "enabledTools"];

/** Other tools' names for ours. */
const OTHER_NAMES = new Map([
  ["maxtokens", "maxOutputTokens"],
  ["maxcompletiontokens", "maxOutputTokens"],
  ["stop", "stopSequences"],
  ["outputschema", "output"],
]);

/** Words of their own, although they are one slip away. */
const OTHER_WORDS = new Set(
  "mode modes models modal names named game same styles stale speed feed need see seen send seeds top tops tool outputs".split(
    " ",
  ),
);

/** A key that cuecard does not know is data. So one that is nearly ours would be a setting that is ignored in silence. */
export function findMisspeltKeys(source: Source, entries: ReadonlyMap<string, Entry>, isAgent: boolean): Diagnostic[] {
  const ours = isAgent ? SHARED_KEYS : OWN_KEYS;
  return [...entries.values()].flatMap(({ key, keyRange }) => {
    if (OWN_KEYS.includes(key)) return [];
    const word = folded(key);
    // `top_k` is one slip from `topP`, too.
    const meant = ours.find((known) => folded(known) === word) ?? ours.find((known) => isSlipFor(word, known));
    if (meant === undefined || entries.has(meant)) return [];
    const problem = warning(
      "front_matter_misspelt",
      `cuecard does not read the key ${quote(key)}`,
      `did you mean ${quote(meant)}?`,
    );
    return diagnosticAt(problem, source, keyRange);
  });
}

function isSlipFor(word: string, known: string): boolean {
  if (OTHER_NAMES.get(word) === known) return true;
  const target = folded(known);
  return !OTHER_WORDS.has(word) && Math.abs(word.length - target.length) <= 1 && editDistance(word, target) <= 1;
}

function folded(key: string): string {
  return key.toLowerCase().replace(/[-_. ]/g, "");
}
